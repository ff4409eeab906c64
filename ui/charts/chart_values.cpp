#include "ui/charts/chart_values.h"

#include "core/base/tr.h"

#include <algorithm>
#include <map>

namespace waterline {
namespace {

bool isListed(const ChartSeries& series) {
    return !series.name.isEmpty() && !series.ghost;
}

Cell axisCell(const ChartDescription& chart, const ChartAxis& axis, double value) {
    const bool figure =
        std::isfinite(value) && axis.format != AxisFormat::Category && axis.format != AxisFormat::Date;
    return {axisValueText(axis, chart.currency, value), figure ? std::optional(value) : std::nullopt};
}

Cell pointCell(const ChartDescription& chart, const ChartSeries& series, qsizetype index) {
    const Cell end = axisCell(chart, chart.y, series.points[index].y());
    if (index >= series.bases.size() || series.bases[index] == 0) {
        return end;
    }
    return {Tr::tr("%1 to %2").arg(axisValueText(chart.y, chart.currency, series.bases[index]), end.text)};
}

QString gridClassName(const ChartGrid& grid, int column, int row) {
    const int cell = row * grid.columns + column;
    const int kind = cell >= 0 && cell < std::ssize(grid.cells) ? grid.cells[cell] : -1;
    return kind >= 0 && kind < std::ssize(grid.classes) ? grid.classes[kind].name : QString();
}

Table gridTable(const ChartDescription& chart) {
    const ChartGrid& grid = *chart.grid;
    const AxisScale x{grid.extent.left(), grid.extent.right(), chart.x.logarithmic};
    const AxisScale y{grid.extent.top(), grid.extent.bottom(), chart.y.logarithmic};
    Table table{.title = chart.title,
                .headers = {chart.y.title + " / " + chart.x.title},
                .textColumns = grid.columns + 1};
    for (int column = 0; column < grid.columns; ++column) {
        table.headers << axisCell(chart, chart.x, x.valueAt((column + 0.5) / grid.columns)).text;
    }
    for (int row = grid.rows - 1; row >= 0; --row) {
        TableRow& line = table.rows.emplace_back();
        line.cells.push_back(axisCell(chart, chart.y, y.valueAt((row + 0.5) / grid.rows)));
        for (int column = 0; column < grid.columns; ++column) {
            line.cells.emplace_back(gridClassName(grid, column, row));
        }
    }
    return table;
}

/// The series' value at x: its own point there, or for a line the value between two of them.
std::optional<QString> valueTextAt(const ChartDescription& chart, const ChartSeries& series, double x) {
    const auto& points = series.points;
    const auto exact = std::ranges::find(points, x, &QPointF::x);
    if (exact != points.end()) {
        return pointCell(chart, series, exact - points.begin()).text;
    }
    const auto after = std::ranges::find_if(points, [&](QPointF point) { return point.x() > x; });
    if (after == points.begin() || after == points.end() || !(isLine(series.kind) || isArea(series.kind))) {
        return {};
    }
    const QPointF before = *std::prev(after);
    const double share = isStepped(series.kind) ? 0 : (x - before.x()) / (after->x() - before.x());
    return axisValueText(chart.y, chart.currency, before.y() + share * (after->y() - before.y()));
}

std::optional<double> nearestX(const ChartDescription& chart, const ChartLayout& layout, double x) {
    std::optional<double> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const ChartSeries& series : chart.series) {
        for (const QPointF point : isListed(series) ? series.points : QList<QPointF>()) {
            const double distance = std::abs(layout.x.fractionOf(point.x()) - layout.x.fractionOf(x));
            if (distance < least && layout.x.contains(point.x())) {
                least = distance;
                nearest = point.x();
            }
        }
    }
    return nearest;
}

} // namespace

Table chartTable(const ChartDescription& chart) {
    if (chart.table) {
        return *chart.table;
    }
    if (chart.grid) {
        return gridTable(chart);
    }
    Table table{.title = chart.title, .headers = {chart.x.title}, .note = chart.y.title};
    // The second key keeps points of one series that share an x on rows of their own.
    std::map<std::pair<double, int>, TableRow> rows;
    for (const ChartSeries& series : chart.series) {
        if (!isListed(series)) {
            continue;
        }
        table.headers << series.name;
        std::map<double, int> seen;
        for (qsizetype index = 0; index < series.points.size(); ++index) {
            if (const double x = series.points[index].x(); std::isfinite(x)) {
                std::vector<Cell>& cells = rows[{x, seen[x]++}].cells;
                cells.resize(table.headers.size());
                cells.back() = pointCell(chart, series, index);
            }
        }
    }
    for (auto& [key, row] : rows) {
        row.cells.front() = axisCell(chart, chart.x, key.first);
        table.rows.push_back(std::move(row));
    }
    return table;
}

ChartReading readChart(const ChartDescription& chart, const ChartLayout& layout, QPointF position) {
    const QPointF point = layout.pointAt(position);
    if (chart.grid) {
        const auto cell = [](double fraction, int count) {
            return std::min(static_cast<int>(fraction * count), count - 1);
        };
        return {.heading =
                    gridClassName(*chart.grid, cell(layout.x.fractionOf(point.x()), chart.grid->columns),
                                  cell(layout.y.fractionOf(point.y()), chart.grid->rows)),
                .rows = {{chart.x.title, axisValueText(chart.x, chart.currency, point.x()), Ink::neutral()},
                         {chart.y.title, axisValueText(chart.y, chart.currency, point.y()), Ink::neutral()}}};
    }
    ChartReading reading{.x = nearestX(chart, layout, point.x())};
    if (!reading.x) {
        return reading;
    }
    const QString place = axisValueText(chart.x, chart.currency, *reading.x);
    const bool named = chart.x.format == AxisFormat::Category || chart.x.format == AxisFormat::Date;
    reading.heading = named || chart.x.title.isEmpty() ? place : Tr::tr("%1: %2").arg(chart.x.title, place);
    for (const ChartSeries& series : chart.series) {
        if (const auto value = isListed(series) ? valueTextAt(chart, series, *reading.x) : std::nullopt) {
            reading.rows.push_back({series.name, *value, series.ink});
        }
    }
    return reading;
}

} // namespace waterline
