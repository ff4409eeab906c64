#pragma once

#include "core/base/table.h"
#include "core/io/import/import_adoption.h"
#include "ui/import/import_reading.h"

#include <QTabWidget>

class QLabel;

namespace waterline {

class ChartWidget;
class ExportHelp;
class TableView;

/// What was found: the chart and totals, instances, warnings, gaps, skipped rows and the first rows.
class FindingsTabs : public QTabWidget {
public:
    explicit FindingsTabs(QWidget* parent = nullptr);

    void showReading(const ImportReading& reading);
    /// Redraws the chart and totals of the last result.
    void showChoices(const ImportChoices& choices);

private:
    void addPage(QWidget* content, const QString& title);
    TableView* addTablePage(const QString& name, const QString& title);
    void fillTablePage(int page, TableView* view, const Table& table, qint64 count);

    std::shared_ptr<const ImportResult> m_result;
    ChartWidget* m_chart;
    TableView* m_totals;
    TableView* m_instances;
    TableView* m_split;
    TableView* m_commitments;
    TableView* m_kinds;
    TableView* m_teams;
    TableView* m_offers = nullptr;
    TableView* m_gaps = nullptr;
    TableView* m_skipped = nullptr;
    TableView* m_firstRows = nullptr;
    QLabel* m_warnings;
    ExportHelp* m_help;
};

} // namespace waterline
