#pragma once

#include "core/io/table/table_options.h"

#include <string>
#include <string_view>

namespace waterline {

/// A number as a cell writes it: 1,234.5 or 1.234,5 or 1 234,5, (12) or 12- for a negative, $3 or 40 %.
struct WrittenNumber {
    double value = 0; ///< with its one mark as the decimal mark, if it is ambiguous
    /// The decimal mark that the spelling shows; if it is ambiguous, the mark that it has.
    std::optional<DecimalMark> mark;
    bool isAmbiguous = false; ///< 1,234 and 1.234
    std::string unit;         ///< in lower case; a currency's sign is dropped

    [[nodiscard]] double valueWith(DecimalMark decimalMark) const;
};

[[nodiscard]] std::optional<WrittenNumber> parseCellNumber(std::string_view cell);

/// The seconds in "h", "minutes", "ms" and so on.
[[nodiscard]] std::optional<double> secondsInUnit(std::string_view unit);
/// The seconds in the unit that a column's name gives: "duration_ms", "Runtime (hours)".
[[nodiscard]] std::optional<double> secondsInNamedUnit(const QString& columnName);
/// [DD-][HH:]MM:SS, "2 days 03:00:00", "1h 30m" or PT1H30M, in seconds.
[[nodiscard]] std::optional<double> parseCellDuration(std::string_view cell);

} // namespace waterline
