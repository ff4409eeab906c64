#pragma once

#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/job_runner.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/document/workspace_tab.h"

namespace waterline {

/// One page of the Risk tab: a scrolling column of cards, filled from a worker. A change to the scenario
/// stops the worker; the old figures stay, marked as out of date, until new ones come.
class RiskPage : public WorkspaceTab {
    Q_OBJECT

public:
    explicit RiskPage(Document& document, Pace pace = Pace::WhenSettled);

    /// What it is waiting for; empty once its figures are final.
    [[nodiscard]] const QString& status() const { return m_status; }

signals:
    void statusChanged();

protected:
    [[nodiscard]] JobRunner& runner() { return m_runner; }
    void setStatus(const QString& status);
    /// Says how far a simulation has come.
    void setDrawsDone(int done, int wanted);
    void showFailure(const QString& message);

    /// Each adds to the foot of the column. Tables and charts come on a card, hidden until they have content.
    void addWidget(QWidget* widget, int stretch = 0);
    Notice* addNotice(const QString& name);
    TableView* addTable(const QString& name);
    ChartWidget* addChart(const QString& name);

    static void fill(TableView* view, Table table);
    /// As tall as its bars need.
    static void fill(ChartWidget* view, ChartDescription chart);

private:
    void markOutOfDate();

    QVBoxLayout* m_column;
    Notice* m_failure;
    QString m_status;
    JobRunner m_runner;
};

} // namespace waterline
