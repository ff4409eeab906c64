#pragma once

#include "core/base/progress.h"
#include "core/cost/pricing.h"
#include "core/planning/later_orders.h"

namespace waterline {

/// `Quick` looks at every 5 or 12.5 % of utilization, for a slider in motion; `Fine` at every 1 %. Both then
/// solve for the crossing, so they differ only where two curves cross twice between neighbouring steps.
enum class Detail { Quick, Fine };

struct BreakEven {
    Share utilization;
    Money presentCost;
    std::optional<Share> blockLoad; ///< there
};

/// How the workloads follow the overall utilization. The two differ only where workloads are unlike.
enum class Spacing {
    InProportion, ///< each moves from its own figure, so that today's utilization gives today's costs
    AllAlike,     ///< each is set to the same figure
};

/// A stretch of utilization, and the option that wins there. Empty where none will do.
struct Band {
    Share from;
    Share to;
    std::optional<int> option;
};

/// Present cost against utilization. Today's signatures are held, and later orders follow the quick rule.
struct BreakEvenSweep {
    std::vector<Share> utilizations;              ///< rising from 0 to 1, with today's among them
    std::vector<std::vector<PlanCost>> costs;     ///< [option][step]
    std::vector<std::optional<BreakEven>> points; ///< [option], against the baseline

    std::vector<Band> cheapest; ///< from 0 to 1, read between the steps

    [[nodiscard]] Money costAt(int option, Share utilization) const;
    /// Where an option that is the cheaper one with no demand stops being so, read between the steps.
    [[nodiscard]] std::optional<Share> cheaperBelow(int option, int other) const;
};

/// What a sweep compares.
struct Contest {
    QuickRule rule;
    std::vector<bool> competes; ///< by option: it breaks no rule
    int baseline = 0;
};

[[nodiscard]] BreakEvenSweep sweepUtilization(const Model& model, const Contest& contest, Spacing spacing,
                                              Detail detail, Progress* progress);

} // namespace waterline
