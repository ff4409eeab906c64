#pragma once

#include "ui/charts/chart_description.h"

namespace waterline {

/// Where one point of a series lies once it is stacked. Lines and points have equal ends.
struct Span {
    double x = 0;
    double from = 0;
    double to = 0;

    [[nodiscard]] bool isGap() const { return !std::isfinite(x + from + to); }
};

using Spans = std::vector<Span>;

/// One list for each series, and in it one span for each point.
[[nodiscard]] std::vector<Spans> spansOf(const ChartDescription& chart);

/// The least distance between the places of two bars; 0 for a chart without bars.
[[nodiscard]] double barPitch(const ChartDescription& chart);

[[nodiscard]] constexpr bool isLine(SeriesKind kind) {
    return kind == SeriesKind::Line || kind == SeriesKind::Steps;
}
[[nodiscard]] constexpr bool isArea(SeriesKind kind) {
    return kind == SeriesKind::Area || kind == SeriesKind::StepArea;
}
[[nodiscard]] constexpr bool isBars(SeriesKind kind) {
    return kind == SeriesKind::Bars || kind == SeriesKind::FloatingBars;
}
[[nodiscard]] constexpr bool isStepped(SeriesKind kind) {
    return kind == SeriesKind::Steps || kind == SeriesKind::StepArea;
}

} // namespace waterline
