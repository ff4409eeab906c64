#pragma once

#include "core/analysis/plan_scorer.h"
#include "core/base/progress.h"

namespace waterline {

/// The best orders found. It searches widely on sampled demand and then settles the finalists on every
/// hour. The result is never worse than any of `seeds`, and depends on nothing but its arguments.
[[nodiscard]] Orders searchOrders(const PlanSpace& space, DemandSampler& demand,
                                  const std::vector<Orders>& seeds, Progress* progress);

} // namespace waterline
