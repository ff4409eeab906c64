#include "core/analysis/rules.h"

#include "core/analysis/facility.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/cost/pools.h"
#include "core/scenario/labels.h"

#include <algorithm>

namespace waterline {
namespace {

/// The supplies that the option has or may order, its overflow included.
std::vector<const Supply*> suppliesInReach(const Scenario& scenario, const Option& option,
                                           const PricedPlan& priced) {
    std::vector<const Supply*> supplies;
    for (const LiveBlock& block : priced.liveBlocks) {
        supplies.push_back(&scenario.supplies[block.supply]);
    }
    const QStringList names =
        option.planFrom.value_or(QStringList()) + QStringList{option.overflow, option.hostedApi};
    for (const QString& name : names) {
        if (const Supply* supply = scenario.findSupply(name)) {
            supplies.push_back(supply);
        }
    }
    return supplies;
}

QString limitsOnOrders(const Scenario& scenario, const Option& option) {
    for (const QString& name : option.planFrom.value_or(QStringList())) {
        if (const auto limit = siteNodeLimit(*scenario.findSupply(name))) {
            return Tr::tr("The site has room for %n server(s).", nullptr, *limit);
        }
    }
    if (option.planFrom && scenario.capitalBudget) {
        return Tr::tr("The capital budget is %1.")
            .arg(formatCompactMoney(*scenario.capitalBudget, scenario.currency));
    }
    return {};
}

QString causeOfShortfall(const Scenario& scenario, const Option& option, const PricedPlan& priced) {
    const auto reach = suppliesInReach(scenario, option, priced);
    for (const Workload& workload : scenario.workloads) {
        if (!reach.empty() && std::ranges::none_of(reach, [&](const Supply* supply) {
                return mayRunOn(workload, option, supply->kind);
            })) {
            return Tr::tr("It has no place where “%1” may run.").arg(workloadLabel(workload));
        }
    }
    const auto last = std::ranges::find_if(priced.use.rbegin(), priced.use.rend(),
                                           [](const MonthUse& use) { return use.unservedGpuHours > 0; });
    const int shortMonths = static_cast<int>(priced.use.rend() - last);
    const auto arrivesThen = [shortMonths](const LiveBlock& block) {
        return block.firstMonth == shortMonths;
    };
    if (std::ranges::any_of(priced.liveBlocks, arrivesThen)) {
        return Tr::tr("Enough capacity arrives only in month %1.").arg(shortMonths);
    }
    if (QString limit = limitsOnOrders(scenario, option); !limit.isEmpty()) {
        return limit;
    }
    const Supply* cloud = scenario.findSupply(option.overflow);
    if (!cloud) {
        return Tr::tr("Its blocks do not cover every peak, and it has no cloud to overflow to.");
    }
    return cloud->maxOnDemandNodes
               ? Tr::tr("The cloud gives at most %n node(s) on demand.", nullptr, *cloud->maxOnDemandNodes)
               : Tr::tr("Some work may not or cannot run in the cloud, and the blocks do not cover it.");
}

QString describeShortfall(const Scenario& scenario, const Option& option, const PricedPlan& priced) {
    double demandGpuHours = 0;
    for (const MonthUse& use : priced.use) {
        demandGpuHours += use.demandGpuHours;
    }
    const double share = priced.unservedGpuHours / demandGpuHours;
    return Tr::tr("It leaves %1 GPU-hours (%2) unserved, so its cost is incomplete.")
               .arg(formatCompact(priced.unservedGpuHours), formatPercent(share, share < 0.01 ? 2 : 0)) +
           ' ' + causeOfShortfall(scenario, option, priced);
}

void addLimitObjections(QStringList& objections, const Scenario& scenario, const PricedPlan& priced) {
    for (const LiveBlock& block : priced.liveBlocks) {
        const Supply& supply = scenario.supplies[block.supply];
        if (block.isExisting) {
            continue;
        }
        objections << objectionsToSupply(scenario, supply);
        const auto limit = siteNodeLimit(supply);
        if (const int nodes = limit ? mostLiveNodes(priced, block.supply) : 0; nodes > limit.value_or(0)) {
            objections
                << Tr::tr("It needs room for %n server(s), and the site has power, cooling and racks for %1.",
                          nullptr, nodes)
                       .arg(*limit);
        }
        if (block.nodes < supply.minimumNodes) {
            objections << Tr::tr("The provider takes no order under %n node(s).", nullptr,
                                 supply.minimumNodes);
        }
        if (block.orderMonth < scenario.earliestOrderMonth) {
            objections << Tr::tr("It orders before month %1.").arg(scenario.earliestOrderMonth);
        }
        if (scenario.noContractPastHorizon && block.fullEndMonth > block.endMonth &&
            (supply.kind != SupplyKind::Owned || supply.financing == Financing::Lease)) {
            objections << Tr::tr("It signs a contract that runs past the horizon.");
        }
    }
    if (scenario.capitalBudget && capitalSpend(priced.ledger) > *scenario.capitalBudget + Money(0.005)) {
        objections << Tr::tr("It needs %1 of capital, and the budget is %2.")
                          .arg(formatCompactMoney(capitalSpend(priced.ledger), scenario.currency),
                               formatCompactMoney(*scenario.capitalBudget, scenario.currency));
    }
}

/// A planned option that could order nothing would otherwise pass for the cloud under another name.
QStringList objectionsToEmptyPlan(const Scenario& scenario, const Option& option, const PricedPlan& priced) {
    QStringList objections;
    for (const QString& name : *option.planFrom) {
        const QStringList own = objectionsToSupply(scenario, *scenario.findSupply(name));
        if (own.isEmpty()) {
            const QString limit = limitsOnOrders(scenario, option);
            const bool leansOnBridge =
                !option.bridge.isEmpty() && !limit.isEmpty() && priced.ledger.has(Line::OnDemand);
            return leansOnBridge ? QStringList{Tr::tr("Nothing can be ordered for it.") + ' ' + limit}
                                 : QStringList();
        }
        objections << own;
    }
    return objections;
}

} // namespace

Money capitalSpend(const Ledger& ledger) {
    return ledger.sum([](Line line) { return activityOf(line) == Activity::Capital; }, ledger.horizon());
}

QStringList objectionsToSupply(const Scenario& scenario, const Supply& supply) {
    const Requirements& needs = scenario.requirements;
    const QString& country = scenario.hardwareOf(supply).country;
    const bool isOwned = supply.kind == SupplyKind::Owned;
    QStringList objections;
    if (needs.needsPhysicalControl && !isOwned) {
        objections << Tr::tr("It uses rented hardware, and you must control the hardware.");
    } else if (needs.needsSingleTenant && !isOwned && supply.kind != SupplyKind::Dedicated) {
        objections << Tr::tr("It uses public cloud, and you must not share hardware.");
    }
    if (!needs.dataCountry.isEmpty() && !country.isEmpty() && country != needs.dataCountry) {
        objections
            << Tr::tr("It uses hardware in %1, and data must stay in %2.").arg(country, needs.dataCountry);
    }
    if (needs.deadlineMonth && supply.leadMonths > *needs.deadlineMonth) {
        objections << Tr::tr("Delivery takes %n month(s), and the deadline allows %1.", nullptr,
                             supply.leadMonths)
                          .arg(*needs.deadlineMonth);
    }
    const TeamSkill needed = isOwned                                ? TeamSkill::Experienced
                             : supply.kind == SupplyKind::Dedicated ? TeamSkill::Some
                                                                    : TeamSkill::None;
    if (needs.mustUsePresentTeam && needs.teamSkill < needed) {
        objections << Tr::tr("It needs more experience than the team has, and you cannot hire.");
    }
    if (needs.mustUsePresentFacility && needs.facility == Facility::None && isOwned) {
        objections << Tr::tr("It needs room for servers, and you have none and cannot take on a site.");
    }
    return objections;
}

QStringList objectionsToPlan(const Scenario& scenario, const Plan& plan, const PricedPlan& priced) {
    const Option& option = scenario.options.at(plan.option);
    QStringList objections;
    if (priced.unservedGpuHours > 0) {
        objections << describeShortfall(scenario, option, priced);
    }
    // A bridge is where the work runs today, until delivery, so the requirements do not bar it.
    for (const QString& name : {plan.blocks.empty() ? option.cloud() : option.overflow, option.hostedApi}) {
        const int supply = scenario.supplyIndex(name);
        const auto isUsed = [supply](const MonthUse& use) { return use.supplies[supply].servedGpuHours > 0; };
        if (supply >= 0 && std::ranges::any_of(priced.use, isUsed)) {
            objections << objectionsToSupply(scenario, scenario.supplies[supply]);
        }
    }
    if (option.planFrom && plan.blocks.empty()) {
        objections << objectionsToEmptyPlan(scenario, option, priced);
    }
    addLimitObjections(objections, scenario, priced);
    objections.removeDuplicates();
    return objections;
}

} // namespace waterline
