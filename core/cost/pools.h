#pragma once

#include "core/cost/pricing.h"
#include "core/workload/month_demand.h"

namespace waterline {

/// Workloads that one option treats alike, and whose hours can therefore be added before they are served.
struct Pool {
    WorkloadSet workloads;
    /// For each supply, the reference GPUs that one of its GPUs replaces; 0 where this work may not run.
    std::vector<double> speeds;
    /// Work placed outside the cloud runs there on demand, at this speed, until its place can be ready.
    double waitingSpeed = 0;
    int waitsUntilMonth = 0;
    bool interruptible = false;
    bool goesToApi = false;
    const ModelSizing* sizing = nullptr;
};

/// Whether the workload's own rules and the option's placement allow this kind of supply.
[[nodiscard]] bool mayRunOn(const Workload& workload, const Option& option, SupplyKind kind);

/// In the order in which they are served: those with the fewest places first, interruptible work last.
[[nodiscard]] std::vector<Pool> poolsOf(const Scenario& scenario, const Demand& demand, const Option& option,
                                        std::span<const LiveBlock> blocks);

} // namespace waterline
