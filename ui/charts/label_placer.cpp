#include "ui/charts/label_placer.h"

#include <QLineF>

#include <algorithm>
#include <limits>

namespace waterline {

void LabelPlacer::avoid(const QPolygonF& line) {
    constexpr double spacing = 8;
    constexpr int mostSamples = 200;
    const qsizetype stride = line.size() / mostSamples + 1;
    for (qsizetype index = stride; index < line.size(); index += stride) {
        const QLineF segment(line[index - stride], line[index]);
        const int samples = std::min(static_cast<int>(segment.length() / spacing) + 1, mostSamples);
        for (int sample = 0; sample < samples; ++sample) {
            m_linePoints.push_back(segment.pointAt(1.0 * sample / samples));
        }
    }
}

bool LabelPlacer::isFree(const QRectF& box) const {
    return std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); });
}

QRectF LabelPlacer::place(const std::vector<QRectF>& candidates) {
    constexpr double coveredLabelCost = 1000;
    constexpr double coveredLineCost = 3;
    QRectF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (size_t rank = 0; rank < candidates.size() && static_cast<double>(rank) < leastCost; ++rank) {
        QRectF box = candidates[rank];
        box.moveLeft(std::max(m_bounds.left(), std::min(box.left(), m_bounds.right() - box.width())));
        box.moveTop(std::max(m_bounds.top(), std::min(box.top(), m_bounds.bottom() - box.height())));
        const auto covered =
            std::ranges::count_if(m_linePoints, [&](QPointF point) { return box.contains(point); });
        const double cost = static_cast<double>(rank) + (isFree(box) ? 0 : coveredLabelCost) +
                            coveredLineCost * static_cast<double>(covered);
        if (cost < leastCost) {
            leastCost = cost;
            best = box;
        }
    }
    reserve(best);
    return best;
}

QRectF LabelPlacer::placeNear(QPointF anchor, QSizeF size) {
    constexpr double gap = 6;
    std::vector<QRectF> candidates;
    for (int ring = 0; ring < 8; ++ring) {
        const double reach = gap + ring * (size.height() + 2);
        const double above = anchor.y() - reach - size.height();
        const double before = anchor.x() - gap - size.width();
        for (const QPointF corner : {QPointF(before, above), QPointF(anchor.x() + gap, anchor.y() + reach),
                                     QPointF(anchor.x() + gap, above), QPointF(before, anchor.y() + reach)}) {
            candidates.emplace_back(corner, size);
        }
    }
    return place(candidates);
}

} // namespace waterline
