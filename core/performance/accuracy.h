#pragma once

#include "core/performance/serving_setup.h"
#include "core/performance/training_setup.h"

namespace waterline {

/// The errors on published runs of models left out of the fit, as `waterline_fit` prints them.
struct Accuracy {
    double mean = 0;
    double nineInTen = 0;        ///< nine runs in ten come within this
    bool isExtrapolated = false; ///< no run is like this work, so the errors are widened by an estimate
};

constexpr Accuracy stepAccuracy{0.067, 0.175}; ///< of dense models
constexpr Accuracy loraStepAccuracy{0.196, 0.308};
constexpr Accuracy expertStepAccuracy{0.177, 0.325};
constexpr Accuracy calibratedStepAccuracy{0.067, 0.168};
constexpr Accuracy throughputAccuracy{0.105, 0.212}; ///< of dense models
constexpr Accuracy expertThroughputAccuracy{0.215, 0.367};
constexpr Accuracy tokenLatencyAccuracy{0.153, 0.298}; ///< of dense models
constexpr Accuracy expertTokenLatencyAccuracy{0.233, 0.431};

/// Whether published serving runs on this kind of GPU were used in the fit.
[[nodiscard]] bool hasServingMeasurements(const Accelerator& gpu);
/// Whether the published runs cover work like this, on whatever GPU.
[[nodiscard]] bool isLikePublishedRuns(const TrainingSetup& setup);
[[nodiscard]] bool isLikePublishedRuns(const ServingSetup& setup);

[[nodiscard]] Accuracy stepAccuracyOf(const TrainingSetup& setup, const Accelerator& gpu);
[[nodiscard]] Accuracy throughputAccuracyOf(const ServingSetup& setup, const Accelerator& gpu);
[[nodiscard]] Accuracy tokenLatencyAccuracyOf(const ServingSetup& setup, const Accelerator& gpu);
/// Of `typicalSpeed`, which stands for work that no model describes.
[[nodiscard]] Accuracy unmodelledAccuracy();

} // namespace waterline
