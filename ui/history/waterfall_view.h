#pragma once

#include "core/history/scenario_change.h"

#include <QWidget>

namespace waterline {

class ChartWidget;
class JobRunner;
class Notice;
class TableView;

/// Why one option's cost changed, as a chart and a table. It is worked out off the GUI thread.
class WaterfallView : public QWidget {
    Q_OBJECT

public:
    explicit WaterfallView(QWidget* parent = nullptr);

    void explain(const std::shared_ptr<const ScenarioChange>& change, const QString& optionId);
    /// Empty while it is being worked out.
    [[nodiscard]] const std::optional<Waterfall>& waterfall() const { return m_waterfall; }

signals:
    /// It is shown, or has failed.
    void finished();

private:
    void present(const Waterfall& waterfall);

    JobRunner* m_runner;
    QWidget* m_waiting;
    Notice* m_error;
    QWidget* m_result;
    ChartWidget* m_chart;
    TableView* m_table;
    std::optional<Waterfall> m_waterfall;
};

/// A line of text above a bar that shows that work goes on.
[[nodiscard]] QWidget* makeWaitingStrip(const QString& text);

} // namespace waterline
