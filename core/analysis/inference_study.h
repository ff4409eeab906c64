#pragma once

#include "core/analysis/model_work_costs.h"
#include "core/demand/inference_sizing.h"

#include <algorithm>

namespace waterline {

/// An inference service on one supply's hardware.
struct InferenceSite : ServingOnNodes {
    int supply = 0;
    QString label;
    Cluster node;
    Money gpuHourCost;
    double slowdown = 1; ///< of an entered speed against the predicted one

    [[nodiscard]] bool hasResult() const { return plan.has_value(); }
    [[nodiscard]] double peakReplicas() const { return std::ranges::max(replicas); }
};

/// One inference workload on every supply's hardware.
struct InferenceStudy {
    EvaluationPtr evaluation;
    int workload = 0;
    ServingSetup setup; ///< without a model, for a service in GPU-seconds

    ServingOnNodes reference;
    std::vector<InferenceSite> sites;

    [[nodiscard]] const InferenceService& service() const {
        return evaluation->scenario.workloads[workload].as<InferenceService>();
    }
    [[nodiscard]] bool countsTokens() const { return !service().gpuSecondsPerRequest; }
    /// Input and output together.
    [[nodiscard]] double tokensPerRequest() const { return setup.inputTokens + setup.outputTokens; }
};

[[nodiscard]] InferenceStudy studyInference(const EvaluationPtr& evaluation, int workload);

} // namespace waterline
