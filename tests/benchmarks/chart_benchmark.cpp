#include "ui/charts/chart_widget.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

/// A new description and the repaint that follows, at 1000 × 500, with the axis range changing.
void updateAndRepaintChart(benchmark::State& state, SeriesKind kind) {
    ChartWidget widget;
    widget.resize(1000, 500);
    widget.show();
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        ChartDescription chart{.x = {.title = "Month"}, .y = {.title = "Cost", .format = AxisFormat::Money}};
        const double scale = 1e5 * (1 + ++frame % 20);
        for (int index = 0; index < state.range(0); ++index) {
            ChartSeries series{.name = QString("Series %1").arg(index),
                               .kind = kind,
                               .ink = Ink::option(index),
                               .stacked = kind != SeriesKind::Line};
            for (int point = 0; point < state.range(1); ++point) {
                const double share = point / static_cast<double>(state.range(1));
                series.points.emplaceBack(point, scale * (1 + index + (9 - index) * share * share));
            }
            chart.series.push_back(series);
        }
        widget.setChart(chart);
        QCoreApplication::processEvents();
    }
}

BENCHMARK_CAPTURE(updateAndRepaintChart, lines, SeriesKind::Line)
    ->Args({5, 101})
    ->Args({5, 1010})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(updateAndRepaintChart, areas, SeriesKind::Area)
    ->Args({8, 60})
    ->Args({8, 600})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(updateAndRepaintChart, bars, SeriesKind::Bars)
    ->Args({8, 60})
    ->Args({8, 600})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waterline
