#pragma once

#include "core/analysis/model_work_costs.h"
#include "core/demand/training_sizing.h"

namespace waterline {

/// A training job on one supply's hardware.
struct TrainingSite : TrainingOnNodes {
    int supply = 0;
    QString label;
    Cluster node;
    Money gpuHourCost;
    double slowdown = 1; ///< of the predicted times, so that they agree with a speed that was entered

    [[nodiscard]] bool hasResult() const { return run.has_value(); }
    [[nodiscard]] Money runCost() const { return run ? gpuHourCost * run->gpuHours() : Money(); }
};

/// One training workload on every supply's hardware.
struct TrainingStudy {
    EvaluationPtr evaluation;
    int workload = 0;
    TrainingTask task;
    TrainingRun reference;
    std::vector<TrainingSite> sites; ///< of the market's, only those in play and the cheapest of each kind
    std::optional<int> advisedPlace; ///< the supply on which the recommended plan places its first run

    [[nodiscard]] const TrainingJob& job() const {
        return evaluation->scenario.workloads[workload].as<TrainingJob>();
    }
    /// The site that can take the job at the least cost; null if none can.
    [[nodiscard]] const TrainingSite* cheapestSite() const;
};

/// Makes every time of the run longer by this factor.
void slowDown(TrainingRun& run, double factor);

[[nodiscard]] TrainingStudy studyTraining(const EvaluationPtr& evaluation, int workload);

/// The job on clusters from about an eighth to eight times the size, wherever it fits, in rising size.
[[nodiscard]] std::vector<TrainingSite> scaleTraining(const TrainingStudy& study, const TrainingSite& site);

} // namespace waterline
