#include "core/risk/main_inputs.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/uncertain_inputs.h"

#include <algorithm>

namespace waterline {
namespace {

std::optional<double> numberIn(const Scenario& scenario, InputRef input) {
    const InputValue value = inputValue(scenario, input);
    const double* number = std::get_if<double>(&value);
    return number ? std::optional(*number) : std::nullopt;
}

void widen(Lever& lever, Range range) {
    lever.sliderRange = {std::max(std::min(lever.sliderRange.low, range.low), lever.limits.low),
                         std::min(std::max(lever.sliderRange.high, range.high), lever.limits.high)};
}

/// A lever may count in other units than its input: a GPU-hour for a node-hour.
void coverPlausibleRange(Lever& lever, const Scenario& scenario) {
    if (!lever.input.spec) {
        return;
    }
    if (const std::optional<Range> range = plausibleRange(scenario, lever.input)) {
        const double own = numberIn(scenario, lever.input).value_or(0);
        const double scale = lever.type == InputType::Money && own > 0 ? lever.value / own : 1;
        widen(lever, {range->low * scale, range->high * scale});
    }
}

std::optional<Lever> leverOfInput(const Scenario& scenario, InputRef input) {
    const std::optional<double> value = canHaveRange(input) ? numberIn(scenario, input) : std::nullopt;
    if (!value) {
        return {};
    }
    const InputSpec& spec = *input.spec;
    const double least =
        spec.excludesMinimum ? spec.minimum + std::abs(*value - spec.minimum) / 100 : spec.minimum;
    Lever lever{.key = inputPath(scenario, input),
                .label = inputLabel(scenario, input),
                .unit = spec.unit(),
                .type = spec.type,
                .value = *value,
                .sliderRange = {*value, *value},
                .limits = {spec.type == InputType::Whole ? std::ceil(least) : least, spec.maximum},
                .input = input,
                .apply = [input](Scenario& changed, double to) { setInput(changed, input, to); }};
    const double reach = std::max(std::abs(*value), spec.type == InputType::Percent ? 0.25 : 0.0);
    widen(lever, {*value - reach, *value + reach});
    coverPlausibleRange(lever, scenario);
    return lever.sliderRange.low < lever.sliderRange.high ? std::optional(lever) : std::nullopt;
}

/// Moves every workload in proportion, so that today's value changes nothing.
Lever overallUtilization(const Evaluation& evaluation, const std::vector<Lever>& parts) {
    const double today = evaluation.demand.utilization().fraction;
    return {.key = "utilization",
            .label = Tr::tr("Utilization"),
            .value = today,
            .sliderRange = {std::min(0.01, today), 1},
            .limits = {0, 1},
            .input = parts.front().input,
            .apply = [today, parts](Scenario& scenario, double to) {
                for (const Lever& part : parts) {
                    const double moved = to < today  ? part.value * to / today
                                         : today < 1 ? 1 - (1 - part.value) * (1 - to) / (1 - today)
                                                     : part.value;
                    part.apply(scenario, moved);
                }
            }};
}

Lever overallDemand(const Scenario& scenario) {
    std::vector<std::pair<InputRef, double>> factors;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        factors.emplace_back(*findInput(scenario, Owner::Workload, index, "demand_factor"),
                             scenario.workloads[index].demandFactor);
    }
    return {.key = "demand",
            .label = Tr::tr("Demand against the forecast"),
            .value = 1,
            .sliderRange = {0.1, 3},
            .limits = {0.01, 10},
            .input = factors.front().first,
            .apply = [factors](Scenario& changed, double to) {
                for (const auto& [input, factor] : factors) {
                    setInput(changed, input, factor * to);
                }
            }};
}

/// The first supply of the kind that the recommended plan orders from, or else that any plan does.
std::optional<int> leadingSupply(const Evaluation& evaluation, SupplyKind kind) {
    std::vector<Plan> plans = evaluation.plans;
    std::swap(plans.front(), plans[evaluation.recommended.value_or(0)]);
    for (const Plan& plan : plans) {
        for (const Block& block : plan.blocks) {
            if (evaluation.scenario.findSupply(block.supply)->kind == kind) {
                return evaluation.scenario.supplyIndex(block.supply);
            }
        }
    }
    return {};
}

std::vector<Lever> hardwareLevers(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    const std::optional<int> owned = leadingSupply(evaluation, SupplyKind::Owned);
    if (!owned) {
        return {};
    }
    const InputRef residual = *findInput(scenario, Owner::Supply, *owned, "residual_share");
    Lever resale = *leverOfInput(scenario, residual);
    resale.key = "resale";
    resale.label = Tr::tr("Resale value at the end of life");
    widen(resale, {0, 0.5});

    const InputRef lead = *findInput(scenario, Owner::Supply, *owned, "lead_months");
    Lever delivery{.key = "delivery",
                   .label = Tr::tr("Delivery time of servers"),
                   .unit = lead.spec->unit(),
                   .type = InputType::Whole,
                   .value = static_cast<double>(scenario.supplies[*owned].leadMonths),
                   .limits = {0, lead.spec->maximum},
                   .input = lead,
                   .apply = [lead](Scenario& changed, double to) { setInput(changed, lead, to); }};
    widen(delivery, {0, delivery.value + monthsPerYear});
    return {resale, delivery};
}

bool isUtilizationLever(const Lever& lever) {
    return lever.key.startsWith("utilization:");
}

void addOtherInputs(std::vector<Lever>& levers, const Evaluation& evaluation, bool onlyWithOwnRange) {
    const Scenario& scenario = evaluation.scenario;
    const std::vector<bool> used = suppliesInUse(evaluation);
    for (const InputRef input : allInputs(scenario)) {
        const bool hasOwnRange =
            holderOf(scenario, input.spec->owner, input.index).ranges.contains(input.spec->key);
        const bool isIdle = input.spec->owner == Owner::Supply && !used[input.index];
        if (isIdle || (onlyWithOwnRange && !hasOwnRange) ||
            std::ranges::find(levers, input, &Lever::input) != levers.end()) {
            continue;
        }
        if (const std::optional<Lever> lever = leverOfInput(scenario, input)) {
            levers.push_back(*lever);
        }
    }
}

} // namespace

