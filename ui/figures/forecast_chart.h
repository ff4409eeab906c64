#pragma once

#include "core/analysis/evaluation.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// A measured workload's history by month, and what is planned for, with the range of a forecast.
[[nodiscard]] ChartDescription forecastChart(const Evaluation& evaluation, int workload);
/// The measured workloads whose history is a month or longer, the largest first.
[[nodiscard]] std::vector<int> workloadsWithHistory(const Evaluation& evaluation);

} // namespace waterline
