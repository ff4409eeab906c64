#pragma once

#include "core/io/import/column_map.h"
#include "core/io/import/import_run.h"

namespace waterline {

// What a table of no fixed format may hide: each check reads it right, or asks.

/// How many rows are looked at for evidence before the table is read.
constexpr int rowsOfEvidence = 100'000;

/// 1,000 for a column whose name says "(thousands)", and so on.
[[nodiscard]] double scaleOfColumn(const TableReader& table, int column, const ImportRun& run);

/// Whether the columns hold running totals rather than each row's own amount. Rows of one `group` follow on
/// each other.
[[nodiscard]] bool holdRunningTotals(const TableReader& table, const QList<int>& columns, int group,
                                     const ImportRun& run);

/// Finds the rows that sum others, by a word such as "Total" where other rows name a team or a model.
class SubtotalRows {
public:
    SubtotalRows(const TableReader& table, const ColumnMap& map, const ImportRun& run);

    /// Throws BadRow for such a row, so that it is listed.
    void check(const TableReader& table) const;

private:
    const ImportRun& m_run;
    QList<int> m_columns;
};

/// What a row's count of GPUs is multiplied by: its workers, and its share of a GPU.
class GpuFactors {
public:
    GpuFactors(const TableReader& table, const ColumnMap& map, ImportRun& run);

    [[nodiscard]] double ofRow(TableReader& table) const;

private:
    void settleWorkers(const TableReader& table, const ColumnMap& map, ImportRun& run);
    void settleShare(const TableReader& table, const ColumnMap& map, const ImportRun& run);

    int m_workers = -1;
    int m_share = -1;
    double m_wholeShare = 1;
    double m_scale = 1;
};

} // namespace waterline
