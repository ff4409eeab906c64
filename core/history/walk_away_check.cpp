#include "core/history/walk_away_check.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/differences.h"
#include "core/history/plan_against_actual.h"
#include "core/risk/walk_away.h"

namespace waterline {
namespace {

QString beyondFlip(const Evaluation& decided, const Flip& flip) {
    return flip.winner
               ? Tr::tr("Beyond it, %1 is the better choice.").arg(decided.options[*flip.winner].label)
               : Tr::tr("Beyond it, the plan no longer serves all demand within the rules.");
}

QString leverText(const Lever& lever, double value, const QString& currency) {
    return lever.type == InputType::Percent ? formatPercent(value, 1)
           : lever.type == InputType::Money ? formatPrice(Money(value), currency)
                                            : formatSignificant(value);
}

QStringList crossedByInputs(const Evaluation& decided, const std::vector<WalkAway>& walkAways,
                            const Scenario& today) {
    const Scenario later = alignedWith(today, decided.scenario);
    QStringList sentences;
    for (const Lever& now : leversOf(later, Demand(later))) {
        const auto then =
            std::ranges::find(walkAways, now.key, [](const WalkAway& one) { return one.input.key; });
        if (const auto flip = then == walkAways.end() ? std::nullopt : then->crossedBy(now.value)) {
            sentences << Tr::tr("%1 is now %2, past the walk-away value of %3.")
                                 .arg(now.label, leverText(now, now.value, later.currency),
                                      leverText(now, flip->value, later.currency)) +
                             ' ' + beyondFlip(decided, *flip);
        }
    }
    return sentences;
}

QStringList crossedByDemand(const Evaluation& decided, const std::vector<WalkAway>& walkAways, double share) {
    const auto demand =
        std::ranges::find(walkAways, "demand", [](const WalkAway& one) { return one.input.key; });
    if (const auto flip = demand == walkAways.end() ? std::nullopt : demand->crossedBy(share)) {
        return {Tr::tr("Demand so far is %1 of the plan, past the walk-away value of %2.")
                    .arg(formatPercent(share), formatPercent(flip->value)) +
                ' ' + beyondFlip(decided, *flip)};
    }
    return {};
}

/// The rise in running costs that would use up the lead, if it lasted and no other option's costs rose.
/// Spend is held against what the plan would cost at the actual demand, so idle capacity is not counted
/// twice.
QStringList crossedBySpend(const Evaluation& decided, const Decision& decision,
                           const std::vector<MonthFigures>& actuals, double demandShare) {
    Scenario scenario = decided.scenario;
    for (Workload& workload : scenario.workloads) {
        workload.demandFactor *= demandShare;
    }
    const EvaluationPtr flexed = evaluatePlans(scenario, Demand(scenario), decided.plans, Detail::Quick);
    if (flexed->recommended != decided.recommended || !flexed->runnerUp) {
        return {};
    }
    const Decision budget = decisionFor(*flexed, *flexed->recommended, 0, decision.plan.front().month);
    Money presentRunningCost;
    for (int time = 1; const MonthFigures& month : budget.plan) {
        presentRunningCost +=
            month.spend * (1 - scenario.taxRate.fraction) / scenario.discountRate.factorAfter(time++);
    }
    const Variance sum = sumOf(variancesOf(budget, actuals));
    if (presentRunningCost <= Money() || sum.plan.spend <= Money()) {
        return {};
    }
    const OptionResult& rival = flexed->options[*flexed->runnerUp];
    const double limit =
        (rival.presentCost - flexed->options[*flexed->recommended].presentCost) / presentRunningCost;
    const double excess = sum.total() / sum.plan.spend;
    if (excess <= limit) {
        return {};
    }
    return {
        Tr::tr(
            "Spend is %1 above what the plan would cost at this demand, past the walk-away value of %2. If "
            "that lasts, “%3” is the better choice, provided that its costs are as planned.")
            .arg(formatPercent(excess, 1), formatPercent(limit, 1), rival.label)};
}

} // namespace

WalkAwayCheck checkWalkAways(const Evaluation& decided, const Decision& decision,
                             const std::vector<MonthFigures>& actuals, const Scenario& today,
                             Progress& progress) {
    const int chosen = decided.scenario.optionIndex(decision.option);
    if (chosen < 0 || !decided.recommended ||
        (chosen != decided.recommended && decided.options[chosen].sameAs != decided.recommended)) {
        return {.summary =
                    Tr::tr("The option chosen was not the recommended one, so it has no walk-away values.")};
    }
    const std::vector<WalkAway> walkAways = walkAwayValues(decided, &progress);
    const Variance sum = sumOf(variancesOf(decision, actuals));
    WalkAwayCheck check{.wasMade = sum.plan.gpuHours > 0,
                        .crossed = crossedByInputs(decided, walkAways, today)};
    if (check.wasMade) {
        const double demandShare = sum.actual.gpuHours / sum.plan.gpuHours;
        check.crossed = crossedByDemand(decided, walkAways, demandShare) +
                        crossedBySpend(decided, decision, actuals, demandShare) + check.crossed;
    }
    check.summary = !check.crossed.isEmpty() ? Tr::tr("%n walk-away value(s) crossed: review the decision.",
                                                      nullptr, static_cast<int>(check.crossed.size()))
                    : check.wasMade
                        ? Tr::tr("No walk-away value has been crossed by demand, spend or the latest inputs.")
                        : Tr::tr("No month of the plan has actual figures yet.");
    return check;
}

} // namespace waterline
