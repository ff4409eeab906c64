#pragma once

#include "core/base/progress.h"
#include "core/cost/pricing.h"

namespace waterline {

/// One plan for each option, in the scenario's order.
using Plans = std::vector<Plan>;

/// Given blocks as they are, and the blocks of least present cost where the planner is asked. The same
/// scenario always gives the same plans. Throws Cancelled if `progress` is cancelled.
[[nodiscard]] Plans planOptions(const Scenario& scenario, const Demand& demand, Progress* progress = nullptr);

/// The same for one option. `signedBlocks` are held, and the planner adds orders from `fromMonth` on.
[[nodiscard]] Plan planOption(const Scenario& scenario, const Demand& demand, int option,
                              const std::vector<Block>& signedBlocks = {}, int fromMonth = 0,
                              Progress* progress = nullptr);

/// Plans for `scenario` without planning: planned options keep the blocks that the option of the same id
/// had in `earlier`, as far as their supplies still exist.
[[nodiscard]] Plans carryPlans(const Scenario& scenario, const Scenario& earlier, const Plans& earlierPlans);

} // namespace waterline
