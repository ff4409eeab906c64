#include "ui/charts/chart_style.h"

#include "ui/charts/series_spans.h"

#include <QFontMetricsF>

#include <cmath>

namespace waterline {
namespace {

constexpr double ghostStrength = 0.28;

} // namespace

QColor ChartStyle::tint(Ink ink, double strength) const {
    const QColor full = colour(ink);
    const auto mix = [&](int behind, int front) {
        return static_cast<int>(std::lround(behind + (front - behind) * strength));
    };
    return {mix(background.red(), full.red()), mix(background.green(), full.green()),
            mix(background.blue(), full.blue())};
}

QFont ChartStyle::boldFont() const {
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    return bold;
}

double ChartStyle::lineHeight() const {
    return QFontMetricsF(font).height();
}

QPen ChartStyle::linePen(const ChartSeries& series) const {
    const double width = series.ghost ? 1 : series.emphasised ? 2.8 : 2;
    QPen pen(tint(series.ink, series.ghost ? ghostStrength * 1.5 : 1), width, Qt::SolidLine, Qt::RoundCap);
    if (const QList<qreal> dashes = inkDashes(series.ink); !dashes.isEmpty() && !series.ghost) {
        pen.setDashPattern(dashes);
        pen.setCapStyle(Qt::FlatCap);
    }
    return pen;
}

QColor ChartStyle::fillColour(const ChartSeries& series) const {
    if (series.ghost) {
        return tint(series.ink, ghostStrength * 0.7);
    }
    return isArea(series.kind) ? tint(series.ink, series.stacked ? 0.55 : 0.35) : colour(series.ink);
}

} // namespace waterline
