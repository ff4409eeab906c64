#pragma once

#include "ui/charts/chart_description.h"

#include <QFont>
#include <QPen>

namespace waterline {

struct ChartStyle {
    QFont font;
    QColor background = Qt::white;
    bool dark = false;

    [[nodiscard]] QColor colour(Ink ink) const { return inkColour(ink, dark); }
    /// Mixed with the background, so that no transparency reaches a printer.
    [[nodiscard]] QColor tint(Ink ink, double strength) const;
    [[nodiscard]] QColor labelColour() const { return tint(Ink::text(), 0.74); }
    [[nodiscard]] QFont boldFont() const;
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] QPen linePen(const ChartSeries& series) const;
    [[nodiscard]] QColor fillColour(const ChartSeries& series) const;
    [[nodiscard]] QColor gridColour(Ink ink) const { return tint(ink, 0.6); }
};

} // namespace waterline
