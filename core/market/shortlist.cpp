#include "core/market/shortlist.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/price_units.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/cases.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"
#include "core/market/dominance.h"
#include "core/market/screening.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace waterline {

namespace {

QString idOf(const Offer& offer) {
    if (offer.kind == OfferKind::Dedicated) {
        return QString("%1 %2 %3m").arg(offer.provider, offer.gpu, QString::number(offer.termMonths)) +
               (offer.minimumGpus > 8 ? QString(" %1+").arg(offer.minimumGpus) : QString());
    }
    if (offer.kind == OfferKind::Server) {
        return offer.product.contains(offer.gpu.section(' ', 0, 0)) ? offer.product
                                                                    : offer.product + ' ' + offer.gpu;
    }
    return (offer.provider + ' ' + QString(offer.product).remove("per GPU ") + ' ' +
            (countryOfCloudRegion(offer.region).isEmpty() ? QString() : offer.region))
        .trimmed();
}

void addOffer(Scenario& scenario, const Offer& offer) {
    const QString id = freeSupplyId(scenario, idOf(offer));
    const int index = static_cast<int>(scenario.supplies.size());
    scenario.supplies.push_back(blankSupply(supplyKindFor(offer.kind), id));
    setInput(scenario, inputAt(scenario, &Hardware::offer, index), offer.id,
             {Origin::Kind::Assumed, derivedBy(TR_LATER("From the market's shortlist"))});
    for (const int years : {1, 3}) {
        if (listsCommitment(*scenario.catalog, offer, years * monthsPerYear)) {
            scenario.supplies.push_back(blankCommitment(id, years));
        }
    }
    std::for_each(scenario.supplies.begin() + index, scenario.supplies.end(),
                  [](Supply& supply) { supply.isFromMarket = true; });
}

/// With every offer that passes the screen and is the cheapest of its like.
Scenario withOffers(Scenario scenario) {
    std::map<std::tuple<OfferKind, QString, int, int, int, QString, double, bool, bool>, const Offer*>
        cheapest;
    const QString today = scenario.todaysCloud();
    const QString todaysProvider = today.isEmpty() ? QString() : scenario.supply(today).as<Place>().provider;
    for (const Offer& offer : scenario.catalog->offers) {
        const auto isListed = [&offer](const Supply& supply) {
            return supply.is<Hardware>() && supply.as<Hardware>().offer == offer.id && supply.is<OnDemand>();
        };
        if (screenOffer(scenario, offer) == Screen::Passes &&
            std::ranges::none_of(scenario.supplies, isListed)) {
            const Offer*& known =
                cheapest[{offer.kind, offer.gpu, offer.gpusPerNode, offer.termMonths, offer.minimumGpus,
                          countryOfCloudRegion(offer.region), offer.networkGbps.value_or(0),
                          offer.threeYearPrice.has_value(), offer.provider == todaysProvider}];
            known = known && known->price <= offer.price ? known : &offer;
        }
    }
    scenario.options = {blankOption("trial")};
    scenario.baseline.clear();
    for (const auto& [like, offer] : cheapest) {
        addOffer(scenario, *offer);
    }
    fillDefaults(scenario);
    return scenario;
}

bool isChosen(const Scenario& scenario, const Supply& supply) {
    return isGiven(supply, &Hardware::offer) || isGiven(supply, &Hardware::gpu) ||
           supply.isGiven(priceInputOf(scenario, scenario.supplyIndex(supply.id)).spec->key);
}

bool isInUse(const Scenario& scenario, const Supply& supply) {

    const bool isChanged = std::ranges::any_of(specsOf(supply), [&supply](const InputSpec* spec) {
        return supply.isGiven(spec->key) && spec->member != &Term::termMonths;
    });
    return isChanged || !supply.ranges.isEmpty() || isHeldAlready(scenario, supply.id) ||
           std::ranges::any_of(
               scenario.workloads,
               [&supply](const Workload& workload) { return workload.speeds.contains(supply.id); }) ||
           std::ranges::any_of(scenario.options, [&supply](const Option& option) {
               return option.clouds().contains(supply.id) ||
                      std::ranges::count(option.blocks, supply.id, &Block::supply) > 0;
           });
}

/// The ids of the shortlist's supplies that the user has made their own, with their clouds.
QStringList suppliesInUse(const Scenario& scenario) {
    QStringList ids;
    for (const Supply& supply : scenario.supplies) {
        if (supply.isFromMarket && isInUse(scenario, supply)) {
            ids << supply.id << scenario.hardwareOf(supply).id;
        }
    }
    return ids;
}

void removeShortlist(Scenario& scenario, const QStringList& kept) {
    for (int index = static_cast<int>(scenario.supplies.size()) - 1; index >= 0; --index) {
        const Supply& supply = scenario.supplies[index];
        if (supply.isFromMarket && !kept.contains(supply.id) &&
            !kept.contains(scenario.hardwareOf(supply).id)) {
            removeSupply(scenario, index);
        }
    }
}

/// Changes to offers that have left the shortlist are dropped.
Scenario withCasesOf(const Scenario& before, Scenario after) {
    after.cases = before.cases;
    for (const Supply& supply : before.supplies) {
        if (after.supplyIndex(supply.id) < 0) {
            redirectCases(after, "supplies." + supply.id + '.', {});
        }
    }
    return after;
}

/// Returns the ids of the steps that were missing.
QStringList addLadder(Scenario& scenario) {
    QStringList added;
    const auto addAfter = [&](const QString& id, const QString& before) {
        if (scenario.optionIndex(id) < 0 && !scenario.todaysCloud().isEmpty()) {
            added << id;
            Option option = blankOption(id);
            option.planFrom.emplace();
            option.overflow = scenario.todaysCloud();
            const int place = scenario.optionIndex(before);
            scenario.options.insert(place < 0 ? scenario.options.end() : scenario.options.begin() + place + 1,
                                    option);
        }
    };
    addAfter("move", "best-cloud");
    addAfter("dedicated", "move");
    addAfter("on-premises", "dedicated");
    addAfter("hybrid", "on-premises");
    addAfter("same-gpu", "hybrid");
    for (int index = 0; Option& option : scenario.options) {
        if (option.id == "on-premises" && option.planFrom && option.overflow.isEmpty()) {
            std::swap(option.overflow, option.bridge);
        }
        if ((option.id == "on-premises" || option.id == "hybrid" || option.id == "same-gpu") &&
            option.planFrom) {
            setInput(scenario, inputAt(scenario, &Option::mayRetire, index), true,
                     {Origin::Kind::Assumed, derivedBy(TR_LATER("From the market's shortlist"))});
        }
        ++index;
    }
    return added;
}

/// Whether a step of the ladder plans from this supply. Empty for an option that is no step.
std::optional<bool> isOnStep(const Scenario& scenario, const Option& option, const Supply& supply) {
    if (option.id == "same-gpu") {
        return scenario.catalog->findGpu(scenario.hardwareOf(supply).as<Hardware>().gpu) ==
               scenario.catalog->findGpu(scenario.referenceGpu);
    }
    if (option.id == "hybrid" || option.id == "hosted-api" || option.saleMonth) {
        return true;
    }
    const std::map<QString, SupplyKind> kinds{{"move", SupplyKind::Committed},
                                              {"dedicated", SupplyKind::Dedicated},
                                              {"on-premises", SupplyKind::Owned}};
    const auto kind = kinds.find(option.id);
    return kind == kinds.end() ? std::nullopt
                               : std::optional(supply.is<OnDemand>() || supply.kind() == kind->second);
}

/// Whether it is only a default, on an offer that the user would not buy.
bool isScreenedOut(const Scenario& scenario, const Supply& supply) {
    const Offer* offer = supply.is<Hardware>() ? offerOf(scenario, supply) : nullptr;
    return offer && !isChosen(scenario, supply) && screenOffer(scenario, *offer) != Screen::Passes;
}

void matchOptions(Scenario& scenario, const QStringList& choosers, const QStringList& newSteps) {
    for (Option& option : scenario.options) {
        for (const Supply& supply : scenario.supplies) {
            if (!option.planFrom || supply.is<HostedApi>() || isOnlyHeld(scenario, supply.id)) {
                continue;
            }
            std::optional<bool> isOn = isOnStep(scenario, option, supply);
            const bool isStandard = supply.id == "owned" || supply.id == "dedicated";
            const bool isBarred = isOn && isStandard && isScreenedOut(scenario, supply);
            isOn = isBarred ? false : isOn;
            // The user's own supplies stay on the steps that they were put on.
            const bool joins = supply.isFromMarket || isStandard || newSteps.contains(option.id) ||
                               option.id == "move" || option.id == "same-gpu" ||
                               (option.id == "hybrid" && supply.is<OnDemand>());
            QStringList& list = supply.is<OnDemand>() ? option.overflowFrom : *option.planFrom;
            if (supply.is<OnDemand>() && (option.overflow.isEmpty() || option.clouds().contains(supply.id))) {
                continue;
            }
            if (isOn.value_or(supply.is<OnDemand>() && choosers.contains(option.id)) && joins &&
                !list.contains(supply.id)) {
                list << supply.id;
            } else if (isBarred || (isOn == false && option.id == "same-gpu")) {
                list.removeAll(supply.id);
            }
        }
    }
}

} // namespace

