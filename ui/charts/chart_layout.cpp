#include "ui/charts/chart_layout.h"

#include <algorithm>
#include <map>

namespace waterline {
namespace {

constexpr double labelGap = 7;
constexpr double legendGap = 10;
constexpr double sideLabelShare = 0.36;
constexpr double leastPlotHeight = 90;

ValueRange rangeOfX(const ChartDescription& chart, const std::vector<Spans>& spans) {
    ValueRange range;
    for (const Spans& series : spans) {
        for (const Span& span : series) {
            range.include(chart.x.logarithmic && span.x <= 0 ? NAN : span.x);
        }
    }
    if (const double pitch = barPitch(chart); !chart.x.logarithmic) {
        range = {range.low - pitch / 2, range.high + pitch / 2};
    }
    for (const ReferenceLine& line : chart.referenceLines) {
        range.include(line.axis == ReferenceLine::On::X ? line.value : NAN);
    }
    return chart.grid ? ValueRange{chart.grid->extent.left(), chart.grid->extent.right()} : range;
}

/// `labelRoom` is the share of the axis that the labels at the bars' ends need.
ValueRange rangeOfY(const ChartDescription& chart, const std::vector<Spans>& spans, double labelRoom) {
    if (chart.grid) {
        return {chart.grid->extent.top(), chart.grid->extent.bottom()};
    }
    ValueRange range;
    const auto include = [&](double value) {
        range.include(chart.y.logarithmic && value <= 0 ? NAN : value);
    };
    include(chart.y.includesZero ? 0 : NAN);
    for (size_t index = 0; index < spans.size(); ++index) {
        for (const Span& span : spans[index]) {
            const bool fromZero = span.from == 0 && isArea(chart.series[index].kind);
            include(fromZero ? NAN : span.from);
            include(span.to);
        }
    }
    for (const ReferenceLine& line : chart.referenceLines) {
        include(line.axis == ReferenceLine::On::Y ? line.value : NAN);
    }
    const double room = chart.y.logarithmic ? 0 : (range.high - range.low) * labelRoom / (1 - 2 * labelRoom);
    for (size_t index = 0; index < spans.size(); ++index) {
        for (const Span& span : chart.series[index].labels.isEmpty() ? Spans() : spans[index]) {
            const bool falls = span.to < span.from && (chart.horizontal || span.to < 0);
            include(falls ? span.to - room : std::max(span.from, span.to) + room);
        }
    }
    return range;
}

double endLabelExtent(const ChartDescription& chart, const ChartStyle& style) {
    double extent = style.lineHeight();
    for (const ChartSeries& series : chart.series) {
        for (const QString& label : chart.horizontal ? series.labels : QStringList()) {
            extent = std::max(extent, textWidth(label, style.font));
        }
    }
    return extent + labelGap;
}

std::vector<WrappedText> wrapTicks(const AxisScale& scale, const QFont& font, double width) {
    std::vector<WrappedText> labels;
    for (const Tick& tick : scale.ticks) {
        labels.emplace_back(tick.label, font, width);
    }
    return labels;
}

QSizeF largestOf(const std::vector<WrappedText>& labels) {
    QSizeF largest(0, 0);
    for (const WrappedText& label : labels) {
        largest = largest.expandedTo(label.size());
    }
    return largest;
}

/// The labels under the plot. Where they would touch, only every `stride`th is shown.
struct BottomLabels {
    std::vector<WrappedText> labels;
    size_t stride = 1;
};

BottomLabels bottomLabels(const AxisScale& scale, bool categories, const QFont& font, double width) {
    constexpr size_t mostWrappedCategories = 16;
    const size_t count = scale.ticks.size();
    if (categories && count <= mostWrappedCategories) {
        return {wrapTicks(scale, font, width / static_cast<double>(std::max<size_t>(count, 1)) - 4)};
    }
    BottomLabels result{wrapTicks(scale, font, width)};
    if (count > 1) {
        const double pitch =
            width * (scale.fractionOf(scale.ticks[1].value) - scale.fractionOf(scale.ticks[0].value));
        const double needed = largestOf(result.labels).width() + labelGap;
        result.stride = static_cast<size_t>(std::ceil(needed / std::max(pitch, 1.0)));
    }
    return result;
}

void placeSideLabels(ChartLayout& layout, const AxisScale& scale, std::vector<WrappedText> labels) {
    const double rowHeight = layout.plot.height() / static_cast<double>(std::max<size_t>(labels.size(), 1));
    for (size_t index = 0; index < labels.size(); ++index) {
        const double fraction = scale.fractionOf(scale.ticks[index].value);
        const double middle =
            layout.plot.top() + layout.plot.height() * (layout.horizontal ? fraction : 1 - fraction);
        labels[index].limitLines(static_cast<int>(rowHeight / labels[index].lineHeight()));
        layout.axisTexts.push_back({labels[index], QRectF(0, middle, layout.plot.left() - labelGap, 0),
                                    Qt::AlignRight | Qt::AlignVCenter});
    }
}

void placeBottomLabels(ChartLayout& layout, const AxisScale& scale, const BottomLabels& bottom) {
    for (size_t index = 0; index < bottom.labels.size(); index += bottom.stride) {
        const WrappedText& label = bottom.labels[index];
        const double middle =
            layout.plot.left() + layout.plot.width() * scale.fractionOf(scale.ticks[index].value);
        const double left =
            std::max(0.0, std::min(middle - label.width() / 2, layout.size.width() - label.width()));
        layout.axisTexts.push_back(
            {label, QRectF(QPointF(left, layout.plot.bottom() + labelGap), label.size()), Qt::AlignHCenter});
    }
}

} // namespace

QPointF ChartLayout::positionOfFractions(double xFraction, double yFraction) const {
    return horizontal
               ? QPointF(plot.left() + yFraction * plot.width(), plot.top() + xFraction * plot.height())
               : QPointF(plot.left() + xFraction * plot.width(), plot.bottom() - yFraction * plot.height());
}

QPointF ChartLayout::positionOf(double xValue, double yValue) const {
    // Far-off points would make dashed lines very slow.
    constexpr double reach = 50;
    return positionOfFractions(std::clamp(x.fractionOf(xValue), -reach, reach),
                               std::clamp(y.fractionOf(yValue), -reach, reach));
}

QPointF ChartLayout::pointAt(QPointF position) const {
    const double across = std::clamp((position.x() - plot.left()) / plot.width(), 0.0, 1.0);
    const double down = std::clamp((position.y() - plot.top()) / plot.height(), 0.0, 1.0);
    return horizontal ? QPointF(x.valueAt(down), y.valueAt(across))
                      : QPointF(x.valueAt(across), y.valueAt(1 - down));
}

ChartLayout layOutChart(const ChartDescription& chart, const ChartStyle& style, QSizeF size) {
    ChartLayout layout{.size = size, .horizontal = chart.horizontal, .spans = spansOf(chart)};
    const ChartAxis& sideAxis = chart.horizontal ? chart.x : chart.y;
    const ChartAxis& bottomAxis = chart.horizontal ? chart.y : chart.x;
    const AxisScale& side = chart.horizontal ? layout.x : layout.y;
    const AxisScale& bottom = chart.horizontal ? layout.y : layout.x;
    const double line = style.lineHeight();

    layout.legend = ChartLegend(chart, style, size.width(), size.height() - leastPlotHeight - 4 * line);
    const double titleTop = layout.legend.height() > 0 ? layout.legend.height() + legendGap : 0;
    const WrappedText sideTitle(sideAxis.title, style.font, size.width());
    const WrappedText bottomTitle(bottomAxis.title, style.font,
                                  size.width() * (chart.horizontal ? 1 - sideLabelShare : 0.88));
    const bool labelOverPlot = chart.horizontal && !chart.referenceLines.empty();
    const double top = titleTop + sideTitle.height() + (labelOverPlot ? line + 3 : line * 0.8);

    const QSizeF roughPlot(size.width() * (chart.horizontal ? 0.65 : 0.9),
                           std::max(size.height() - top - 3 * line, line));
    const int sideTicks = std::min(8, static_cast<int>(roughPlot.height() / (2.2 * line)));
    const int bottomTicks = std::min(12, static_cast<int>(roughPlot.width() / (4.2 * line)));
    const double labelRoom =
        endLabelExtent(chart, style) / (chart.horizontal ? roughPlot.width() : roughPlot.height());
    layout.x = scaleFor(chart.x, chart.currency, rangeOfX(chart, layout.spans),
                        chart.horizontal ? sideTicks : bottomTicks, AxisEnds::AtData);
    layout.y = scaleFor(chart.y, chart.currency, rangeOfY(chart, layout.spans, std::min(labelRoom, 0.3)),
                        chart.horizontal ? bottomTicks : sideTicks,
                        chart.grid ? AxisEnds::AtData : AxisEnds::AtTicks);

    const std::vector<WrappedText> sideLabels = wrapTicks(side, style.font, size.width() * sideLabelShare);
    // In steps, so that the plot holds still while a slider changes the labels.
    const double left = std::ceil((largestOf(sideLabels).width() + labelGap) / 12) * 12;
    const double width = std::max(std::floor(size.width() - left - 1.4 * line), 1.0);
    const BottomLabels under =
        bottomLabels(bottom, bottomAxis.format == AxisFormat::Category, style.font, width);
    const double titleHeight = bottomTitle.height() > 0 ? bottomTitle.height() + 4 : 0;
    const double stripHeight = chart.strip ? line + 4 : 0;
    const double foot = labelGap + largestOf(under.labels).height() + stripHeight + titleHeight;
    layout.plot =
        QRectF(left, std::ceil(top), width, std::max(std::floor(size.height() - foot - std::ceil(top)), 1.0));

    layout.strip = QRectF(left, size.height() - titleHeight - stripHeight + 2, width, stripHeight - 2);
    layout.axisTexts.push_back({sideTitle, QRectF(QPointF(0, titleTop), sideTitle.size())});
    placeSideLabels(layout, side, sideLabels);
    placeBottomLabels(layout, bottom, under);
    layout.axisTexts.push_back(
        {bottomTitle, QRectF(left, size.height() - bottomTitle.height(), width, bottomTitle.height()),
         Qt::AlignHCenter});
    return layout;
}

double chartHeightFor(const ChartDescription& chart, const ChartStyle& style, double width,
                      double plotHeight) {
    constexpr double ample = 4000;
    const ChartLayout layout = layOutChart(chart, style, {width, ample});
    if (chart.horizontal && chart.x.format == AxisFormat::Category) {
        const double label = largestOf(wrapTicks(layout.x, style.font, width * sideLabelShare)).height();
        const double row = std::max(label + 4, style.lineHeight() * (barSlotCount(chart) * 1.1 + 0.7));
        plotHeight = row * static_cast<double>(chart.x.categories.size());
    }
    const double leastForLegend = layout.legend.height() + leastPlotHeight + 4 * style.lineHeight();
    return std::ceil(std::max(ample - layout.plot.height() + plotHeight, leastForLegend)) + 1;
}

int barSlotCount(const ChartDescription& chart) {
    // Series that never meet at one x, such as one for each option, each have the whole place.
    std::map<double, int> barsAt;
    int count = 0;
    bool stacked = false;
    bool meet = false;
    for (const ChartSeries& series : chart.series) {
        if (series.kind != SeriesKind::Bars || series.ghost || (series.stacked && stacked)) {
            continue;
        }
        stacked = stacked || series.stacked;
        ++count;
        for (const QPointF point : series.points) {
            meet = (std::isfinite(point.x() + point.y()) && ++barsAt[point.x()] > 1) || meet;
        }
    }
    return meet ? count : 1;
}

} // namespace waterline
