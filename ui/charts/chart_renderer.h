#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/charts/line_plot.h"

namespace waterline {

/// Draws a description, without its heading, on a screen, a picture or a page. Use it on the GUI thread.
class ChartRenderer {
public:
    void prepare(const ChartDescription& chart, const ChartStyle& style, QSizeF size);
    /// With the chart's corner at the painter's origin.
    void draw(QPainter& painter);

    [[nodiscard]] const ChartLayout& layout() const { return m_layout; }

private:
    void drawGridLines(QPainter& painter) const;
    void drawAxes(QPainter& painter) const;

    ChartDescription m_chart;
    ChartStyle m_style;
    ChartLayout m_layout;
    LinePlot m_lines;
};

void drawChart(QPainter& painter, const QRectF& box, const ChartDescription& chart, const ChartStyle& style);

} // namespace waterline
