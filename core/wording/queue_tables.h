#pragma once

#include "core/analysis/queue_study.h"
#include "core/base/table.h"

namespace waterline {

/// "12.5 h"
[[nodiscard]] QString formatWait(double hours);

/// What a cluster of this size costs and how long its jobs wait, in a sentence.
[[nodiscard]] QString queueFinding(const QueueStudy& study, const QueuePoint& point);

/// The workload's required wait and what it takes, or that it has none.
[[nodiscard]] QString waitRequirementText(const QueueStudy& study);

/// Each team's use and wait. With a study, its share of the cost too. No rows if the log names no teams.
[[nodiscard]] Table teamWaitsTable(const JobLog& log, const std::vector<JobTotals>& teams);
[[nodiscard]] Table teamCostsTable(const QueueStudy& study, const QueueDetail& detail);

/// By the size of the job, with what goes to the cloud.
[[nodiscard]] Table jobSizesTable(const std::vector<JobTotals>& sizes);

/// The replay's error. Without a check it has no rows, and its note says why.
[[nodiscard]] Table replayCheckTable(const std::optional<ReplayCheck>& check);

} // namespace waterline
