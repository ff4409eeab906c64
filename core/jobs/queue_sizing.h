#pragma once

#include "core/jobs/replay.h"

namespace waterline {

/// The GPUs on which no job of the log has to wait.
[[nodiscard]] qint64 gpusForNoWait(const JobLog& log, const ReplayRules& rules);

/// The fewest GPUs, in whole nodes, that hold every job and on which this share of them start within the
/// hours. It is found by halving, so a node fewer misses the wait, though a still smaller size may by chance
/// not.
[[nodiscard]] qint64 gpusForWait(const JobLog& log, const ReplayRules& rules, Share share, double hours);

/// The mean GPUs held in each hour, with every job started after its wait. Without `waits`, at once.
[[nodiscard]] QList<double> hourlyGpusHeld(const JobLog& log, const std::vector<double>& waits = {});

/// A workload's demand under its required wait, in the log's own GPUs: what the smallest cluster that meets
/// the wait holds, hour by hour. Any plan that serves these hours can start every job when that cluster does.
/// Results are remembered. Safe to call from any thread.
[[nodiscard]] QList<double> queuedDemand(const MeasuredUse& use);

} // namespace waterline
