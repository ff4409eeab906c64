#pragma once

#include "ui/report/report.h"
#include "ui/report/report_settings.h"
#include "ui/report/strip.h"

namespace waterline {

/// The title, company, author, logo and comment at the top of page one.
[[nodiscard]] Strip mastheadStrip(const Report& report, const ReportSettings& settings, double width);

/// The masthead and the summary as one strip no taller than `height`. The chart shrinks first, then all.
[[nodiscard]] Strip fittedPage(const std::function<Strip(double width)>& head, const Content& content,
                               QSizeF room);

/// `pages` is read when the strip is drawn, so it can be filled once the pages are known.
[[nodiscard]] Strip contentsStrip(const QStringList& titles, std::shared_ptr<const std::vector<int>> pages,
                                  double width);

/// The parts that are not empty, between dots.
[[nodiscard]] QString dotted(QStringList parts);

} // namespace waterline
