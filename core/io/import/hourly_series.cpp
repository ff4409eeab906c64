#include "core/io/import/hourly_series.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace waterline {
namespace {

qint64 hourOf(double seconds) {
    return static_cast<qint64>(std::floor(seconds / secondsPerHour));
}

/// The mean of the known hours at each place in a cycle of this length.
std::vector<std::optional<double>> meansInCycle(const HourlySeries& series, int cycle) {
    std::vector<std::optional<double>> means;
    for (int place = 0; place < cycle; ++place) {
        double sum = 0;
        int count = 0;
        for (int hour = place; hour < series.size(); hour += cycle) {
            sum += series.mean(hour).value_or(0);
            count += series.mean(hour) ? 1 : 0;
        }
        means.push_back(count > 0 ? std::optional(sum / count) : std::nullopt);
    }
    return means;
}

} // namespace

template <typename Visit>
void HourlySeries::forEachHour(const TimeSpan& span, Visit visit) {
    for (qint64 hour = std::max<qint64>(hourOf(span.start) - m_firstHour, 0); hour < size(); ++hour) {
        const double start = startOfHour(static_cast<int>(hour));
        const double seconds = std::min(span.end, start + secondsPerHour) - std::max(span.start, start);
        if (seconds <= 0) {
            break;
        }
        visit(m_hours[static_cast<std::size_t>(hour)], seconds / secondsPerHour);
    }
}

HourlySeries::HourlySeries(std::vector<TimeSpan> covered) {
    if (covered.empty()) {
        return;
    }
    std::ranges::sort(covered, {}, &TimeSpan::start);
    const TimeSpan whole =
        wholeHoursOf({covered.front().start, std::ranges::max(covered, {}, &TimeSpan::end).end});
    m_firstHour = hourOf(whole.start);
    m_hours.resize(static_cast<std::size_t>(hourOf(whole.end) - m_firstHour));
    double reached = whole.start;
    for (const TimeSpan& span : covered) {
        forEachHour({std::max(span.start, reached), span.end},
                    [](Hour& hour, double share) { hour.covered += share; });
        reached = std::max(reached, span.end);
    }
}

void HourlySeries::add(const TimeSpan& span) {
    forEachHour(span, [&](Hour& hour, double share) {
        hour.amount += span.level * share;
        hour.peak = std::max(hour.peak, span.level);
    });
}

void HourlySeries::addStacked(const std::vector<TimeSpan>& spans) {
    struct Edge {
        double time;
        int opened; ///< -1 sorts first, so a job that ends as another starts makes no peak
        double change;
    };

    std::vector<Edge> edges;
    edges.reserve(spans.size() * 2);
    for (const TimeSpan& span : spans) {
        if (span.end > span.start && span.level != 0) {
            edges.push_back({span.start, 1, span.level});
            edges.push_back({span.end, -1, -span.level});
        }
    }
    std::ranges::sort(edges, {},
                      [](const Edge& edge) { return std::tuple(edge.time, edge.opened, edge.change); });
    double level = 0;
    qint64 open = 0;
    for (std::size_t index = 0; index + 1 < edges.size(); ++index) {
        open += edges[index].opened;
        level = open == 0 ? 0 : level + edges[index].change; // rounding must not outlive its spans
        if (level != 0) {
            add({edges[index].time, edges[index + 1].time, level});
        }
    }
}

double HourlySeries::startOfHour(int hour) const {
    return static_cast<double>(m_firstHour + hour) * secondsPerHour;
}

HourlySeries HourlySeries::part(HourRange range) const {
    const int first = std::clamp(range.first, 0, size());
    HourlySeries part;
    part.m_firstHour = m_firstHour + first;
    part.m_hours.assign(m_hours.begin() + first, m_hours.begin() + std::clamp(range.last, first, size()));
    return part;
}

double HourlySeries::total() const {
    double sum = 0;
    for (const Hour& hour : m_hours) {
        sum += hour.amount;
    }
    return sum;
}

double HourlySeries::peak() const {
    return m_hours.empty() ? 0 : std::ranges::max(m_hours, {}, &Hour::peak).peak;
}

double HourlySeries::coveredHours() const {
    double sum = 0;
    for (const Hour& hour : m_hours) {
        sum += hour.covered;
    }
    return sum;
}

std::optional<double> HourlySeries::mean(int hour) const {
    const Hour& each = m_hours[static_cast<std::size_t>(hour)];
    return each.covered > 0 ? std::optional(std::max(each.amount, 0.0) / each.covered) : std::nullopt;
}

std::vector<HourRange> HourlySeries::gaps() const {
    std::vector<HourRange> gaps;
    for (int hour = 0; hour < size(); ++hour) {
        if (mean(hour)) {
            continue;
        }
        if (gaps.empty() || gaps.back().last != hour) {
            gaps.push_back({hour, hour});
        }
        ++gaps.back().last;
    }
    return gaps;
}

std::vector<double> HourlySeries::filled() const {
    const auto weekly = meansInCycle(*this, 7 * 24);
    const auto daily = meansInCycle(*this, 24);
    const double overall = meansInCycle(*this, 1).front().value_or(0);
    std::vector<double> values;
    for (std::size_t hour = 0; hour < m_hours.size(); ++hour) {
        const double ofLikeHours =
            weekly[hour % weekly.size()].value_or(daily[hour % daily.size()].value_or(overall));
        values.push_back(mean(static_cast<int>(hour)).value_or(ofLikeHours));
    }
    return values;
}

void extendCover(std::vector<TimeSpan>& covered, const TimeSpan& span) {
    if (!covered.empty() && span.start >= covered.back().start && span.start <= covered.back().end) {
        covered.back().end = std::max(covered.back().end, span.end);
    } else {
        covered.push_back(span);
    }
}

TimeSpan wholeHoursOf(const TimeSpan& span) {
    const double start = std::floor(span.start / secondsPerHour) * secondsPerHour;
    return {start, std::max(std::ceil(span.end / secondsPerHour) * secondsPerHour, start + secondsPerHour),
            span.level};
}

std::vector<int> HourlySeries::hoursNeverSeen() const {
    const auto weekly = meansInCycle(*this, 7 * 24);
    const auto daily = meansInCycle(*this, 24);
    // One long outage is no pattern: the like hour must be missing on both sides of one that was seen.
    std::vector<int> seenBefore{0};
    for (int hour = 0; hour < size(); ++hour) {
        seenBefore.push_back(seenBefore.back() + (mean(hour) ? 1 : 0));
    }
    const auto recurs = [&](int hour, const std::vector<std::optional<double>>& means) {
        const auto cycle = static_cast<int>(means.size());
        const int first = hour % cycle;
        const int last = first + (size() - 1 - first) / cycle * cycle;
        return !means[static_cast<std::size_t>(first)] &&
               seenBefore[static_cast<std::size_t>(last)] > seenBefore[static_cast<std::size_t>(first)];
    };
    std::vector<int> hours;
    for (int hour = 0; hour < size(); ++hour) {
        if (recurs(hour, daily) || recurs(hour, weekly)) {
            hours.push_back(hour);
        }
    }
    return hours;
}

void HourlySeries::markIdle(const std::vector<int>& hours) {
    for (const int hour : hours) {
        m_hours[static_cast<std::size_t>(hour)].covered = 1;
    }
}

} // namespace waterline
