#include "core/risk/held_plans.h"

#include "core/base/errors.h"
#include "core/base/rounding.h"
#include "core/planning/limits.h"

#include <algorithm>
#include <limits>

namespace waterline {
namespace {

Plans distinctPlans(const Evaluation& evaluation) {
    Plans plans;
    for (const int option : distinctOptions(evaluation)) {
        plans.push_back(evaluation.plans[standInFor(evaluation, option)]);
    }
    return plans;
}

} // namespace

std::optional<int> cheapestOf(std::span<const Standing> standings) {
    std::optional<int> cheapest;
    for (int option = 0; option < std::ssize(standings); ++option) {
        if (standings[option].isEligible &&
            (!cheapest || isCheaper(standings[option].presentCost, standings[*cheapest].presentCost))) {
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
    : m_evaluation(evaluation), m_rule(evaluation.model, distinctPlans(evaluation)) {
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        if (const std::optional<int> twin = twinOf(evaluation, option)) {
            m_contenderOf.push_back(m_contenderOf[*twin]);
            continue;
        }
        const Plan& plan = evaluation.plans[standInFor(evaluation, option)];
        m_contenderOf.push_back(m_isBarred.size());
        const size_t moving =
            m_rule.hasLimits() ? breachesOf(evaluation.model, Fleet(evaluation.model, plan)).size() : 0;
        m_isBarred.push_back(evaluation.objectionsIfServed(plan.option).size() > moving);
    }
}

Plans HeldPlans::plansIn(const Model& world) const {
    const Plans distinct = m_rule.plansIn(world);
    Plans plans;
    for (const size_t contender : m_contenderOf) {
        plans.push_back(distinct[contender]);
        plans.back().option = static_cast<int>(plans.size()) - 1;
    }
    return plans;
}

Standings HeldPlans::price(const Model& world) const {
    const Plans plans = m_rule.plansIn(world);
    const std::vector<PlanCost> costs = presentCosts(world, plans);
    Standings standings;
    standings.reserve(m_contenderOf.size());
    for (const size_t index : m_contenderOf) {
        const bool isBarred = m_isBarred[index] || (m_rule.hasLimits() && breaksLimit(world, plans[index]));
        standings.push_back({costs[index].presentCost, !isBarred && costs[index].isComplete()});
    }
    return standings;
}

Standings HeldPlans::standingsIn(const Scenario& world, std::span<const double> rentFactors) const {
    try {
        // Borrowed, since a copy would cost as much as the pricing.
        Model model = m_evaluation.model.varied({std::shared_ptr<void>(), &world});
        if (!rentFactors.empty()) {
            model.swayRents(rentFactors);
        }
        return price(model);
    } catch (const InputError&) {
        // A model that fits no longer, say.
        return Standings(m_contenderOf.size(), {Money(std::numeric_limits<double>::quiet_NaN()), false});
    }
}

} // namespace waterline
