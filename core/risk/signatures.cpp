#include "core/risk/signatures.h"

#include "core/base/parallel.h"
#include "core/inputs/editing.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr size_t mostOtherOffers = 3;

/// The cheapest eligible planned option that may order this supply; with -1, any supply.
std::optional<int> optionOrdering(const Evaluation& evaluation, int supply) {
    std::optional<int> best;
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        const Route& route = evaluation.model.route(option);
        const bool may = route.isPlanned && route.overflows &&
                         (supply < 0 || std::ranges::count(route.planFrom, supply) > 0) &&
                         evaluation.options[option].isEligible();
        const auto rank = [&](int index) {
            return std::pair(std::round(evaluation.options[index].expectedCost.amount),
                             -std::ssize(evaluation.model.route(index).planFrom));
        };
        best = may && (!best || rank(option) < rank(*best)) ? option : best;
    }
    return best;
}

/// The best single order of it today, renewed as it ends, with that plan's cost.
std::optional<std::pair<Money, Plan>> bestSingleOrder(const Evaluation& evaluation, int supply) {
    const Model& model = evaluation.model;
    const Source& source = model.source(supply);
    const std::optional<int> option = optionOrdering(evaluation, supply);
    const std::optional<LiveBlock> block = placeOrder(model, {supply, 1, 0});
    if (!option || !block || !source.mayBeOrdered || source.availableFrom > 0 ||
        model.earliestOrder(*option, supply) > 0 || source.capacityOfNode() <= 0) {
        return {};
    }
    const double peak =
        std::ranges::max(model.demand().hours(block->firstMonth + (block->endMonth - block->firstMonth) / 2));
    const auto most =
        static_cast<int>(std::clamp(std::ceil(peak / source.capacityOfNode()), 1.0 * source.minimumNodes,
                                    1.0 * std::max(source.maximumNodes, source.minimumNodes)));
    Plans trials;
    for (int nodes = most; nodes >= source.minimumNodes && trials.size() < 12;
         nodes = std::min(nodes - 1, nodes * 5 / 6)) {
        trials.push_back({*option, {{supply, nodes, 0, true}}, evaluation.plans[*option].addedClouds});
    }
    const std::vector<PlanCost> costs = presentCosts(model, trials);
    const auto best = std::ranges::min_element(costs, {}, &PlanCost::presentCost);
    Plan plan{*option, {{supply, trials[best - costs.begin()].orders.front().nodes, 0}}};
    return breaksLimit(model, plan) ? std::nullopt
                                    : std::optional(std::pair(best->presentCost, std::move(plan)));
}

} // namespace

Signature signatureOf(const Model& model, const Plan& plan) {
    std::map<int, double> capacity;
    for (const Order& order : plan.orders) {
        if (order.month == 0) {
            capacity[order.supply] += order.nodes * model.source(order.supply).capacityOfNode();
        }
    }
    if (capacity.empty()) {
        Signature signature{-1, model.cloudsOf(plan)};
        signature.places.push_back(model.route(plan.option).api);
        return signature;
    }
    return {std::ranges::max_element(capacity, {}, [&model](const auto& order) {
                return std::pair(order.second, -model.source(order.first).rank);
            })->first};
}

EvaluationPtr evaluateVariants(const Evaluation& evaluation, size_t kept,
                               const std::vector<std::pair<QString, Plan>>& variants) {
    Scenario scenario = evaluation.scenario;
    Plans plans(evaluation.plans.begin(), evaluation.plans.begin() + static_cast<std::ptrdiff_t>(kept));
    scenario.options.resize(kept);
    scenario.baseline = kept > 0 ? scenario.baseline : QString();
    if (!evaluation.weighsCases()) {
        scenario.cases.clear();
    }
    for (const auto& [id, variant] : variants) {
        Option option = evaluation.scenario.options[variant.option];
        option.id = freeOptionId(scenario, id);
        option.name.clear();
        Plan& plan = plans.emplace_back(variant);
        plan.option = static_cast<int>(scenario.options.size());
        for (Plan& there : plan.inCases) {
            there.option = plan.option;
        }
        scenario.options.push_back(std::move(option));
    }
    return evaluatePlans(Model(std::move(scenario), &evaluation.model), std::move(plans), Detail::Quick);
}

EvaluationPtr withRivals(const Evaluation& evaluation, Progress* progress) {
    const Model& model = evaluation.model;
    const int own =
        evaluation.recommended ? signatureOf(model, evaluation.plans[*evaluation.recommended]).supply : -1;
    std::vector<std::pair<Money, Plan>> orders;
    for (const int supply : model.servingOrder()) {
        if (const auto order = supply != own && evaluation.recommended ? bestSingleOrder(evaluation, supply)
                                                                       : std::nullopt) {
            orders.push_back(*order);
        }
    }
    std::ranges::stable_sort(orders, {}, [](const auto& order) { return order.first; });
    orders.resize(std::min(orders.size(), mostOtherOffers));
    std::vector<std::pair<QString, Plan>> rivals;
    for (const auto& order : orders) {
        rivals.emplace_back("rival", order.second);
    }
    if (const std::optional<int> option = optionOrdering(evaluation, -1); option && own >= 0) {
        rivals.emplace_back("rival", Plan{*option});
    }
    // Later orders follow the quick rule in the draws, so the forecast's are enough.
    const Futures forecast{{Share(1), model}};
    inParallel(
        static_cast<int>(rivals.size()),
        [&](int rival) {
            rivals[rival].second = completeInFutures(forecast, rivals[rival].second, 1, progress);
        },
        progress);
    return evaluateVariants(evaluation, evaluation.options.size(), rivals);
}

} // namespace waterline
