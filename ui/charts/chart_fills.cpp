#include "ui/charts/chart_fills.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace waterline {
namespace {

/// Keeps the highest and lowest point of each pixel column, so that no peak is lost.
QPolygonF thinned(const QPolygonF& line) {
    QPolygonF kept;
    for (auto first = line.begin(); first != line.end();) {
        const auto last = std::find_if(first, line.end(),
                                       [&](QPointF point) { return std::abs(point.x() - first->x()) >= 1; });
        const auto [low, high] =
            std::minmax_element(first, last, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept << *std::min(low, high) << *std::max(low, high);
        first = last;
    }
    return kept;
}

/// Drops the points that lie on a straight run, since every segment is slow to stroke.
QPolygonF straightened(const QPolygonF& line) {
    constexpr double tolerance = 0.12;
    constexpr qsizetype longestRun = 32;
    QPolygonF kept{line.first()};
    qsizetype start = 0;
    for (qsizetype end = 2; end < line.size(); ++end) {
        const QPointF chord = line[end] - line[start];
        const double length = std::hypot(chord.x(), chord.y());
        const auto strays = [&](QPointF point) {
            const QPointF arm = point - line[start];
            const double along = QPointF::dotProduct(arm, chord);
            return std::abs(arm.x() * chord.y() - arm.y() * chord.x()) >= tolerance * length || along < 0 ||
                   along > length * length;
        };
        if (end - start > longestRun || std::any_of(line.begin() + start + 1, line.begin() + end, strays)) {
            start = end - 1;
            kept << line[start];
        }
    }
    return kept << line.last();
}

/// The crests of a line that zigzags within each pixel. Filling between its strokes is slow and shows
/// nothing.
QPolygonF crestsOf(const QPolygonF& line, double plotWidth) {
    constexpr double crestWidth = 3;
    if (static_cast<double>(line.size()) < plotWidth) {
        return line;
    }
    QPolygonF crests{line.first()};
    for (auto first = line.begin(); first != line.end();) {
        const auto last = std::find_if(
            first, line.end(), [&](QPointF point) { return std::abs(point.x() - first->x()) >= crestWidth; });
        crests << *std::ranges::min_element(first, last, {}, &QPointF::y);
        first = last;
    }
    return crests << line.last();
}

void drawGrid(QPainter& painter, const ChartGrid& grid, const ChartLayout& layout, const ChartStyle& style) {
    const auto corner = [&](int column, int row) {
        return layout.positionOfFractions(1.0 * column / grid.columns, 1.0 * row / grid.rows);
    };
    const auto cell = [&](int column, int row) { return grid.cells[row * grid.columns + column]; };
    QList<QLineF> borders;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0, start = 0; column < grid.columns; ++column) {
            const int kind = cell(column, row);
            if (row > 0 && cell(column, row - 1) != kind) {
                borders << QLineF(corner(column, row), corner(column + 1, row));
            }
            if (column + 1 < grid.columns && cell(column + 1, row) == kind) {
                continue;
            }
            if (kind >= 0 && kind < std::ssize(grid.classes)) {
                // Overlapping a little hides the seams that PDF viewers show between rows.
                const QRectF run = QRectF(corner(start, row), corner(column + 1, row + 1)).normalized();
                painter.fillRect(run.adjusted(0, -0.6, 0.6, 0), style.gridColour(grid.classes[kind].ink));
            }
            if (start > 0) {
                borders << QLineF(corner(start, row), corner(start, row + 1));
            }
            start = column + 1;
        }
    }
    painter.setPen(QPen(style.background, 1.5));
    painter.drawLines(borders);
}

/// Names each region that has room for it, so that the map reads without colour.
void nameRegions(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
                 const ChartStyle& style) {
    const ChartGrid& grid = *chart.grid;
    const QRectF& plot = layout.plot;
    const auto kindAt = [&](QPointF at) {
        const auto column = static_cast<int>((at.x() - plot.left()) / plot.width() * grid.columns);
        const auto row = static_cast<int>((plot.bottom() - at.y()) / plot.height() * grid.rows);
        const bool isInside = plot.contains(at) && column < grid.columns && row < grid.rows;
        return isInside ? grid.cells[row * grid.columns + column] : -1;
    };
    const QRectF nearMarker =
        chart.marker ? QRectF(layout.positionOf(chart.marker->position) - QPointF(70, 40), QSizeF(140, 70))
                     : QRectF();
    painter.setFont(style.font);
    painter.setPen(style.colour(Ink::text()));
    for (int kind = 0; kind < std::ssize(grid.classes); ++kind) {
        const QString& name = grid.classes[kind].name;
        const QSizeF size(QFontMetricsF(style.font).horizontalAdvance(name) + 8, style.lineHeight() + 4);
        std::vector<QRectF> places;
        QPointF sum;
        constexpr int step = 8;
        for (int down = 0; down < plot.height(); down += step) {
            for (int across = 0; across < plot.width(); across += step) {
                const QRectF box(plot.topLeft() + QPoint(across, down), size);
                const std::array probes{box.topLeft(), box.topRight(), box.center(), box.bottomLeft(),
                                        box.bottomRight()};
                if (std::ranges::all_of(probes, [&](QPointF at) { return kindAt(at) == kind; }) &&
                    !box.intersects(nearMarker)) {
                    places.push_back(box);
                    sum += box.center();
                }
            }
        }
        if (!places.empty()) {
            const QPointF middle = sum / static_cast<double>(places.size());
            const auto offCentre = [middle](const QRectF& box) {
                return (box.center() - middle).manhattanLength();
            };
            painter.drawText(std::ranges::min(places, {}, offCentre), Qt::AlignCenter, name);
        }
    }
}

