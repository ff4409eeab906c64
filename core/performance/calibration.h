#pragma once

#include "core/performance/inference.h"
#include "core/performance/training_setup.h"

namespace waterline {

/// The `TrainingSetup::calibration` at which the fastest layout gives the measured rate. Throws InputError if
/// the job does not fit on that cluster, or the measurement is beyond belief.
[[nodiscard]] double trainingCalibration(const TrainingSetup& setup, const Cluster& cluster,
                                         double tokensPerSecond);

/// The same for one replica on `replica.gpus` GPUs, saturated unless `concurrency` is given.
[[nodiscard]] double servingCalibration(const ServingSetup& setup, const Cluster& replica,
                                        double outputTokensPerSecond, std::optional<int> concurrency);

/// The errors on published runs of models left out of the fit, as `waterline_fit` prints them.
struct Accuracy {
    double mean = 0;
    double nineInTen = 0; ///< nine runs in ten come within this
};

constexpr Accuracy stepAccuracy{0.056, 0.186};
constexpr Accuracy calibratedStepAccuracy{0.052, 0.12};
constexpr Accuracy throughputAccuracy{0.083, 0.17};
constexpr Accuracy tokenLatencyAccuracy{0.167, 0.365};

} // namespace waterline
