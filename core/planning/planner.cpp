#include "core/planning/planner.h"

#include "core/planning/branch_and_bound.h"
#include "core/planning/run_search.h"

#include <algorithm>
#include <deque>

namespace waterline {

namespace {

/// What all options together may spend: on the local search, and on proofs, which is about ten seconds.
constexpr qint64 searchEffort = 1'000'000'000;
constexpr qint64 proofEffort = 200'000'000;
/// The local search cross-checks the programme up to this size, and stands in for it past the other.
constexpr size_t mostCandidatesToSearch = 40;
constexpr size_t mostCandidatesToProve = 3000;

struct Effort {
    Thoroughness thoroughness = Thoroughness::Quick;
    double share = 0.25; ///< of what all options may spend
};

/// A first answer goes on past its dive only while it may be far from the best.
SearchGoal goalOf(Effort effort, size_t searches) {
    const auto share = static_cast<qint64>(proofEffort * effort.share / static_cast<double>(searches));
    return effort.thoroughness == Thoroughness::Proved ? SearchGoal{Share(0.004), share}
                                                       : SearchGoal{Share(0.04), share / 8};
}

/// One for keeping the company's servers, and one for each month in which the planner may retire them.
std::deque<PlanSpace> spacesOf(const Model& model, Plan held, int fromMonth) {
    std::deque<PlanSpace> spaces{planSpaceOf(model, held, fromMonth)};
    const Option& option = model.scenario().options[held.option];
    int lastEnd = 0;
    for (const Holding& holding : model.holdings()) {
        lastEnd = model.source(holding.supply).kind == SupplyKind::Owned
                      ? std::max(lastEnd, holding.monthsLeft)
                      : lastEnd;
    }
    std::set<int> months;
    for (const Candidate& candidate : spaces.front().candidates) {
        if (option.mayRetire && !option.saleMonth && candidate.block.orderMonth % monthsPerYear == 0 &&
            candidate.block.firstMonth < lastEnd && !candidate.mustFollow &&
            model.source(candidate.block.supply).site >= 0) {
            months.insert(candidate.block.firstMonth);
        }
    }
    for (const int month : months) {
        held.saleMonth = month;
        spaces.push_back(planSpaceOf(model, held, fromMonth));
    }
    return spaces;
}

/// The months in which a bridge may close.
std::set<int> closingMonths(const PlanSpace& space) {
    std::set<int> months{space.bridgeEndsBy};
    for (const Candidate& candidate : space.candidates) {
        if (!space.model.route(space.held.option).overflows &&
            candidate.block.firstMonth < space.bridgeEndsBy) {
            months.insert(candidate.block.firstMonth);
        }
    }
    return months;
}

void considerRivals(PlanJudge& judge, const PlanSpace& space, const Plans& rivals) {
    const std::vector<int>& choices = space.model.route(space.held.option).cloudChoices;
    for (const Plan& rival : rivals) {
        std::vector<int> clouds = space.model.cloudsOf(rival);
        std::erase_if(clouds, [&choices](int cloud) { return std::ranges::count(choices, cloud) == 0; });
        if (const auto counts = countsOf(space, rival.orders);
            counts && rival.saleMonth == space.held.saleMonth) {
            judge.consider(space, clouds, *counts);
        }
    }
}

/// The result never loses to one of `rivals` that it could have chosen too.
Plan searchPlan(const Model& model, const Plan& held, int fromMonth, DemandSampler& demand,
                RunningRates& rates, const Plans& rivals, Effort effort, Progress* progress) {
    const std::deque<PlanSpace> spaces = spacesOf(model, held, fromMonth);
    const size_t candidates = spaces.front().candidates.size();
    const bool isSmall = candidates <= mostCandidatesToSearch;
    const bool proves = effort.thoroughness == Thoroughness::Proved;
    const bool hasChoices = spaces.size() > 1 || !model.route(held.option).cloudChoices.empty();
    // The programme knows only loose hours, so it proves nothing where there are whole runs.
    const bool hasRuns = model.demand().hasRuns();
    const bool usesProgramme = (!hasRuns || demand.meanGpus({0, model.months()}) > 0) &&
                               (candidates > 0 || hasChoices) && candidates <= mostCandidatesToProve &&
                               rates.worth(0) > 0 &&
                               (proves || !isSmall || hasChoices || model.hasPlanWideTerms());
    PlanJudge judge(demand, progress);
    for (const PlanSpace& space : spaces) {
        judge.consider(space, {}, NodeCounts(space.candidates.size()));
        considerRivals(judge, space, rivals);
    }
    const auto search = [&] { judge.searchAroundBest(static_cast<qint64>(searchEffort * effort.share)); };
    if (candidates > 0 && !hasRuns && !hasChoices && (isSmall || !usesProgramme)) {
        search();
    }
    std::optional<double> bound;
    if (usesProgramme || candidates == 0) {
        bound = LinearProgramme::unbounded;
    }
    for (const PlanSpace& space : spaces) {
        const std::set<int> closings = closingMonths(space);
        for (const int month : usesProgramme ? closings : std::set<int>()) {
            Relaxation relaxation(space, demand, rates, month);
            const SearchGoal goal = goalOf(effort, spaces.size() * closings.size());
            const std::optional<double> own = branchAndBound(space, relaxation, judge, goal, progress);
            bound = bound && own ? std::optional(std::min(*bound, *own)) : std::nullopt;
        }
    }
    if (hasRuns) {
        searchForRuns(judge, spaces, proves ? Share(effort.share) : Share(effort.share / 10), progress);
        return judge.best();
    }
    // Where the programme is blind to much of the cost, such as rounding up to whole nodes, the local search
    // has more to find.
    const std::optional<double> found = judge.costToBeat();
    const bool isLoose = !found || !bound || *found - *bound > 0.01 * std::abs(*found);
    if (candidates > 0 && proves && isLoose && usesProgramme) {
        judge.polishWidely(static_cast<qint64>(30'000'000 * effort.share));
        if (hasChoices || !isSmall) {
            judge.searchAroundBest(static_cast<qint64>(30'000'000 * effort.share));
        }
    }
    judge.polishBest(proves ? 3'000'000 : 600'000);
    Plan plan = judge.best();
    if (const std::optional<double> cost = judge.costToBeat(); cost && bound && proves) {
        plan.lowerBound = Money(std::min(*bound, *cost));
    }
    return plan;
}

} // namespace

Plans planOptions(const Model& model, Thoroughness thoroughness, Progress* progress, DemandSampler* shared) {
    Plans plans = model.givenPlans();
    std::vector<int> planned;
    double choices = 0;
    const auto choicesOf = [&model](int option) {
        return static_cast<double>(model.route(option).planFrom.size() +
                                   model.route(option).cloudChoices.size());
    };
    for (const Plan& plan : plans) {
        if (model.route(plan.option).isPlanned) {
            planned.push_back(plan.option);
            choices += choicesOf(plan.option);
        }
    }
    if (planned.empty()) {
        return plans;
    }
    // Those with fewer supplies go first, so that the others can start from their plans.
    std::ranges::sort(planned, {}, [&](int option) {
        return std::pair(choicesOf(option), model.scenario().options[option].id);
    });
    std::optional<DemandSampler> own;
    DemandSampler& demand = shared ? *shared : own.emplace(model.demand());
    RunningRates rates(model);
    double done = 0;
    for (const int option : planned) {
        const double share = choicesOf(option) / std::max(choices, 1.0);
        plans[option] = searchPlan(model, {option}, 0, demand, rates, plans,
                                   {thoroughness, std::min(share, 0.5)}, progress);
        if (progress) {
            progress->setFraction(done += share);
        }
    }
    return plans;
}

Plan planOption(const Model& model, const Plan& held, int fromMonth, Progress* progress,
                Thoroughness thoroughness) {
    if (!model.route(held.option).isPlanned) {
        return {held.option, model.route(held.option).orders};
    }
    DemandSampler demand(model.demand());
    RunningRates rates(model);
    return searchPlan(model, held, fromMonth, demand, rates, {}, {thoroughness}, progress);
}

Plans carryPlans(const Model& model, const Scenario& earlier, const Plans& earlierPlans) {
    Plans plans = model.givenPlans();
    for (Plan& plan : plans) {
        const Route& route = model.route(plan.option);
        const int before = earlier.optionIndex(model.scenario().options[plan.option].id);
        if (!route.isPlanned || before < 0) {
            continue;
        }
        const Plan& carried = earlierPlans.at(before);
        plan.orders = ordersOf(model.scenario(), blocksOf(earlier, carried));
        std::erase_if(plan.orders, [&](const Order& order) {
            return std::ranges::count(route.planFrom, order.supply) == 0 || !placeOrder(model, order);
        });
        for (const int cloud : carried.addedClouds) {
            if (const int now = model.scenario().supplyIndex(earlier.supplies[cloud].id);
                std::ranges::count(route.cloudChoices, now) > 0) {
                plan.addedClouds.push_back(now);
            }
        }
        plan.saleMonth = model.scenario().options[plan.option].mayRetire ? carried.saleMonth : std::nullopt;
    }
    return plans;
}

} // namespace waterline
