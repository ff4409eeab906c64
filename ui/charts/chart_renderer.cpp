#include "ui/charts/chart_renderer.h"

#include "ui/charts/chart_annotations.h"
#include "ui/charts/chart_fills.h"

#include <QPainter>

#include <cmath>

namespace waterline {

void ChartRenderer::prepare(const ChartDescription& chart, const ChartStyle& style, QSizeF size) {
    m_chart = chart;
    m_style = style;
    m_layout = layOutChart(chart, style, size);
    m_lines.update(chart, m_layout, style);
}

void ChartRenderer::draw(QPainter& painter) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    m_lines.draw(painter, [this](QPainter& behind) {
        drawGridLines(behind);
        drawFills(behind, m_chart, m_layout, m_style);
        drawAxes(behind);
    });
    m_layout.legend.draw(painter, {}, m_style);
    painter.setPen(m_style.labelColour());
    for (const PlacedText& placed : m_layout.axisTexts) {
        placed.text.draw(painter, placed.box, placed.alignment);
    }
    drawPoints(painter, m_chart, m_layout, m_style);
    drawAnnotations(painter, m_chart, m_layout, m_style);
    painter.restore();
}

/// Qt Charts leaves its own where they were when the plot moves inside a chart of the same size.
void ChartRenderer::drawGridLines(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(m_style.tint(Ink::text(), 0.11), 1));
    for (const Tick& tick : m_layout.y.ticks) {
        if (!m_layout.y.logarithmic || std::abs(std::remainder(std::log10(tick.value), 1)) < 1e-9) {
            const double level = m_layout.y.fractionOf(tick.value);
            painter.drawLine(m_layout.positionOfFractions(0, level), m_layout.positionOfFractions(1, level));
        }
    }
    painter.restore();
}

/// The line of zero, or the plot's foot where zero is out of view, and the ticks of x.
void ChartRenderer::drawAxes(QPainter& painter) const {
    const double zero = m_layout.y.contains(0) && !m_chart.grid ? m_layout.y.fractionOf(0) : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(m_style.tint(Ink::text(), 0.45), 1));
    painter.drawLine(m_layout.positionOfFractions(0, zero), m_layout.positionOfFractions(1, zero));
    if (!m_chart.horizontal && m_chart.x.format != AxisFormat::Category) {
        for (const Tick& tick : m_layout.x.ticks) {
            const QPointF foot = m_layout.positionOfFractions(m_layout.x.fractionOf(tick.value), 0);
            painter.drawLine(foot, foot + QPointF(0, 4));
        }
    }
    painter.restore();
}

void drawChart(QPainter& painter, const QRectF& box, const ChartDescription& chart, const ChartStyle& style) {
    ChartRenderer renderer;
    renderer.prepare(chart, style, box.size());
    painter.save();
    painter.translate(box.topLeft());
    renderer.draw(painter);
    painter.restore();
}

} // namespace waterline
