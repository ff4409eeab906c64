#include "core/forecast/forecast.h"

#include "core/base/units.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

using Weeks = std::span<const double>;

constexpr int weeksPerQuarter = 13;
constexpr int weeksPerYear = 52;
constexpr double weeksPerMonth = 1.0 * hoursPerMonth / hoursPerWeek;
constexpr double ninetiethPercentile = 1.2816;

struct Method {
    int window = 4;
    bool followsSlope = true;
};

double meanOfAll(Weeks values) {
    return values.empty() ? 0
                          : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double quantileOf(std::vector<double> values, double share) {
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

Weeks lastOf(Weeks weeks, int count) {
    return weeks.last(std::min(weeks.size(), static_cast<size_t>(count)));
}

std::vector<double> changesOver(Weeks weeks, size_t lag) {
    std::vector<double> changes;
    for (size_t week = lag; week < weeks.size(); ++week) {
        changes.push_back(weeks[week] - weeks[week - lag]);
    }
    return changes;
}

double usualWeeklyChange(Weeks weeks) {
    std::vector<double> changes = changesOver(weeks, 1);
    std::ranges::transform(changes, changes.begin(), [](double change) { return std::abs(change); });
    return changes.empty() ? 0 : quantileOf(changes, 0.5);
}

double fittedSlope(Weeks weeks) {
    const auto count = static_cast<double>(weeks.size());
    double moment = 0;
    for (size_t week = 0; week < weeks.size(); ++week) {
        moment += (static_cast<double>(week) - (count - 1) / 2) * weeks[week];
    }
    return 12 * moment / (count * (count * count - 1));
}

/// The smaller of a least-squares line, which one step would fool, and the median change over a quarter of
/// the time.
double steadySlope(Weeks weeks) {
    constexpr size_t leastWeeks = 20;
    if (weeks.size() < leastWeeks) {
        return 0;
    }
    const auto count = static_cast<double>(weeks.size());
    double fitted = fittedSlope(weeks);
    // The rise of a short history may only be that of a new cluster filling up.
    if (fitted > 0 && weeks.size() < weeksPerYear) {
        fitted = std::clamp(2 * fittedSlope(weeks.last(weeks.size() * 2 / 3)), 0.0, fitted);
    }
    const size_t lag = weeks.size() / 4;
    const double median = quantileOf(changesOver(weeks, lag), 0.5) / static_cast<double>(lag);
    const double slope = fitted * median <= 0 ? 0 : std::abs(fitted) < std::abs(median) ? fitted : median;
    return std::abs(slope) * count > 2 * usualWeeklyChange(weeks) ? slope : 0;
}

/// How many of the last weeks lie at a level of their own, far from the usual ups and downs. 0 if none do.
int weeksSinceStep(Weeks weeks) {
    constexpr double leastRatio = 1.6;
    constexpr size_t weeksBefore = 4;
    for (size_t count = 1; count < 4 && count + weeksBefore <= weeks.size(); ++count) {
        const Weeks earlier = weeks.first(weeks.size() - count);
        const double before = meanOfAll(earlier.last(weeksBefore));
        const double now = meanOfAll(weeks.last(count));
        const auto [least, most] = std::minmax(before, now);
        if (most > leastRatio * least &&
            most - least > 5 * usualWeeklyChange(lastOf(earlier, 2 * weeksPerQuarter))) {
            return static_cast<int>(count);
        }
    }
    return 0;
}

/// The slope over the last three thirds of up to twelve weeks, if each lies well under the one before.
double slopeOfDecline(Weeks weeks) {
    constexpr double leastFall = 0.8;
    const size_t third = std::min<size_t>(weeks.size() / 3, 4);
    if (third < 2) {
        return 0;
    }
    const Weeks recent = weeks.last(3 * third);
    const double first = meanOfAll(recent.first(third));
    const double middle = meanOfAll(recent.subspan(third, third));
    const double last = meanOfAll(recent.last(third));
    const bool falls = first > middle && middle > last && last < leastFall * first &&
                       first - last > 3 * usualWeeklyChange(lastOf(weeks, 2 * weeksPerQuarter));
    return falls ? (last - first) / static_cast<double>(2 * third) : 0;
}

Forecast::Line lineThrough(Weeks weeks, Method method) {
    const int step = weeksSinceStep(weeks);
    const double decline = slopeOfDecline(weeks);
    const int window = std::min(step > 0      ? step
                                : decline < 0 ? 2
                                              : method.window,
                                static_cast<int>(weeks.size()));
    const double slope = method.followsSlope ? steadySlope(lastOf(weeks, weeksPerYear)) : 0;
    const double level = meanOfAll(lastOf(weeks, window));
    const bool hasDropped = step > 0 && level < meanOfAll(lastOf(weeks, window + 4));
    return {level,
            decline < 0  ? std::min(slope, decline)
            : hasDropped ? std::min(slope, 0.0)
                         : slope,
            window, static_cast<int>(weeks.size())};
}

/// Of the method's forecasts for the month a quarter ahead, made every other week of the last two years, as
/// logarithms.
std::vector<double> pastErrors(Weeks weeks, Method method) {
    std::vector<double> errors;
    const double floor = 0.02 * meanOfAll(weeks) + 1e-9;
    for (auto seen = std::ssize(weeks) - weeksPerQuarter;
         seen >= std::max<std::ptrdiff_t>(leastWeeksToForecast, std::ssize(weeks) - 2L * weeksPerYear);
         seen -= 2) {
        const double foreseen = lineThrough(weeks.first(seen), method).after(weeksPerQuarter - 2);
        errors.push_back(std::abs(std::log((meanOfAll(weeks.subspan(seen + weeksPerQuarter - 4, 4)) + floor) /
                                           (foreseen + floor))));
    }
    return errors;
}

/// The first is kept unless the history shows another to be clearly better.
Method bestMethodFor(Weeks weeks) {
    constexpr size_t leastTrials = 10;
    constexpr double clearGain = 0.8;
    Method best;
    const std::vector<double> errors = pastErrors(weeks, best);
    double least = clearGain * meanOfAll(errors);
    for (const Method other :
         {Method{weeksPerQuarter, true}, Method{4, false}, Method{weeksPerQuarter, false}}) {
        if (const double error = errors.size() >= leastTrials ? meanOfAll(pastErrors(weeks, other)) : least;
            error < least) {
            least = error;
            best = other;
        }
    }
    return best;
}

/// Sized on three years of one company's demand, so that 8 in 10 months fell inside.
double leastSpread(double years) {
    return std::sqrt(0.06 * 0.06 + 0.11 * 0.11 * years + 0.05 * 0.05 * years * years);
}

} // namespace

double Forecast::Line::after(double weeks) const {
    // A slope says nothing of times far longer than it was seen for.
    constexpr int mostLengthsAhead = 4;
    const double time = std::min(weeks, 1.0 * mostLengthsAhead * weeksSeen) + window / 2.0;
    return level <= 0 ? 0 : slope >= 0 ? level + slope * time : level * std::exp(slope / level * time);
}

Forecast::Forecast(std::span<const double> hourlyGpus) {
    std::vector<double> weeks;
    for (size_t hour = hourlyGpus.size() % hoursPerWeek; hour < hourlyGpus.size(); hour += hoursPerWeek) {
        weeks.push_back(meanOfAll(hourlyGpus.subspan(hour, hoursPerWeek)));
    }
    if (weeks.empty()) {
        weeks.push_back(meanOfAll(hourlyGpus));
    }
    const Method method = bestMethodFor(weeks);
    m_line = lineThrough(weeks, method);
    const Weeks pattern = lastOf(hourlyGpus, m_line.window * hoursPerWeek);
    m_pattern.assign(pattern.begin(), pattern.end());

    // Seven in ten errors lie within 1.036 standard errors.
    const std::vector<double> errors = pastErrors(weeks, method);
    const double own = errors.size() >= 4 ? quantileOf(errors, 0.7) / 1.036
                                          : usualWeeklyChange(weeks) / std::max(m_line.level, 1e-9);
    const double forShortness = std::sqrt(1 + 1.0 * leastWeeksToForecast / static_cast<double>(weeks.size()));
    const double forBreak = m_line.window < 4 && weeks.size() >= 4 ? 3 : 1;
    constexpr double mostScale = 6;
    m_spreadScale = std::min(std::max({own / leastSpread(0.25), forShortness, forBreak}), mostScale);
}

double Forecast::meanGpus(int month) const {
    return m_line.after((month + 0.5) * weeksPerMonth);
}

double Forecast::spread(int month) const {
    // What a lumpy history adds is noise, which grows far more slowly with time than doubt about a trend
    // does.
    const double years = (month + 0.5) / monthsPerYear;
    const double noise = leastSpread(std::min(years, 1.0));
    return std::sqrt(std::pow(leastSpread(years), 2) + (m_spreadScale * m_spreadScale - 1) * noise * noise);
}

double Forecast::lowGpus(int month) const {
    return meanGpus(month) * std::exp(-ninetiethPercentile * spread(month));
}

double Forecast::highGpus(int month) const {
    return meanGpus(month) * std::exp(ninetiethPercentile * spread(month));
}

} // namespace waterline
