#include "core/risk/uncertain_inputs.h"

#include <QHash>

#include <algorithm>

namespace waterline {
namespace {

Family familyOf(const QString& key) {
    static const QHash<QString, Family> families{
        {"price_change_per_year", Family::Market},
        {"price_per_node_hour", Family::Market},
        {"spot_price_per_node_hour", Family::Market},
        {"price_per_node_month", Family::Market},
        {"residual_share", Family::Market},
        {"demand_factor", Family::Demand},
        {"growth_per_year", Family::Demand},
        {"utilization", Family::Demand},
        {"price_per_kwh", Family::Energy},
        {"electricity_change_per_year", Family::Energy},
        {"lead_months", Family::Project},
        {"setup_cost", Family::Project},
        {"fit_out_cost", Family::Project},
        {"migration_cost", Family::Project},
    };
    return families.value(key, Family::None);
}

std::optional<Estimate> estimateOf(const Scenario& scenario, InputRef input) {
    const std::optional<Range> range = canHaveRange(input) ? plausibleRange(scenario, input) : std::nullopt;
    if (!range) {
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
    const QString& key = input.spec->key;
    const bool follows = key == "spot_price_per_node_hour" ||
                         (key == "price_per_node_hour" && supply.kind == SupplyKind::Committed);
    if (!follows || supply.ranges.contains(key)) {
        return {};
    }
    const int cloud = scenario.supplyIndex(scenario.hardwareOf(supply).name);
    return findInput(scenario, Owner::Supply, cloud, "price_per_node_hour");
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
}

bool canHaveRange(InputRef input) {
    constexpr std::array costless{Section::Currency, Section::Carbon, Section::Invoice, Section::Requirements,
                                  Section::Weights,  Section::Risk,   Section::Plan};
    return input.spec->isNumeric() && input.spec->owner != Owner::Option &&
           std::ranges::find(costless, input.spec->section) == costless.end();
}

std::vector<UncertainInput> uncertainInputs(const Scenario& scenario) {
    std::vector<UncertainInput> inputs;
    const auto add = [&](const Estimate& estimate) {
        inputs.push_back({inputPath(scenario, estimate.input),
                          inputLabel(scenario, estimate.input),
                          familyOf(estimate.input.spec->key),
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
            std::ranges::find(inputs, *leaderOf(scenario, follower.input),
                              [](const UncertainInput& one) { return one.estimates[0].input; });
        leader != inputs.end() ? leader->estimates.push_back(follower) : add(follower);
    }
    return inputs;
}

std::vector<bool> suppliesInUse(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<bool> used(scenario.supplies.size());
    const auto use = [&](const QString& name) {
        if (const Supply* supply = scenario.findSupply(name)) {
            used[scenario.supplyIndex(name)] = true;
            used[scenario.supplyIndex(scenario.hardwareOf(*supply).name)] = true;
        }
    };
    for (const Plan& plan : evaluation.plans) {
        use(scenario.options[plan.option].cloud());
        use(scenario.options[plan.option].hostedApi);
        for (const Block& block : plan.blocks) {
            use(block.supply);
        }
    }
    for (const ExistingBlock& block : scenario.existing) {
        use(block.supply);
    }
    return used;
}

std::vector<UncertainInput> uncertainInputs(const Evaluation& evaluation) {
    const std::vector<bool> used = suppliesInUse(evaluation);
    std::vector<UncertainInput> inputs = uncertainInputs(evaluation.scenario);
    std::erase_if(inputs, [&](const UncertainInput& uncertain) {
        const InputRef input = uncertain.estimates.front().input;
        return input.spec->owner == Owner::Supply && !used[input.index];
    });
    return inputs;
}

QString familyKey(Family family) {
    constexpr std::array keys{"", "market", "demand", "energy", "project"};
    return keys[static_cast<size_t>(family)];
}

} // namespace waterline
