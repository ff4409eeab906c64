#pragma once

#include "core/performance/inference.h"

#include <cmath>
#include <vector>

namespace waterline {

/// What a service promises, as means, and what its replicas may be like.
struct ServingRules {
    double secondsPerToken = 0.05;
    double secondsToFirstToken = HUGE_VAL;
    int tensor = 0; ///< the GPUs of a worker; 0 for any number
    bool separatesPrefill = false;
};

/// A replica, as full as the targets let it be.
struct ServingPlan {
    ReplicaLayout layout;
    ServingPoint point;
    double requestsPerSecond = 0;
    double weightBytes = 0; ///< on each decoding GPU
    double cacheBytes = 0;
    /// Where no replica can meet a target, plans are made for a little more than the best that any can do.
    bool meetsTokenTarget = true;
    bool meetsFirstTokenTarget = true;

    [[nodiscard]] int gpus() const { return layout.gpus(); }
};

/// The layouts that engines accept and that hold the model, on nodes like `node`. Throws InputError, saying
/// what would fit, if there is none.
[[nodiscard]] std::vector<ReplicaLayout> replicaLayouts(const ServingSetup& setup, const Cluster& node,
                                                        const ServingRules& rules);
/// A plan for each of those that can meet the targets. Never empty.
[[nodiscard]] std::vector<ServingPlan> servingPlans(const ServingSetup& setup, const Cluster& node,
                                                    const ServingRules& rules);
/// The one that serves the most for each GPU.
[[nodiscard]] ServingPlan planServing(const ServingSetup& setup, const Cluster& node,
                                      const ServingRules& rules);

/// By how much the model does not fit on such a worker, and what would hold it.
[[nodiscard]] QString explainMisfit(const ServingSetup& setup, const Accelerator& gpu,
                                    const WorkerLayout& layout);

} // namespace waterline
