#pragma once

#include "core/jobs/job_log.h"
#include "core/scenario/scenario.h"

namespace waterline {

/// `gpuSpeed` is how many reference GPUs one of the log's replaces.
void keepJobLog(Scenario& scenario, int workload, const JobLog& log, double gpuSpeed);

/// Leaves a measured workload with its hours alone.
void dropJobLog(Scenario& scenario, int workload);

[[nodiscard]] bool hasJobLog(const Workload& workload);

/// Whether today's work runs on a cluster of which only its job log is known, and not in any cloud.
[[nodiscard]] bool runsOnUnlistedCluster(const Scenario& scenario);

} // namespace waterline
