#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace waterline {

constexpr double secondsPerHour = 3600;
constexpr double secondsPerDay = 24 * secondsPerHour;

/// A stretch of time in seconds, and the level that holds in it.
struct TimeSpan {
    double start = 0;
    double end = 0;
    double level = 0;
};

/// Hours counted from the first of a series; `last` is the first hour after them.
struct HourRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] int size() const { return last - first; }

    friend bool operator==(const HourRange&, const HourRange&) = default;
};

/// GPUs, or requests an hour, over whole hours, some of which no file may cover.
class HourlySeries {
public:
    HourlySeries() = default;
    /// Reaches from the first of the covered spans to the last, with nothing in it yet.
    explicit HourlySeries(std::vector<TimeSpan> covered);

    /// Adds a span that is to be taken alone for the peak.
    void add(const TimeSpan& span);
    /// Adds spans whose levels add up wherever they overlap.
    void addStacked(const std::vector<TimeSpan>& spans);

    [[nodiscard]] int size() const { return static_cast<int>(m_hours.size()); }
    [[nodiscard]] double startOfHour(int hour) const;
    [[nodiscard]] HourlySeries part(HourRange range) const;

    /// The gaps at times of the day or week that were never seen, although the series came round to them
    /// twice.
    [[nodiscard]] std::vector<int> hoursNeverSeen() const;
    /// Takes these gaps for hours without use.
    void markIdle(const std::vector<int>& hours);

    /// Level × hours, as measured: gaps add nothing.
    [[nodiscard]] double total() const;
    /// The highest level, at the files' own resolution.
    [[nodiscard]] double peak() const;
    [[nodiscard]] double coveredHours() const;
    /// Over the covered part of the hour; empty in a gap.
    [[nodiscard]] std::optional<double> mean(int hour) const;
    [[nodiscard]] std::vector<HourRange> gaps() const;
    /// Each hour's mean. A gap is unknown, not idle: it takes the mean of the same hour of the week, else of
    /// the same hour of the day, else of all hours.
    [[nodiscard]] std::vector<double> filled() const;

private:
    struct Hour {
        double amount = 0;
        double covered = 0;
        double peak = 0;
    };

    template <typename Visit>
    void forEachHour(const TimeSpan& span, Visit visit);

    qint64 m_firstHour = 0;
    std::vector<Hour> m_hours;
};

/// Adds to a list of covered spans, joining it to the last if they touch.
void extendCover(std::vector<TimeSpan>& covered, const TimeSpan& span);
/// The whole hours that a span touches; at least one.
[[nodiscard]] TimeSpan wholeHoursOf(const TimeSpan& span);

} // namespace waterline
