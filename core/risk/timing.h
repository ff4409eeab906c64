#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// Three ways to time one purchase, as the options "now", "stages" and "wait" of a scenario that is otherwise
/// the same, so that `simulate` gives them the same draws.
///
/// They order from the supplies of the best option that may buy hardware, or failing that rent dedicated
/// hardware, and overflow to its cloud. Null if there is no such option. Throws Cancelled.
[[nodiscard]] EvaluationPtr evaluateTimings(const Evaluation& evaluation, Progress* progress = nullptr);

} // namespace waterline
