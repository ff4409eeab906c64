#include "ui/report/typography.h"

#include <QPainter>

namespace waterline {

QFont printFont(int pixels, QFont::Weight weight) {
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Unhinted widths are the same on screen and on paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in glyphs that have no character, and copied text would lose them.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

ChartStyle printChartStyle() {
    return {.font = printFont(10)};
}

void drawRule(QPainter& painter, double y, double width, QColor colour, double thickness) {
    painter.fillRect(QRectF(0, y - thickness / 2, width, thickness), colour);
}

} // namespace waterline
