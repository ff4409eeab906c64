#pragma once

#include <span>
#include <vector>

namespace waterline {

constexpr int hoursPerWeek = 168;
/// Less than this shows no trend, and is repeated instead.
constexpr int leastWeeksToForecast = 8;

/// Where an hourly history is heading. Month 0 follows its last hour. docs/risk.md gives the method.
class Forecast {
public:
    explicit Forecast(std::span<const double> hourlyGpus);

    /// Its last weeks, whose rise and fall every later month repeats.
    [[nodiscard]] const std::vector<double>& pattern() const { return m_pattern; }
    [[nodiscard]] double meanGpus(int month) const;
    /// The month's mean over the pattern's.
    [[nodiscard]] double factor(int month) const {
        return m_line.level > 0 ? meanGpus(month) / m_line.level : 1;
    }
    /// The standard error of the logarithm of the month's mean.
    [[nodiscard]] double spread(int month) const;
    /// The 10th and the 90th percentile.
    [[nodiscard]] double lowGpus(int month) const;
    [[nodiscard]] double highGpus(int month) const;

    /// A level and a slope that go on from the end of some weekly means.
    struct Line {
        double level = 0;
        double slope = 0; ///< a week
        int window = 1;   ///< the weeks that the level is the mean of
        int weeksSeen = 0;

        [[nodiscard]] double after(double weeks) const;
    };

private:
    std::vector<double> m_pattern;
    Line m_line;
    double m_spreadScale = 1;
};

} // namespace waterline
