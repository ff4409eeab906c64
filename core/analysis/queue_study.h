#pragma once

#include "core/analysis/evaluation.h"
#include "core/jobs/waits.h"

#include <optional>
#include <vector>

namespace waterline {

/// A job log on a cluster of one size.
struct QueuePoint {
    int nodes = 0;
    qint64 logGpus = 0;   ///< that its working GPUs replace
    double waitHours = 0; ///< within which the workload's share of jobs start
    JobTotals totals;
    Money clusterCost; ///< a month
    Money cloudCost;   ///< a month

    [[nodiscard]] Money cost() const { return clusterCost + cloudCost; }
};

/// A workload's job log, as it was logged and without growth, on clusters of one supply.
struct QueueStudy {
    EvaluationPtr evaluation;
    int workload = 0;
    int supply = 0;
    ReplayRules rules;
    JobLog log;
    double months = 1; ///< that the log spans
    std::optional<ReplayCheck> check;
    std::vector<QueuePoint>
        curve; ///< from the smallest cluster that keeps up to one on which hardly a job waits
    std::optional<QueuePoint> required; ///< the smallest that meets the workload's wait, if it has one

    std::optional<QueuePoint> planned; ///< the size that the advised plan starts with, where a cloud helps

    [[nodiscard]] const MeasuredUse& use() const {
        return evaluation->scenario.workloads[workload].as<MeasuredUse>();
    }
    /// The size to show first: the planned one, the required one, or the smallest with waits of four hours.
    [[nodiscard]] const QueuePoint& typicalPoint() const;

    [[nodiscard]] const Source& source() const { return evaluation->model.source(supply); }
};

/// The wait after which jobs go to the cloud in the advised plan. Empty if none do, or it has no such
/// cluster.
[[nodiscard]] std::optional<double> plannedCloudWait(const Evaluation& evaluation, int workload, int supply);

/// One size in detail.
struct QueueDetail {
    QueuePoint point;
    std::vector<JobTotals> teams;
    std::vector<JobTotals> sizes;
};

/// The owned and dedicated supplies that can take the workload, or else the clouds that can.
[[nodiscard]] std::vector<int> clusterSupplies(const Model& model, int workload);

/// Whether today's cloud may have the workload's jobs.
[[nodiscard]] bool cloudTakesJobs(const Model& model, int workload);

/// `supply` is one of those. Without a cloud that can take the jobs, none goes there.
[[nodiscard]] QueueStudy studyQueue(const EvaluationPtr& evaluation, int workload, int supply,
                                    std::optional<double> cloudAfterHours, Progress* progress = nullptr);
[[nodiscard]] QueueDetail queueDetail(const QueueStudy& study, int nodes);

} // namespace waterline
