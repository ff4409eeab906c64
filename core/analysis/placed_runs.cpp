#include "core/analysis/placed_runs.h"

#include "core/serving/allocator.h"

#include <algorithm>

namespace waterline {

std::vector<PlacedRun> placedRunsOf(const Model& model, const Plan& plan) {
    if (!model.demand().hasRuns()) {
        return {};
    }
    const Fleet fleet(model, plan);
    const Allocator allocator(model, fleet, fleet.keepsToRules());
    std::vector<PlacedRun> runs(allocator.runs().begin(), allocator.runs().end());
    std::ranges::stable_sort(runs, {}, [](const PlacedRun& placed) { return placed.run.release; });
    return runs;
}

bool mustBeReserved(const Model& model, const PlacedRun& placed) {
    return placed.place >= 0 && !placed.isHeld &&
           1.0 * placed.nodes * model.source(placed.place).gpusPerNode > mostGpusUnreserved;
}

std::optional<PlacedRun> largestRunToReserve(const Model& model, const Plan& plan) {
    std::vector<PlacedRun> runs = placedRunsOf(model, plan);
    std::erase_if(runs, [&model](const PlacedRun& placed) { return !mustBeReserved(model, placed); });
    return runs.empty() ? std::nullopt
                        : std::optional(std::ranges::max(runs, {}, [&model](const PlacedRun& placed) {
                              return 1.0 * placed.nodes * model.source(placed.place).gpusPerNode;
                          }));
}

} // namespace waterline
