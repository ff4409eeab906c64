#include "core/planning/futures.h"

#include "core/base/parallel.h"
#include "core/inputs/cases.h"
#include "core/planning/first_order_search.h"
#include "core/planning/later_orders.h"

#include <algorithm>
#include <limits>

namespace waterline {
namespace {

Plan joined(Plans byFuture) {
    Plan plan = byFuture.front();
    plan.inCases.assign(byFuture.begin() + 1, byFuture.end());
    return plan;
}

/// No first order can beat knowing the future before signing.
std::optional<Money> boundWithForesight(const Futures& futures, const Plans& own) {
    Money bound;
    for (size_t future = 0; future < futures.size(); ++future) {
        const std::optional<Money>& least = own[future].lowerBound;
        if (!least) {
            return {};
        }
        bound += *least * futures[future].probability.fraction;
    }
    return bound;
}

/// `own` is each future's best plan, and `rivals` are first orders that other options settled on.
Plan planOptionForFutures(const Futures& futures, const Plans& own, const Plans& rivals,
                          Thoroughness thoroughness, Progress* progress) {
    const auto signsAsForecast = [&own](const Plan& plan) {
        return std::ranges::is_permutation(signedToday(plan).orders, signedToday(own.front()).orders);
    };
    Plan best = joined(own);
    if (!std::ranges::all_of(own, signsAsForecast)) {
        std::optional<Money> least;
        for (const Plans& searched : searchFirstOrders(futures, own, rivals, thoroughness, progress)) {
            Plans plans = searched;
            inParallel(
                static_cast<int>(futures.size()),
                [&](int future) {
                    const Futures alone{{Share(1), futures[future].model}};
                    const Plan planned = planOption(alone.front().model, signedToday(searched[future]), 1,
                                                    progress, thoroughness);
                    if (expectedCostOf(alone, planned) <= expectedCostOf(alone, searched[future])) {
                        plans[future] = planned;
                    }
                },
                progress);
            if (const Money cost = expectedCostOf(futures, joined(plans)); !least || cost < *least) {
                least = cost;
                best = joined(plans);
            }
        }
    }
    best.lowerBound = boundWithForesight(futures, own);
    return best;
}

} // namespace

Futures futuresOf(const Model& model) {
    Futures futures{{chanceOfForecast(model.scenario()), model}};
    for (const Case& future : model.scenario().cases) {
        futures.push_back({future.probability, Model(withCase(model.scenario(), future), &model)});
    }
    return futures;
}

Plans planForFutures(const Model& model, Thoroughness thoroughness, Progress* progress) {
    if (model.scenario().cases.empty()) {
        return planOptions(model, thoroughness, progress);
    }
    // A proof for each future of the whole market would take a minute.
    const Thoroughness each = model.scenario().market.isOpen ? Thoroughness::Quick : thoroughness;
    const Futures futures = futuresOf(model);
    std::vector<Plans> byFuture(futures.size());
    inParallel(
        static_cast<int>(futures.size()),
        [&](int future) { byFuture[future] = planOptions(futures[future].model, each, progress); }, progress);

    std::vector<int> planned;
    for (const Plan& plan : byFuture.front()) {
        if (model.route(plan.option).isPlanned) {
            planned.push_back(plan.option);
        }
    }
    std::ranges::sort(planned, {}, [&model](int option) {
        return std::pair(model.route(option).planFrom.size(), model.scenario().options[option].id);
    });
    Plans plans = model.givenPlans();
    Plans settled;
    for (const int option : planned) {
        Plans own;
        std::ranges::transform(byFuture, std::back_inserter(own),
                               [option](const Plans& all) { return all[option]; });
        plans[option] = settled.emplace_back(planOptionForFutures(futures, own, settled, each, progress));
    }
    return plans;
}

Plan completeInFutures(const Futures& futures, const Plan& held, int fromMonth, Progress* progress,
                       Thoroughness thoroughness) {
    Plans plans;
    for (const Future& future : futures) {
        plans.push_back(planOption(future.model, held, fromMonth, progress, thoroughness));
    }
    Plan plan = joined(std::move(plans));
    plan.lowerBound.reset();
    return plan;
}

Plan planInFuture(const Futures& futures, size_t future, const Plan& plan) {
    return future == 0 ? plan
           : plan.inCases.empty()
               ? QuickRule(futures.front().model, {plan}).plansIn(futures[future].model).front()
               : plan.inCases[future - 1];
}

Money expectedCostOf(const Futures& futures, const Plan& plan) {
    Money expected;
    for (size_t future = 0; future < futures.size(); ++future) {
        const PlanCost cost =
            presentCosts(futures[future].model, std::array{planInFuture(futures, future, plan)}).front();
        if (!cost.isComplete()) {
            return Money(std::numeric_limits<double>::infinity());
        }
        expected += cost.presentCost * futures[future].probability.fraction;
    }
    return expected;
}

Plan signedToday(const Plan& plan) {
    Plan today{plan.option};
    std::ranges::copy_if(plan.orders, std::back_inserter(today.orders),
                         [](const Order& order) { return order.month == 0; });
    return today;
}

} // namespace waterline
