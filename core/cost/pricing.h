#pragma once

#include "core/cost/figure.h"
#include "core/cost/ledger.h"
#include "core/cost/usage.h"
#include "core/workload/demand.h"

#include <span>

namespace waterline {

/// An option with its blocks settled, whether by the user or by the planner.
struct Plan {
    int option = 0; ///< index into the scenario's options
    std::vector<Block> blocks;

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// A block as it falls in the horizon: one for each block, renewal and existing block.
struct LiveBlock {
    int supply = 0;
    int nodes = 0;
    int orderMonth = 0;
    int firstMonth = 0;
    int endMonth = 0;     ///< cut at the horizon
    int fullEndMonth = 0; ///< as signed
    bool isExisting = false;

    friend bool operator==(const LiveBlock&, const LiveBlock&) = default;
};

struct PlanCost {
    Money presentCost;
    double unservedGpuHours = 0;
    std::optional<Share> blockLoad; ///< GPU-hours that the blocks served over those that they could have
};

struct PricedPlan : PlanCost {
    PricedPlan() = default;
    explicit PricedPlan(const Scenario& scenario) : ledger(scenario), lockedIn(scenario.horizonMonths) {}

    std::vector<LiveBlock> liveBlocks; ///< in the order in which they serve
    std::vector<MonthUse> use;
    Ledger ledger;
    Money owedAfterHorizon;
    /// For each month, the rent, lease payments and loan still to be paid after its end, on what has been
    /// signed by then, those past the horizon included.
    std::vector<Money> lockedIn;
};

/// Blocks that would never be live are left out. The scenario must be valid.
[[nodiscard]] PricedPlan pricePlan(const Scenario& scenario, const Demand& demand, const Plan& plan);

/// One block's part of PricedPlan::lockedIn.
[[nodiscard]] std::vector<Money> lockedInBy(const Scenario& scenario, const LiveBlock& block);

/// The same present costs without ledgers: the fast path for sweeps and draws. Plans priced together share
/// the work on demand.
[[nodiscard]] std::vector<PlanCost> presentCosts(const Scenario& scenario, const Demand& demand,
                                                 std::span<const Plan> plans);

/// One posting to the ledger. A line's amount in a month is the sum of its entries.
struct TracedEntry {
    Line line = Line::Other;
    int month = 0;
    int supply = 0;
    const Formula* formula = nullptr;
};

/// A pricing with the formula of every entry, zero ones included.
struct TracedPlan {
    std::shared_ptr<Trace> trace; ///< owns the formulas
    std::vector<TracedEntry> entries;
    std::vector<TracedEntry> owedAfterHorizon; ///< one for each block that runs past it
};

[[nodiscard]] TracedPlan tracePlan(const Scenario& scenario, const Demand& demand, const Plan& plan);

/// Reference GPU-hours over the horizon, as [workload][supply].
[[nodiscard]] std::vector<std::vector<double>> servedByWorkload(const Scenario& scenario,
                                                                const Demand& demand, const Plan& plan);

} // namespace waterline
