#include "core/inputs/standard.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/supply_facts.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace waterline {
namespace {

Option plannedOption(const Scenario& scenario, const QString& id, const QStringList& planFrom) {
    Option option = blankOption(freeOptionId(scenario, id));
    option.planFrom = planFrom;
    option.overflow = scenario.todaysCloud();
    return option;
}

QStringList guessOnPremises(const Scenario& scenario, Hybrid hybrid) {
    static const QRegularExpression serving("inf[eé]ren|serv|produ",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression developing("dev|dével|entwick|proto|research|experiment|notebook",
                                               QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const Workload& workload : scenario.workloads) {
        const bool isServing = workload.is<InferenceService>() || workload.name.contains(serving);
        if ((hybrid == Hybrid::InferenceOnPremises && isServing) ||
            (hybrid == Hybrid::LocalDevelopment && workload.name.contains(developing)) ||
            (hybrid == Hybrid::RestrictedData && workload.restricted)) {
            names << workload.name;
        }
    }
    return names;
}

void placeWorkloads(const Scenario& scenario, Option& option, Hybrid hybrid, const QStringList& onPremises) {
    const QStringList kept = onPremises.isEmpty() ? guessOnPremises(scenario, hybrid) : onPremises;
    if (kept.isEmpty()) {
        throw InputError(Tr::tr("Choose the workloads that stay on your own servers."));
    }
    for (const Workload& workload : scenario.workloads) {
        if (kept.contains(workload.name)) {
            option.placements.insert(workload.name, Placement::Owned);
        } else if (hybrid != Hybrid::RestrictedData && !workload.restricted &&
                   workload.placement == Placement::Anywhere) {
            option.placements.insert(workload.name, Placement::Cloud);
        }
    }
}

} // namespace

void addStandardSupplies(Scenario& scenario) {
    const QString cloud = freeSupplyId(scenario, "cloud");
    scenario.supplies.push_back(blankSupply(SupplyKind::Cloud, cloud));
    fillDefaults(scenario);
    for (const int years : {1, 3}) {
        if (offerWithCommitment(*scenario.catalog, scenario.supply(cloud).as<OnDemand>(),
                                years * monthsPerYear)) {
            scenario.supplies.push_back(blankCommitment(cloud, years));
        }
    }
    scenario.supplies.push_back(blankSupply(SupplyKind::Dedicated, freeSupplyId(scenario, "dedicated")));
    scenario.supplies.push_back(blankSupply(SupplyKind::Owned, freeSupplyId(scenario, "owned")));
    refreshAssumed(scenario);
}

void addStandardOptions(Scenario& scenario) {
    const QStringList committed = scenario.supplyIds(SupplyKind::Committed);
    const QStringList dedicated = scenario.supplyIds(SupplyKind::Dedicated);
    const QStringList owned = scenario.supplyIds(SupplyKind::Owned);
    const bool hasCloud = !scenario.todaysCloud().isEmpty();
    const auto add = [&scenario](const QString& id, const QStringList& planFrom) -> Option& {
        return scenario.options.emplace_back(plannedOption(scenario, id, planFrom));
    };
    if (hasCloud) {
        add("on-demand", {}).planFrom.reset();
        const QString bestCloud = add("best-cloud", committed).id;
        scenario.baseline = scenario.baseline.isEmpty() ? bestCloud : scenario.baseline;
    }
    if (!owned.isEmpty()) {
        Option& alone = add("on-premises", owned);
        std::swap(alone.overflow, alone.bridge);
    }
    if (!dedicated.isEmpty()) {
        add("dedicated", dedicated);
    }
    if (!owned.isEmpty() || !dedicated.isEmpty()) {
        add("hybrid", committed + dedicated + owned);
    }
    if (const QStringList apis = scenario.supplyIds(SupplyKind::Api); !apis.isEmpty()) {
        add("hosted-api", committed).hostedApi = std::ranges::min(apis);
    }
}

Scenario standardScenario(std::vector<Workload> workloads) {
    Scenario scenario = blankScenario();
    scenario.workloads = std::move(workloads);
    addStandardSupplies(scenario);
    addStandardOptions(scenario);
    return scenario;
}

std::vector<Hybrid> readyMadeHybrids() {
    return {Hybrid::OwnedBase, Hybrid::InferenceOnPremises, Hybrid::LocalDevelopment, Hybrid::BuyLater,
            Hybrid::RestrictedData};
}

namespace {

struct HybridText {
    const char* id;
    const char* label;
    const char* description;
};

const HybridText& textOf(Hybrid hybrid) {
    static constexpr std::array<HybridText, 5> texts{{
        {"owned-base", TR_LATER("Owned base with peaks in the cloud"),
         TR_LATER("Your own servers carry the steady part, and peaks go to the cloud on demand.")},
        {"inference-on-premises", TR_LATER("Inference on-premises, training in the cloud"),
         TR_LATER("The workloads that you choose run on your own servers, and all others in the cloud.")},
        {"local-development", TR_LATER("Local development with cloud scale-up"),
         TR_LATER("Development runs on your own servers, and everything larger in the cloud.")},
        {"buy-later", TR_LATER("Cloud first, buy later"),
         TR_LATER("Stay in the cloud for a year, and buy only then.")},
        {"restricted-data", TR_LATER("Restricted data on owned hardware"),
         TR_LATER(
             "Workloads with restricted data run on your own servers, and the rest wherever is cheapest.")},
    }};
    return texts.at(static_cast<size_t>(hybrid));
}

} // namespace

QString hybridLabel(Hybrid hybrid) {
    return Tr::tr(textOf(hybrid).label);
}

QString hybridDescription(Hybrid hybrid) {
    return Tr::tr(textOf(hybrid).description);
}

QString addHybrid(Scenario& scenario, Hybrid hybrid, const QStringList& onPremises) {
    QStringList planFrom = scenario.supplyIds(SupplyKind::Owned);
    if (planFrom.isEmpty() || scenario.todaysCloud().isEmpty()) {
        throw InputError(
            Tr::tr("A hybrid needs both a public cloud and servers of your own among the offers."));
    }
    if (hybrid != Hybrid::OwnedBase) {
        planFrom += scenario.supplyIds(SupplyKind::Committed);
    }
    if (hybrid == Hybrid::RestrictedData) {
        planFrom += scenario.supplyIds(SupplyKind::Dedicated);
    }
    Option option = plannedOption(scenario, textOf(hybrid).id, planFrom);
    if (hybrid == Hybrid::BuyLater) {
        option.firstPurchaseMonth = monthsPerYear;
        option.origins.insert(anySpec(&Option::firstPurchaseMonth).key,
                              presetBy(TR_LATER("Comes with this option")));
    } else if (hybrid != Hybrid::OwnedBase) {
        placeWorkloads(scenario, option, hybrid, onPremises);
    }
    scenario.options.push_back(option);
    // Restricted data may not pass through the cloud while the servers are on order, in any option.
    if (hybrid == Hybrid::RestrictedData && !onPremises.isEmpty()) {
        for (const QString& name : onPremises) {
            setInput(scenario, inputAt(scenario, &Workload::restricted, scenario.workloadIndex(name)), true,
                     presetBy(TR_LATER("Comes with this option")));
        }
    }
    return option.id;
}

void openToMarket(Scenario& scenario) {
    setInput(scenario, inputAt(scenario, &Market::isOpen), true,
             {Origin::Kind::Assumed, derivedBy(TR_LATER("The scenario began without a list of offers"))});
}

} // namespace waterline
