#pragma once

#include "core/performance/training_run.h"
#include "core/scenario/workload.h"

namespace waterline {

/// A training job on one kind of node.
struct TrainingOnNodes {
    std::optional<TrainingRun> run; ///< empty if it fits nowhere
    QString problem;                ///< why these nodes cannot take the job; empty if they can
};

/// A job's fixed `nodes` are nodes of eight GPUs. This many of another size hold as many GPUs.
[[nodiscard]] int fixedNodesOf(const TrainingJob& job, int gpusPerNode);

/// On the cheapest cluster that meets the job's deadline, or on the job's fixed number of GPUs.
[[nodiscard]] TrainingOnNodes trainOn(const TrainingTask& task, const TrainingJob& job, const Cluster& node);

/// Checkpoints that are kept, and the data.
[[nodiscard]] double trainingStorageGb(const TrainingJob& job, const TrainingRun& run);

/// The GPUs in use hour by hour, repeating, when runs like this start evenly from the workload's first month.
[[nodiscard]] QList<double> trainingHours(const Workload& workload, const TrainingRun& run,
                                          int horizonMonths);

} // namespace waterline
