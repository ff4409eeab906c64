#pragma once

#include "core/serving/run_placer.h"

#include <optional>
#include <vector>

namespace waterline {

/// Where and when the plan has each run, in order of release.
[[nodiscard]] std::vector<PlacedRun> placedRunsOf(const Model& model, const Plan& plan);

/// Whether it is paid by use, and too large to be had that way without a reservation.
[[nodiscard]] bool mustBeReserved(const Model& model, const PlacedRun& placed);
[[nodiscard]] std::optional<PlacedRun> largestRunToReserve(const Model& model, const Plan& plan);

} // namespace waterline
