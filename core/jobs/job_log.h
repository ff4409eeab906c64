#pragma once

#include "core/scenario/workload.h"

#include <vector>

namespace waterline {

struct Job {
    double submit = 0; ///< in seconds from the log's first hour
    double seconds = 0;
    float limit = 0;       ///< the seconds that it asked for; 0 if the log does not say
    float loggedWait = -1; ///< in seconds; negative if the log does not say
    int gpus = 0;
    int team = 0;

    [[nodiscard]] double gpuHours() const { return gpus * seconds / 3600; }
};

/// What a replay needs of a log, and no more: it has no names of users or jobs.
struct JobLog {
    std::vector<Job> jobs; ///< in order of submission
    QStringList teams;     ///< the busiest first. A job's team past the end is "others"

    [[nodiscard]] int largestJob() const;
};

/// A scenario holds a log as one list, with this many numbers for each job.
constexpr qsizetype numbersPerJob = 6;
constexpr qsizetype mostJobsInScenario = 160'000;

/// Submit time, duration, GPUs, team, time limit and logged wait, job after job.
[[nodiscard]] QList<double> packedJobs(const JobLog& log);

/// The position of the first job that is cut short, out of order or impossible; -1 if all are sound.
[[nodiscard]] qsizetype firstUnsoundJob(const QList<double>& numbers);

/// The log that a valid workload holds.
[[nodiscard]] JobLog jobLogOf(const MeasuredUse& use);

} // namespace waterline
