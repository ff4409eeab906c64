#include "core/planning/plan_space.h"

#include "core/cost/charges.h"
#include "core/planning/limits.h"
#include "core/planning/run_search.h"

#include <algorithm>
#include <numeric>

namespace waterline {

namespace {

/// Past this many candidates, an order off the dates may only follow one of the same supply or one that is
/// held.
constexpr size_t mostWithEveryFollower = 1000;

struct OrderDates {
    int supply = 0;
    int earliest = 0;
    std::map<int, bool> mustFollow; ///< by month
};

std::optional<LiveBlock> allowedBlock(const Model& model, int supply, int month) {
    const std::optional<LiveBlock> block = placeOrder(model, {supply, 1, month});
    return block && !breaksHorizonRule(model, *block) ? block : std::nullopt;
}

void addDate(const Model& model, OrderDates& dates, int month, bool mustFollow) {
    if (month >= std::max(dates.earliest, model.source(dates.supply).availableFrom) &&
        allowedBlock(model, dates.supply, month)) {
        dates.mustFollow.try_emplace(month, mustFollow);
    }
}

/// Returns how many dates there are then.
size_t addFollowers(const Model& model, std::vector<OrderDates>& all, bool acrossSupplies) {
    for (int end = 1; end < model.months(); ++end) {
        const auto endsThen = [&](const OrderDates& dates) {
            const Source& source = model.source(dates.supply);
            return dates.mustFollow.contains(end - source.blockMonths - source.leadMonths);
        };
        const bool anyEnds = acrossSupplies && std::ranges::any_of(all, endsThen);
        for (OrderDates& dates : all) {
            if (anyEnds || endsThen(dates)) {
                addDate(model, dates, end - model.source(dates.supply).leadMonths, true);
            }
        }
    }
    return std::accumulate(all.begin(), all.end(), size_t(0),
                           [](size_t sum, const OrderDates& dates) { return sum + dates.mustFollow.size(); });
}

std::vector<OrderDates> orderDatesOf(const Model& model, const Fleet& held, int fromMonth) {
    std::vector<OrderDates> all;
    for (const int supply : model.servingOrder()) {
        if (!model.source(supply).mayBeOrdered ||
            std::ranges::count(model.route(held.option()).planFrom, supply) == 0) {
            continue;
        }
        OrderDates& dates = all.emplace_back(
            OrderDates{supply, std::max(model.earliestOrder(held.option(), supply), fromMonth)});
        addDate(model, dates, model.earliestOrder(held.option(), supply), false);
        for (int month = 0; month < model.months(); month += model.scenario().orderEveryMonths) {
            addDate(model, dates, month, false);
        }
        for (const int month : monthsToRentForRuns(model, supply)) {
            addDate(model, dates, month - model.source(supply).leadMonths, false);
        }
        for (const LiveBlock& block : held.blocks()) {
            addDate(model, dates, block.fullEndMonth - model.source(supply).leadMonths, false);
        }
    }
    std::vector<OrderDates> wide = all;
    if (addFollowers(model, wide, true) <= mostWithEveryFollower) {
        return wide;
    }
    addFollowers(model, all, false);
    return all;
}

Candidate candidateOf(const Model& model, const LiveBlock& block, bool mustFollow) {
    const Source& source = model.source(block.supply);
    Books node(model);
    priceBlock(node, block);
    const auto* site = source.site < 0 ? nullptr : &model.part<Site>(source.site);
    const auto& hardware = model.part<Hardware>(source.hardware);
    const bool opensDearly =
        site &&
        (site->staffPerYear + site->setupCost + hardware.migrationCost > Money() ||
         hardware.parallelMonths > 0 || hardware.exitDataGb > 0 ||
         (source.kind == SupplyKind::Owned &&
          model.part<Purchase>(source.site).fitOutCost + model.part<Purchase>(source.site).storagePricePerTb >
              Money()));
    return {block,
            source.capacityOfNode(),
            node.presentCost(),
            node.capital(),
            opensDearly || source.minimumNodes > 1,
            mustFollow};
}

} // namespace

PlanSpace planSpaceOf(const Model& model, Plan held, int fromMonth) {
    PlanSpace space{model, std::move(held)};
    const Fleet fleet(model, space.held);
    for (const OrderDates& dates : orderDatesOf(model, fleet, fromMonth)) {
        for (const auto& [month, mustFollow] : dates.mustFollow) {
            if (const std::optional<LiveBlock> block = allowedBlock(model, dates.supply, month)) {
                space.candidates.push_back(candidateOf(model, *block, mustFollow));
                space.bridgeEndsBy = std::max(
                    space.bridgeEndsBy, month == dates.mustFollow.begin()->first ? block->firstMonth : 0);
            }
        }
    }
    space.bridgeEndsBy = model.route(space.held.option).overflows
                             ? model.months()
                             : std::min(space.bridgeEndsBy, fleet.cloudClosesIn());
    return space;
}

Plan planOf(const PlanSpace& space, const NodeCounts& counts) {
    Plan plan = space.held;
    for (size_t index = 0; index < counts.size(); ++index) {
        if (const LiveBlock& block = space.candidates[index].block; counts[index] > 0) {
            plan.orders.push_back({block.supply, counts[index], block.orderMonth});
        }
    }
    return plan;
}

std::optional<NodeCounts> countsOf(const PlanSpace& space, const std::vector<Order>& orders) {
    NodeCounts counts(space.candidates.size());
    for (const Order& order : orders) {
        const auto found = std::ranges::find_if(space.candidates, [&order](const Candidate& candidate) {
            return candidate.block.supply == order.supply && candidate.block.orderMonth == order.month;
        });
        if (found == space.candidates.end() || order.renew || !order.ramp.isEmpty()) {
            return std::nullopt;
        }
        counts[found - space.candidates.begin()] += order.nodes;
    }
    return counts;
}

} // namespace waterline
