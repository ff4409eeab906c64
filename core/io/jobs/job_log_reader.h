#pragma once

#include "core/base/progress.h"
#include "core/io/jobs/job_columns.h"
#include "core/jobs/job_log.h"
#include "core/scenario/scenario.h"

namespace waterline {

/// A job log as it was read.
struct JobLogFile {
    JobLog log;
    QString name;
    QString firstHour;    ///< ISO 8601; empty for a log without dates
    QString gpuModel;     ///< the one with most GPU-hours, if the log names any
    QStringList warnings; ///< without the files' names
};

/// Reads Slurm's accounting, or any table of jobs with submit times. Jobs without GPUs or duration are left
/// out. Throws InputError and Cancelled.
[[nodiscard]] JobLogFile readJobLog(const QStringList& paths, const JobLogOptions& options = {},
                                    Progress* progress = nullptr);

[[nodiscard]] JobLogFile readJobLog(const std::vector<TableSource>& sources, const JobLogOptions& options,
                                    Progress* progress);

/// Throws InputError if it has more jobs than a scenario keeps.
void requireRoomInScenario(const JobLogFile& file);

/// Gives a measured workload the log's jobs, and as its hours the jobs at their submit times. Throws
/// InputError if there are too many to keep.
void adoptJobLog(Scenario& scenario, int workload, const JobLogFile& file);

} // namespace waterline
