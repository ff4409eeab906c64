#pragma once

#include "core/planning/planner.h"

#include <vector>

namespace waterline {

struct Future {
    Share probability;
    Model model;
};

/// The forecast, and then each of the scenario's cases.
using Futures = std::vector<Future>;

[[nodiscard]] Futures futuresOf(const Model& model);

/// As planOptions, but where the scenario has cases each planned option gets the one first order that is best
/// over all of them, and later orders for each. Throws Cancelled.
[[nodiscard]] Plans planForFutures(const Model& model, Thoroughness thoroughness,
                                   Progress* progress = nullptr);
/// These orders, with the planner's from `fromMonth` on in each future.
[[nodiscard]] Plan completeInFutures(const Futures& futures, const Plan& held, int fromMonth,
                                     Progress* progress, Thoroughness thoroughness = Thoroughness::Quick);
/// The plan in one of the futures: as it was planned, or else by the quick rule.
[[nodiscard]] Plan planInFuture(const Futures& futures, size_t future, const Plan& plan);
/// Weighted by probability. It is not finite if the plan leaves demand unserved in any.
[[nodiscard]] Money expectedCostOf(const Futures& futures, const Plan& plan);
/// The orders of month 0 alone.
[[nodiscard]] Plan signedToday(const Plan& plan);

} // namespace waterline
