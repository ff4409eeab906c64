#pragma once

#include "core/performance/layout_search.h"

namespace waterline {

/// What interrupts a run, and what each interruption costs.
struct Reliability {
    double gpuHoursPerFailure = 50'677;   ///< Llama 3: 419 in 54 days on 16,384 GPUs (arXiv 2407.21783)
    double interruptionsPerNodeDay = 0;   ///< on top of failures, as on spot capacity
    double restartSeconds = 15 * 60;      ///< MegaScale catches up within 15 minutes (arXiv 2402.15627)
    double checkpointIntervalSeconds = 0; ///< 0 for the Young–Daly interval

    friend bool operator==(const Reliability&, const Reliability&) = default;
};

/// A whole job.
struct TrainingTask {
    TrainingSetup setup;
    double tokens = 0;
    Reliability reliability;

    friend bool operator==(const TrainingTask&, const TrainingTask&) = default;
};

/// A job from start to end on one cluster. Times are expected values, in seconds.
struct TrainingRun {
    Cluster cluster;
    TrainingPlan plan;
    double checkpointBytes = 0;
    double checkpointInterval = 0;
    double failures = 0;
    double stepping = 0;
    double checkpointing = 0;
    double recovering = 0; ///< work done again, and restarts

    [[nodiscard]] double seconds() const { return stepping + checkpointing + recovering; }
    [[nodiscard]] double days() const { return seconds() / (24 * 3600); }
    [[nodiscard]] double goodput() const { return stepping / seconds(); }
    [[nodiscard]] double gpuHours() const { return seconds() / 3600 * cluster.gpus; }
};

[[nodiscard]] TrainingRun runWithPlan(const TrainingTask& task, const Cluster& cluster,
                                      const TrainingPlan& plan);
/// With the fastest layout; empty if none fits.
[[nodiscard]] std::optional<TrainingRun> fastestRun(const TrainingTask& task, const Cluster& cluster);
/// Why nothing fits on this cluster, and what would.
[[nodiscard]] QString explainMisfit(const TrainingTask& task, const Cluster& cluster);

constexpr int mostTrainingNodes = 16'384;

/// The sizes that searches try: every count up to 16, then eight to each doubling.
[[nodiscard]] int nextClusterSize(int nodes);

/// The run on nodes like those of `cluster` that takes the fewest GPU-hours within the deadline. Sizes within
/// 1 % of that count as a tie, which the smaller wins. If none meets the deadline, the run that comes nearest
/// for at most twice the GPU-hours of the leanest. Throws InputError if the job fits on no number of nodes.
[[nodiscard]] TrainingRun cheapestRun(const TrainingTask& task, const Cluster& cluster, double deadlineDays);

} // namespace waterline
