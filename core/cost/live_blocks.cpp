#include "core/cost/live_blocks.h"

#include <algorithm>

namespace waterline {

std::optional<LiveBlock> placeBlock(const Scenario& scenario, int supply, int nodes, int orderMonth) {
    const Supply& terms = scenario.supplies[supply];
    const int first = orderMonth + terms.leadMonths;
    if (first >= scenario.horizonMonths || nodes <= 0) {
        return std::nullopt;
    }
    const int fullEnd = first + terms.blockMonths();
    return LiveBlock{supply, nodes, orderMonth, first, std::min(fullEnd, scenario.horizonMonths), fullEnd};
}

std::vector<LiveBlock> liveBlocksOf(const Scenario& scenario, const std::vector<Block>& blocks) {
    std::vector<LiveBlock> live;
    live.reserve(scenario.existing.size() + blocks.size());
    for (const bool owned : {false, true}) {
        const auto isItsTurn = [&](int supply) {
            return supply >= 0 && (scenario.supplies[supply].kind == SupplyKind::Owned) == owned;
        };
        for (const ExistingBlock& block : scenario.existing) {
            if (const int supply = scenario.supplyIndex(block.supply); isItsTurn(supply)) {
                live.push_back({supply, block.nodes, 0, 0, std::min(block.monthsLeft, scenario.horizonMonths),
                                block.monthsLeft, true});
            }
        }
        for (const Block& block : blocks) {
            const int supply = scenario.supplyIndex(block.supply);
            auto placed = isItsTurn(supply) ? placeBlock(scenario, supply, block.nodes, block.orderMonth)
                                            : std::nullopt;
            while (placed) {
                live.push_back(*placed);
                const int nextOrder = placed->orderMonth + scenario.supplies[supply].blockMonths();
                placed = block.renew ? placeBlock(scenario, supply, block.nodes, nextOrder) : std::nullopt;
            }
        }
    }
    return live;
}

int earliestOrder(const Scenario& scenario, const Option& option, const Supply& supply) {
    return std::max(scenario.earliestOrderMonth,
                    supply.kind == SupplyKind::Owned ? option.firstPurchaseMonth : 0);
}

} // namespace waterline
