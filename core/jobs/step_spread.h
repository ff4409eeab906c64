#pragma once

#include "core/base/units.h"
#include "core/network/stragglers.h"

#include <vector>

namespace waterline {

/// The standard deviation of a step's time, in seconds, where every step waits for its slowest node.
[[nodiscard]] double stepDeviation(const Jitter& jitter, int nodes, double stepSeconds);

/// The jitter that explains a run's logged step times.
struct MeasuredJitter {
    Share nodeNoise;
    Share stallChance;
    double stallSeconds = 0;
    double medianSeconds = 0;
    int steps = 0;  ///< that were used
    int pauses = 0; ///< left out as checkpoints or evaluations
};

constexpr size_t leastLoggedSteps = 30;

/// The first steps, a twentieth but at least three, are warm-up. A step of over three times the median is a
/// pause, and one over five deviations above it a stall. Needs `leastLoggedSteps`, all above 0.
[[nodiscard]] MeasuredJitter jitterOfSteps(std::vector<double> seconds, int nodes);

} // namespace waterline
