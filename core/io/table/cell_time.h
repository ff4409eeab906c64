#pragma once

#include "core/io/table/table_options.h"

#include <string>
#include <string_view>
#include <vector>

namespace waterline {

/// A date, with or without a time, as a cell writes it: ISO 8601, 31/01/2025 2:00 PM, 31 Jan 2025.
struct WrittenTime {
    int year = 0;
    int month = 0; ///< swapped with the day if it is ambiguous and the day comes first
    int day = 0;
    double secondOfDay = 0;
    bool hasClock = false;
    std::optional<int> utcOffset;   ///< in seconds
    std::optional<DateOrder> order; ///< what the spelling shows, where the year comes last
    bool isAmbiguous = false;       ///< 03/04/2025

    /// Seconds since 1970 on the clock that wrote it. The order matters only if it is ambiguous.
    [[nodiscard]] double clockSeconds(DateOrder dateOrder) const;
};

[[nodiscard]] std::optional<WrittenTime> parseCellTime(std::string_view cell);
/// 14:30 or 2:30:05 PM, in seconds from midnight.
[[nodiscard]] std::optional<double> parseCellClock(std::string_view cell);

/// parseCellTime with a memory: a bill repeats a few hundred times over millions of rows.
class CellTimeCache {
public:
    /// Valid until the next call.
    [[nodiscard]] const std::optional<WrittenTime>& parse(std::string_view cell);

private:
    struct Entry {
        std::string text;
        std::optional<WrittenTime> time;
    };
    std::vector<Entry> m_entries;
};

} // namespace waterline
