#pragma once

#include "core/jobs/replay.h"

#include <optional>
#include <vector>

namespace waterline {

/// In hours.
struct Waits {
    double mean = 0;
    double p95 = 0;
    double longest = 0;
};

/// The wait at rank ⌈share × jobs⌉ from the shortest, in hours, of the jobs that ran.
[[nodiscard]] double waitHoursAt(const Replay& replayed, Share share);

/// What some of a log's jobs used, and how long they waited.
struct JobTotals {
    qint64 jobs = 0; ///< without those that are too large
    qint64 tooLarge = 0;
    qint64 cloudJobs = 0;
    double clusterGpuHours = 0;
    double cloudGpuHours = 0;
    Waits waits;
};

[[nodiscard]] JobTotals totalsOf(const JobLog& log, const Replay& replayed);

/// One for each of the log's teams, and a last one for all others.
[[nodiscard]] std::vector<JobTotals> totalsByTeam(const JobLog& log, const Replay& replayed);

/// For jobs of 1 GPU, of up to 8, of up to 64, and of more.
[[nodiscard]] std::vector<JobTotals> totalsBySize(const JobLog& log, const Replay& replayed);

/// Of the jobs whose start the log gives. Empty if it gives none.
[[nodiscard]] std::optional<Waits> loggedWaits(const JobLog& log);

/// The replay against what really happened.
struct ReplayCheck {
    Waits logged;
    qint64 peakGpus = 0; ///< the most that the logged jobs held at once
    Waits atPeak;
    qint64 usableGpus = 0; ///< on which the replay's mean wait comes nearest to the logged one
    Waits atUsable;
};

/// Empty unless the log gives start times.
[[nodiscard]] std::optional<ReplayCheck> checkReplay(const JobLog& log, ReplayRules rules);

} // namespace waterline
