#include "core/risk/ways_to_sign.h"

#include "core/risk/signatures.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

class Variants {
public:
    Variants(const Evaluation& evaluation, Progress* progress)
        : m_model(evaluation.model), m_futures(evaluation.futures),
          m_best(evaluation.plans[evaluation.recommended.value()]), m_progress(progress),
          m_firstMonth(std::ranges::min(m_best.orders, {}, &Order::month).month) {}

    /// What the next two years add is ordered with the first.
    [[nodiscard]] Plan allAtOnce() const {
        int firstEnd = 0;
        for (const Order& order : m_best.orders) {
            firstEnd = order.month == m_firstMonth ? std::max(firstEnd, endOf(order)) : firstEnd;
        }
        const int until = std::min(m_firstMonth + 2 * monthsPerYear + 1, firstEnd);
        Plan plan = bare();
        for (Order& order : plan.orders) {
            order.month = order.month + m_model.source(order.supply).leadMonths < firstEnd &&
                                  order.month < until &&
                                  m_model.source(order.supply).availableFrom <= m_firstMonth
                              ? m_firstMonth
                              : order.month;
        }
        return plan.orders == m_best.orders ? m_best : completed(plan, m_firstMonth + 1);
    }

    [[nodiscard]] Plan afterAYear() const {
        Plan plan = bare();
        for (Order& order : plan.orders) {
            order.month += order.month == m_firstMonth || !isPlanned() ? monthsPerYear : 0;
        }
        std::erase_if(plan.orders, [this](const Order& order) { return !placeOrder(m_model, order); });
        return isPlanned() ? cheaper(plan, completeInFutures(m_futures, {m_best.option},
                                                             m_firstMonth + monthsPerYear, m_progress))
                           : plan;
    }

    /// Cost rises as the signature shrinks, so halving finds the least that stays within the margin.
    [[nodiscard]] Plan smallest() const {
        const Plan today = signedToday(m_best);
        const int most = today.orders.empty() ? 0 : std::ranges::max(today.orders, {}, &Order::nodes).nodes;
        const Money best = expectedCostOf(m_futures, m_best);
        const Money limit = best + magnitude(best) * safeMargin;
        Plan safe = m_best;
        for (int low = 0, high = most; high - low > high / 25;) {
            const int nodes = (low + high) / 2;
            const Plan trial = scaled(1.0 * nodes / most);
            if (expectedCostOf(m_futures, trial) <= limit && !breaksLimit(m_model, trial)) {
                safe = trial;
                high = nodes;
            } else {
                low = nodes + 1;
            }
        }
        return safe;
    }

private:
    [[nodiscard]] bool isPlanned() const { return m_model.route(m_best.option).isPlanned; }

    [[nodiscard]] Plan bare() const {
        return {m_best.option, m_best.orders, m_best.addedClouds, m_best.saleMonth};
    }

    [[nodiscard]] int endOf(const Order& order) const {
        return order.month + m_model.source(order.supply).leadMonths +
               m_model.source(order.supply).blockMonths;
    }

    [[nodiscard]] Plan cheaper(const Plan& one, const Plan& other) const {
        return expectedCostOf(m_futures, other) <= expectedCostOf(m_futures, one) ? other : one;
    }

    /// The plan, or its orders before that month with the planner's after, whichever is cheaper.
    [[nodiscard]] Plan completed(const Plan& plan, int fromMonth) const {
        Plan held{plan.option, plan.orders};
        std::erase_if(held.orders, [fromMonth](const Order& order) { return order.month >= fromMonth; });
        return isPlanned() ? cheaper(plan, completeInFutures(m_futures, held, fromMonth, m_progress)) : plan;
    }

    [[nodiscard]] Plan scaled(double share) const {
        Plan plan = bare();
        for (Order& order : plan.orders) {
            order.nodes = order.month == 0 && order.ramp.isEmpty()
                              ? static_cast<int>(std::lround(order.nodes * share))
                              : order.nodes;
        }
        std::erase_if(plan.orders, [this](const Order& order) {
            return order.nodes < m_model.source(order.supply).minimumNodes && order.ramp.isEmpty();
        });
        return completed(plan, 1);
    }

    const Model& m_model;
    const Futures& m_futures;
    const Plan& m_best;
    Progress* m_progress;
    int m_firstMonth;
};

Money worthOfUsingLess(const Evaluation& evaluation, int option, Progress* progress) {
    Scenario leaner = evaluation.scenario;
    for (Workload& workload : leaner.workloads) {
        workload.demandFactor *= 1 - trialCutInUse.fraction;
    }
    const Model model = evaluation.model.varied(std::move(leaner));
    const std::array plans{planOption(model, {option}, 0, progress),
                           QuickRule(evaluation.model, {evaluation.plans[option]}).plansIn(model).front()};
    return evaluation.options[option].presentCost -
           std::ranges::min(presentCosts(model, plans), {}, &PlanCost::presentCost).presentCost;
}

} // namespace

std::optional<Trigger> triggerOf(const Model& model, const Plan& plan) {
    constexpr double notableGrowth = 1.03;
    int next = model.months();
    for (const Order& order : plan.orders) {
        next = order.month > 0 ? std::min(next, order.month) : next;
    }
    if (next == model.months()) {
        return {};
    }
    const auto meanIn = [&model](int month) {
        const std::vector<double> hours = model.demand().hours(month);
        return std::reduce(hours.begin(), hours.end()) / hoursPerMonth;
    };
    Trigger trigger{{}, meanIn(next - 1), meanIn(next - 1) > notableGrowth * meanIn(0)};
    std::ranges::copy_if(plan.orders, std::back_inserter(trigger.orders),
                         [next](const Order& order) { return order.month == next; });
    return trigger;
}

WaysToSign waysToSign(const Evaluation& evaluation, Progress* progress) {
    if (!evaluation.recommended) {
        return {};
    }
    const int best = *evaluation.recommended;
    WaysToSign ways{nullptr, worthOfUsingLess(evaluation, best, progress)};
    if (!evaluation.plans[best].orders.empty()) {
        const Variants variants(evaluation, progress);
        ways.variants = evaluateVariants(evaluation, 0,
                                         {{"now", variants.allAtOnce()},
                                          {"stages", evaluation.plans[best]},
                                          {"wait", variants.afterAYear()},
                                          {"smallest", variants.smallest()}});
    }
    return ways;
}

} // namespace waterline
