#pragma once

#include "core/cost/pricing.h"

namespace waterline {

/// An order that the planner may place, with what one node of it costs whether it is used or not.
struct Candidate {
    LiveBlock block;
    double gpusPerNode = 0; ///< reference GPUs, after speed and availability
    Money presentCost;
    Money capital;
    Money openingCost; ///< once, if this is its supply's first order
    Money openingCapital;
    bool hasFixedCharges = false;
};

/// What the planner chooses from for one option, and what it must take as given.
struct PlanSpace {
    const Scenario* scenario = nullptr;
    const Option* option = nullptr;
    std::vector<Block> signedBlocks;
    std::vector<LiveBlock> heldBlocks; ///< signed or existing
    std::vector<Candidate> candidates; ///< by supply in serving order, and then by month
    std::optional<Money> capitalLeft;
    /// A bridge is for the wait until delivery, so the planner may not lean on it past this month.
    int bridgeEndsBy = 0;
};

/// The nodes ordered of each candidate.
using Orders = std::vector<int>;

[[nodiscard]] PlanSpace planSpaceOf(const Scenario& scenario, const Demand& demand, int option,
                                    const std::vector<Block>& signedBlocks, int fromMonth);
[[nodiscard]] std::vector<Block> blocksOf(const PlanSpace& space, const Orders& orders);
/// Empty if the blocks are not all among the candidates.
[[nodiscard]] std::optional<Orders> ordersOf(const PlanSpace& space, const std::vector<Block>& blocks);

} // namespace waterline
