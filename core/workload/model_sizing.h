#pragma once

#include "core/scenario/scenario.h"

#include <memory>

namespace waterline {

/// What a training job or an inference service asks of the hardware.
struct ModelSizing {
    /// Reference GPUs hour by hour, repeating, before growth, with the workload's daily and weekly profile
    /// already in it. Season, spikes, waiting and utilization are applied later.
    QList<double> hourlyGpus;
    /// For each of the scenario's supplies, the reference GPUs that one of its GPUs replaces on this work,
    /// or 0 where the work cannot run. Commitments take their cloud's.
    std::vector<double> speeds;
    double storageGb = 0;          ///< on fast storage: checkpoints and data sets
    double egressGbPerGpuHour = 0; ///< on top of the scenario's
    double inputTokensPerGpuHour = 0;
    double outputTokensPerGpuHour = 0;
};

/// The speed that the user entered for the supply, which holds for all work in place of the model's.
[[nodiscard]] std::optional<double> givenSpeed(const Supply& supply);

/// For a workload of kind training or inference. Throws InputError, saying what would work, if it cannot
/// run on the reference GPU. Safe to call from any thread.
[[nodiscard]] std::shared_ptr<const ModelSizing> sizeModelWork(const Scenario& scenario,
                                                               const Workload& workload);

} // namespace waterline
