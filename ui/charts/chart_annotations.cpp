#include "ui/charts/chart_annotations.h"

#include "core/base/tr.h"
#include "ui/charts/chart_fills.h"
#include "ui/charts/label_placer.h"

#include <QPainter>

#include <algorithm>

namespace waterline {
namespace {

class Annotator {
public:
    Annotator(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
              const ChartStyle& style)
        : m_painter(painter), m_chart(chart), m_layout(layout), m_style(style), m_placer(layout.plot) {}

    void draw() {
        for (size_t index = 0; index < m_chart.series.size(); ++index) {
            const ChartSeries& series = m_chart.series[index];
            if (isLine(series.kind) && !series.ghost) {
                for (const QPolygonF& piece :
                     outlines(m_layout, m_layout.spans[index], isStepped(series.kind))) {
                    m_placer.avoid(piece);
                }
            }
        }
        std::ranges::for_each(m_chart.referenceLines, [&](const auto& line) { drawReferenceLine(line); });
        drawStrip();
        drawMarker();
        std::ranges::for_each(m_chart.marks, [&](const ChartMark& mark) { drawMark(mark); });
        for (size_t index = 0; index < m_chart.series.size(); ++index) {
            if (!m_chart.series[index].labels.isEmpty()) {
                isBars(m_chart.series[index].kind) ? labelBars(index) : labelPoints(index);
            }
        }
        labelMarker();
        for (const ChartMark& mark : m_chart.marks) {
            labelPoint(mark.position, mark.label);
        }
        std::ranges::for_each(m_chart.referenceLines, [&](const auto& line) { labelReferenceLine(line); });
    }

private:
    [[nodiscard]] bool isInView(QPointF point) const {
        return m_layout.x.contains(point.x()) && m_layout.y.contains(point.y());
    }

    [[nodiscard]] WrappedText wrap(const QString& label, const QFont& font) const {
        return {label, font, m_layout.plot.width() * 0.45};
    }

    [[nodiscard]] static QSizeF padded(const WrappedText& text) { return text.size() + QSizeF(8, 2); }

    void drawLabel(const WrappedText& text, const QRectF& box, QColor colour, QColor background) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(background);
        m_painter.drawRoundedRect(box, 3, 3);
        m_painter.setPen(colour);
        text.draw(m_painter, box, Qt::AlignCenter);
    }

    [[nodiscard]] std::optional<QLineF> lineAcross(ReferenceLine::On axis, double value) const {
        const bool onX = axis == ReferenceLine::On::X;
        const AxisScale& scale = onX ? m_layout.x : m_layout.y;
        if (!scale.contains(value)) {
            return {};
        }
        const double at = scale.fractionOf(value);
        return onX ? QLineF(m_layout.positionOfFractions(at, 0), m_layout.positionOfFractions(at, 1))
                   : QLineF(m_layout.positionOfFractions(0, at), m_layout.positionOfFractions(1, at));
    }

    void drawReferenceLine(const ReferenceLine& reference) {
        if (const auto line = lineAcross(reference.axis, reference.value)) {
            m_painter.setPen(QPen(m_style.colour(reference.ink), 1.2, Qt::DashLine, Qt::FlatCap));
            m_painter.drawLine(*line);
            m_placer.avoid(QPolygonF({line->p1(), line->p2()}));
        }
    }

    void labelReferenceLine(const ReferenceLine& reference) {
        const auto line = lineAcross(reference.axis, reference.value);
        if (!line || reference.label.isEmpty()) {
            return;
        }
        const WrappedText text = wrap(reference.label, m_style.font);
        const QSizeF size = padded(text);
        std::vector<QRectF> candidates;
        for (int step = 0; step <= 10; ++step) {
            if (line->dy() == 0) {
                const double left = line->pointAt(1 - step / 10.0).x() - size.width();
                candidates.emplace_back(QPointF(left, line->y1() - size.height() - 2), size);
                candidates.emplace_back(QPointF(left, line->y1() + 2), size);
            } else {
                const double top = m_layout.plot.top() + m_layout.plot.height() * step / 10;
                candidates.emplace_back(QPointF(line->x1() + 2, top), size);
                candidates.emplace_back(QPointF(line->x1() - size.width() - 2, top), size);
            }
        }
        if (m_chart.horizontal && m_chart.x.title.isEmpty() && line->dy() != 0) {
            // Bars fill the rows, so the label goes over the plot if that is free.
            QRectF above(QPointF(line->x1() - size.width() / 2, m_layout.plot.top() - size.height()), size);
            above.moveRight(std::min(above.right(), m_layout.size.width()));
            if (above.top() >= 0 && above.left() >= 0 && m_placer.isFree(above)) {
                m_placer.reserve(above);
                drawLabel(text, above, m_style.labelColour(), m_style.background);
                return;
            }
        }
        drawLabel(text, m_placer.place(candidates), m_style.labelColour(), m_style.background);
    }

    void drawStrip() {
        if (!m_chart.strip) {
            return;
        }
        const QRectF whole = m_layout.strip;
        const bool isStale = m_chart.strip->isStale;
        if (m_chart.strip->stretches.empty()) {
            fillStretch(whole, Tr::tr("Working it out…"), m_style.tint(Ink::neutral(), 0.15), isStale);
        }
        for (const ChartStrip::Stretch& stretch : m_chart.strip->stretches) {
            const auto at = [this](double value) { return m_layout.positionOf(value, 0).x(); };
            fillStretch({QPointF(at(stretch.from), whole.top()), QPointF(at(stretch.to) - 1, whole.bottom())},
                        stretch.label, m_style.tint(stretch.ink, isStale ? 0.12 : 0.4), isStale);
        }
    }

