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

} // namespace waterline