void drawArea(QPainter& painter, const ChartSeries& series, const Spans& spans, const ChartLayout& layout,
              const ChartStyle& style) {
    const std::vector<QPolygonF> tops = outlines(layout, spans, isStepped(series.kind));
    const std::vector<QPolygonF> bottoms = outlines(layout, spans, isStepped(series.kind), &Span::from);
    for (size_t piece = 0; piece < tops.size(); ++piece) {
        QPolygonF shape = crestsOf(tops[piece], layout.plot.width());
        std::ranges::reverse_copy(crestsOf(bottoms[piece], layout.plot.width()), std::back_inserter(shape));
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.fillColour(series));
        painter.drawPolygon(shape);
        if (!series.ghost && !series.stacked && series.bases.isEmpty()) {
            painter.setRenderHint(QPainter::Antialiasing, tops[piece].size() < 500);
            painter.setPen(QPen(style.colour(series.ink), 1));
            painter.drawPolyline(tops[piece]);
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
    }
}

int barSlotOf(const ChartDescription& chart, size_t wanted) {
    int next = 0;
    std::optional<int> stackedSlot;
    for (size_t index = 0; index <= wanted; ++index) {
        const ChartSeries& series = chart.series[index];
        if (series.kind != SeriesKind::Bars || series.ghost) {
            continue;
        }
        const int slot = series.stacked && stackedSlot ? *stackedSlot : next++;
        stackedSlot = series.stacked ? slot : stackedSlot;
        if (index == wanted) {
            return slot;
        }
    }
    return 0;
}

} // namespace

std::vector<QPolygonF> outlines(const ChartLayout& layout, const Spans& spans, bool stepped,
                                double Span::* end) {
    std::vector<QPolygonF> pieces;
    const Span* previous = nullptr;
    for (const Span& span : spans) {
        if (span.isGap()) {
            previous = nullptr;
            continue;
        }
        if (!previous) {
            pieces.emplace_back();
        } else if (stepped && previous->*end != span.*end) {
            pieces.back() << layout.positionOf(span.x, previous->*end);
        }
        pieces.back() << layout.positionOf(span.x, span.*end);
        previous = &span;
    }
    for (QPolygonF& piece : pieces) {
        if (!layout.horizontal && static_cast<double>(piece.size()) > 2 * layout.plot.width()) {
            piece = thinned(piece);
        }
        piece = straightened(piece);
    }
    return pieces;
}

std::vector<QRectF> barBoxes(const ChartDescription& chart, const ChartLayout& layout, size_t series) {
    constexpr double filledShare = 0.72;
    constexpr double thickestBar = 64;
    const bool grouped = chart.series[series].kind == SeriesKind::Bars && !chart.series[series].ghost;
    const int count = grouped ? barSlotCount(chart) : 1;
    const double length = layout.horizontal ? layout.plot.height() : layout.plot.width();
    const double pitch = length * barPitch(chart) / (layout.x.maximum - layout.x.minimum);
    const double thickness = std::min(pitch * filledShare / count, thickestBar);
    const double offset = ((count > 1 ? barSlotOf(chart, series) : 0) - count / 2.0) * thickness;
    const QPointF direction = layout.horizontal ? QPointF(0, 1) : QPointF(1, 0);
    std::vector<QRectF> boxes;
    for (const Span& span : layout.spans[series]) {
        boxes.push_back(span.isGap()
                            ? QRectF()
                            : QRectF(layout.positionOf(span.x, span.from) + direction * offset,
                                     layout.positionOf(span.x, span.to) + direction * (offset + thickness))
                                  .normalized());
    }
    return boxes;
}

void drawFills(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
               const ChartStyle& style) {
    painter.save();
    painter.setClipRect(layout.plot, Qt::IntersectClip);
    // Hard edges are several times quicker, and leave no seam between stacked shapes.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const auto& grid = chart.grid;
        grid && grid->columns > 0 &&
        std::ssize(grid->cells) == static_cast<qsizetype>(grid->columns) * grid->rows) {
        drawGrid(painter, *grid, layout, style);
        nameRegions(painter, chart, layout, style);
    }
    for (const bool ghosts : {true, false}) {
        for (size_t index = 0; index < chart.series.size(); ++index) {
            const ChartSeries& series = chart.series[index];
            if (series.ghost == ghosts && isArea(series.kind)) {
                drawArea(painter, series, layout.spans[index], layout, style);
            } else if (series.ghost == ghosts && isBars(series.kind)) {
                const QColor colour = style.fillColour(series);
                for (const QRectF& box : barBoxes(chart, layout, index)) {
                    if (!box.isEmpty()) {
                        painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})), colour);
                    }
                }
            }
        }
    }
    painter.restore();
}

void drawPoints(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
                const ChartStyle& style) {
    for (const ChartSeries& series : chart.series) {
        if (series.kind != SeriesKind::Points) {
            continue;
        }
        painter.setPen(QPen(style.background, 1));
        painter.setBrush(style.fillColour(series));
        for (const QPointF point : series.points) {
            if (layout.x.contains(point.x()) && layout.y.contains(point.y())) {
                drawSymbol(painter, layout.positionOf(point), series.ink, series.emphasised ? 5.5 : 4);
            }
        }
    }
}

} // namespace waterline
