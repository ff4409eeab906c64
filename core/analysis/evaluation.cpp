#include "core/analysis/evaluation.h"

#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/inputs/queue_inputs.h"
#include "core/inputs/validation.h"
#include "core/planning/limits.h"
#include "core/planning/planner.h"

#include <algorithm>

namespace waterline {
namespace {

bool isSamePlan(const Evaluation& evaluation, int a, int b) {
    const OptionResult& first = evaluation.options[a];
    const OptionResult& second = evaluation.options[b];
    return std::ranges::is_permutation(first.liveBlocks, second.liveBlocks) &&
           first.isEligible() == second.isEligible() && costTheSame(first.presentCost, second.presentCost) &&
           costTheSame(first.expectedCost, second.expectedCost) &&
           evaluation.model.cloudsOf(evaluation.plans[a]) == evaluation.model.cloudsOf(evaluation.plans[b]);
}

/// A step of the ladder is not named for a kind of hardware that its plan lacks.
QString labelOfPlan(const Model& model, const Plan& plan) {
    const Option& option = model.scenario().options[plan.option];
    const auto lacks = [&](SupplyKind kind) {
        return option.name.isEmpty() &&
               std::ranges::none_of(
                   plan.orders,
                   [&](const Order& order) { return model.source(order.supply).kind == kind; }) &&
               std::ranges::none_of(model.holdings(), [&](const Holding& held) {
                   return model.source(held.supply).kind == kind;
               });
    };
    return option.id == "dedicated" && lacks(SupplyKind::Dedicated) ? Tr::tr("No rental")
           : option.id == "on-premises" && lacks(SupplyKind::Owned) ? Tr::tr("No purchase")
                                                                    : optionLabel(model.scenario(), option);
}

OptionResult resultOf(const Evaluation& evaluation, const Plan& plan) {
    const Option& option = evaluation.scenario.options[plan.option];
    OptionResult result;
    static_cast<PricedPlan&>(result) = pricePlan(evaluation.model, plan);
    result.id = option.id;
    result.label = labelOfPlan(evaluation.model, plan);
    result.totalCost = result.ledger.cash(result.ledger.horizon());
    for (const MonthUse& month : result.use) {
        result.gpuHours += month.demandGpuHours - month.unservedGpuHours;
    }
    result.objections = objectionsToPlan(evaluation.model, plan, result);
    result.expectedCost =
        result.presentCost * (evaluation.weighsCases() ? evaluation.futures.front().probability.fraction : 1);
    for (size_t future = 1; future < evaluation.futures.size(); ++future) {
        const auto& [probability, model] = evaluation.futures[future];
        const Plan there = planInFuture(evaluation.futures, future, plan);
        const PlanCost cost = presentCosts(model, std::array{there}).front();
        result.inCases.emplace_back(there, cost.presentCost);
        result.expectedCost += cost.presentCost * probability.fraction;
        if (!cost.isComplete() && result.isEligible() && probability > Share()) {
            result.objections.push_back(
                {.id = Obstacle::FailsInCase, .detail = evaluation.scenario.cases[future - 1].name});
        }
    }
    return result;
}

std::optional<int> cheapestOf(const Evaluation& evaluation, const std::function<bool(int)>& competes) {
    std::optional<int> cheapest;
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        const OptionResult& option = evaluation.options[index];
        if (competes(index) &&
            (!cheapest || isCheaper(option.expectedCost, evaluation.options[*cheapest].expectedCost))) {
            cheapest = index;
        }
    }
    return cheapest;
}

Contest contestOf(const Evaluation& evaluation) {
    const Evaluation& origin = evaluation.signedAs ? *evaluation.signedAs : evaluation;
    Contest contest{QuickRule(origin.model, origin.plans), {}, evaluation.baseline};
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        const OptionResult& result = evaluation.options[option];
        contest.competes.push_back(result.isEligible() ||
                                   (!result.isComplete() && evaluation.objectionsIfServed(option).empty()));
    }
    return contest;
}

/// Whether `moved` differs from `base` only in lying elsewhere on its utilization axis.
bool liesOnCurvesOf(const Evaluation& moved, const Evaluation& base) {
    const QString& key = anySpec(&Workload::utilization).key;
    Scenario rest = moved.scenario;
    for (size_t index = 0; index < rest.workloads.size(); ++index) {
        const Share there = base.demand.movedUtilization(static_cast<int>(index), moved.demand.utilization());
        if (std::abs(there.fraction - moved.demand.workloads()[index].utilization().fraction) > 1e-9) {
            return false;
        }
        const Workload& original = base.scenario.workloads[index];
        Workload& workload = rest.workloads[index];
        workload.utilization = original.utilization;
        workload.origins.remove(key);
        if (original.origins.contains(key)) {
            workload.origins.insert(key, original.origins[key]);
        }
    }
    return moved.baseline == base.baseline && rest == base.scenario;
}

