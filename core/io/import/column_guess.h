#pragma once

#include "core/io/import/column_map.h"

namespace waterline {

/// The likeliest column for each role in a table of no fixed format, from names and first rows.
[[nodiscard]] ColumnMap guessColumns(const TableHead& head, ImportFormat format);

/// Whether most values among the first rows are numbers, or there are no values.
[[nodiscard]] bool holdsNumbers(const TableHead& head, int column);
/// Whether a value among the first rows ends in this unit, given in lower case.
[[nodiscard]] bool holdsUnit(const TableHead& head, int column, std::string_view unit);

/// The first few, for a message.
[[nodiscard]] QString listedHeaders(const TableReader& table);

/// By a currency or a word such as "cost" in its name or first cell.
[[nodiscard]] bool holdsMoney(const TableHead& head, int column);
/// Whether many of the first rows agree with another in all of these columns.
[[nodiscard]] bool repeatsValues(const TableHead& head, const QList<int>& columns);
/// Those without a role whose names have one of the `wanted` words and none of the `unwanted`. Both are
/// patterns.
[[nodiscard]] QList<int> unusedColumns(const TableHead& head, const ColumnMap& map, const QString& wanted,
                                       const QString& unwanted = "$x");
/// One without a role that counts a job's nodes or workers; else -1.
[[nodiscard]] int workersColumn(const TableHead& head, const ColumnMap& map);

} // namespace waterline
