#include "core/analysis/levers.h"

#include "core/base/tr.h"
#include "core/scenario/labels.h"
#include "core/scenario/validation.h"

#include <algorithm>

namespace waterline {
namespace {

double numberAt(const Scenario& scenario, InputRef input) {
    return std::get<double>(inputValue(scenario, input));
}

/// The same input of every supply of this kind; the first is the one that a lever shows.
std::vector<InputRef> inputsOfKind(const Scenario& scenario, SupplyKind kind, const QString& key) {
    std::vector<InputRef> inputs;
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        if (scenario.supplies[index].kind == kind) {
            inputs.push_back(*findInput(scenario, Owner::Supply, index, key));
        }
    }
    return inputs;
}

void setWithinRange(Scenario& scenario, InputRef input, double value) {
    setInput(scenario, input, std::clamp(value, input.spec->minimum, input.spec->maximum));
}

Lever plainLever(const Scenario& scenario, const QString& key, const QString& label, InputRef input,
                 Range usual) {
    const double value = numberAt(scenario, input);
    return {.key = key,
            .label = label,
            .unit = input.spec->unit(),
            .type = input.spec->type,
            .value = value,
            .sliderRange = {std::min(usual.low, value), std::max(usual.high, value)},
            .limits = {input.spec->minimum, input.spec->maximum},
            .input = input,
            .apply = [input](Scenario& changed, double to) { setInput(changed, input, to); }};
}

/// Moves several rates by the same number of points.
Lever shiftingLever(const Scenario& scenario, const QString& key, const QString& label,
                    const std::vector<InputRef>& inputs, Range usual) {
    Lever lever = plainLever(scenario, key, label, inputs.front(), usual);
    lever.apply = [inputs](Scenario& changed, double to) {
        const double from = numberAt(changed, inputs.front());
        for (const InputRef input : inputs) {
            setWithinRange(changed, input, to + (numberAt(changed, input) - from));
        }
    };
    return lever;
}

/// Moves several prices in proportion. The lever shows the first, divided by `per`.
Lever scalingLever(const Scenario& scenario, const QString& key, const QString& label,
                   const std::vector<InputRef>& inputs, double per, double usualUsd) {
    const double value = numberAt(scenario, inputs.front()) / per;
    Lever lever = plainLever(scenario, key, label, inputs.front(), {});
    lever.value = value;
    // At zero the other prices would lose their proportion for good.
    lever.sliderRange =
        value > 0 ? Range{value / 4, value * 2} : Range{0, 2 * usualUsd * scenario.unitsPerUsd()};
    lever.limits.high /= per;
    lever.apply = [inputs, per](Scenario& changed, double to) {
        const double from = numberAt(changed, inputs.front());
        for (const InputRef input : inputs) {
            if (input == inputs.front() || from > 0) {
                setWithinRange(changed, input, to * per * (from > 0 ? numberAt(changed, input) / from : 1));
            }
        }
        // A rate that follows the cloud's price would turn a dearer cloud into less demand.
        for (int index = 0; index < std::ssize(changed.workloads); ++index) {
            const auto rate = findInput(changed, Owner::Workload, index, "rate_per_gpu_hour");
            if (rate && inputs.front().spec->key == "price_per_node_hour") {
                changed.workloads[index].origins.remove(rate->spec->key);
            }
        }
    };
    return lever;
}

void addUtilizationLevers(std::vector<Lever>& levers, const Scenario& scenario, const Demand& demand) {
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        const Workload& workload = scenario.workloads[index];
        const InputRef input = *findInput(scenario, Owner::Workload, index, "utilization");
        levers.push_back({.key = "utilization:" + workload.name,
                          .label = scenario.workloads.size() == 1
                                       ? input.spec->label()
                                       : Tr::tr("Utilization of %1").arg(workloadLabel(workload)),
                          .value = demand.workloads()[index].utilization().fraction,
                          .sliderRange = {0, 1},
                          .limits = {0, 1},
                          .input = input,
                          .apply = [input](Scenario& changed, double to) { setInput(changed, input, to); }});
    }
}

