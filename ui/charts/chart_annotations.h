#pragma once

#include "ui/charts/chart_layout.h"

namespace waterline {

/// Reference lines, marks, the marker, and their labels and those of bars and points, clear of each other.
void drawAnnotations(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
                     const ChartStyle& style);

} // namespace waterline