    void fillStretch(const QRectF& box, const QString& label, QColor colour, bool isStale) {
        m_painter.fillRect(box, colour);
        if (const WrappedText text(label, m_style.font, m_layout.size.width());
            text.width() + 4 <= box.width()) {
            m_painter.setPen(m_style.tint(Ink::text(), isStale ? 0.45 : 1));
            text.draw(m_painter, box, Qt::AlignCenter);
        }
    }

    void drawRing(QPointF centre, double radius, Ink ink) {
        m_painter.setPen(QPen(m_style.colour(ink), 2));
        m_painter.setBrush(m_style.background);
        m_painter.drawEllipse(centre, radius, radius);
        m_placer.reserve(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)));
    }

    void drawMark(const ChartMark& mark) {
        if (isInView(mark.position)) {
            drawRing(m_layout.positionOf(mark.position), 4, mark.ink);
        }
    }

    [[nodiscard]] bool markerIsRing() const {
        return m_chart.marker->drag == ChartMarker::Drag::BothWays || m_chart.grid;
    }

    void drawMarker() {
        if (!m_chart.marker) {
            return;
        }
        const QPointF point = m_chart.marker->position;
        if (markerIsRing()) {
            if (isInView(point)) {
                drawRing(m_layout.positionOf(point), 5.5, Ink::text());
            }
        } else if (const auto line = lineAcross(ReferenceLine::On::X, point.x())) {
            m_painter.setPen(QPen(m_style.colour(Ink::text()), 1.2));
            m_painter.drawLine(*line);
            m_placer.avoid(QPolygonF({line->p1(), line->p2()}));
            if (m_chart.marker->drag != ChartMarker::Drag::None) {
                drawRing(line->p1(), 5.5, Ink::text());
            }
        }
    }

    void labelMarker() {
        if (!m_chart.marker || m_chart.marker->label.isEmpty()) {
            return;
        }
        const QPointF point = m_chart.marker->position;
        const WrappedText text = wrap(m_chart.marker->label, m_style.boldFont());
        const QSizeF size = padded(text) + QSizeF(4, 2);
        const auto line = lineAcross(ReferenceLine::On::X, point.x());
        if (line && (!markerIsRing() || isInView(point))) {
            const QRectF box =
                markerIsRing() ? m_placer.placeNear(m_layout.positionOf(point), size)
                               : m_placer.place({QRectF(line->p2() - QPointF(size.width() / 2, 0), size)});
            drawLabel(text, box, m_style.background, m_style.colour(Ink::text()));
        }
    }

    void labelPoint(QPointF point, const QString& label) {
        if (label.isEmpty() || !isInView(point)) {
            return;
        }
        const QPointF anchor = m_layout.positionOf(point);
        const WrappedText text = wrap(label, m_style.font);
        const QRectF box = m_placer.placeNear(anchor, padded(text));
        QLineF leader(QPointF(std::clamp(anchor.x(), box.left(), box.right()),
                              std::clamp(anchor.y(), box.top(), box.bottom())),
                      anchor);
        if (leader.length() > 12) {
            leader.setLength(leader.length() - 5);
            m_painter.setPen(QPen(m_style.colour(Ink::neutral()), 0.8));
            m_painter.drawLine(leader);
            m_placer.avoid(QPolygonF({leader.p1(), leader.p2()}));
        }
        drawLabel(text, box, m_style.colour(Ink::text()), m_style.background);
    }

    void labelPoints(size_t index) {
        const ChartSeries& series = m_chart.series[index];
        for (qsizetype point = 0; point < series.points.size(); ++point) {
            labelPoint(series.points[point], series.labels.value(point));
        }
    }

    void labelBars(size_t index) {
        const std::vector<QRectF> bars = barBoxes(m_chart, m_layout, index);
        m_painter.setPen(m_style.colour(Ink::text()));
        for (size_t point = 0; point < bars.size(); ++point) {
            const Span& span = m_layout.spans[index][point];
            const WrappedText text(m_chart.series[index].labels.value(static_cast<qsizetype>(point)),
                                   m_style.font, m_layout.plot.width());
            QRectF box({}, text.size());
            box.moveCenter(bars[point].center());
            if (m_chart.horizontal) {
                span.to < span.from ? box.moveRight(bars[point].left() - 4)
                                    : box.moveLeft(bars[point].right() + 4);
            } else {
                span.to < std::min(span.from, 0.0) ? box.moveTop(bars[point].bottom() + 2)
                                                   : box.moveBottom(bars[point].top() - 2);
            }
            // A figure with no room is left to the table rather than printed over its neighbour.
            if (!span.isGap() && m_placer.isFree(box)) {
                m_placer.reserve(box);
                text.draw(m_painter, box, Qt::AlignCenter);
            }
        }
    }

    QPainter& m_painter;
    const ChartDescription& m_chart;
    const ChartLayout& m_layout;
    const ChartStyle& m_style;
    LabelPlacer m_placer;
};

} // namespace

void drawAnnotations(QPainter& painter, const ChartDescription& chart, const ChartLayout& layout,
                     const ChartStyle& style) {
    Annotator(painter, chart, layout, style).draw();
}

} // namespace waterline
