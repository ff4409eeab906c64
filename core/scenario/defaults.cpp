#include "core/scenario/defaults.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/catalog_file.h"
#include "core/scenario/assumptions.h"

namespace waterline {
namespace {

void omitAll(InputHolder& holder, const std::vector<const InputSpec*>& specs) {
    for (const InputSpec* spec : specs) {
        holder.origins.insert(spec->key, {Origin::Kind::Omitted});
    }
}

/// A member's initialiser is its neutral value.
InputValue neutralValue(const InputSpec& spec) {
    static const Scenario pristine = [] {
        Scenario scenario;
        scenario.workloads.resize(1);
        scenario.supplies.resize(1);
        scenario.options.resize(1);
        return scenario;
    }();
    return spec.get(holderOf(pristine, spec.owner, 0));
}

} // namespace

Scenario blankScenario(Defaults defaults) {
    Scenario scenario;
    scenario.defaults = defaults;
    omitAll(scenario, specsOf(Owner::Scenario));
    return scenario;
}

Workload blankWorkload(WorkloadKind kind, const QString& name) {
    Workload workload;
    workload.kind = kind;
    workload.name = name;
    omitAll(workload, specsOf(workload));
    return workload;
}

Supply blankSupply(SupplyKind kind, const QString& name) {
    Supply supply;
    supply.kind = kind;
    supply.name = name;
    omitAll(supply, specsOf(supply));
    return supply;
}

Supply blankCommitment(const QString& cloud, int years) {
    Supply supply = blankSupply(SupplyKind::Committed, cloud + '-' + QString::number(years) + 'y');
    supply.cloud = cloud;
    supply.termMonths = years * monthsPerYear;
    supply.origins.remove("term_months");
    return supply;
}

Option blankOption(const QString& id) {
    Option option;
    option.id = id;
    omitAll(option, specsOf(Owner::Option));
    return option;
}

void fillDefaults(Scenario& scenario) {
    if (scenario.catalogVersion.isEmpty()) {
        scenario.catalogVersion = catalogVersion();
    }
    Assumptions general(scenario, scenario, specsOf(Owner::Scenario));
    assumeForScenario(general);
    // Commitments follow their clouds, and workloads follow the supplies.
    for (const bool commitments : {false, true}) {
        for (Supply& supply : scenario.supplies) {
            if ((supply.kind == SupplyKind::Committed) == commitments) {
                Assumptions assume(scenario, supply, specsOf(supply));
                assumeForSupply(assume, supply);
            }
        }
    }
    for (Workload& workload : scenario.workloads) {
        Assumptions assume(scenario, workload, specsOf(workload));
        assumeForWorkload(assume, workload);
    }
}

void refreshAssumed(Scenario& scenario) {
    for (const InputRef input : allInputs(scenario)) {
        if (inputOrigin(scenario, input).kind == Origin::Kind::Assumed) {
            omitInput(scenario, input);
        }
    }
    scenario.catalogVersion.clear();
    fillDefaults(scenario);
}

void omitInput(Scenario& scenario, InputRef input) {
    setInput(scenario, input, neutralValue(*input.spec), {Origin::Kind::Omitted});
}

void resetToDefault(Scenario& scenario, InputRef input) {
    omitInput(scenario, input);
    refreshAssumed(scenario);
}

void changeCurrency(Scenario& scenario, const QString& currency, std::optional<double> rate,
                    const QString& rateDate) {
    const std::optional<double> newRate = rate && currency != "USD" ? rate : catalogExchangeRate(currency);
    const bool converts = currency != scenario.currency;
    if (!newRate || (converts && scenario.currency != "USD" && !scenario.exchangeRate)) {
        throw InputError(Tr::tr("The catalogue has no rate for %1. Give how many %1 one US dollar buys.")
                             .arg(newRate ? scenario.currency : currency));
    }
    // A new rate for the same currency moves only the catalogue's prices, not those that the user gave.
    const double factor = converts ? *newRate / scenario.unitsPerUsd() : 1;
    for (const InputRef input : allInputs(scenario)) {
        overrideInput(scenario, input, withMoneyScaled(*input.spec, inputValue(scenario, input), factor));
        auto& ranges = holderOf(scenario, input.spec->owner, input.index).ranges;
        if (const auto range = ranges.find(input.spec->key);
            range != ranges.end() && input.spec->type == InputType::Money) {
            *range = {range->low * factor, range->high * factor};
        }
    }
    setInput(scenario, *findInput(scenario, "currency"), currency);
    omitInput(scenario, *findInput(scenario, "exchange_rate"));
    omitInput(scenario, *findInput(scenario, "exchange_rate_date"));
    if (rate && currency != "USD") {
        setInput(scenario, *findInput(scenario, "exchange_rate"), *rate);
        setInput(scenario, *findInput(scenario, "exchange_rate_date"), rateDate);
    }
    refreshAssumed(scenario);
}

} // namespace waterline
