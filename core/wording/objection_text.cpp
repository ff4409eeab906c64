#include "core/wording/objection_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"

#include <algorithm>

namespace waterline {

namespace {

QString describeObjection(const Scenario& scenario, const Objection& objection) {
    const Requirements& needs = scenario.requirements;
    const auto supply = [&]() -> const Supply& { return scenario.supplies.at(objection.subject); };
    const auto count = [](double number) { return static_cast<int>(number); };
    const QString budget = formatCompactMoney(scenario.capitalBudget.value_or(Money()), scenario.currency);
    switch (objection.id) {
    case Obstacle::RentedHardware:
        return Tr::tr("It uses rented hardware, and you must control the hardware.");
    case Obstacle::SharedHardware:
        return Tr::tr("It uses public cloud, and you must not share hardware.");
    case Obstacle::OtherCountry:
        return Tr::tr("It uses hardware in %1, and data must stay in %2.")
            .arg(objection.detail, needs.dataCountries);
    case Obstacle::UnknownCountry:
        return Tr::tr("Data must stay in %1, and it is not known where “%2” stands. Enter its country.")
            .arg(needs.dataCountries, supplyLabel(scenario.hardwareOf(supply())));
    case Obstacle::LateDelivery:
        return Tr::tr("Delivery takes %n month(s), and the deadline allows %1.", nullptr,
                      supply().delivery().leadMonths)
            .arg(needs.deadlineMonth.value_or(0));
    case Obstacle::LacksSkill:
        return Tr::tr("It needs more experience than the team has, and you cannot hire.");
    case Obstacle::LacksRoom:
        return Tr::tr("It needs room for servers, and you have none and cannot take on a site.");
    case Obstacle::NotForSale:
        return Tr::tr("“%1” follows an offer that is not for sale. Enter a quote for it.")
            .arg(supplyLabel(supply()));
    case Obstacle::OrderTooLarge:
        return Tr::tr("The price holds for no order over %n node(s).", nullptr,
                      supply().delivery().maximumNodes.value_or(0));
    case Obstacle::SiteFull:
        return Tr::tr("It needs room for %n server(s), and the site has power, cooling and racks for %1.",
                      nullptr, count(objection.value))
            .arg(count(objection.limit));
    case Obstacle::OrderTooSmall:
        return Tr::tr("The provider takes no order under %n node(s).", nullptr,
                      supply().delivery().minimumNodes);
    case Obstacle::OrderTooEarly:
        return Tr::tr("It orders before %1.").arg(scenario.timeline().monthName(scenario.earliestOrderMonth));
    case Obstacle::FailsInCase:
        return Tr::tr("It leaves demand unserved in the future “%1”.").arg(shortened(objection.detail));
    case Obstacle::PastHorizon:
        return Tr::tr("It signs a contract that runs past the horizon.");
    case Obstacle::OverBudget:
        return Tr::tr("It needs %1 of capital, and the budget is %2.")
            .arg(formatCompactMoney(Money(objection.value), scenario.currency), budget);
    case Obstacle::OverCapitalOfYear:
    case Obstacle::OverOperatingOfYear:
        return (objection.id == Obstacle::OverCapitalOfYear
                    ? Tr::tr("%1: it needs %2 of capital, and the budget is %3.")
                    : Tr::tr("%1: it needs %2 for operating, and the budget is %3."))
            .arg(scenario.timeline().yearName(objection.subject),
                 formatCompactMoney(Money(objection.value), scenario.currency),
                 formatCompactMoney(Money(objection.limit), scenario.currency));
    case Obstacle::NothingOrderable:
        return Tr::tr("Nothing can be ordered for it.");
    case Obstacle::Unserved:
        return Tr::tr("It leaves %1 GPU-hours (%2) unserved, so its cost is incomplete.")
            .arg(formatCompact(objection.value), formatSmallShare(objection.value / objection.limit));
    case Obstacle::NoPlace:
        return Tr::tr("It has no place where “%1” may run.")
            .arg(workloadLabel(scenario.workloads.at(objection.subject)));
    case Obstacle::ArrivesLate:
        return Tr::tr("Enough capacity arrives only in %1.")
            .arg(scenario.timeline().monthName(count(objection.value)));
    case Obstacle::SiteLimit:
        return Tr::tr("The site has room for %n server(s).", nullptr, count(objection.limit));
    case Obstacle::BudgetLimit:
        return Tr::tr("The capital budget is %1.").arg(budget);
    case Obstacle::NoOverflow:
        return Tr::tr("Its orders do not cover every peak, and it has no cloud for the rest.");
    case Obstacle::CloudCap:
        return Tr::tr("The cloud gives at most %n node(s) on demand.", nullptr,
                      supply().as<OnDemand>().maxOnDemandNodes.value_or(0));
    case Obstacle::NotInCloud:
        break;
    }
    return Tr::tr("Some work may not or cannot run in the cloud, and the orders do not cover it.");
}

} // namespace

QString describeObjections(const Scenario& scenario, const Objections& objections) {
    QStringList sentences;
    for (const Objection& objection : objections) {
        // The first year over a budget stands for the rest.
        const bool isYearly =
            objection.id == Obstacle::OverCapitalOfYear || objection.id == Obstacle::OverOperatingOfYear;
        if (!isYearly || &*std::ranges::find(objections, objection.id, &Objection::id) == &objection) {
            sentences << describeObjection(scenario, objection);
        }
    }
    sentences.removeDuplicates();
    return sentences.join(' ');
}

} // namespace waterline
