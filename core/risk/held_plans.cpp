#include "core/risk/held_plans.h"

#include "core/analysis/rules.h"
#include "core/base/errors.h"

#include <algorithm>
#include <limits>

namespace waterline {
namespace {

double peakOfMonth(const Demand& demand, int month) {
    return month < demand.months() ? std::ranges::max(demand.hours(month)) : 0;
}

bool hasMovingLimits(const Scenario& scenario) {
    return scenario.capitalBudget || scenario.requirements.deadlineMonth || scenario.noContractPastHorizon ||
           std::ranges::any_of(scenario.supplies, [&](const Supply& supply) {
               return supply.siteKw || supply.siteRacks || supply.siteCoolingKw ||
                      !objectionsToSupply(scenario, supply).isEmpty();
           });
}

bool breaksRule(const Scenario& scenario, const Plan& plan, PricedPlan priced) {
    for (MonthUse& month : priced.use) {
        month.unservedGpuHours = 0;
    }
    return !objectionsToPlan(scenario, plan, priced).isEmpty();
}

} // namespace

bool isCheaper(const Standing& one, const Standing& other) {
    return one.presentCost < other.presentCost - magnitude(other.presentCost) * 1e-11;
}

std::optional<int> cheapestOf(std::span<const Standing> standings) {
    std::optional<int> cheapest;
    for (int option = 0; option < std::ssize(standings); ++option) {
        if (standings[option].isEligible &&
            (!cheapest || isCheaper(standings[option], standings[*cheapest]))) {
            cheapest = option;
        }
    }
    return cheapest;
}

std::optional<int> twinOf(const Evaluation& evaluation, int option) {
    return evaluation.options[option].sameAs;
}

int standInFor(const Evaluation& evaluation, int option) {
    const int first = twinOf(evaluation, option).value_or(option);
    for (int other = first; other < std::ssize(evaluation.options); ++other) {
        if (twinOf(evaluation, other).value_or(other) == first &&
            !evaluation.scenario.options[other].overflow.isEmpty()) {
            return other;
        }
    }
    return first;
}

std::vector<int> distinctOptions(const Evaluation& evaluation) {
    std::vector<int> options;
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        if (!twinOf(evaluation, option)) {
            options.push_back(option);
        }
    }
    return options;
}

HeldPlans::HeldPlans(const Evaluation& evaluation)
    : m_evaluation(evaluation), m_hasLimits(hasMovingLimits(evaluation.scenario)) {
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        if (const std::optional<int> twin = twinOf(evaluation, option)) {
            m_contenderOf.push_back(m_contenderOf[*twin]);
            continue;
        }
        const Plan& plan = evaluation.plans[standInFor(evaluation, option)];
        m_contenderOf.push_back(m_contenders.size());
        m_contenders.push_back({LaterOrders(evaluation.scenario, plan),
                                breaksRule(evaluation.scenario, plan, evaluation.options[plan.option])});
        for (const int month : m_contenders.back().orders.monthsWatched()) {
            m_forecastPeaks[month] = peakOfMonth(evaluation.demand, month);
        }
    }
}

Plans HeldPlans::contendersIn(const Scenario& world, const Demand& demand) const {
    Surprises surprises;
    for (const auto& [month, forecast] : m_forecastPeaks) {
        surprises[month] = forecast > 0 ? peakOfMonth(demand, month) / forecast : 1;
    }
    Plans plans;
    plans.reserve(m_contenders.size());
    for (const Contender& contender : m_contenders) {
        Plan plan = contender.orders.adapted(surprises);
        // Nobody orders more than the site or the budget allows.
        if (m_hasLimits && plan != contender.orders.planned() &&
            breaksRule(world, plan, pricePlan(world, demand, plan))) {
            plan = contender.orders.planned();
        }
        plans.push_back(std::move(plan));
    }
    return plans;
}

Plans HeldPlans::plansIn(const Scenario& world, const Demand& demand) const {
    const Plans distinct = contendersIn(world, demand);
    Plans plans;
    for (const size_t contender : m_contenderOf) {
        plans.push_back({static_cast<int>(plans.size()), distinct[contender].blocks});
    }
    return plans;
}

Standings HeldPlans::price(const Scenario& world, const Demand& demand) const {
    const Plans plans = contendersIn(world, demand);
    const std::vector<PlanCost> costs = presentCosts(world, demand, plans);
    Standings standings;
    standings.reserve(m_contenderOf.size());
    for (const size_t index : m_contenderOf) {
        const Plan& plan = plans[index];
        const bool isBarred = m_hasLimits ? breaksRule(world, plan, pricePlan(world, demand, plan))
                                          : m_contenders[index].breaksRule;
        standings.push_back({costs[index].presentCost, !isBarred && costs[index].unservedGpuHours == 0});
    }
    return standings;
}

Standings HeldPlans::standingsIn(const Scenario& world) const {
    try {
        return price(world, Demand(world, &m_evaluation.demand));
    } catch (const InputError&) {
        // A model that fits no longer, say.
        return Standings(m_contenderOf.size(), {Money(std::numeric_limits<double>::quiet_NaN()), false});
    }
}

} // namespace waterline
