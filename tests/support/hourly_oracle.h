#pragma once

#include "core/scenario/scenario.h"

namespace waterline::testing {

struct OracleCost {
    double totalCost = 0;
    double presentCost = 0;
    double servedGpuHours = 0;
    double unservedGpuHours = 0;
};

/// Each hour's demand over the horizon, for steady and measured workloads.
[[nodiscard]] std::vector<double> oracleDemand(const Scenario& scenario);

/// The fixed part of the cost model as one plain loop over the hours. It shares no formula with the engine,
/// and knows none of the costs that `"defaults": "none"` turns off.
[[nodiscard]] OracleCost oracleCost(const Scenario& scenario, const std::vector<double>& demand,
                                    const Option& option, const std::vector<Block>& blocks);

} // namespace waterline::testing
