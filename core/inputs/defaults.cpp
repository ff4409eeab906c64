#include "core/inputs/defaults.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/cases.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"

#include <algorithm>

namespace waterline {
namespace {

void omitAll(InputHolder& holder, const std::vector<const InputSpec*>& specs) {
    for (const InputSpec* spec : specs) {
        holder.origins.insert(spec->key, {Origin::Kind::Omitted});
    }
}

/// A member's initialiser is its neutral value.
InputValue neutralValue(const InputSpec& spec) {
    const auto kind = static_cast<size_t>(std::countr_zero(spec.kinds));
    switch (spec.owner) {
    case Owner::Workload:
        return spec.get(Workload{.work = kindAt<Work>(kind)});
    case Owner::Supply:
        return spec.get(Supply{.contract = kindAt<Contract>(kind)});
    case Owner::Option:
        return spec.get(Option());
    case Owner::Scenario:
        break;
    }
    return spec.get(Scenario());
}

/// Whichever servers the market offers would stand in the same room, and be paid for in the same way.
void takeSiteOfOwnServers(Scenario& scenario, int supply) {
    constexpr std::array shared{Section::Power,           Section::Site, Section::Running, Section::Moving,
                                Section::TaxAndFinancing, Section::Deal};
    const int own = scenario.supplyIndex("owned");
    if (own < 0 || !scenario.supplies[own].is<Purchase>() || !scenario.supplies[supply].isFromMarket ||
        !scenario.supplies[supply].is<Purchase>()) {
        return;
    }
    for (const InputRef input : inputsOf(scenario, Owner::Supply, own)) {
        const InputSpec& spec = *input.spec;
        if (spec.scope == Scope::Company &&
            (std::ranges::count(shared, spec.section) > 0 || spec.member == &Place::country) &&
            scenario.supplies[own].isGiven(spec.key) &&
            inputOrigin(scenario, {&spec, supply}).kind == Origin::Kind::Omitted) {
            setInput(scenario, {&spec, supply}, inputValue(scenario, input),
                     {Origin::Kind::Assumed, derivedBy(TR_LATER("As you entered it for your own servers"))});
        }
    }
}

void followCloudPrice(Scenario& scenario, int cloud, double factor) {
    std::vector<InputRef> followers{inputAt(scenario, &OnDemand::spotPricePerNodeHour, cloud)};
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        if (scenario.supplies[index].commitsTo(scenario.supplies[cloud].id)) {
            followers.push_back(priceInputOf(scenario, index));
        }
    }
    for (const InputRef input : followers) {
        if (inputOrigin(scenario, input).kind == Origin::Kind::Assumed) {
            setInput(scenario, input, inputNumber(scenario, input) * factor,
                     {Origin::Kind::Assumed,
                      ownEstimate(TR_LATER("The catalogue's discount, on your on-demand price"))});
        }
    }
}

} // namespace

Scenario blankScenario(Defaults defaults, CatalogPtr catalog) {
    Scenario scenario;
    scenario.catalog = std::move(catalog);
    scenario.defaults = defaults;
    omitAll(scenario, specsOf(Owner::Scenario));
    return scenario;
}

Workload blankWorkload(WorkloadKind kind, const QString& name) {
    Workload workload{.name = name, .work = kindAt<Work>(static_cast<size_t>(kind))};
    omitAll(workload, specsOf(workload));
    return workload;
}

Supply blankSupply(SupplyKind kind, const QString& id) {
    Supply supply{.id = id, .contract = kindAt<Contract>(static_cast<size_t>(kind))};
    omitAll(supply, specsOf(supply));
    return supply;
}

Supply blankCommitment(const QString& cloud, int years) {
    Supply supply = blankSupply(SupplyKind::Committed, cloud + '-' + QString::number(years) + 'y');
    supply.as<Commitment>().cloud = cloud;
    supply.as<Term>().termMonths = years * monthsPerYear;
    supply.origins.insert(anySpec(&Term::termMonths).key, presetBy(TR_LATER("A standard term")));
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
        scenario.catalogVersion = scenario.catalog->version;
    }
    Assumptions general(scenario, Owner::Scenario, 0);
    assumeForScenario(general);
    // Demand comes first, so that no supply can move it. Moves follow today's cloud, and commitments their
    // own.
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        Assumptions assume(scenario, Owner::Workload, index);
        assumeForWorkload(assume, scenario.workloads[index]);
    }
    const auto turnOf = [](const Supply& supply) {
        return supply.is<Commitment>() ? 2 : supply.is<OnDemand>() && !supply.isFromMarket ? 0 : 1;
    };
    for (const int turn : {0, 1, 2}) {
        for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
            if (turnOf(scenario.supplies[index]) == turn) {
                takeSiteOfOwnServers(scenario, index);
                Assumptions assume(scenario, Owner::Supply, index);
                assumeForSupply(assume, scenario.supplies[index]);
            }
        }
    }
}

