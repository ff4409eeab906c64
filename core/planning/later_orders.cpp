#include "core/planning/later_orders.h"

#include "core/demand/month_demand.h"
#include "core/planning/limits.h"

#include <algorithm>

namespace waterline {

LaterOrders::LaterOrders(const Model& model, Plan plan)
    : m_plan(std::move(plan)),
      m_mustCoverPeaks(!model.route(m_plan.option).overflows || model.demand().hasRuns()) {
    if (!model.route(m_plan.option).isPlanned) {
        return;
    }
    const std::vector<Order>& orders = m_plan.orders;
    const auto gpusIn = [&](int month, const Plan& part) {
        double gpus = 0;
        const Fleet fleet(model, {part.option, part.orders, {}, m_plan.saleMonth});
        for (const LiveBlock& block : fleet.blocks()) {
            const bool counts = block.isExisting == part.orders.empty() && block.live().contains(month);
            gpus += counts ? block.nodes * model.source(block.supply).capacityOfNode() : 0;
        }
        return gpus;
    };
    for (size_t index = 0; index < orders.size(); ++index) {
        const Source& source = model.source(orders[index].supply);
        m_gpusPerNode.push_back(source.capacityOfNode());
        const int ordered = orders[index].month;
        const int live = ordered + source.leadMonths;
        Later later{index, source.minimumNodes, gpusIn(live, {m_plan.option})};
        for (size_t other = 0; ordered > 0 && other < orders.size(); ++other) {
            const double gpus =
                orders[other].month > ordered ? 0 : gpusIn(live, {m_plan.option, {orders[other]}});
            later.plannedGpus += gpus;
            if (orders[other].month == ordered) {
                later.orderedGpus += gpus;
            } else if (gpus > 0) {
                later.followed.push_back(other);
            }
        }
        if (later.orderedGpus > 0) {
            m_later.push_back(std::move(later));
        }
    }
    std::ranges::stable_sort(m_later, {}, [&](const Later& later) { return orders[later.position].month; });
}

std::vector<int> LaterOrders::monthsWatched() const {
    std::vector<int> months;
    for (const Later& later : m_later) {
        months.push_back(m_plan.orders[later.position].month - 1);
    }
    return months;
}

Plan LaterOrders::adapted(const Surprises& surprises) const {
    constexpr double roundingSlack = 1e-9;
    constexpr double mostNodes = 1e8;
    Plan plan = m_plan;
    for (const Later& later : m_later) {
        Order& order = plan.orders[later.position];
        double missingGpus = (surprises.at(order.month - 1) - 1) * later.plannedGpus;
        for (const size_t earlier : later.followed) {
            missingGpus +=
                (m_plan.orders[earlier].nodes - plan.orders[earlier].nodes) * m_gpusPerNode[earlier];
        }
        const double wanted = std::clamp(order.nodes * (1 + missingGpus / later.orderedGpus), 0.0, mostNodes);
        order.nodes =
            static_cast<int>(m_mustCoverPeaks ? std::ceil(wanted - roundingSlack) : std::round(wanted));
        // Without its first order, a bridge would never close.
        if (m_mustCoverPeaks && later.followed.empty() &&
            std::ranges::none_of(plan.orders,
                                 [&order](const Order& other) { return other.month < order.month; })) {
            order.nodes = std::max(order.nodes, 1);
        }
        if (order.nodes > 0 && order.nodes < later.minimumNodes) {
            order.nodes = m_mustCoverPeaks || 2 * wanted >= later.minimumNodes ? later.minimumNodes : 0;
        }
    }
    std::erase_if(plan.orders, [](const Order& order) { return order.nodes == 0; });
    return plan;
}

namespace {

bool hasMovingLimits(const Model& model) {
    const Scenario& scenario = model.scenario();
    for (int supply = 0; supply < model.supplyCount(); ++supply) {
        if (hasSiteLimit(model, supply)) {
            return true;
        }
    }
    return scenario.capitalBudget || scenario.requirements.deadlineMonth || scenario.noContractPastHorizon;
}

double peakOfMonth(const Demand& demand, int month) {
    if (month >= demand.months()) {
        return 0;
    }
    // How large runs have become is known in the months between them too.
    MonthDemand loose;
    loose.load(demand, month);
    double peak = std::ranges::max(loose.total().hours);
    for (const WorkloadDemand& workload : demand.workloads()) {
        peak += workload.runGpusIn(month);
    }
    return peak;
}

} // namespace

bool breaksLimit(const Model& model, const Plan& plan) {
    return !breachesOf(model, Fleet(model, plan)).empty();
}

QuickRule::QuickRule(const Model& forecast, const Plans& plans) : m_hasLimits(hasMovingLimits(forecast)) {
    for (const Plan& plan : plans) {
        for (const int month : m_orders.emplace_back(forecast, plan).monthsWatched()) {
            m_forecastPeaks[month] = peakOfMonth(forecast.demand(), month);
        }
    }
}

Plans QuickRule::plansIn(const Model& world) const {
    Surprises surprises;
    for (const auto& [month, forecast] : m_forecastPeaks) {
        surprises[month] = forecast > 0 ? peakOfMonth(world.demand(), month) / forecast : 1;
    }
    Plans plans;
    plans.reserve(m_orders.size());
    for (const LaterOrders& orders : m_orders) {
        Plan plan = orders.adapted(surprises);
        // Nobody orders more than the site or the budget allows.
        if (m_hasLimits && plan != orders.planned() && breaksLimit(world, plan)) {
            plan = orders.planned();
        }
        plan.lowerBound.reset();
        plan.inCases.clear();
        plans.push_back(std::move(plan));
    }
    return plans;
}

} // namespace waterline
