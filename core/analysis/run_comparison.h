#pragma once

#include "core/analysis/training_study.h"

#include <optional>
#include <vector>

namespace waterline {

/// One run in one place, with where its time and money go.
struct RunAtPlace : TrainingSite {
    double stepDeviation = 0; ///< in seconds, as are the times lost
    double communication = 0;
    double stragglers = 0;
    double failures = 0; ///< with the checkpoints that guard against them

    Money datasetMove;       ///< from today's cloud: out of it, or into another of its zones
    Money checkpointsAcross; ///< every one that is written, to another zone
    Money checkpointsOut;    ///< those that are kept

    [[nodiscard]] Money costWithMoves() const {
        return runCost() + datasetMove + checkpointsAcross + checkpointsOut;
    }
};

/// A cloud, a rental and owned servers, where the scenario has them: the `chosen` supply for its kind, and of
/// the others that which the advised plan uses, or else that on which the run costs least.
[[nodiscard]] std::vector<RunAtPlace> runSideBySide(const TrainingStudy& study, int chosen);

/// A site's run on the same nodes with another fabric.
struct FabricWorth {
    Transport transport = Transport::InfiniBand;
    TrainingRun run;
    /// What more a GPU-hour could cost there for the run to cost the same. Negative on a worse fabric.
    Money perGpuHour;
};

/// With each fabric that is usual for its kind of place, InfiniBand first and Ethernet with TCP last. Empty
/// if the site has no run, or one node holds it.
[[nodiscard]] std::vector<FabricWorth> fabricWorths(const TrainingStudy& study, const TrainingSite& site);

} // namespace waterline
