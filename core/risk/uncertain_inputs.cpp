#include "core/risk/uncertain_inputs.h"

#include "core/inputs/own_plans.h"

#include <QHash>

#include <algorithm>

namespace waterline {
namespace {

Family familyOf(InputHandle member) {
    const auto isOneOf = [member](std::initializer_list<InputHandle> members) {
        return std::ranges::count(members, member) > 0;
    };
    if (isOneOf({&PriceTrend::priceChange, &OnDemand::pricePerNodeHour, &Commitment::pricePerNodeHour,
                 &OnDemand::spotPricePerNodeHour, &Rental::pricePerNodeMonth, &Purchase::residualShare})) {
        return Family::Market;
    }
    if (isOneOf({&Workload::demandFactor, &Workload::growth, &Workload::utilization,
                 &MeasuredUse::forecastError})) {
        return Family::Demand;
    }
    if (isOneOf({&Room::pricePerKwh, &Scenario::electricityChange})) {
        return Family::Energy;
    }
    return isOneOf({&Delivery::leadMonths, &Site::setupCost, &Room::fitOutCost, &Hardware::migrationCost})
               ? Family::Project
               : Family::None;
}

bool isSignedPrice(const Scenario& scenario, InputRef input) {
    return input.spec->owner == Owner::Supply && input == priceInputOf(scenario, input.index) &&
           !scenario.supplies[input.index].ranges.contains(input.spec->key) &&
           inputOrigin(scenario, input).kind != Origin::Kind::Assumed &&
           isOnlyHeld(scenario, scenario.supplies[input.index].id);
}

/// A forecast brings its own range, in place of those that stand for doubt about a level and a growth rate.
std::optional<Range> rangeInDraws(const Scenario& scenario, InputRef input) {
    const InputHandle member = input.spec->member;
    const auto* history =
        input.spec->owner == Owner::Workload ? scenario.workloads[input.index].find<MeasuredUse>() : nullptr;
    if (history && history->forecast == Continuation::Trend &&
        !scenario.workloads[input.index].ranges.contains(input.spec->key)) {
        if (member == &MeasuredUse::forecastError) {
            // A triangle of this half-width has a standard deviation of 1.
            const double reach = std::sqrt(6.0);
            return Range{history->forecastError - reach, history->forecastError + reach};
        }
        if (member == &Workload::demandFactor ||
            (member == &Workload::growth && !isGiven(scenario.workloads[input.index], member))) {
            return {};
        }
    }
    return canHaveRange(input) ? plausibleRange(scenario, input) : std::nullopt;
}

/// Another GPU's speed is a guess until it is measured, and as little as half of a gain may turn out real.
std::optional<UncertainInput> uncertainSpeed(const Model& model, int supply) {
    const Scenario& scenario = model.scenario();
    const InputRef input = inputAt(scenario, &Hardware::speed, supply);
    const SpeedInUse inUse = speedInUse(model, supply);
    const double speed = inUse.speed;
    std::optional<Range> range = plausibleRange(scenario, input);
    if (range && !scenario.supplies[supply].ranges.contains(input.spec->key)) {
        const double scale = speed / inputNumber(scenario, input);
        range = Range{range->low * scale, range->high * scale};
    }
    const bool isOtherGpu = scenario.catalog->findGpu(model.part<Hardware>(supply).gpu) !=
                            scenario.catalog->findGpu(scenario.referenceGpu);
    if (!range && isOtherGpu && !inputOrigin(scenario, input).isOwn() &&
        inputOrigin(scenario, input).kind != Origin::Kind::Omitted) {
        range = {std::min(speed / 1.25, std::sqrt(speed)), speed * 1.2};
    }
    if (!range || range->low == range->high) {
        return {};
    }
    return UncertainInput{inputPath(scenario, input),
                          inputLabel(scenario, input),
                          Family::None,
                          {{input, *range, std::clamp(speed, range->low, range->high)}},
                          inUse};
}

/// A cloud that the planner added may not have the GPUs: it falls short of the peak in one draw in four.
std::optional<UncertainInput> uncertainCapacity(const Evaluation& evaluation, int cloud) {
    const Scenario& scenario = evaluation.scenario;
    const bool isAdded = std::ranges::any_of(evaluation.plans, [cloud](const Plan& plan) {
        return std::ranges::count(plan.addedClouds, cloud) > 0;
    });
    if (!isAdded || !scenario.supplies[cloud].isFromMarket ||
        isGiven(scenario.supplies[cloud], &OnDemand::maxOnDemandNodes)) {
        return {};
    }
    double peakGpus = 0;
    for (int month = 0; month < evaluation.model.months(); month += monthsPerYear / 2) {
        peakGpus = std::max(peakGpus, std::ranges::max(evaluation.demand.hours(month)));
    }
    const double ample =
        std::ceil(2 * peakGpus / std::max(evaluation.model.source(cloud).capacityOfNode(), 1e-9));
    const InputRef input = inputAt(scenario, &OnDemand::maxOnDemandNodes, cloud);
    return UncertainInput{
        inputPath(scenario, input), inputLabel(scenario, input), Family::None, {{input, {0, ample}, ample}}};
}

std::optional<Estimate> estimateOf(const Scenario& scenario, InputRef input) {
    const std::optional<Range> range = rangeInDraws(scenario, input);
    if (!range || isSignedPrice(scenario, input)) {
        return {};
    }
    const InputValue value = inputValue(scenario, input);
    const double* number = std::get_if<double>(&value);
    if (number && range->low == *number && range->high == *number) {
        return {};
    }
    return Estimate{input, *range,
                    number ? std::clamp(*number, range->low, range->high) : (range->low + range->high) / 2};
}

/// The on-demand price that this one is quoted against.
std::optional<InputRef> leaderOf(const Scenario& scenario, InputRef input) {
    if (input.spec->owner != Owner::Supply) {
        return {};
    }
    const Supply& supply = scenario.supplies[input.index];
    const bool follows = input.spec->member == &OnDemand::spotPricePerNodeHour ||
                         input.spec->member == &Commitment::pricePerNodeHour;
    if (!follows || supply.ranges.contains(input.spec->key)) {
        return {};
    }
    return priceInputOf(scenario, scenario.supplyIndex(scenario.hardwareOf(supply).id));
}

} // namespace

double Estimate::valueAt(double rank) const {
    const double width = range.high - range.low;
    const double value = rank * width <= likely - range.low
                             ? range.low + std::sqrt(rank * width * (likely - range.low))
                             : range.high - std::sqrt((1 - rank) * width * (range.high - likely));
    return input.spec->type == InputType::Whole ? std::round(value) : value;
}

void UncertainInput::setRank(Scenario& scenario, double rank) const {
    for (const Estimate& estimate : estimates) {
        overrideInput(scenario, estimate.input, estimate.valueAt(rank));
    }
    if (!speed.predicted.empty()) {
        speed.apply(scenario, estimates.front().input.index, estimates.front().valueAt(rank));
    }
}

void SpeedInUse::apply(Scenario& scenario, int supply, double to) const {
    scenario.supplies[supply].as<Hardware>().speed = to;
    for (const auto& [workload, ratio] : predicted) {
        scenario.workloads[workload].speeds.insert(scenario.supplies[supply].id, to * ratio);
    }
}

SpeedInUse speedInUse(const Model& model, int supply) {
    const Scenario& scenario = model.scenario();
    const Supply& terms = scenario.supplies[supply];
    SpeedInUse inUse{terms.as<Hardware>().speed};
    for (int index = 0; index < std::ssize(scenario.workloads) && !isGiven(terms, &Hardware::speed);
         ++index) {
        if (const Workload& workload = scenario.workloads[index]; workload.is<ModelWork>() &&
                                                                  !workload.speeds.contains(terms.id) &&
                                                                  model.speed(index, supply) > 0) {
            inUse.predicted.emplace_back(index, model.speed(index, supply));
        }
    }
    if (!inUse.predicted.empty() && std::ranges::all_of(scenario.workloads, &Workload::is<ModelWork>)) {
        inUse.speed = inUse.predicted.front().second;
    }
    for (auto& [workload, speed] : inUse.predicted) {
        speed /= inUse.speed;
    }
    return inUse;
}

bool canHaveRange(InputRef input) {
    constexpr std::array costless{Section::Currency, Section::Accounts, Section::Carbon,
                                  Section::Invoice,  Section::Market,   Section::Requirements,
                                  Section::Weights,  Section::Risk,     Section::Plan};
    return input.spec->isNumeric() && input.spec->owner != Owner::Option &&
           std::ranges::find(costless, input.spec->section) == costless.end();
}

std::vector<UncertainInput> uncertainInputs(const Scenario& scenario) {
    std::vector<UncertainInput> inputs;
    const auto add = [&](const Estimate& estimate) {
        inputs.push_back({inputPath(scenario, estimate.input),
                          inputLabel(scenario, estimate.input),
                          familyOf(estimate.input.spec->member),
                          {estimate}});
    };
    std::vector<Estimate> followers;
    for (const InputRef input : allInputs(scenario)) {
        if (const std::optional<Estimate> estimate = estimateOf(scenario, input)) {
            leaderOf(scenario, input) ? followers.push_back(*estimate) : add(*estimate);
        }
    }
    for (const Estimate& follower : followers) {
        const auto leader =
            std::ranges::find(inputs, leaderOf(scenario, follower.input), [](const UncertainInput& one) {
                return std::optional(one.estimates[0].input);
            });
        leader != inputs.end() ? leader->estimates.push_back(follower) : add(follower);
    }
    return inputs;
}

std::vector<bool> suppliesInUse(const Evaluation& evaluation) {
    const Model& model = evaluation.model;
    std::vector<bool> used(model.supplyCount());
    const auto use = [&](int supply) {
        const Source& source = model.source(supply);
        used[supply] = used[source.hardware] = used[source.site < 0 ? supply : source.site] = true;
    };
    for (const Plan& plan : evaluation.plans) {
        const Route& route = model.route(plan.option);
        std::ranges::for_each(model.cloudsOf(plan), use);
        std::ranges::for_each(plan.orders, use, &Order::supply);
        if (route.api >= 0) {
            use(route.api);
        }
    }
    std::ranges::for_each(model.holdings(), use, &Holding::supply);
    std::ranges::for_each(model.cloudsWithAccounts(), use);
    return used;
}

std::vector<UncertainInput> uncertainInputs(const Evaluation& evaluation) {
    const std::vector<bool> used = suppliesInUse(evaluation);
    std::vector<UncertainInput> inputs = uncertainInputs(evaluation.scenario);
    std::erase_if(inputs, [&](const UncertainInput& uncertain) {
        const InputRef input = uncertain.estimates.front().input;
        return input.spec->owner == Owner::Supply &&
               (!used[input.index] || input.spec->member == &Hardware::speed);
    });
    for (int supply = 0; supply < std::ssize(used); ++supply) {
        if (used[supply] && evaluation.scenario.supplies[supply].is<Hardware>()) {
            for (const std::optional<UncertainInput>& input :
                 {uncertainSpeed(evaluation.model, supply), uncertainCapacity(evaluation, supply)}) {
                if (input) {
                    inputs.push_back(*input);
                }
            }
        }
    }
    return inputs;
}

QString familyKey(Family family) {
    constexpr std::array keys{"", "market", "demand", "energy", "project"};
    return keys[static_cast<size_t>(family)];
}

} // namespace waterline
