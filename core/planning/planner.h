#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"
#include "core/planning/demand_sample.h"

namespace waterline {

/// `Quick` dives to one plan, for a slider that is moving. `Proved` goes on until the plan is proved within
/// half a per cent, or a fixed amount of work is done.
enum class Thoroughness { Quick, Proved };

/// Given orders as they are, and the orders of least present cost where the planner is asked. The same model
/// always gives the same plans. Throws Cancelled if `progress` is cancelled.
[[nodiscard]] Plans planOptions(const Model& model, Thoroughness thoroughness = Thoroughness::Proved,
                                Progress* progress = nullptr, DemandSampler* shared = nullptr);
/// The same for one option. The orders of `held` stay, and the planner adds others from `fromMonth`
/// on.
[[nodiscard]] Plan planOption(const Model& model, const Plan& held, int fromMonth = 0,
                              Progress* progress = nullptr, Thoroughness thoroughness = Thoroughness::Quick);
/// Plans without planning: planned options keep the orders that the option of the same id had in `earlier`,
/// as far as their supplies still exist.
[[nodiscard]] Plans carryPlans(const Model& model, const Scenario& earlier, const Plans& earlierPlans);

} // namespace waterline
