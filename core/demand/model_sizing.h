#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// What a training job or an inference service asks of the reference GPU. No supply enters it.
struct ModelSizing {
    /// Reference GPUs hour by hour, repeating, before growth, with the workload's daily and weekly profile
    /// already in it. Season, spikes, waiting and utilization are applied later.
    QList<double> hourlyGpus;
    double gpuHours = 0;           ///< of a run, or of a week's service
    int runGpus = 0;               ///< that a run holds
    double storageGb = 0;          ///< on fast storage: checkpoints and data sets
    double egressGbPerGpuHour = 0; ///< on top of the scenario's
    double inputTokensPerGpuHour = 0;
    double outputTokensPerGpuHour = 0;
};

using ModelSizingPtr = std::shared_ptr<const ModelSizing>;

/// For a workload of kind training or inference. Throws InputError, saying what would work, if it cannot run
/// on the reference GPU. Safe to call from any thread.
[[nodiscard]] ModelSizingPtr sizeModelWork(const Scenario& scenario, const Workload& workload);
/// The reference GPUs that one GPU of this hardware is predicted to replace on that work; 0 if it cannot run.
[[nodiscard]] double predictedSpeed(const Scenario& scenario, const Workload& workload,
                                    const ModelSizingPtr& sizing, const Hardware& hardware);

} // namespace waterline
