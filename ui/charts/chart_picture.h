#pragma once

#include "ui/charts/chart_style.h"

#include <QImage>

namespace waterline {

/// The chart under its heading, at twice the resolution of `width`. It grows as tall as its labels need.
[[nodiscard]] QImage chartPicture(const ChartDescription& chart, const ChartStyle& style, int width);

/// Writes vectors for a path that ends in .svg, and PNG for any other. Throws Error.
void saveChartPicture(const QString& path, const ChartDescription& chart, const ChartStyle& style, int width);

} // namespace waterline
