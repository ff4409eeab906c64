#pragma once

#include "core/cost/pricing.h"

namespace waterline {

/// Empty if it would never be live.
[[nodiscard]] std::optional<LiveBlock> placeBlock(const Scenario& scenario, int supply, int nodes,
                                                  int orderMonth);

/// The existing blocks and these, with their renewals, in the order in which they serve: rented before
/// owned, and otherwise as listed.
[[nodiscard]] std::vector<LiveBlock> liveBlocksOf(const Scenario& scenario, const std::vector<Block>& blocks);

[[nodiscard]] inline bool isLive(const LiveBlock& block, int month) {
    return month >= block.firstMonth && month < block.endMonth;
}

/// The first month in which the planner may order this supply for this option.
[[nodiscard]] int earliestOrder(const Scenario& scenario, const Option& option, const Supply& supply);

} // namespace waterline