std::vector<Lever> mainInputs(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<Lever> utilizations;
    std::vector<Lever> levers{overallDemand(scenario)};
    for (Lever& lever : leversOf(scenario, evaluation.demand)) {
        coverPlausibleRange(lever, scenario);
        if (lever.key == "horizon") {
            // The plans order nothing for the months after it.
            lever.sliderRange.high = lever.value;
        }
        if (lever.sliderRange.low < lever.sliderRange.high) {
            (isUtilizationLever(lever) ? utilizations : levers).push_back(std::move(lever));
        }
    }
    if (!utilizations.empty()) {
        levers.insert(levers.begin(), overallUtilization(evaluation, utilizations));
    }
    std::ranges::move(hardwareLevers(evaluation), std::back_inserter(levers));
    addOtherInputs(levers, evaluation, true);
    return levers;
}

std::vector<Lever> mappableInputs(const Evaluation& evaluation) {
    std::vector<Lever> levers = mainInputs(evaluation);
    if (evaluation.scenario.workloads.size() > 1) {
        std::ranges::copy_if(leversOf(evaluation.scenario, evaluation.demand), std::back_inserter(levers),
                             isUtilizationLever);
    }
    addOtherInputs(levers, evaluation, false);
    return levers;
}

QString describeFigure(InputType type, double value, const QString& currency) {
    switch (type) {
    case InputType::Percent:
        return formatPercent(value, std::round(value * 1000) == std::round(value * 100) * 10 ? 0 : 1);
    case InputType::Money:
        return std::abs(value) >= 10'000 ? formatCompactMoney(Money(value), currency)
                                         : formatPrice(Money(value), currency);
    default:
        return formatSignificant(value, 3);
    }
}

QString describeLeverValue(const Lever& lever, double value, const QString& currency) {
    const QString figure = describeFigure(lever.type, value, currency);
    return lever.unit.isEmpty() ? figure : figure + ' ' + lever.unit;
}

} // namespace waterline