std::shared_ptr<Evaluation> priceAndRank(Futures futures, Plans plans, Detail detail) {
    const auto shared = std::make_shared<Evaluation>(futures.front().model, std::move(plans), detail);
    Evaluation& evaluation = *shared;
    evaluation.futures = std::move(futures);
    for (const Plan& plan : evaluation.plans) {
        evaluation.options.push_back(resultOf(evaluation, plan));
    }
    const auto isComplete = [&](int option) { return evaluation.options[option].isComplete(); };
    const auto isEligible = [&](int option) { return evaluation.options[option].isEligible(); };
    const int named = evaluation.scenario.baselineIndex();
    evaluation.baseline = isComplete(named) ? named : cheapestOf(evaluation, isComplete).value_or(named);
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        OptionResult& option = evaluation.options[index];
        if (index != evaluation.baseline && evaluation.isComparable(index)) {
            option.paybackMonth = paybackMonth(option.ledger, evaluation.options[evaluation.baseline].ledger);
        }
        for (int earlier = index - 1; earlier >= 0; --earlier) {
            option.sameAs = isSamePlan(evaluation, earlier, index) ? earlier : option.sameAs;
        }
    }
    evaluation.recommended = cheapestOf(evaluation, isEligible);
    evaluation.runnerUp = cheapestOf(evaluation, [&](int option) {
        return isEligible(option) && evaluation.recommended &&
               !isSamePlan(evaluation, option, *evaluation.recommended);
    });
    return shared;
}

} // namespace

std::optional<int> paybackMonth(const Ledger& option, const Ledger& other) {
    const std::vector<Money> own = option.cumulativeCash();
    const std::vector<Money> others = other.cumulativeCash();
    int month = option.months();
    while (month > 0 && !isCheaper(others[month - 1], own[month - 1])) {
        --month;
    }
    return month < option.months() ? std::optional(month + 1) : std::nullopt;
}

std::optional<Money> OptionResult::costPerGpuHour() const {
    return gpuHours > 0 ? std::optional(totalCost / gpuHours) : std::nullopt;
}

const BreakEvenSweep& Evaluation::sweep(Progress* progress) const {
    if (curvesOf) {
        return curvesOf->sweep(progress);
    }
    return lazySweep.get(
        [&] { return sweepUtilization(model, contestOf(*this), Spacing::InProportion, detail, progress); });
}

const std::optional<BreakEven>& Evaluation::breakEvenAllAlike(int option, Progress* progress) const {
    if (std::ranges::adjacent_find(demand.workloads(), std::not_equal_to(), &WorkloadDemand::utilization) ==
        demand.workloads().end()) {
        return sweep(progress).points.at(option);
    }
    return lazyAlikeSweep
        .get([&] { return sweepUtilization(model, contestOf(*this), Spacing::AllAlike, detail, progress); })
        .points.at(option);
}

bool Evaluation::isComparable(int option, int other) const {
    const OptionResult& own = options.at(option);
    const OptionResult& theirs = options.at(other);
    return own.isComplete() && theirs.isComplete() &&
           std::abs(own.gpuHours - theirs.gpuHours) <= 1e-9 * own.gpuHours;
}

std::optional<int> Evaluation::today() const {
    if (runsOnUnlistedCluster(scenario)) {
        return {};
    }
    for (const Plan& plan : plans) {
        const Route& route = model.route(plan.option);
        const bool isStandard = scenario.options[plan.option].id == "on-demand";
        if (!route.isPlanned && route.orders.empty() && (route.api < 0 || isStandard) &&
            !scenario.options[plan.option].saleMonth &&
            (route.clouds.empty()
                 ? model.todaysCloud() < 0
                 : route.clouds.front() == model.todaysCloud() && (route.clouds.size() == 1 || isStandard))) {
            return plan.option;
        }
    }
    return {};
}

Objections Evaluation::objectionsIfServed(int option) const {
    PricedPlan served = options[option];
    served.unservedGpuHours = 0;
    return objectionsToPlan(model, plans[option], served);
}

std::optional<Share> Evaluation::provedGap() const {
    if (!recommended) {
        return {};
    }
    const Money cost = options[*recommended].expectedCost;
    std::optional<Money> least;
    for (const Plan& plan : plans) {
        if (model.route(plan.option).isPlanned && options[plan.option].isEligible()) {
            if (!plan.lowerBound) {
                return {};
            }
            least = std::min(least.value_or(cost), *plan.lowerBound);
        }
    }
    return least && cost > Money() ? std::optional(Share((cost - *least) / cost)) : std::nullopt;
}

Money Evaluation::saving(int option) const {
    return options.at(baseline).presentCost - options.at(option).presentCost;
}

EvaluationPtr evaluate(const Scenario& scenario, Progress* progress, Thoroughness thoroughness) {
    requireValid(scenario);
    const Model model(scenario);
    return evaluatePlans(model, planForFutures(model, thoroughness, progress), Detail::Fine);
}

EvaluationPtr evaluatePlans(const Model& model, Plans plans, Detail detail) {
    return priceAndRank(futuresOf(model), std::move(plans), detail);
}

EvaluationPtr evaluateWhatIf(const EvaluationPtr& signedAs, const Scenario& world,
                             const EvaluationPtr& previous, Detail detail) {
    const Model model(world, &(previous ? previous : signedAs)->model);
    const bool isAlike = world.options.size() == signedAs->plans.size() &&
                         world.supplies.size() == signedAs->scenario.supplies.size();
    if (!isAlike) {
        return evaluatePlans(model, carryPlans(model, signedAs->scenario, signedAs->plans), detail);
    }
    const auto whatIf =
        priceAndRank({{Share(1), model}}, QuickRule(signedAs->model, signedAs->plans).plansIn(model), detail);
    whatIf->signedAs = signedAs;
    const EvaluationPtr earlier = previous && previous->curvesOf ? previous->curvesOf : previous;
    if (liesOnCurvesOf(*whatIf, *signedAs)) {
        whatIf->curvesOf = signedAs;
    } else if (earlier && earlier->signedAs == signedAs && earlier->detail >= detail &&
               liesOnCurvesOf(*whatIf, *earlier)) {
        whatIf->curvesOf = earlier;
    }
    return whatIf;
}

} // namespace waterline
