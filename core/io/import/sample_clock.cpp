#include "core/io/import/sample_clock.h"

#include <algorithm>

namespace waterline {
namespace {

/// More turns than this are disorder, not a clock change.
constexpr std::size_t maxClockTurns = 1000;

} // namespace

double SampleClock::seconds(quint64 series, const Instant& instant) {
    const auto [entry, isFirst] = m_travels.try_emplace(series, Travel{instant.seconds});
    Travel& travel = entry->second;
    double time = instant.seconds;
    if (instant.secondComing) {
        const double second = *instant.secondComing;
        const bool isSecond = travel.direction < 0 ? second < travel.last : !isFirst && time <= travel.last;
        const bool isUsed = m_repeatedTimesUsed.contains({series, isSecond ? second : time});
        time = isSecond != isUsed ? second : time;
        m_repeatedTimesUsed.emplace(series, time);
    }
    if (!isFirst) {
        const int direction = (time > travel.last ? 1 : 0) - (time < travel.last ? 1 : 0);
        travel.direction = travel.direction == 0 ? direction : travel.direction;
        if (instant.isLocal && (direction == 0 || direction != travel.direction) &&
            m_turns.size() <= maxClockTurns) {
            m_turns.insert(time);
        }
    }
    travel.last = time;
    return time;
}

void SampleClock::checkForClockChange(const ImportOptions& options) const {
    if (options.table.timeZone || m_turns.empty() || m_turns.size() > maxClockTurns) {
        return;
    }
    // One zone for each rule that is in wide use.
    for (const char* id :
         {"Europe/Berlin", "Europe/London", "Europe/Helsinki", "America/New_York", "Australia/Sydney"}) {
        const QTimeZone zone(id);
        LocalClock clock(zone);
        if (zone.isValid() && std::ranges::all_of(m_turns, [&](double turn) {
                return clock.instant(turn).secondComing.has_value();
            })) {
            throw ClockChangeFound(zone);
        }
    }
}

} // namespace waterline
