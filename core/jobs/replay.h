#pragma once

#include "core/jobs/job_log.h"

#include <optional>
#include <vector>

namespace waterline {

struct ReplayRules {
    Scheduler scheduler = Scheduler::FirstCome;
    int gpusPerNode = 1; ///< 1 for one pool
    bool takesWholeNodes = false;
    std::optional<double> cloudAfterHours;

    /// The GPUs that a job of this size keeps from others.
    [[nodiscard]] int gpusHeld(int gpus) const {
        return takesWholeNodes || gpus > gpusPerNode ? (gpus + gpusPerNode - 1) / gpusPerNode * gpusPerNode
                                                     : gpus;
    }

    friend bool operator==(const ReplayRules&, const ReplayRules&) = default;
};

[[nodiscard]] ReplayRules rulesOf(const MeasuredUse& use);

enum class JobFate : quint8 { Waiting, Cluster, Cloud, TooLarge };

/// What became of each job of a log.
struct Replay {
    std::vector<double> waits; ///< in seconds
    std::vector<JobFate> fates;
};

/// GPUs that make no whole node are not used.
[[nodiscard]] Replay replay(const JobLog& log, qint64 gpus, const ReplayRules& rules);

} // namespace waterline
