#pragma once

#include "ui/common/card.h"
#include "ui/document/document.h"

class QLabel;
class QPushButton;

namespace waterline {

class ChartWidget;
class JobRunner;
class Notice;
class TableView;

/// The decided plan against each month's usage and spend, and the walk-away values that have been crossed.
class ActualsPanel : public Card {
    Q_OBJECT

public:
    ActualsPanel(Document& document, Library& library, QWidget* parent = nullptr);

    /// Throws Error if the library cannot be read.
    void reload();

signals:
    void decisionChanged();

private:
    [[nodiscard]] QLayout* makeButtons();
    [[nodiscard]] ScenarioId scenario() const { return m_document.origin().scenario; }
    [[nodiscard]] std::optional<QDate> selectedMonth() const;
    void startCheck();

    Document& m_document;
    Library& m_library;
    std::optional<Decision> m_decision;
    std::vector<MonthFigures> m_actuals;
    QString m_currency;
    QLabel* m_summary;
    QWidget* m_details;
    QPushButton* m_remove = nullptr;
    Notice* m_walkAways;
    ChartWidget* m_chart;
    TableView* m_table;
    JobRunner* m_checker;
};

} // namespace waterline
