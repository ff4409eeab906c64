#pragma once

#include "core/analysis/model_work_costs.h"
#include "core/workload/inference_sizing.h"

namespace waterline {

/// An inference service on one supply's hardware.
struct InferenceSite : ServingOnNodes {
    int supply = 0;
    QString label;
    Cluster node;
    Money gpuHourCost;

    [[nodiscard]] bool hasResult() const { return plan.has_value(); }
    [[nodiscard]] double peakReplicas() const { return std::ranges::max(replicas); }
};

/// One inference workload on every supply's hardware.
struct InferenceStudy {
    EvaluationPtr evaluation;
    int workload = 0;
    ServingSetup setup;
    ServingOnNodes reference;
    std::vector<InferenceSite> sites;

    [[nodiscard]] const InferenceService& service() const {
        return evaluation->scenario.workloads[workload].inference;
    }
};

[[nodiscard]] InferenceStudy studyInference(const EvaluationPtr& evaluation, int workload);

/// The error range, and whether it is calibrated.
[[nodiscard]] QString inferenceAccuracy(const InferenceStudy& study);
/// Supplies that cannot take the service, and what has no measurement behind it.
[[nodiscard]] QStringList inferenceRemarks(const InferenceStudy& study);

/// A column for each site: memory fit, replicas, latency and cost.
[[nodiscard]] Table inferenceSummaryTable(const InferenceStudy& study);
/// A row for each option. Its last column is the cost of a million tokens, input and output together.
[[nodiscard]] Table inferenceOptionsTable(const InferenceStudy& study);

/// The index of the first hosted API among the supplies. If there is none, adds one, and an option that sends
/// all inference to it and runs any other work in the first cloud.
int ensureHostedApi(Scenario& scenario);
/// Removes the first hosted API, and the options that use it.
void removeHostedApi(Scenario& scenario);

} // namespace waterline
