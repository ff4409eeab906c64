#include "core/analysis/break_even.h"

#include "core/analysis/roots.h"
#include "core/base/parallel.h"

#include <array>

namespace waterline {
namespace {

/// Above zero where the option is dearer by more than rounding can cause.
double excessCost(const PlanCost& option, const PlanCost& baseline) {
    return (option.presentCost - baseline.presentCost - magnitude(baseline.presentCost) * 1e-11).amount;
}

std::optional<BreakEven> breakEvenOf(const Scenario& scenario, const Demand& demand, const Plans& plans,
                                     const BreakEvenSweep& sweep, int option, Detail detail) {
    const int baseline = scenario.baselineIndex();
    const auto excessAt = [&](size_t step) {
        return excessCost(sweep.costs[option][step], sweep.costs[baseline][step]);
    };
    size_t step = sweep.utilizations.size() - 1;
    if (option == baseline || excessAt(step) > 0 || sweep.costs[option][step].unservedGpuHours > 0) {
        return std::nullopt;
    }
    while (step > 0 && excessAt(step - 1) <= 0) {
        --step;
    }
    PlanCost there = sweep.costs[option][step];
    double utilization = 0;
    if (step > 0) {
        const std::array pair{plans[option], plans[baseline]};
        const auto excess = [&](double trial) {
            const auto costs = presentCosts(scenario, demand.atUtilization(Share(trial)), pair);
            there = costs[0];
            return excessCost(costs[0], costs[1]);
        };
        utilization = findRoot(excess, {sweep.utilizations[step - 1].fraction, excessAt(step - 1)},
                               {sweep.utilizations[step].fraction, excessAt(step)},
                               detail == Detail::Fine ? 1e-7 : 4e-3);
    }
    return BreakEven{Share(utilization), there.presentCost, there.blockLoad};
}

} // namespace

BreakEvenSweep sweepUtilization(const Scenario& scenario, const Demand& demand, const Plans& plans,
                                Detail detail) {
    const int steps = detail == Detail::Fine ? 100 : scenario.workloads.size() > 1 ? 8 : 20;
    // While a slider moves, the planner has the other core.
    const int threads = detail == Detail::Fine ? 0 : 1;
    BreakEvenSweep sweep{std::vector<Share>(steps + 1),
                         std::vector(plans.size(), std::vector<PlanCost>(steps + 1)),
                         std::vector<std::optional<BreakEven>>(plans.size())};
    const auto priceStep = [&](int step) {
        const Share utilization(static_cast<double>(step) / steps);
        const std::vector<PlanCost> costs = presentCosts(scenario, demand.atUtilization(utilization), plans);
        sweep.utilizations[step] = utilization;
        for (size_t option = 0; option < plans.size(); ++option) {
            sweep.costs[option][step] = costs[option];
        }
    };
    const auto findCrossing = [&](int option) {
        sweep.points[option] = breakEvenOf(scenario, demand, plans, sweep, option, detail);
    };
    inParallel(steps + 1, priceStep, nullptr, threads);
    inParallel(static_cast<int>(plans.size()), findCrossing, nullptr, threads);
    return sweep;
}

} // namespace waterline
