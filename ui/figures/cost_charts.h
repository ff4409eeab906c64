#pragma once

#include "core/analysis/evaluation.h"
#include "ui/charts/chart_description.h"

// Results as charts, for the window and the PDF alike. An option that came out the same as an earlier one
// is drawn once, under both names.
namespace waterline {

/// Present cost against utilization with all blocks held. `saved` is drawn as a ghost.
[[nodiscard]] ChartDescription breakEvenChart(const Evaluation& evaluation,
                                              const Evaluation* saved = nullptr);
/// The cash paid so far in each month, with the recommended option's payback.
[[nodiscard]] ChartDescription cumulativeCashChart(const Evaluation& evaluation,
                                                   const Evaluation* saved = nullptr);
/// One option's cash in each year, by kind of cost.
[[nodiscard]] ChartDescription yearlyCashChart(const Evaluation& evaluation, int option);
/// Each option's total cost, by kind of cost.
[[nodiscard]] ChartDescription costGroupsChart(const EvaluationPtr& evaluation);

/// The option that views show until the user picks one: the recommended, or else the baseline.
[[nodiscard]] int leadingOption(const Evaluation& evaluation);

} // namespace waterline
