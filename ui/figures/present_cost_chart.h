#pragma once

#include "core/analysis/evaluation.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// A bar for each option, cheapest first. Those that cannot be recommended are faint, and come last.
[[nodiscard]] ChartDescription presentCostChart(const Evaluation& evaluation);

} // namespace waterline
