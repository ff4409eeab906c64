#pragma once

#include "core/analysis/evaluation.h"
#include "ui/charts/chart_description.h"

// Results as charts, for the window and the PDF alike. An option that came out the same as an earlier one
// is drawn once, under both names.
namespace waterline {

/// Present cost against utilization with all blocks held. `saved` is drawn as a ghost.
[[nodiscard]] ChartDescription breakEvenChart(const Evaluation& evaluation);
/// The cash paid so far in each month, with the recommended option's payback.
[[nodiscard]] ChartDescription cumulativeCashChart(const Evaluation& evaluation,
                                                   const Evaluation* saved = nullptr);
/// One option's cash in each year, by kind of cost.
[[nodiscard]] ChartDescription yearlyCashChart(const Evaluation& evaluation, int option);
/// Each option's total cost, by kind of cost.
[[nodiscard]] ChartDescription costGroupsChart(const EvaluationPtr& evaluation);

/// The option that views show until the user picks one: the recommended, or else the baseline.
[[nodiscard]] int leadingOption(const Evaluation& evaluation);

/// Cash paid so far under the signature that was recommended, and under the baseline.
[[nodiscard]] ChartDescription paybackChart(const Evaluation& evaluation);
[[nodiscard]] ChartStrip winnersStrip(const Scenario& scenario, const std::vector<Band>& winners,
                                      bool isStale);
/// The months of the horizon, by their names.
[[nodiscard]] ChartAxis calendarAxis(const Scenario& scenario);

} // namespace waterline
