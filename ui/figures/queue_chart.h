#pragma once

#include "core/analysis/queue_study.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// Waiting time against cost as the cluster grows, with a marker at one size.
[[nodiscard]] ChartDescription queueChart(const QueueStudy& study, const QueuePoint& marked);

[[nodiscard]] QPointF queueChartPlace(const QueueStudy& study, const QueuePoint& point);

} // namespace waterline
