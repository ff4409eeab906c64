#pragma once

#include "ui/charts/chart_layout.h"

// The shapes that Qt Charts lacks, or draws too slowly to follow a slider.
namespace waterline {

/// The grid, areas and bars: what lies behind the lines.
void drawFills(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
               const ChartStyle& style);
void drawPoints(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
                const ChartStyle& style);

/// One rectangle for each point of a series of bars; a null one for a gap.
[[nodiscard]] std::vector<QRectF> barBoxes(const ChartDescription& chart, const ChartLayout& layout,
                                           size_t series);

/// The pieces of a line between its gaps, with no more points than the plot has room for.
[[nodiscard]] std::vector<QPolygonF> outlines(const ChartLayout& layout, const Spans& spans, bool stepped,
                                              double Span::* end = &Span::to);

} // namespace waterline
