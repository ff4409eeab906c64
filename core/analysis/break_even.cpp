#include "core/analysis/break_even.h"

#include "core/analysis/roots.h"
#include "core/base/parallel.h"
#include "core/base/rounding.h"

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

using ModelAt = std::function<Model(Share)>;

std::optional<BreakEven> breakEvenOf(const ModelAt& modelAt, const Contest& contest, int option,
                                     const BreakEvenSweep& sweep, Detail detail) {
    const std::vector<PlanCost>& own = sweep.costs[option];
    const std::vector<PlanCost>& other = sweep.costs[contest.baseline];
    const auto isDearerAt = [&](size_t step) {
        return isCheaper(other[step].presentCost, own[step].presentCost);
    };
    size_t step = sweep.utilizations.size() - 1;
    if (option == contest.baseline || isDearerAt(step) || !own[step].isComplete()) {
        return std::nullopt;
    }
    while (step > 0 && !isDearerAt(step - 1)) {
        --step;
    }
    PlanCost there = own[step];
    double utilization = 0;
    if (step > 0) {
        // Where the two cost the same over a stretch, the root is that stretch's start.
        const auto excess = [](const PlanCost& one, const PlanCost& two) {
            return isCheaper(two.presentCost, one.presentCost)
                       ? (one.presentCost - two.presentCost).amount
                       : std::min((one.presentCost - two.presentCost).amount, -1e-9);
        };

        const auto excessAt = [&](double trial) {
            const Model world = modelAt(Share(trial));
            const Plans plans = contest.rule.plansIn(world);
            const auto costs = presentCosts(world, std::array{plans[option], plans[contest.baseline]});
            there = costs[0];
            return excess(costs[0], costs[1]);
        };
        utilization = findRoot(
            excessAt, {sweep.utilizations[step - 1].fraction, excess(own[step - 1], other[step - 1])},
            {sweep.utilizations[step].fraction, excess(own[step], other[step])},
            detail == Detail::Fine ? 1e-7 : 4e-3);
    }
    return BreakEven{Share(utilization), there.presentCost, there.blockLoad};
}

std::optional<int> cheapestAtStep(const BreakEvenSweep& sweep, const Contest& contest, size_t step) {
    std::optional<int> cheapest;
    for (int option = 0; option < std::ssize(sweep.costs); ++option) {
        const PlanCost& cost = sweep.costs[option][step];
        if (contest.competes[option] && cost.isComplete() &&
            (!cheapest || isCheaper(cost.presentCost, sweep.costs[*cheapest][step].presentCost))) {
            cheapest = option;
        }
    }
    return cheapest;
}

std::vector<Band> cheapestBands(const BreakEvenSweep& sweep, const Contest& contest) {
    std::vector<Band> bands{{Share(0), Share(1), cheapestAtStep(sweep, contest, 0)}};
    for (size_t step = 1; step < sweep.utilizations.size(); ++step) {
        const std::optional<int> before = bands.back().option;
        const std::optional<int> after = cheapestAtStep(sweep, contest, step);
        if (after == before) {
            continue;
        }
        double part = 0.5;
        if (before && after && sweep.costs[*before][step].isComplete() &&
            sweep.costs[*after][step - 1].isComplete()) {
            const auto leadAt = [&](size_t at) {
                return sweep.costs[*after][at].presentCost - sweep.costs[*before][at].presentCost;
            };
            part = leadAt(step - 1) > leadAt(step)
                       ? std::clamp(leadAt(step - 1) / (leadAt(step - 1) - leadAt(step)), 0.0, 1.0)
                       : part;
        }
        const Share turn(
            std::lerp(sweep.utilizations[step - 1].fraction, sweep.utilizations[step].fraction, part));
        bands.back().to = turn;
        bands.push_back({turn, Share(1), after});
    }
    // Options that merely tie at one end.
    std::erase_if(bands, [](const Band& band) { return band.to.fraction - band.from.fraction < 1e-9; });
    return bands;
}

} // namespace

std::optional<Share> BreakEvenSweep::cheaperBelow(int option, int other) const {
    size_t step = 0;
    while (step < utilizations.size() && costs[option][step].isComplete() &&
           isCheaper(costs[option][step].presentCost, costs[other][step].presentCost)) {
        ++step;
    }
    if (step == 0 || step == utilizations.size() || !costs[option][step].isComplete()) {
        return std::nullopt;
    }
    const auto savingAt = [&](size_t at) {
        return costs[other][at].presentCost - costs[option][at].presentCost;
    };
    return Share(std::lerp(utilizations[step - 1].fraction, utilizations[step].fraction,
                           savingAt(step - 1) / (savingAt(step - 1) - savingAt(step))));
}

Money BreakEvenSweep::costAt(int option, Share utilization) const {
    const auto step = static_cast<size_t>(
        std::clamp<std::ptrdiff_t>(std::ranges::lower_bound(utilizations, utilization) - utilizations.begin(),
                                   1, std::ssize(utilizations) - 1));
    const double part = (utilization.fraction - utilizations[step - 1].fraction) /
                        (utilizations[step].fraction - utilizations[step - 1].fraction);
    return Money(
        std::lerp(costs[option][step - 1].presentCost.amount, costs[option][step].presentCost.amount, part));
}

BreakEvenSweep sweepUtilization(const Model& model, const Contest& contest, Spacing spacing, Detail detail,
                                Progress* progress) {
    const int steps = detail == Detail::Fine ? 100 : model.scenario().workloads.size() > 1 ? 8 : 20;
    // While a slider moves, the planner has the other core.
    const int threads = detail == Detail::Fine ? 0 : 1;
    const ModelAt modelAt = [&](Share utilization) {
        return model.withDemand(spacing == Spacing::InProportion ? model.demand().movedTo(utilization)
                                                                 : model.demand().atUtilization(utilization));
    };
    BreakEvenSweep sweep;
    for (int step = 0; step <= steps; ++step) {
        sweep.utilizations.emplace_back(static_cast<double>(step) / steps);
    }
    const Share today = model.demand().utilization();
    if (const auto next = std::ranges::lower_bound(sweep.utilizations, today);
        next != sweep.utilizations.end() && *next != today) {
        sweep.utilizations.insert(next, today);
    }
    sweep.costs.assign(contest.competes.size(), std::vector<PlanCost>(sweep.utilizations.size()));
    sweep.points.resize(contest.competes.size());
    const auto priceStep = [&](int step) {
        const Model world = modelAt(sweep.utilizations[step]);
        const std::vector<PlanCost> costs = presentCosts(world, contest.rule.plansIn(world));
        for (size_t option = 0; option < contest.competes.size(); ++option) {
            sweep.costs[option][step] = costs[option];
        }
    };
    const auto findCrossing = [&](int option) {
        sweep.points[option] = breakEvenOf(modelAt, contest, option, sweep, detail);
    };
    inParallel(static_cast<int>(sweep.utilizations.size()), priceStep, progress, threads);
    inParallel(static_cast<int>(contest.competes.size()), findCrossing, progress, threads);
    sweep.cheapest = cheapestBands(sweep, contest);
    return sweep;
}

} // namespace waterline
