#pragma once

#include "core/demand/model_sizing.h"

#include <span>
#include <vector>

namespace waterline {

class DemandShape;

/// Past this, a run is not to be had on demand or as spot capacity, and must be reserved. An estimate.
constexpr int mostGpusUnreserved = 128;

/// One training run. Hours count from the start of the horizon.
struct WholeRun {
    int release = 0;
    double window = 0;   ///< the hours from its release to its deadline
    double gpuHours = 0; ///< of the reference GPU
    /// Against the run as it was entered. One that has grown takes more nodes for the same time.
    double size = 1;
    double length = 1; ///< less than 1 where the horizon or the workload's end cuts it short
};

/// True of training, but for a stream of runs that each fit in one node: any place can hold those.
[[nodiscard]] bool isPlacedWhole(const Workload& workload, const ModelSizing* sizing);

/// The runs that make up the shape's hours, each month's times its factor. Runs that start on one day go
/// together.
[[nodiscard]] std::vector<WholeRun> wholeRunsOf(const Workload& workload, const ModelSizing& sizing,
                                                const DemandShape& shape,
                                                std::span<const double> monthFactors);

/// A size of cluster on which a job is in time.
struct RunSize {
    double hours = 0;
    double effort = 1; ///< its GPU-hours over those of the usual size
};

enum class RunSizes { Usual, All };

/// On this hardware, or without it on the reference GPU. The usual size, which trainOn() gives, comes first,
/// and the others follow from the least effort. Safe to call from any thread.
[[nodiscard]] std::shared_ptr<const std::vector<RunSize>>
runSizesOn(const Scenario& scenario, const TrainingJob& job, const ModelSizingPtr& sizing,
           const Hardware* hardware, RunSizes which);

} // namespace waterline
