#include "ui/charts/series_spans.h"

#include <algorithm>
#include <map>

namespace waterline {

std::vector<Spans> spansOf(const ChartDescription& chart) {
    // Bars below zero stack downwards, apart from those above it.
    std::map<double, double> areaTops;
    std::map<double, double> barTops;
    std::map<double, double> barBottoms;
    std::vector<Spans> all;
    for (const ChartSeries& series : chart.series) {
        const bool filled = isArea(series.kind) || isBars(series.kind);
        Spans& spans = all.emplace_back();
        spans.reserve(series.points.size());
        for (qsizetype index = 0; index < series.points.size(); ++index) {
            const QPointF point = series.points[index];
            Span span{point.x(), filled ? series.bases.value(index) : point.y(), point.y()};
            if (filled && series.stacked && !span.isGap()) {
                double& top = isArea(series.kind) ? areaTops[static_cast<double>(index)]
                              : point.y() < 0     ? barBottoms[point.x()]
                                                  : barTops[point.x()];
                span = {point.x(), top, top + point.y()};
                top = span.to;
            }
            spans.push_back(span);
        }
    }
    return all;
}

double barPitch(const ChartDescription& chart) {
    std::vector<double> places;
    for (const ChartSeries& series : chart.series) {
        for (const QPointF point : isBars(series.kind) ? series.points : QList<QPointF>()) {
            if (std::isfinite(point.x())) {
                places.push_back(point.x());
            }
        }
    }
    if (places.empty()) {
        return 0;
    }
    std::ranges::sort(places);
    double pitch = 0;
    for (size_t index = 1; index < places.size(); ++index) {
        if (const double gap = places[index] - places[index - 1]; gap > 0 && (pitch == 0 || gap < pitch)) {
            pitch = gap;
        }
    }
    return pitch == 0 || chart.x.format == AxisFormat::Category ? 1 : pitch;
}

} // namespace waterline
