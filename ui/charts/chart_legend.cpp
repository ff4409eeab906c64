#include "ui/charts/chart_legend.h"

#include "ui/charts/series_spans.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace waterline {
namespace {

constexpr double entryGap = 16;
constexpr double legendRowGap = 3;

double sampleWidth(SeriesKind kind) {
    return isLine(kind) ? 32 : 16;
}

} // namespace

ChartLegend::ChartLegend(const ChartDescription& chart, const ChartStyle& style, double width,
                         double maxHeight) {
    const auto add = [&](const ChartSeries& sample, QColor fill) {
        const auto same = [&](const Entry& entry) {
            return entry.sample.name == sample.name && entry.sample.ink == sample.ink;
        };
        // A series named after its category, as in a bar for each option, needs no key.
        if (!sample.name.isEmpty() && !chart.x.categories.contains(sample.name) &&
            std::ranges::none_of(m_entries, same)) {
            m_entries.push_back({sample, fill});
        }
    };
    for (const ChartSeries& series : chart.series) {
        if (!series.ghost) {
            add(series, style.fillColour(series));
        }
    }
    if (chart.grid) {
        for (const ChartGrid::Class& kind : chart.grid->classes) {
            add({.name = kind.name, .kind = SeriesKind::Area, .ink = kind.ink}, style.gridColour(kind.ink));
        }
    }
    if (m_entries.size() == 1 && m_entries.front().sample.name == chart.y.title) {
        m_entries.clear();
    }
    flow(style, width, {});
    for (int columns = 2; m_height > maxHeight && columns <= 5; ++columns) {
        flow(style, width, width / columns - entryGap);
    }
}

void ChartLegend::flow(const ChartStyle& style, double width, std::optional<double> shortenedTo) {
    QPointF next;
    m_height = 0;
    for (Entry& entry : m_entries) {
        const double indent = sampleWidth(entry.sample.kind);
        const QString name = shortenedTo
                                 ? QFontMetricsF(style.font)
                                       .elidedText(entry.sample.name, Qt::ElideMiddle, *shortenedTo - indent)
                                 : entry.sample.name;
        entry.name = WrappedText(name, style.font, width - indent);
        if (next.x() > 0 && next.x() + indent + entry.name.width() > width) {
            next = {0, m_height + legendRowGap};
        }
        entry.position = next;
        next.rx() += indent + entry.name.width() + entryGap;
        m_height = std::max(m_height, next.y() + entry.name.height());
    }
}

void ChartLegend::draw(QPainter& painter, QPointF topLeft, const ChartStyle& style) const {
    for (const Entry& entry : m_entries) {
        const QPointF corner = topLeft + entry.position;
        const QPointF middle = corner + QPointF(0, entry.name.lineHeight() / 2);
        const double indent = sampleWidth(entry.sample.kind);
        painter.setPen(isLine(entry.sample.kind) ? style.linePen(entry.sample) : QPen(Qt::NoPen));
        painter.setBrush(entry.fill);
        if (isLine(entry.sample.kind)) {
            painter.drawLine(middle + QPointF(1, 0), middle + QPointF(indent - 6, 0));
        } else if (entry.sample.kind == SeriesKind::Points) {
            drawSymbol(painter, middle + QPointF(5, 0), entry.sample.ink, 4);
        } else {
            painter.drawRect(QRectF(middle - QPointF(0, 5), QSizeF(10, 10)));
        }
        painter.setPen(style.colour(Ink::text()));
        entry.name.draw(painter, QRectF(corner + QPointF(indent, 0), entry.name.size()));
    }
}

void drawSymbol(QPainter& painter, QPointF centre, Ink ink, double radius) {
    const QPointF across(radius * 1.25, 0);
    const QPointF down(0, radius * 1.25);
    switch (ink.index % 4) {
    case 1:
        painter.drawRect(QRectF(centre - (across + down) * 0.72, centre + (across + down) * 0.72));
        break;
    case 2:
        painter.drawPolygon(QPolygonF({centre - down, centre + across, centre + down, centre - across}));
        break;
    case 3:
        painter.drawPolygon(
            QPolygonF({centre - down, centre + across + down * 0.7, centre - across + down * 0.7}));
        break;
    default:
        painter.drawEllipse(centre, radius, radius);
    }
}

} // namespace waterline
