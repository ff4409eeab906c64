#pragma once

#include "ui/charts/wrapped_text.h"
#include "ui/report/content.h"

#include <memory>

namespace waterline {

/// A band across the page that is never split: a line of text, a table row, a chart.
struct Strip {
    double height = 0;
    std::function<void(QPainter&)> draw; ///< with its top left corner at the origin
    double spaceBefore = 0;              ///< dropped at the top of a page
    bool keepWithNext = false;
    bool startsPage = false;
    std::shared_ptr<const Strip> header; ///< repeated above it if it comes first on a page
    std::optional<int> section;          ///< the numbered section that it heads
};

using Strips = std::vector<Strip>;

[[nodiscard]] Strip textStrip(const WrappedText& text, QColor colour, double spaceBefore = 0);

/// `chartScale` shrinks the charts, for a page that must hold everything.
[[nodiscard]] Strips stripsOf(const Content& content, double width, double chartScale = 1);
[[nodiscard]] Strips stripsOf(const Table& table, double width);

[[nodiscard]] double heightOf(const Strips& strips);

/// All of them as one strip, scaled by `scale`.
[[nodiscard]] Strip joined(Strips strips, double scale = 1);

} // namespace waterline
