#pragma once

#include "core/performance/accuracy.h"
#include "core/scenario/scenario.h"

#include <optional>

namespace waterline {

/// The error of the prediction for a training job or an inference service on one GPU.
[[nodiscard]] Accuracy predictionAccuracy(const Scenario& scenario, const Workload& workload,
                                          const Accelerator& gpu);

/// The factors between which a supply's true speed lies against its predicted one, nine times in ten, for the
/// least certain of the scenario's models. Empty where no speed is predicted: for the reference GPU, for a
/// speed that the user gave, and without training or inference.
[[nodiscard]] std::optional<Range> predictedSpeedFactors(const Scenario& scenario, int supply);

} // namespace waterline
