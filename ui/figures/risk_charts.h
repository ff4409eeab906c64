#pragma once

#include "core/risk/decision_map.h"
#include "core/risk/odds.h"
#include "core/risk/tornado.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// A bar for each different plan, over the middle eight in ten of its outcomes.
[[nodiscard]] ChartDescription spreadChart(const EvaluationPtr& evaluation, const Odds& odds);

/// The widest `mostBars` bars. Empty if the tornado has none.
[[nodiscard]] ChartDescription tornadoChart(const Evaluation& evaluation, Tornado tornado, size_t mostBars);
/// With today's point as a marker that can be dragged.
[[nodiscard]] ChartDescription decisionMapChart(const Evaluation& evaluation, const DecisionMap& map);

} // namespace waterline
