#pragma once

#include "core/planning/plan_judge.h"

#include <deque>
#include <set>

namespace waterline {

/// The months in which a run could use an order of this supply, if its term is short enough to be rented for
/// one.
[[nodiscard]] std::set<int> monthsToRentForRuns(const Model& model, int supply);

/// Improves the judge's best plan where there are whole runs. A node more or less does nothing for a run, so
/// it builds plans in which each supply holds them, drops what does not pay, and only then goes node by node.
void searchForRuns(PlanJudge& judge, const std::deque<PlanSpace>& spaces, Share effort, Progress* progress);

} // namespace waterline