void refreshAssumed(Scenario& scenario) {
    for (const InputRef input : allInputs(scenario)) {
        const bool isFixed =
            input.spec->isSticky ||
            (input.spec->member == &Hardware::offer && scenario.supplies[input.index].isFromMarket) ||
            (input.spec->owner == Owner::Supply &&
             namesUnlistedOffer(scenario, scenario.supplies[input.index]));
        if (inputOrigin(scenario, input).kind == Origin::Kind::Assumed && !isFixed) {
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

void changeInput(Scenario& scenario, InputRef input, const InputValue& value) {
    const double before = inputNumber(scenario, input);
    setInput(scenario, input, value);
    const InputHandle member = input.spec->member;
    if (member == &OnDemand::pricePerNodeHour && before > 0) {
        followCloudPrice(scenario, input.index, inputNumber(scenario, input) / before);
    } else if (member == &Purchase::salePricePerNode) {
        matchSellingOption(scenario);
    } else if (member == &ModelWork::model) {
        forgetModelShape(scenario, input.index);
    } else if (member == &Scenario::referenceGpu || member == &Requirements::dataCountries ||
               (member == &Place::provider && scenario.supplies[input.index].id == scenario.todaysCloud())) {
        // They say what is rented today, and so what the rate is taken to be.
        for (const InputRef other : allInputs(scenario)) {
            if (other.spec->isSticky && other.spec->owner == Owner::Workload &&
                inputOrigin(scenario, other).kind == Origin::Kind::Assumed) {
                omitInput(scenario, other);
            }
        }
    }
}

bool hasEarlierCatalog(const Scenario& scenario) {
    return !scenario.catalogVersion.isEmpty() && scenario.catalogVersion != scenario.catalog->version;
}

void changeCurrency(Scenario& scenario, const QString& currency, std::optional<double> rate,
                    const QString& rateDate) {
    const std::optional<double> newRate =
        rate && currency != "USD" ? rate : scenario.catalog->exchangeRate(currency);
    const bool converts = currency != scenario.currency;
    if (!newRate || (converts && scenario.currency != "USD" && !scenario.exchangeRate)) {
        throw InputError(Tr::tr("The catalogue has no rate for %1. Give how many %1 one US dollar buys.")
                             .arg(newRate ? scenario.currency : currency));
    }
    // A new rate for the same currency moves only the catalogue's prices, not those that the user gave.
    const double change = *newRate / scenario.unitsPerUsd();
    for (const InputRef input : allInputs(scenario)) {
        const double factor =
            converts || inputOrigin(scenario, input).kind == Origin::Kind::Assumed ? change : 1;
        overrideInput(scenario, input, withMoneyScaled(*input.spec, inputValue(scenario, input), factor));
        auto& ranges = holderOf(scenario, input.spec->owner, input.index).ranges;
        if (const auto range = ranges.find(input.spec->key);
            range != ranges.end() && converts && input.spec->type == InputType::Money) {
            *range = {range->low * factor, range->high * factor};
        }
    }
    for (Case& future : scenario.cases) {
        for (auto entry = future.changes.begin(); converts && entry != future.changes.end(); ++entry) {
            if (const auto input = findInput(scenario, entry.key())) {
                *entry = asCaseValue(withMoneyScaled(*input->spec, asInputValue(*entry), change));
            }
        }
    }
    setInput(scenario, inputAt(scenario, &Scenario::currency), currency);
    omitInput(scenario, inputAt(scenario, &Scenario::exchangeRate));
    omitInput(scenario, inputAt(scenario, &Scenario::exchangeRateDate));
    if (rate && currency != "USD") {
        setInput(scenario, inputAt(scenario, &Scenario::exchangeRate), *rate);
        setInput(scenario, inputAt(scenario, &Scenario::exchangeRateDate), rateDate);
    }
    refreshAssumed(scenario);
}

} // namespace waterline
