#pragma once

#include <QList>
#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace waterline {

/// Finds each label a place within the plot that covers no earlier label, and as few lines as it can.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds) : m_bounds(bounds) {}

    void reserve(const QRectF& box) { m_taken.push_back(box); }
    void avoid(const QPolygonF& line);
    [[nodiscard]] bool isFree(const QRectF& box) const;

    /// The best of the candidates, which are in order of preference; it is then reserved.
    [[nodiscard]] QRectF place(const std::vector<QRectF>& candidates);
    [[nodiscard]] QRectF placeNear(QPointF anchor, QSizeF size);

private:
    QRectF m_bounds;
    std::vector<QRectF> m_taken;
    std::vector<QPointF> m_linePoints;
};

} // namespace waterline
