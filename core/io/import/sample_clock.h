#pragma once

#include "core/io/import/import_run.h"

#include <set>
#include <unordered_map>

namespace waterline {

/// Thrown when a log that names no zone shows a clock change. The import starts again in that zone.
struct ClockChangeFound : std::exception {
    explicit ClockChangeFound(const QTimeZone& found) : zone(found) {}

    QTimeZone zone;
};

/// Places the samples of each series in time. In autumn a local hour comes twice, and only the order of the
/// rows tells its two comings apart.
class SampleClock {
public:
    [[nodiscard]] double seconds(quint64 series, const Instant& instant);
    /// Throws ClockChangeFound if no zone was given and time stood still or turned only in a repeated hour.
    void checkForClockChange(const ImportOptions& options) const;

private:
    struct Travel {
        double last = 0;
        int direction = 0;
    };

    std::unordered_map<quint64, Travel> m_travels;
    std::set<std::pair<quint64, double>> m_repeatedTimesUsed;
    std::set<double> m_turns;
};

} // namespace waterline
