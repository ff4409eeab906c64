#pragma once

#include "core/serving/run_placer.h"

#include <map>
#include <span>
#include <vector>

namespace waterline {

/// By month and workload: the reference GPUs that each of the month's hours gains or loses.
using MovedWork = std::map<std::pair<int, int>, std::vector<double>>;

/// Work that can wait, and that a run keeps off held nodes, moves into the gap after the run as far as its
/// wait allows.
[[nodiscard]] MovedWork fillGaps(const Model& model, const Fleet& fleet, std::span<const Pool> pools,
                                 std::span<const PlacedRun> runs);

} // namespace waterline
