#pragma once

#include "ui/charts/chart_style.h"
#include "ui/charts/wrapped_text.h"

namespace waterline {

/// The names of the series and of the grid's classes, flowing from left to right.
class ChartLegend {
public:
    ChartLegend() = default;
    /// Names are shortened only if they would take more than `maxHeight`.
    ChartLegend(const ChartDescription& chart, const ChartStyle& style, double width, double maxHeight);

    [[nodiscard]] double height() const { return m_height; }
    void draw(QPainter& painter, QPointF topLeft, const ChartStyle& style) const;

private:
    struct Entry {
        ChartSeries sample;
        QColor fill;
        WrappedText name;
        QPointF position;
    };

    void flow(const ChartStyle& style, double width, std::optional<double> shortenedTo);

    std::vector<Entry> m_entries;
    double m_height = 0;
};

/// A dot whose shape, like a line's dashes, tells series apart without colour.
void drawSymbol(QPainter& painter, QPointF centre, Ink ink, double radius);

} // namespace waterline
