#include "core/scenario/own_plans.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/scenario/assumptions.h"
#include "core/scenario/defaults.h"
#include "core/scenario/editing.h"
#include "core/scenario/inputs.h"
#include "core/scenario/labels.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr QLatin1String sizedOptionPrefix("sized-");

QStringList commitmentsOnCloud(const Scenario& scenario, const QString& cloud) {
    QStringList names;
    for (const Supply& supply : scenario.supplies) {
        if (supply.kind == SupplyKind::Committed && supply.cloud == cloud) {
            names << supply.name;
        }
    }
    return names;
}

bool describesWhatExists(const Scenario& scenario, const Supply& supply) {
    return std::ranges::any_of(scenario.existing, [&](const ExistingBlock& block) {
        const Supply* held = scenario.findSupply(block.supply);
        return held && scenario.hardwareOf(*held).name == supply.name;
    });
}

const Supply* supplyForOffer(const Scenario& scenario, SupplyKind kind) {
    const Supply* cloud = scenario.findSupply(mainCloud(scenario));
    if (kind == SupplyKind::Cloud && cloud && !describesWhatExists(scenario, *cloud)) {
        return cloud;
    }
    const auto found = std::ranges::find_if(scenario.supplies, [&](const Supply& supply) {
        return supply.kind == kind && !describesWhatExists(scenario, supply);
    });
    return found == scenario.supplies.end() ? nullptr : &*found;
}

/// -1 if there is none, or if its blocks have since been made into something else.
int sizedOptionOf(const Scenario& scenario, const Supply& supply) {
    const auto found = std::ranges::find_if(scenario.options, [&](const Option& option) {
        return option.id.startsWith(sizedOptionPrefix) && !option.planFrom && option.blocks.size() == 1 &&
               option.blocks.front().supply == supply.name;
    });
    return found == scenario.options.end() ? -1 : static_cast<int>(found - scenario.options.begin());
}

int gpusInNodeOf(const Scenario& scenario, const Supply& supply) {
    return std::max(1, scenario.hardwareOf(supply).gpusPerNode);
}

} // namespace

SupplyKind supplyKindFor(OfferKind kind) {
    return kind == OfferKind::Cloud       ? SupplyKind::Cloud
           : kind == OfferKind::Dedicated ? SupplyKind::Dedicated
                                          : SupplyKind::Owned;
}

std::optional<OfferKind> offerKindFor(SupplyKind kind) {
    return kind == SupplyKind::Committed || kind == SupplyKind::Api ? std::nullopt
                                                                    : std::optional(offerKindOf(kind));
}

QString mainCloud(const Scenario& scenario) {
    if (!scenario.options.empty()) {
        if (const QString& cloud = scenario.options[std::max(0, scenario.baselineIndex())].cloud();
            !cloud.isEmpty()) {
            return cloud;
        }
    }
    const Supply* first = scenario.firstSupply(SupplyKind::Cloud);
    return first ? first->name : QString();
}

Option optionOfSupply(const Scenario& scenario, const Supply& supply, bool overflows) {
    Option option = blankOption(freeOptionId(scenario, supply.name));
    option.name = supplyLabel(supply);
    if (supply.kind == SupplyKind::Cloud || supply.kind == SupplyKind::Api) {
        option.overflow = supply.kind == SupplyKind::Cloud ? supply.name : mainCloud(scenario);
        option.hostedApi = supply.kind == SupplyKind::Api ? supply.name : QString();
        option.planFrom = commitmentsOnCloud(scenario, option.overflow);
    } else {
        option.planFrom = QStringList{supply.name};
        (overflows ? option.overflow : option.bridge) = mainCloud(scenario);
    }
    return option;
}

QString addSupplyWithOption(Scenario& scenario, SupplyKind kind, const QString& wantedName) {
    const QString name = freeSupplyName(scenario, wantedName);
    scenario.supplies.push_back(blankSupply(kind, name));
    scenario.options.push_back(optionOfSupply(scenario, scenario.supplies.back(), true));
    fillDefaults(scenario);
    return name;
}

QString addCommitment(Scenario& scenario, const QString& cloud) {
    const QStringList others = commitmentsOnCloud(scenario, cloud);
    const QString name = freeSupplyName(scenario, Tr::tr("Your commitment"));
    const Money onDemand = scenario.findSupply(cloud)->pricePerNodeHour;
    scenario.supplies.push_back(blankSupply(SupplyKind::Committed, name));
    const int index = scenario.supplyIndex(name);
    scenario.supplies[index].cloud = cloud;
    setInput(scenario, *findInput(scenario, Owner::Supply, index, "price_per_node_hour"), onDemand.amount);
    bool isPlanned = false;
    for (Option& option : scenario.options) {
        const auto isOther = [&](const QString& supply) { return others.contains(supply); };
        if (option.planFrom && option.overflow == cloud &&
            (option.planFrom->isEmpty() || std::ranges::any_of(*option.planFrom, isOther))) {
            *option.planFrom << name;
            isPlanned = true;
        }
    }
    if (!isPlanned) {
        scenario.options.push_back(optionOfSupply(scenario, *scenario.findSupply(cloud), true));
        scenario.options.back().name = name;
    }
    fillDefaults(scenario);
    return name;
}

QString putOfferInScenario(Scenario& scenario, const Offer& offer) {
    const SupplyKind kind = supplyKindFor(offer.kind);
    const Supply* present = supplyForOffer(scenario, kind);
    const QString name =
        present ? present->name : addSupplyWithOption(scenario, kind, offerKindLabel(offer.kind));
    adoptOffer(scenario, name, offer);
    return name;
}

std::optional<int> sizeInMind(const Scenario& scenario, const Supply& supply) {
    const int option = sizedOptionOf(scenario, supply);
    if (option < 0) {
        return std::nullopt;
    }
    return scenario.options[option].blocks.front().nodes * gpusInNodeOf(scenario, supply);
}

void setSizeInMind(Scenario& scenario, int supply, std::optional<int> gpus) {
    const Supply& source = scenario.supplies.at(supply);
    int index = sizedOptionOf(scenario, source);
    if (!gpus) {
        if (index >= 0) {
            removeOption(scenario, index);
        }
        return;
    }
    if (index < 0) {
        index = static_cast<int>(scenario.options.size());
        Option option = blankOption(freeOptionId(scenario, sizedOptionPrefix + source.name));
        option.overflow = source.kind == SupplyKind::Committed ? source.cloud : mainCloud(scenario);
        scenario.options.push_back(std::move(option));
    }
    const int perNode = gpusInNodeOf(scenario, source);
    const int nodes = std::max((*gpus + perNode - 1) / perNode, source.minimumNodes);
    scenario.options[index].blocks = {{source.name, nodes, scenario.earliestOrderMonth, true}};
    const QString size = formatNumber(static_cast<double>(nodes) * perNode);
    scenario.options[index].name =
        source.kind == SupplyKind::Owned ? Tr::tr("Buy %1 GPUs").arg(size)
        : source.kind == SupplyKind::Dedicated
            ? Tr::tr("Rent %1 GPUs").arg(size)
            : Tr::tr("Commit %1 GPUs × %2 months").arg(size, formatNumber(source.termMonths));
    fillDefaults(scenario);
}

} // namespace waterline
