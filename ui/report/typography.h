#pragma once

#include "ui/charts/chart_style.h"

// Sizes are in pixels, 96 to the inch, whatever the device.
namespace waterline {

namespace printed {
constexpr QColor text(0x1B, 0x27, 0x33);
constexpr QColor muted(0x56, 0x62, 0x6F);
constexpr QColor accent(0x12, 0x44, 0x7F);
constexpr QColor rule(0xD5, 0xDB, 0xE1);
constexpr QColor wash(0xF2, 0xF5, 0xF8);
} // namespace printed

[[nodiscard]] QFont printFont(int pixels, QFont::Weight weight = QFont::Normal);
[[nodiscard]] ChartStyle printChartStyle();
void drawRule(QPainter& painter, double y, double width, QColor colour, double thickness);

} // namespace waterline
