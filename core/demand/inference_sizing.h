#pragma once

#include "core/performance/serving_plan.h"
#include "core/scenario/scenario.h"
#include "core/scenario/workload.h"

namespace waterline {

constexpr int hoursInTrafficWeek = 168;

/// Requests a second in each hour of a week from Monday midnight, before growth.
[[nodiscard]] QList<double> weeklyRequests(const Workload& workload);

/// An inference service on one kind of node, through a week.
struct ServingOnNodes {
    std::optional<ServingPlan> plan; ///< empty if the model does not fit
    QString problem;                 ///< why these nodes cannot take the service; empty if they can
    QList<double> replicas;          ///< hour by hour, with the spare ones
    double requests = 0;             ///< in the week
    ServingPoint busiest;            ///< a replica at the load of the busiest hour

    [[nodiscard]] double gpuHours() const;
};

[[nodiscard]] ServingRules servingRulesOf(const InferenceService& service);

/// With the replica that takes the fewest GPU-hours in the week, and in each hour as many as the targets
/// need. Throws InputError for a model or a measured run that cannot be, whatever the node.
[[nodiscard]] ServingOnNodes serveOn(const Scenario& scenario, const Workload& workload, const Cluster& node);

} // namespace waterline
