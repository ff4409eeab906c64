#include "core/analysis/evaluation.h"

#include "core/analysis/rules.h"
#include "core/scenario/labels.h"
#include "core/scenario/validation.h"

#include <algorithm>

namespace waterline {
namespace {

/// Amounts that differ by no more than rounding can cause are equal.
bool isClearlyLess(Money a, Money b) {
    return a < b - magnitude(b) * 1e-11 - Money(1e-9);
}

std::optional<int> paybackMonth(const Ledger& option, const Ledger& baseline) {
    const std::vector<Money> own = option.cumulativeCash();
    const std::vector<Money> other = baseline.cumulativeCash();
    int month = option.months();
    while (month > 0 && !isClearlyLess(other[month - 1], own[month - 1])) {
        --month;
    }
    return month < option.months() ? std::optional(month + 1) : std::nullopt;
}

bool isSamePlan(const Evaluation& evaluation, int a, int b) {
    const OptionResult& first = evaluation.options[a];
    const OptionResult& second = evaluation.options[b];
    return std::ranges::is_permutation(first.liveBlocks, second.liveBlocks) &&
           first.isEligible() == second.isEligible() &&
           !isClearlyLess(first.presentCost, second.presentCost) &&
           !isClearlyLess(second.presentCost, first.presentCost) &&
           evaluation.scenario.options[a].cloud() == evaluation.scenario.options[b].cloud();
}

OptionResult resultOf(const Evaluation& evaluation, const Plan& plan) {
    const Option& option = evaluation.scenario.options[plan.option];
    OptionResult result;
    static_cast<PricedPlan&>(result) = pricePlan(evaluation.scenario, evaluation.demand, plan);
    result.id = option.id;
    result.label = optionLabel(option);
    result.totalCost = result.ledger.cash(result.ledger.horizon());
    for (const MonthUse& month : result.use) {
        result.gpuHours += month.demandGpuHours - month.unservedGpuHours;
    }
    result.objections = objectionsToPlan(evaluation.scenario, plan, result);
    return result;
}

std::optional<int> cheapestOf(const Evaluation& evaluation, const std::function<bool(int)>& competes) {
    std::optional<int> cheapest;
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        const OptionResult& option = evaluation.options[index];
        if (option.isEligible() && competes(index) &&
            (!cheapest || isClearlyLess(option.presentCost, evaluation.options[*cheapest].presentCost))) {
            cheapest = index;
        }
    }
    return cheapest;
}

} // namespace

std::optional<Money> OptionResult::costPerGpuHour() const {
    return gpuHours > 0 ? std::optional(totalCost / gpuHours) : std::nullopt;
}

const BreakEvenSweep& Evaluation::sweep() const {
    return lazySweep.get([this] { return sweepUtilization(scenario, demand, plans, detail); });
}

Money Evaluation::saving(int option) const {
    return options.at(baseline).presentCost - options.at(option).presentCost;
}

EvaluationPtr evaluate(const Scenario& scenario, Progress* progress) {
    requireValid(scenario);
    const Demand demand(scenario);
    return evaluatePlans(scenario, demand, planOptions(scenario, demand, progress), Detail::Fine);
}

EvaluationPtr evaluateHolding(const Scenario& scenario, const Evaluation& earlier, Detail detail) {
    requireValid(scenario);
    return evaluatePlans(scenario, Demand(scenario, &earlier.demand),
                         carryPlans(scenario, earlier.scenario, earlier.plans), detail);
}

EvaluationPtr evaluatePlans(const Scenario& scenario, const Demand& demand, Plans plans, Detail detail) {
    const auto shared = std::make_shared<Evaluation>(
        Evaluation{.scenario = scenario, .demand = demand, .plans = std::move(plans), .detail = detail});
    Evaluation& evaluation = *shared;
    evaluation.baseline = scenario.baselineIndex();
    for (const Plan& plan : evaluation.plans) {
        evaluation.options.push_back(resultOf(evaluation, plan));
    }
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        OptionResult& option = evaluation.options[index];
        if (index != evaluation.baseline && option.unservedGpuHours == 0) {
            option.paybackMonth = paybackMonth(option.ledger, evaluation.options[evaluation.baseline].ledger);
        }
        for (int earlier = index - 1; earlier >= 0; --earlier) {
            option.sameAs = isSamePlan(evaluation, earlier, index) ? earlier : option.sameAs;
        }
    }
    evaluation.recommended = cheapestOf(evaluation, [](int /*option*/) { return true; });
    evaluation.runnerUp = cheapestOf(evaluation, [&](int option) {
        return evaluation.recommended && !isSamePlan(evaluation, option, *evaluation.recommended);
    });
    return shared;
}

} // namespace waterline
