#pragma once

#include <QFontMetrics>
#include <QPainter>

// Figures whose digits all have one width, so that columns line up. Qt 6.4 cannot ask a font for that.
namespace waterline {

[[nodiscard]] int alignedFigureWidth(const QFontMetrics& metrics, QString figure);
/// At the right of the box, in the painter's font and pen.
void drawAlignedFigure(QPainter& painter, const QRect& box, const QString& figure);

} // namespace waterline
