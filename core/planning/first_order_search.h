#pragma once

#include "core/planning/futures.h"

#include <vector>

namespace waterline {

/// The most promising orders for month 0 over all futures, each with a plan for every future. It starts from
/// the first orders of `own`, each future's best plan, and of `rivals`. Throws Cancelled.
[[nodiscard]] std::vector<Plans> searchFirstOrders(const Futures& futures, const Plans& own,
                                                   const Plans& rivals, Thoroughness thoroughness,
                                                   Progress* progress);

} // namespace waterline
