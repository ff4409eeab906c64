#pragma once

#include "core/analysis/evaluation.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// Each month's peak and mean demand over the option's blocks.
[[nodiscard]] ChartDescription demandChart(const Evaluation& evaluation, int option);
/// One month's hours from busiest to quietest, with the option's blocks across them: the waterline.
[[nodiscard]] ChartDescription durationChart(const Evaluation& evaluation, int option, int month);

/// A good month for `durationChart`: the first in which the option's earliest orders are all live.
[[nodiscard]] int firstFullMonth(const Evaluation& evaluation, int option);

} // namespace waterline