void refreshMarket(Scenario& scenario) {
    const bool hadShortlist = std::ranges::any_of(scenario.supplies, &Supply::isFromMarket);
    const bool isOpen = scenario.market.isOpen && scenario.defaults == Defaults::Typical;
    if (!isOpen && !hadShortlist) {
        return;
    }
    Scenario next = scenario;
    next.cases.clear();
    QStringList choosers;
    for (const Option& option : scenario.options) {
        choosers << (option.overflowFrom.isEmpty() ? QString() : option.id);
    }
    removeShortlist(next, suppliesInUse(next));
    if (!isOpen) {
        for (const QString id : {"move", "same-gpu"}) {
            if (const int index = next.optionIndex(id); index >= 0) {
                removeOption(next, index);
            }
        }
        scenario = withCasesOf(scenario, std::move(next));
        return;
    }
    const QStringList newSteps =
        next.optionIndex("move") < 0 && !hadShortlist ? addLadder(next) : QStringList();
    Scenario trial = withOffers(next);
    // A scenario that is being typed may not hold together yet; it keeps its shortlist until it does.
    if (std::ranges::any_of(findProblems(trial),
                            [](const Problem& problem) { return problem.key != "supplies"; })) {
        return;
    }
    try {
        std::set<int> kept;
        for (const int supply : unbeatenSupplies(Model(trial))) {
            const auto isSame = [&](const Supply& other) {
                return other.isFromMarket && other.is<Hardware>() && trial.supplies[supply].is<Hardware>() &&
                       other.as<Hardware>().offer == trial.supplies[supply].as<Hardware>().offer;
            };
            // A few places stay free for the user's quotes.
            if (supply >= std::ssize(next.supplies) && next.supplies.size() + kept.size() < maxSupplies - 6 &&
                std::ranges::none_of(next.supplies, isSame)) {
                kept.insert(supply);
            }
        }
        for (const int supply : kept) {
            next.supplies.push_back(trial.supplies[supply]);
        }
    } catch (const InputError&) {
        return;
    }
    matchOptions(next, choosers, newSteps);
    fillDefaults(next);
    scenario = withCasesOf(scenario, std::move(next));
}

