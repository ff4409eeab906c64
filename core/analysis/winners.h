#pragma once

#include "core/analysis/break_even.h"

#include <functional>
#include <vector>

namespace waterline {

/// What is recommended at each utilization when the plans are made anew, from 0 to 1 and to within 0.01.
/// Options that tie do not split a band. `preview` gets a rough answer first. Throws Cancelled.
[[nodiscard]] std::vector<Band> winnersOf(const Model& model, Spacing spacing, Progress* progress = nullptr,
                                          const std::function<void(std::vector<Band>)>& preview = {});

} // namespace waterline
