#pragma once

#include "core/performance/accuracy.h"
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

} // namespace waterline
