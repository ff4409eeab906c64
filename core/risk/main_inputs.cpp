#include "core/risk/main_inputs.h"

#include "core/analysis/cautions.h"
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
    Lever lever =
        leverOf(scenario, input, inputPath(scenario, input), inputLabel(scenario, input), {*value, *value});
    lever.limits.low = spec.type == InputType::Whole ? std::ceil(least) : least;
    const double reach = std::max(std::abs(*value), spec.type == InputType::Percent ? 0.25 : 0.0);
    widen(lever, {*value - reach, *value + reach});
    coverPlausibleRange(lever, scenario);
    return lever.sliderRange.low < lever.sliderRange.high ? std::optional(lever) : std::nullopt;
}

Lever overallDemand(const Scenario& scenario) {
    std::vector<std::pair<InputRef, double>> factors;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        factors.emplace_back(inputAt(scenario, &Workload::demandFactor, index),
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

/// Moves every workload's growth by the same number of points, from their mean by size.
Lever overallGrowth(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<double> rates;
    double weighted = 0;
    double peaks = 0;
    for (const WorkloadDemand& workload : evaluation.demand.workloads()) {
        rates.push_back(scenario.workloads[rates.size()].growth.fraction);
        weighted += rates.back() * workload.peakGpus();
        peaks += workload.peakGpus();
    }
    Lever lever = leverOf(scenario, inputAt(scenario, &Workload::growth), "growth",
                          Tr::tr("Growth of all workloads"), {-0.3, 1});
    lever.value = peaks > 0 ? weighted / peaks : 0;
    widen(lever, {lever.value, lever.value});
    lever.apply = [rates, mean = lever.value, limits = lever.limits](Scenario& changed, double to) {
        for (int index = 0; index < std::ssize(rates); ++index) {
            setInput(changed, inputAt(changed, &Workload::growth, index),
                     std::clamp(rates[index] + to - mean, limits.low, limits.high));
        }
    };
    return lever;
}

/// The first supply of the kind that the recommended plan orders from, or else that any plan does.
std::optional<int> leadingSupply(const Evaluation& evaluation, SupplyKind kind) {
    std::vector<Plan> plans = evaluation.plans;
    std::swap(plans.front(), plans[evaluation.recommended.value_or(0)]);
    for (const Plan& plan : plans) {
        for (const Order& order : plan.orders) {
            if (evaluation.model.source(order.supply).kind == kind) {
                return order.supply;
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
    Lever resale = leverOf(scenario, inputAt(scenario, &Purchase::residualShare, *owned), "resale",
                           Tr::tr("Resale value at the end of life"), {0, 0.5});
    widen(resale, {0, 2 * resale.value});
    coverPlausibleRange(resale, scenario);
    const Lever delivery = leverOf(scenario, inputAt(scenario, &Delivery::leadMonths, *owned), "delivery",
                                   Tr::tr("Delivery time of servers"),
                                   {0, 1.0 * evaluation.model.source(*owned).leadMonths + monthsPerYear});
    return {resale, delivery};
}

/// One for each GPU in use whose speed is in doubt.
void addSpeeds(std::vector<Lever>& levers, const Evaluation& evaluation) {
    const std::vector<int> compared = comparedHardware(evaluation);
    for (const UncertainInput& uncertain : uncertainInputs(evaluation)) {
        const Estimate& estimate = uncertain.estimates.front();
        if (estimate.input.spec->member == &Hardware::speed &&
            std::ranges::count(compared, estimate.input.index) > 0) {
            Lever& lever = levers.emplace_back(
                leverOf(evaluation.scenario, estimate.input, uncertain.path, uncertain.label, {}));
            lever.value = uncertain.speed.speed;
            lever.sliderRange = {std::min(estimate.range.low, lever.value / 3),
                                 std::max(estimate.range.high, lever.value * 1.5)};
            lever.apply = [speed = uncertain.speed, supply = estimate.input.index](
                              Scenario& changed, double to) { speed.apply(changed, supply, to); };
        }
    }
}

bool isForOneWorkload(const Lever& lever) {
    return lever.key.startsWith("utilization:") || lever.key.startsWith("growth:");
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
    std::vector<Lever> levers{overallUtilization(scenario, evaluation.demand), overallDemand(scenario)};
    // A rate of growth would replace a fitted trend, and not move it.
    const bool hasFittedTrend =
        std::ranges::any_of(evaluation.demand.workloads(), &WorkloadDemand::followsFittedTrend);
    if (scenario.workloads.size() > 1 && !hasFittedTrend) {
        levers.push_back(overallGrowth(evaluation));
    }
    for (Lever& lever : leversOf(evaluation)) {
        coverPlausibleRange(lever, scenario);
        if (lever.key == "horizon") {
            // The plans order nothing for the months after it.
            lever.sliderRange.high = lever.value;
        }
        if (lever.sliderRange.low < lever.sliderRange.high && !isForOneWorkload(lever) &&
            !(hasFittedTrend && lever.key == "growth")) {
            levers.push_back(std::move(lever));
        }
    }
    std::ranges::move(hardwareLevers(evaluation), std::back_inserter(levers));
    addSpeeds(levers, evaluation);
    addOtherInputs(levers, evaluation, true);
    return levers;
}

std::vector<Lever> mappableInputs(const Evaluation& evaluation) {
    std::vector<Lever> levers = mainInputs(evaluation);
    if (evaluation.scenario.workloads.size() > 1) {
        std::ranges::copy_if(leversOf(evaluation), std::back_inserter(levers), isForOneWorkload);
    }
    addOtherInputs(levers, evaluation, false);
    return levers;
}

} // namespace waterline
