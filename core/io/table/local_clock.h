#pragma once

#include <QHash>
#include <QTimeZone>

#include <optional>

namespace waterline {

/// A moment, in seconds since 1970 in UTC, or since the start of a log that only counts.
struct Instant {
    double seconds = 0;
    /// For a local time in the hour that comes twice in autumn: its second coming. `seconds` is the first.
    std::optional<double> secondComing;
    bool isLocal = false;    ///< it named no zone
    bool isRelative = false; ///< it is a count, not a date
};

/// Turns the readings of a clock in one zone into instants.
class LocalClock {
public:
    explicit LocalClock(std::optional<QTimeZone> zone) : m_zone(std::move(zone)) {}

    [[nodiscard]] Instant instant(double clockSeconds);

private:
    [[nodiscard]] int offsetAt(double seconds) const;

    std::optional<QTimeZone> m_zone;
    QHash<qint64, std::pair<int, int>> m_offsetsAroundDay;
};

/// By its IANA name in any letter case, or as an offset such as +02:00 or UTC-5. Throws InputError.
[[nodiscard]] QTimeZone timeZoneNamed(const QString& name);

} // namespace waterline
