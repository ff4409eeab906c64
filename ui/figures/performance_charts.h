#pragma once

#include "core/analysis/inference_study.h"
#include "core/analysis/training_study.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// A stacked bar for each supply.
[[nodiscard]] ChartDescription stepPartsChart(const TrainingStudy& study);

struct ScalingCharts {
    ChartDescription mfu;
    ChartDescription cost;
};

/// Against cluster size, with the chosen sizes marked.
[[nodiscard]] ScalingCharts scalingCharts(const TrainingStudy& study);

/// Through a week.
[[nodiscard]] ChartDescription replicasChart(const InferenceStudy& study);
/// Time for each token against a GPU's throughput, as a replica fills.
[[nodiscard]] ChartDescription latencyChart(const InferenceStudy& study);
/// The cost of a million tokens against each user's speed, for each GPU, beside a hosted API's price.
[[nodiscard]] ChartDescription costBySpeedChart(const InferenceStudy& study);
/// A bar for each option.
[[nodiscard]] ChartDescription tokenCostChart(const InferenceStudy& study);

} // namespace waterline
