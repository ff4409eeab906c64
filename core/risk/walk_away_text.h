#pragma once

#include "core/risk/walk_away.h"

namespace waterline {

/// What the flips mean for whoever signs for `option`, in a sentence or two.
[[nodiscard]] QString describeWalkAway(const Evaluation& evaluation, int option, const WalkAway& walkAway);

} // namespace waterline