void addCloudLevers(std::vector<Lever>& levers, const Scenario& scenario) {
    std::vector<InputRef> prices = inputsOfKind(scenario, SupplyKind::Cloud, "price_per_node_hour");
    if (prices.empty()) {
        return;
    }
    std::ranges::copy(inputsOfKind(scenario, SupplyKind::Committed, "price_per_node_hour"),
                      std::back_inserter(prices));
    std::ranges::copy_if(
        inputsOfKind(scenario, SupplyKind::Cloud, "spot_price_per_node_hour"), std::back_inserter(prices),
        [&](InputRef input) { return scenario.supplies[input.index].spotPricePerNodeHour.has_value(); });
    levers.push_back(scalingLever(scenario, "cloud_price", Tr::tr("Cloud price"), prices,
                                  scenario.supplies[prices.front().index].gpusPerNode, 5));
    levers.back().unit = Tr::tr("a GPU-hour");
    levers.push_back(shiftingLever(scenario, "cloud_trend", Tr::tr("Cloud price trend"),
                                   inputsOfKind(scenario, SupplyKind::Cloud, "price_change_per_year"),
                                   {-0.3, 0.3}));
}

void addSiteLevers(std::vector<Lever>& levers, const Scenario& scenario) {
    if (const auto rents = inputsOfKind(scenario, SupplyKind::Dedicated, "price_per_node_month");
        !rents.empty()) {
        const double gpuHours =
            static_cast<double>(scenario.supplies[rents.front().index].gpusPerNode) * hoursPerMonth;
        levers.push_back(
            scalingLever(scenario, "dedicated_price", Tr::tr("Dedicated price"), rents, gpuHours, 3));
        levers.back().unit = Tr::tr("a GPU-hour");
    }
    if (const auto prices = inputsOfKind(scenario, SupplyKind::Owned, "price_per_node"); !prices.empty()) {
        levers.push_back(scalingLever(scenario, "server_price", Tr::tr("Server price"), prices, 1, 300'000));
        levers.push_back(scalingLever(scenario, "electricity", Tr::tr("Electricity price"),
                                      inputsOfKind(scenario, SupplyKind::Owned, "price_per_kwh"), 1, 0.2));
    }
}

Lever horizonLever(const Scenario& scenario) {
    Lever lever =
        plainLever(scenario, "horizon", Tr::tr("Horizon"), *findInput(scenario, "horizon_months"), {12, 120});
    // Every block that the user sized must still go live.
    for (const Option& option : scenario.options) {
        for (const Block& block : option.blocks) {
            lever.limits.low = std::max<double>(
                lever.limits.low, block.orderMonth + scenario.findSupply(block.supply)->leadMonths + 1);
        }
    }
    lever.sliderRange.low = std::max(lever.sliderRange.low, lever.limits.low);
    return lever;
}

} // namespace

std::vector<Lever> leversOf(const Scenario& scenario, const Demand& demand) {
    std::vector<Lever> levers;
    addUtilizationLevers(levers, scenario, demand);
    std::vector<InputRef> growths;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        growths.push_back(*findInput(scenario, Owner::Workload, index, "growth_per_year"));
    }
    levers.push_back(shiftingLever(scenario, "growth", Tr::tr("Growth"), growths, {-0.3, 1}));
    addCloudLevers(levers, scenario);
    addSiteLevers(levers, scenario);
    levers.push_back(horizonLever(scenario));
    levers.push_back(plainLever(scenario, "discount_rate", Tr::tr("Discount rate"),
                                *findInput(scenario, "discount_rate"), {0, 0.25}));
    return levers;
}

void setAllUtilizations(Scenario& scenario, Share utilization) {
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        setInput(scenario, *findInput(scenario, Owner::Workload, index, "utilization"), utilization.fraction);
    }
}

} // namespace waterline
