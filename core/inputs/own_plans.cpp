#include "core/inputs/own_plans.h"

#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"

#include <algorithm>

namespace waterline {

namespace {

QStringList commitmentsOnCloud(const Scenario& scenario, const QString& cloud) {
    QStringList ids = scenario.supplyIds(SupplyKind::Committed);
    ids.removeIf([&](const QString& id) { return !scenario.supply(id).commitsTo(cloud); });
    return ids;
}

bool wouldPlanFrom(const Scenario& scenario, const Option& option, const Supply& supply) {
    const auto* commitment = supply.find<Commitment>();
    if (!option.planFrom || !supply.comesInBlocks() || (commitment && option.overflow != commitment->cloud)) {
        return false;
    }
    const auto isItsLike = [&](const QString& id) { return scenario.supply(id).commitsTo(option.overflow); };
    return option.id == "hybrid" || (option.id == "hosted-api" && scenario.market.isOpen) ||
           (option.id == "dedicated" && supply.is<Rental>() && scenario.market.isOpen) ||
           (option.id == "on-premises" && supply.is<Purchase>() && scenario.market.isOpen) ||
           option.saleMonth ||
           (commitment && (option.planFrom->isEmpty() || std::ranges::any_of(*option.planFrom, isItsLike)));
}

int gpusInNodeOf(const Scenario& scenario, const Supply& supply) {
    return std::max(1, scenario.hardwareOf(supply).as<Hardware>().gpusPerNode);
}
} // namespace

int sizedOptionOf(const Scenario& scenario, const Supply& supply) {
    const auto found = std::ranges::find_if(scenario.options, [&](const Option& option) {
        return option.id.startsWith(sizedOptionPrefix) && !option.planFrom && option.blocks.size() == 1 &&
               option.blocks.front().supply == supply.id;
    });
    return found == scenario.options.end() ? -1 : static_cast<int>(found - scenario.options.begin());
}

QString mainCloud(const Scenario& scenario) {
    const QString cloud =
        scenario.options.empty() ? QString() : scenario.options[scenario.baselineIndex()].cloud();
    return cloud.isEmpty() ? scenario.todaysCloud() : cloud;
}

bool isHeldAlready(const Scenario& scenario, const QString& supply) {
    return std::ranges::count(scenario.existing, supply, &ExistingBlock::supply) > 0;
}

void keepTodaysCloud(Scenario& scenario) {
    const int cloud = scenario.supplyIndex(scenario.todaysCloud());
    if (cloud >= 0 && scenario.supplies[cloud].as<OnDemand>().isPaidToday) {
        setInput(scenario, inputAt(scenario, &OnDemand::isPaidToday, cloud), true,
                 scenario.supplies[cloud].origins.contains(anySpec(&OnDemand::isPaidToday).key)
                     ? presetBy(TR_LATER("No other cloud is named as today's"))
                     : Origin());
    }
}

QStringList marketClouds(const Scenario& scenario) {
    QStringList clouds = scenario.supplyIds(SupplyKind::Cloud);
    clouds.removeIf([&](const QString& id) { return !scenario.supply(id).isFromMarket; });
    return clouds;
}

Option optionOfSupply(const Scenario& scenario, const Supply& supply, bool overflows) {
    Option option = blankOption(freeOptionId(scenario, supply.id));
    option.name = option.id == supply.id && !isStandardOptionId(option.id) ? QString() : supplyLabel(supply);
    if (supply.comesInBlocks()) {
        option.planFrom = QStringList{supply.id};
        (overflows ? option.overflow : option.bridge) = mainCloud(scenario);
        option.overflowFrom =
            overflows && !option.overflow.isEmpty() ? marketClouds(scenario) : QStringList();
    } else {
        option.overflow = supply.is<OnDemand>() ? supply.id : mainCloud(scenario);
        option.hostedApi = supply.is<HostedApi>() ? supply.id : QString();
        option.planFrom = commitmentsOnCloud(scenario, option.overflow);
    }
    return option;
}

int addToPlans(Scenario& scenario, Supply supply) {
    supply.id = freeSupplyId(scenario, supply.id);
    for (Option& option : scenario.options) {
        if (option.planFrom && wouldPlanFrom(scenario, option, supply)) {
            option.planFrom->append(supply.id);
        }
    }
    scenario.supplies.push_back(std::move(supply));
    return static_cast<int>(scenario.supplies.size()) - 1;
}

int addSupplyWithOption(Scenario& scenario, SupplyKind kind, const QString& wantedId) {
    keepTodaysCloud(scenario);
    const int index = addToPlans(scenario, blankSupply(kind, wantedId));
    if (kind == SupplyKind::Cloud && scenario.supplyIds(kind).size() > 1) {
        setInput(scenario, inputAt(scenario, &OnDemand::isPaidToday, index), false,
                 presetBy(TR_LATER("Added beside today's cloud")));
    }
    scenario.options.push_back(optionOfSupply(scenario, scenario.supplies[index], true));
    fillDefaults(scenario);
    return index;
}

int addCommitment(Scenario& scenario, const QString& cloud) {
    Supply commitment = blankSupply(SupplyKind::Committed, Tr::tr("Your commitment"));
    commitment.as<Commitment>().cloud = cloud;
    const int index = addToPlans(scenario, commitment);
    const QString id = scenario.supplies[index].id;
    setInput(scenario, priceInputOf(scenario, index),
             scenario.supply(cloud).as<OnDemand>().pricePerNodeHour.amount,
             presetBy(TR_LATER("The on-demand price, until you enter another")));
    if (std::ranges::none_of(scenario.options, [&id](const Option& option) {
            return option.planFrom && option.planFrom->contains(id);
        })) {
        scenario.options.push_back(optionOfSupply(scenario, scenario.supply(cloud), true));
        scenario.options.back().name = id;
    }
    fillDefaults(scenario);
    return index;
}

void dropGuessesBeside(Scenario& scenario, int commitment) {
    const Commitment quoted = scenario.supplies.at(commitment).as<Commitment>();
    for (int index = static_cast<int>(scenario.supplies.size()) - 1; index >= 0; --index) {
        const Supply& other = scenario.supplies[index];
        if (other.commitsTo(quoted.cloud) && other.blockMonths() == quoted.termMonths &&
            !isHeldAlready(scenario, other.id) && sizedOptionOf(scenario, other) < 0 &&
            inputOrigin(scenario, priceInputOf(scenario, index)).kind == Origin::Kind::Assumed) {
            removeSupply(scenario, index);
        }
    }
}

void addServersAlreadyOwned(Scenario& scenario) {
    const int index = static_cast<int>(scenario.supplies.size());
    scenario.supplies.push_back(
        blankSupply(SupplyKind::Owned, freeSupplyId(scenario, Tr::tr("Servers that you have"))));
    setInput(scenario, inputAt(scenario, &Hardware::gpu, index), scenario.referenceGpu,
             presetBy(TR_LATER("The same GPU that demand is counted in")));
    scenario.existing.push_back({scenario.supplies[index].id, 1, monthsPerYear});
    fillDefaults(scenario);
}

void addContractAlreadyHeld(Scenario& scenario, SupplyKind kind) {
    const int index = static_cast<int>(scenario.supplies.size());
    scenario.supplies.push_back(blankSupply(
        kind, freeSupplyId(scenario, kind == SupplyKind::Committed ? Tr::tr("Commitment that you have")
                                                                   : Tr::tr("Rental that you have"))));
    if (kind == SupplyKind::Committed) {
        scenario.supplies[index].as<Commitment>().cloud = scenario.todaysCloud();
    } else {
        setInput(scenario, inputAt(scenario, &Hardware::gpu, index), scenario.referenceGpu,
                 presetBy(TR_LATER("The same GPU that demand is counted in")));
    }
    scenario.existing.push_back({scenario.supplies[index].id, 1, monthsPerYear});
    fillDefaults(scenario);
}

bool isOnlyHeld(const Scenario& scenario, const QString& supply) {
    return isHeldAlready(scenario, supply) &&
           std::ranges::none_of(scenario.options, [&supply](const Option& option) {
               return option.planFrom.value_or(QStringList()).contains(supply) ||
                      std::ranges::count(option.blocks, supply, &Block::supply) > 0;
           });
}

void matchSellingOption(Scenario& scenario) {
    const QString id = "sell-existing";
    bool hasServers = false;
    bool hasPrices = true;
    for (const ExistingBlock& held : scenario.existing) {
        if (const auto* servers = scenario.supply(held.supply).find<Purchase>()) {
            hasServers = true;
            hasPrices = hasPrices && servers->salePricePerNode;
        }
    }
    const int index = scenario.optionIndex(id);
    if (index >= 0 && !(hasServers && hasPrices)) {
        removeOption(scenario, index);
    }
    if (index >= 0 || !hasServers || !hasPrices) {
        return;
    }
    Option option = blankOption(id);
    option.name = Tr::tr("Sell and replace");
    option.overflow = mainCloud(scenario);
    QStringList& planFrom = option.planFrom.emplace();
    for (const Supply& supply : scenario.supplies) {
        if (supply.comesInBlocks() && !isOnlyHeld(scenario, supply.id)) {
            planFrom << supply.id;
        }
    }
    scenario.options.push_back(option);
    setInput(scenario, inputAt(scenario, &Option::saleMonth, static_cast<int>(scenario.options.size()) - 1),
             0.0, presetBy(TR_LATER("Comes with this option")));
}

QString putQuoteInScenario(Scenario& scenario, const Quote& quote) {
    const SupplyKind kind = quote.supply().kind();
    const QString standard = supplyKinds().at(static_cast<size_t>(kind)).key;
    // A catalogue offer gets an option of its own, so that adopting it shows the figure of its row. So does a
    // quote in an open market, where a list price could otherwise hide it.
    int index =
        kind == SupplyKind::Cloud || scenario.market.isOpen || !quote.supply().as<Hardware>().offer.isEmpty()
            ? -1
            : scenario.supplyIndex(standard);
    if (index < 0 || scenario.supplies[index].kind() != kind || isHeldAlready(scenario, standard) ||
        isGiven(scenario.supplies[index], &Hardware::offer) ||
        inputOrigin(scenario, priceInputOf(scenario, index)).kind != Origin::Kind::Assumed) {
        const auto& hardware = quote.supply().as<Hardware>();
        index = addSupplyWithOption(scenario, kind, (hardware.provider + ' ' + hardware.gpu).trimmed());
    }
    const QString id = scenario.supplies[index].id;
    adoptQuote(scenario, index, quote);
    return id;
}

int ensureHostedApi(Scenario& scenario) {
    if (const QStringList apis = scenario.supplyIds(SupplyKind::Api); !apis.isEmpty()) {
        return scenario.supplyIndex(apis.first());
    }
    const QString id = freeOptionId(scenario, "hosted-api");
    const int index = addSupplyWithOption(scenario, SupplyKind::Api, "api");
    scenario.options.back().id = id;
    scenario.options.back().name.clear();
    return index;
}

void removeHostedApi(Scenario& scenario) {
    const QString api = scenario.supplyIds(SupplyKind::Api).value(0);
    if (api.isEmpty()) {
        return;
    }
    for (int option = static_cast<int>(scenario.options.size()) - 1; option >= 0; --option) {
        Option& each = scenario.options[option];
        if (each.hostedApi == api && (each.id == "on-demand" || each.id == "best-cloud")) {
            each.hostedApi.clear();
        } else if (each.hostedApi == api) {
            removeOption(scenario, option);
        }
    }
    removeSupply(scenario, scenario.supplyIndex(api));
}

std::optional<int> sizeInMind(const Scenario& scenario, const Supply& supply) {
    const int option = sizedOptionOf(scenario, supply);
    if (option < 0) {
        return std::nullopt;
    }
    return scenario.options[option].blocks.front().nodes * gpusInNodeOf(scenario, supply);
}

void setSizeInMind(Scenario& scenario, int supply, std::optional<int> gpus, const Ramp& ramp) {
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
        Option option = blankOption(freeOptionId(scenario, sizedOptionPrefix + source.id));
        option.overflow = source.is<Commitment>() ? source.as<Commitment>().cloud : mainCloud(scenario);
        scenario.options.push_back(std::move(option));
    }
    const int perNode = gpusInNodeOf(scenario, source);
    const int nodes =
        std::max((*gpus + perNode - 1) / perNode, ramp.isEmpty() ? source.delivery().minimumNodes : 0);
    scenario.options[index].blocks = {{source.id, nodes, scenario.earliestOrderMonth, true, ramp}};

    fillDefaults(scenario);
}

void setTodaysProvider(Scenario& scenario, const QString& provider) {
    const QString id = scenario.todaysCloud();
    const int cloud = scenario.supplyIndex(id);
    omitInput(scenario, inputAt(scenario, &Hardware::offer, cloud));
    changeInput(scenario, inputAt(scenario, &Place::provider, cloud), provider);
    refreshAssumed(scenario);
    for (const int years : {1, 3}) {
        const Supply standard = blankCommitment(id, years);
        const int index = scenario.supplyIndex(standard.id);
        const bool isListed = offerWithCommitment(*scenario.catalog, scenario.supply(id).as<OnDemand>(),
                                                  standard.blockMonths()) != nullptr;
        if (isListed && index < 0) {
            addToPlans(scenario, standard);
        } else if (!isListed && index >= 0 && !isHeldAlready(scenario, standard.id) &&
                   !inputOrigin(scenario, priceInputOf(scenario, index)).isOwn()) {
            removeSupply(scenario, index);
        }
    }
    fillDefaults(scenario);
}

} // namespace waterline
