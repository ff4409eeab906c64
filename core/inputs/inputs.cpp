#include "core/inputs/inputs.h"

#include "core/inputs/labels.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace waterline {
namespace {

int holderCount(const Scenario& scenario, Owner owner) {
    switch (owner) {
    case Owner::Workload:
        return static_cast<int>(scenario.workloads.size());
    case Owner::Supply:
        return static_cast<int>(scenario.supplies.size());
    case Owner::Option:
        return static_cast<int>(scenario.options.size());
    case Owner::Scenario:
        break;
    }
    return 1;
}

} // namespace

std::vector<InputRef> allInputs(const Scenario& scenario) {
    std::vector<InputRef> inputs;
    for (const Owner owner : {Owner::Scenario, Owner::Workload, Owner::Supply, Owner::Option}) {
        for (int index = 0; index < holderCount(scenario, owner); ++index) {
            std::ranges::copy(inputsOf(scenario, owner, index), std::back_inserter(inputs));
        }
    }
    return inputs;
}

std::vector<InputRef> inputsOf(const Scenario& scenario, Owner owner, int index) {
    const auto specs = owner == Owner::Workload ? specsOf(scenario.workloads.at(index))
                       : owner == Owner::Supply ? specsOf(scenario.supplies.at(index))
                                                : specsOf(owner);
    std::vector<InputRef> inputs;
    inputs.reserve(specs.size());
    for (const InputSpec* spec : specs) {
        inputs.push_back({spec, index});
    }
    return inputs;
}

std::optional<InputRef> findInput(const Scenario& scenario, Owner owner, int index, const QString& key) {
    if (index < 0 || index >= holderCount(scenario, owner)) {
        return std::nullopt;
    }
    for (const InputRef input : inputsOf(scenario, owner, index)) {
        if (input.spec->key == key) {
            return input;
        }
    }
    return std::nullopt;
}

std::optional<InputRef> findInput(const Scenario& scenario, const QString& path) {
    const QString list = path.section('.', 0, 0);
    const QString name = path.section('.', 1, -2);
    const QString key = path.section('.', -1);
    if (list == "workloads") {
        return findInput(scenario, Owner::Workload, scenario.workloadIndex(name), key);
    }
    if (list == "supplies") {
        return findInput(scenario, Owner::Supply, scenario.supplyIndex(name), key);
    }
    if (list == "options") {
        return findInput(scenario, Owner::Option, scenario.optionIndex(name), key);
    }
    return findInput(scenario, Owner::Scenario, 0, path);
}

InputRef inputAt(const Scenario& scenario, InputHandle member, int index) {
    const Owner owner = anySpec(member).owner;
    return {&existing(findSpec(owner, holderOf(scenario, owner, index), member)), index};
}

InputRef priceInputOf(const Scenario& scenario, int supply) {
    static const std::array<InputHandle, std::variant_size_v<Contract>> prices{
        &OnDemand::pricePerNodeHour, &Commitment::pricePerNodeHour, &Rental::pricePerNodeMonth,
        &Purchase::pricePerNode, &HostedApi::pricePerMillionInputTokens};
    return inputAt(scenario, prices.at(scenario.supplies.at(supply).contract.index()), supply);
}

const InputHolder& holderOf(const Scenario& scenario, Owner owner, int index) {
    switch (owner) {
    case Owner::Workload:
        return scenario.workloads.at(index);
    case Owner::Supply:
        return scenario.supplies.at(index);
    case Owner::Option:
        return scenario.options.at(index);
    case Owner::Scenario:
        break;
    }
    return *static_cast<const InputHolder*>(&scenario);
}

InputHolder& holderOf(Scenario& scenario, Owner owner, int index) {
    return const_cast<InputHolder&>(holderOf(std::as_const(scenario), owner, index));
}

QString pathOf(const Scenario& scenario, Owner owner, int index, const QString& key) {
    switch (owner) {
    case Owner::Workload:
        return "workloads." + scenario.workloads.at(index).name + '.' + key;
    case Owner::Supply:
        return "supplies." + scenario.supplies.at(index).id + '.' + key;
    case Owner::Option:
        return "options." + scenario.options.at(index).id + '.' + key;
    case Owner::Scenario:
        break;
    }
    return key;
}

QString inputPath(const Scenario& scenario, InputRef input) {
    return pathOf(scenario, input.spec->owner, input.index, input.spec->key);
}

QString holderLabel(const Scenario& scenario, Owner owner, int index) {
    switch (owner) {
    case Owner::Workload:
        return workloadLabel(scenario.workloads.at(index));
    case Owner::Supply:
        return supplyLabel(scenario.supplies.at(index));
    case Owner::Option:
        return optionLabel(scenario, scenario.options.at(index));
    case Owner::Scenario:
        break;
    }
    return {};
}

QString inputLabel(const Scenario& scenario, InputRef input) {
    const QString holder = holderLabel(scenario, input.spec->owner, input.index);
    return holder.isEmpty() ? input.spec->label() : Tr::tr("%1: %2").arg(holder, input.spec->label());
}

InputValue inputValue(const Scenario& scenario, InputRef input) {
    return input.spec->get(holderOf(scenario, input.spec->owner, input.index));
}

double inputNumber(const Scenario& scenario, InputRef input) {
    const InputValue value = inputValue(scenario, input);
    const double* number = std::get_if<double>(&value);
    return number ? *number : 0;
}

Origin inputOrigin(const Scenario& scenario, InputRef input) {
    return holderOf(scenario, input.spec->owner, input.index).origins.value(input.spec->key);
}

void setInput(Scenario& scenario, InputRef input, const InputValue& value, const Origin& origin) {
    overrideInput(scenario, input, value);
    auto& origins = holderOf(scenario, input.spec->owner, input.index).origins;
    if (origin == Origin()) {
        origins.remove(input.spec->key);
    } else {
        origins.insert(input.spec->key, origin);
    }
}

void overrideInput(Scenario& scenario, InputRef input, const InputValue& value) {
    input.spec->set(holderOf(scenario, input.spec->owner, input.index), value);
}

std::optional<Range> plausibleRange(const Scenario& scenario, InputRef input) {
    const InputSpec& spec = *input.spec;
    const InputHolder& holder = holderOf(scenario, spec.owner, input.index);
    if (const auto given = holder.ranges.constFind(spec.key); given != holder.ranges.constEnd()) {
        return *given;
    }
    const InputValue value = spec.get(holder);
    const auto* number = std::get_if<double>(&value);
    if (!number || spec.spread.kind == Spread::Kind::None) {
        return std::nullopt;
    }
    const double unit = spec.spread.kind == Spread::Kind::Relative ? std::abs(*number) : 1;
    const Range range{std::max(*number - spec.spread.below * unit, spec.minimum),
                      std::min(*number + spec.spread.above * unit, spec.maximum)};
    return range.low < range.high ? std::optional(range) : std::nullopt;
}

InputValue withMoneyScaled(const InputSpec& spec, InputValue value, double factor) {
    if (auto* amount = std::get_if<double>(&value); amount && spec.type == InputType::Money) {
        *amount *= factor;
    } else if (auto* tiers = std::get_if<QList<Tier>>(&value)) {
        for (Tier& tier : *tiers) {
            (spec.tierMoney == TierMoney::Rate ? tier.rate : tier.from) *= factor;
        }
    }
    return value;
}

} // namespace waterline
