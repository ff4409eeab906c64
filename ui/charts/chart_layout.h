#pragma once

#include "ui/charts/axis_scale.h"
#include "ui/charts/chart_legend.h"
#include "ui/charts/series_spans.h"

namespace waterline {

struct PlacedText {
    WrappedText text;
    QRectF box;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Where everything around the plot goes, and how values map into it. The chart's corner is at (0, 0).
struct ChartLayout {
    QSizeF size;
    QRectF plot;
    QRectF strip;
    bool horizontal = false;
    AxisScale x;
    AxisScale y;
    std::vector<Spans> spans;
    ChartLegend legend;
    std::vector<PlacedText> axisTexts;

    [[nodiscard]] QPointF positionOf(double xValue, double yValue) const;
    [[nodiscard]] QPointF positionOf(QPointF point) const { return positionOf(point.x(), point.y()); }
    /// Held within the axes' ranges.
    [[nodiscard]] QPointF pointAt(QPointF position) const;
    [[nodiscard]] QPointF positionOfFractions(double xFraction, double yFraction) const;
};

[[nodiscard]] ChartLayout layOutChart(const ChartDescription& chart, const ChartStyle& style, QSizeF size);

/// A height at which no label is shortened. Horizontal bars take what their rows need, not `plotHeight`.
[[nodiscard]] double chartHeightFor(const ChartDescription& chart, const ChartStyle& style, double width,
                                    double plotHeight);

/// The side-by-side places that bars take at each x.
[[nodiscard]] int barSlotCount(const ChartDescription& chart);

} // namespace waterline
