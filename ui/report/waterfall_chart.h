#pragma once

#include "core/history/scenario_change.h"
#include "ui/report/content.h"

namespace waterline {

/// A bar for each cause that has an effect, each starting where the last one ended, and one for the change.
[[nodiscard]] ChartDescription waterfallChart(const Waterfall& waterfall);

/// The chart and its table, for a paper.
[[nodiscard]] Content waterfallContent(const Waterfall& waterfall);

} // namespace waterline