std::optional<EmptyMarket> whyMarketIsEmpty(const Scenario& scenario) {
    if (!scenario.market.isOpen || std::ranges::any_of(scenario.supplies, &Supply::isFromMarket)) {
        return {};
    }
    EmptyMarket empty{.trial = withOffers(scenario)};
    std::map<Obstacle, int> counts;
    std::map<Obstacle, std::pair<double, Objection>> nearest;
    for (auto supply = static_cast<int>(scenario.supplies.size()); supply < std::ssize(empty.trial.supplies);
         ++supply) {
        const auto* hardware = empty.trial.supplies[supply].find<Hardware>();
        const Objections objections = hardware ? objectionsToSupply(empty.trial, supply) : Objections();
        if (hardware && objections.empty()) {
            return {};
        }
        for (const Objection& objection : objections) {
            ++counts[objection.id];
            const double price =
                1e9 * static_cast<double>(objections.size()) +
                usualQuote(offerKindOf(empty.trial.supplies[supply].kind()), hardware->gpusPerNode,
                           Money(inputNumber(empty.trial, priceInputOf(empty.trial, supply))))
                        .amount /
                    hardware->speed;
            if (!nearest.contains(objection.id) || price < nearest[objection.id].first) {
                nearest[objection.id] = {price, objection};
            }
        }
    }
    if (counts.empty()) {
        return {};
    }
    const auto& [rule, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    empty.rule = nearest[rule].second;
    empty.removed = count;
    empty.nearest = empty.trial.supplies[empty.rule.subject].id;
    return empty;
}

bool movesShortlist(const Scenario& before, const Scenario& after) {
    const auto partsOf = [](const Scenario& scenario) {
        QStringList own;
        for (const Supply& supply : scenario.supplies) {
            if (const auto* hardware = supply.find<Hardware>(); hardware && !supply.isFromMarket) {
                own << supply.id << QString::number(isChosen(scenario, supply) ? 1 : 0) << hardware->offer
                    << hardware->provider << hardware->gpu;
            }
        }
        const Requirements& needs = scenario.requirements;
        return std::tuple(own, scenario.market, scenario.referenceGpu, scenario.region,
                          scenario.horizonMonths, needs.dataCountries, needs.needsPhysicalControl,
                          needs.needsSingleTenant, needs.deadlineMonth, needs.mustUsePresentTeam,
                          needs.mustUsePresentFacility, needs.teamSkill, needs.facility);
    };
    return before.workloads != after.workloads || partsOf(before) != partsOf(after);
}

} // namespace waterline
