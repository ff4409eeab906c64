#pragma once

#include "core/analysis/model_work_costs.h"
#include "core/workload/training_sizing.h"

namespace waterline {

/// A training job on one supply's hardware.
struct TrainingSite : TrainingOnNodes {
    int supply = 0;
    QString label;
    Cluster node;
    Money gpuHourCost;

    [[nodiscard]] bool hasResult() const { return run.has_value(); }
    [[nodiscard]] Money runCost() const { return gpuHourCost * run->gpuHours(); }
};

/// One training workload on every supply's hardware.
struct TrainingStudy {
    EvaluationPtr evaluation;
    int workload = 0;
    TrainingTask task;
    TrainingRun reference;
    std::vector<TrainingSite> sites;

    [[nodiscard]] const TrainingJob& job() const { return evaluation->scenario.workloads[workload].training; }
    /// The site that can take the job at the least cost; null if none can.
    [[nodiscard]] const TrainingSite* cheapestSite() const;
};

[[nodiscard]] TrainingStudy studyTraining(const EvaluationPtr& evaluation, int workload);

/// The job on clusters from about an eighth to eight times the size, wherever it fits, in rising size.
[[nodiscard]] std::vector<TrainingSite> scaleTraining(const TrainingStudy& study, const TrainingSite& site);

/// Where a run is cheapest, in a sentence.
[[nodiscard]] QString trainingFinding(const TrainingStudy& study);
/// The error range, and whether it is calibrated.
[[nodiscard]] QString trainingAccuracy(const TrainingStudy& study);
/// Supplies that cannot take the job, and what has no measurement behind it.
[[nodiscard]] QStringList trainingRemarks(const TrainingStudy& study);

// Each has a column for each site.
[[nodiscard]] Table trainingSummaryTable(const TrainingStudy& study);
[[nodiscard]] Table trainingLayoutTable(const TrainingStudy& study);
[[nodiscard]] Table stepPartsTable(const TrainingStudy& study);
[[nodiscard]] Table trainingMemoryTable(const TrainingStudy& study);
[[nodiscard]] Table trainingRunTable(const TrainingStudy& study);
/// A row for each option.
[[nodiscard]] Table trainingOptionsTable(const TrainingStudy& study);

} // namespace waterline
