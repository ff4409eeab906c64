#include "core/analysis/planner.h"

#include "core/analysis/plan_search.h"

#include <algorithm>

namespace waterline {
namespace {

bool isPlanned(const Option& option) {
    return option.planFrom && !option.planFrom->isEmpty();
}

/// `others` are plans of options with fewer supplies to choose from, which this one must not lose to.
Plan searchPlan(const PlanSpace& space, int option, DemandSampler& sampler, const Plans& others,
                Progress* progress) {
    if (space.candidates.empty()) {
        return {option, space.signedBlocks};
    }
    std::vector<Orders> seeds;
    for (const Plan& other : others) {
        if (const auto orders = ordersOf(space, other.blocks); orders && !other.blocks.empty()) {
            seeds.push_back(*orders);
        }
    }
    return {option, blocksOf(space, searchOrders(space, sampler, seeds, progress))};
}

} // namespace

Plans planOptions(const Scenario& scenario, const Demand& demand, Progress* progress) {
    Plans plans;
    std::vector<int> planned;
    for (int index = 0; index < std::ssize(scenario.options); ++index) {
        plans.push_back({index, scenario.options[index].blocks});
        if (isPlanned(scenario.options[index])) {
            planned.push_back(index);
        }
    }
    if (planned.empty()) {
        return plans;
    }
    std::ranges::stable_sort(planned, {},
                             [&scenario](int index) { return scenario.options[index].planFrom->size(); });
    DemandSampler sampler(demand);
    for (const int index : planned) {
        Plans others;
        std::ranges::copy_if(plans, std::back_inserter(others), [&](const Plan& plan) {
            const Option& other = scenario.options[plan.option];
            return isPlanned(other) && other.overflow == scenario.options[index].overflow;
        });
        plans[index] =
            searchPlan(planSpaceOf(scenario, demand, index, {}, 0), index, sampler, others, progress);
    }
    return plans;
}

Plan planOption(const Scenario& scenario, const Demand& demand, int option,
                const std::vector<Block>& signedBlocks, int fromMonth, Progress* progress) {
    if (!scenario.options.at(option).planFrom) {
        return {option, scenario.options[option].blocks};
    }
    DemandSampler sampler(demand);
    return searchPlan(planSpaceOf(scenario, demand, option, signedBlocks, fromMonth), option, sampler, {},
                      progress);
}

Plans carryPlans(const Scenario& scenario, const Scenario& earlier, const Plans& earlierPlans) {
    Plans plans;
    for (int index = 0; index < std::ssize(scenario.options); ++index) {
        const Option& option = scenario.options[index];
        const int before = earlier.optionIndex(option.id);
        Plan plan{index, option.planFrom && before >= 0 ? earlierPlans.at(before).blocks : option.blocks};
        std::erase_if(plan.blocks, [&](const Block& block) {
            const Supply* supply = scenario.findSupply(block.supply);
            return option.planFrom && (!supply || !option.planFrom->contains(block.supply) ||
                                       block.orderMonth + supply->leadMonths >= scenario.horizonMonths);
        });
        plans.push_back(std::move(plan));
    }
    return plans;
}

} // namespace waterline
