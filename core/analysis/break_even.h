#pragma once

#include "core/analysis/planner.h"

namespace waterline {

/// `Quick` looks at every 5 or 12.5 % of utilization, for a slider in motion; `Fine` at every 1 %. Both then
/// solve for the crossing, so they differ only where two curves cross twice between neighbouring steps.
enum class Detail { Quick, Fine };

struct BreakEven {
    Share utilization;
    Money presentCost;
    std::optional<Share> blockLoad; ///< there
};

/// Present cost against utilization, with every workload set to it and all blocks held.
struct BreakEvenSweep {
    std::vector<Share> utilizations;              ///< from 0 to 1
    std::vector<std::vector<PlanCost>> costs;     ///< [option][step]
    std::vector<std::optional<BreakEven>> points; ///< [option], against the baseline
};

[[nodiscard]] BreakEvenSweep sweepUtilization(const Scenario& scenario, const Demand& demand,
                                              const Plans& plans, Detail detail);

} // namespace waterline
