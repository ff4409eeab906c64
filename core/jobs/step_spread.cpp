#include "core/jobs/step_spread.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace waterline {

namespace {

/// Of the largest of so many standard normal draws.
double deviationOfNormalMaximum(int count) {
    constexpr double width = 0.05;
    double mean = 0;
    double squares = 0;
    for (int point = -160; point <= 160; ++point) {
        const double x = point * width;
        const double density = count * std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi) *
                               std::pow(std::erfc(-x / std::numbers::sqrt2) / 2, count - 1);
        mean += x * density * width;
        squares += x * x * density * width;
    }
    return std::sqrt(squares - mean * mean);
}

double meanOfSteps(std::span<const double> seconds) {
    return std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size());
}

} // namespace

double stepDeviation(const Jitter& jitter, int nodes, double stepSeconds) {
    const double chance = nodes > 1 ? 1 - std::pow(1 - jitter.stallChance, nodes) : 0;
    return std::hypot(jitter.nodeNoise * deviationOfNormalMaximum(nodes) * stepSeconds,
                      jitter.stallSeconds * std::sqrt(chance * (1 - chance)));
}

MeasuredJitter jitterOfSteps(std::vector<double> seconds, int nodes) {
    seconds.erase(seconds.begin(), seconds.begin() + std::max<std::ptrdiff_t>(std::ssize(seconds) / 20, 3));
    std::ranges::sort(seconds);
    const double median = seconds[seconds.size() / 2];
    // The lower half shows the noise even where many steps stall. A normal's 16th percentile is one deviation
    // down.
    const double deviation = median - seconds[seconds.size() * 16 / 100];
    const auto pauses = std::ranges::upper_bound(seconds, 3 * median);
    const auto stalls =
        std::upper_bound(seconds.begin(), pauses, median + std::max(5 * deviation, 0.002 * median));
    const std::span<const double> usual(seconds.begin(), stalls);
    const double mean = meanOfSteps(usual);
    const double variance =
        std::accumulate(usual.begin(), usual.end(), 0.0,
                        [mean](double sum, double step) { return sum + (step - mean) * (step - mean); }) /
        static_cast<double>(usual.size());

    // The mean step is longer than one without noise by the wait for the slowest node.
    const double noiseSeconds = std::sqrt(variance) / deviationOfNormalMaximum(nodes);
    const double quiet = std::max(mean - noiseSeconds * expectedNormalMaximum(nodes), noiseSeconds);
    const auto steps = static_cast<int>(pauses - seconds.begin());
    return {.nodeNoise = Share(noiseSeconds / quiet),
            .stallChance = Share(1 - std::pow(static_cast<double>(usual.size()) / steps, 1.0 / nodes)),
            .stallSeconds = stalls == pauses ? 0 : meanOfSteps({stalls, pauses}) - mean,
            .medianSeconds = median,
            .steps = steps,
            .pauses = static_cast<int>(seconds.end() - pauses)};
}

} // namespace waterline
