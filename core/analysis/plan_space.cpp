#include "core/analysis/plan_space.h"

#include "core/analysis/rules.h"
#include "core/cost/charges.h"
#include "core/cost/live_blocks.h"

#include <algorithm>

namespace waterline {
namespace {

/// What a further GPU-hour costs on a block that is already there, before any free allowance.
double marginalCost(const Scenario& scenario, const Supply& supply) {
    const Supply& hardware = scenario.hardwareOf(supply);
    double dearestGb = 0;
    for (const Tier& tier : hardware.egressTiers) {
        dearestGb = std::max(dearestGb, tier.rate);
    }
    const double furtherKw = supply.busyKw.value_or(supply.maxKw) - supply.idleKw;
    return dearestGb * scenario.egressGbPerGpuHour +
           furtherKw * supply.pue * supply.pricePerKwh.amount /
               (hardware.gpusPerNode * hardware.speed * supply.availability.fraction);
}

/// Those that the rules allow, the cheapest to run first, since blocks serve in the order listed.
std::vector<int> suppliesToPlanFrom(const Scenario& scenario, const Option& option) {
    std::vector<int> supplies;
    for (const QString& name : option.planFrom.value_or(QStringList())) {
        if (objectionsToSupply(scenario, *scenario.findSupply(name)).isEmpty()) {
            supplies.push_back(scenario.supplyIndex(name));
        }
    }
    std::ranges::stable_sort(supplies, {}, [&scenario](int index) {
        const Supply& supply = scenario.supplies[index];
        return std::pair(supply.kind == SupplyKind::Owned, marginalCost(scenario, supply));
    });
    return supplies;
}

struct Charges {
    Money presentCost;
    Money capital;
    Money owedLater;
};

Charges chargesOf(const Scenario& scenario, const Indexes& indexes, const std::function<void(Books&)>& post) {
    PricedPlan priced(scenario);
    Books books(scenario, indexes, &priced);
    post(books);
    return {books.presentCost(), capitalSpend(priced.ledger), priced.owedAfterHorizon};
}

void addCandidates(PlanSpace& space, const Demand& demand, const Indexes& indexes, int index, int fromMonth) {
    const Scenario& scenario = *space.scenario;
    const Supply& supply = scenario.supplies[index];
    const Supply& hardware = scenario.hardwareOf(supply);
    const bool isOpen = std::ranges::count(space.heldBlocks, index, &LiveBlock::supply) > 0;
    const int firstOrder = std::max(earliestOrder(scenario, *space.option, supply), fromMonth);
    for (int month = firstOrder; const auto block = placeBlock(scenario, index, 1, month);
         month += monthsPerYear) {
        const Charges node = chargesOf(scenario, indexes, [&](Books& books) { priceBlock(books, *block); });
        if (scenario.noContractPastHorizon && node.owedLater > Money()) {
            break;
        }
        const Charges opening = chargesOf(scenario, indexes, [&](Books& books) {
            for (Opening first : openingsOf(scenario, *space.option, std::span(&*block, isOpen ? 0 : 1))) {
                first.live.end = scenario.horizonMonths;
                priceOpening(books, first, demand);
            }
        });
        space.candidates.push_back(
            {*block, hardware.gpusPerNode * hardware.speed * supply.availability.fraction, node.presentCost,
             node.capital, opening.presentCost, opening.capital,
             opening.presentCost > Money() || supply.staffPerYear > Money() || supply.minimumNodes > 1});
        if (month == firstOrder) {
            space.bridgeEndsBy = std::max(space.bridgeEndsBy, block->firstMonth);
        }
    }
}

} // namespace

PlanSpace planSpaceOf(const Scenario& scenario, const Demand& demand, int option,
                      const std::vector<Block>& signedBlocks, int fromMonth) {
    PlanSpace space{&scenario, &scenario.options.at(option), signedBlocks,
                    liveBlocksOf(scenario, signedBlocks)};
    const Indexes indexes(scenario);
    for (const int supply : suppliesToPlanFrom(scenario, *space.option)) {
        addCandidates(space, demand, indexes, supply, fromMonth);
    }
    for (const LiveBlock& block : space.heldBlocks) {
        space.bridgeEndsBy =
            block.isExisting ? space.bridgeEndsBy : std::min(space.bridgeEndsBy, block.firstMonth);
    }
    if (scenario.capitalBudget) {
        const Money spent = capitalSpend(pricePlan(scenario, demand, {option, signedBlocks}).ledger);
        space.capitalLeft = std::max(*scenario.capitalBudget - spent, Money());
    }
    return space;
}

std::vector<Block> blocksOf(const PlanSpace& space, const Orders& orders) {
    std::vector<Block> blocks = space.signedBlocks;
    for (size_t index = 0; index < orders.size(); ++index) {
        const LiveBlock& block = space.candidates[index].block;
        if (orders[index] > 0) {
            blocks.push_back({space.scenario->supplies[block.supply].name, orders[index], block.orderMonth});
        }
    }
    return blocks;
}

std::optional<Orders> ordersOf(const PlanSpace& space, const std::vector<Block>& blocks) {
    Orders orders(space.candidates.size());
    for (const Block& block : blocks) {
        const int supply = space.scenario->supplyIndex(block.supply);
        const auto found = std::ranges::find_if(space.candidates, [&](const Candidate& candidate) {
            return candidate.block.supply == supply && candidate.block.orderMonth == block.orderMonth;
        });
        if (found == space.candidates.end()) {
            return std::nullopt;
        }
        orders[found - space.candidates.begin()] += block.nodes;
    }
    return orders;
}

} // namespace waterline
