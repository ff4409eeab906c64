#pragma once

#include "core/base/table.h"

namespace waterline {

/// Columns that fit across the page together.
struct ColumnSet {
    std::vector<int> columns;
    std::vector<double> widths; ///< without the gaps between them
};

struct TableColumns {
    static constexpr double gap = 10;

    int fontPixels = 11;
    std::vector<ColumnSet> sets; ///< each after the first repeats the table's first column
};

/// Wraps text first, then takes a smaller font, then splits the table. A figure is never wrapped.
[[nodiscard]] TableColumns arrangeColumns(const Table& table, double width);

/// A heading with nothing beside it runs across all columns.
[[nodiscard]] bool spansColumns(const TableRow& row);

} // namespace waterline
