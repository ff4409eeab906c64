#include "ui/report/strip.h"

#include "ui/charts/chart_renderer.h"
#include "ui/report/typography.h"

#include <QPainter>

namespace waterline {
namespace {

struct TextStyle {
    QFont font;
    QColor colour;
    double lineSpacing = 1.15;
    double spaceBefore = 0;
    double indent = 0;
    bool heads = false;
};

TextStyle textStyleOf(Paragraph::Style style) {
    switch (style) {
    case Paragraph::Style::Headline:
        return {printFont(21, QFont::DemiBold), printed::accent, 1.05, 18, 0, true};
    case Paragraph::Style::Lead:
        return {printFont(14), printed::text, 1.18, 8};
    case Paragraph::Style::Finding:
        return {printFont(14), printed::text, 1.18, 22, 0, true};
    case Paragraph::Style::Subheading:
        return {printFont(13, QFont::DemiBold), printed::text, 1.1, 16, 0, true};
    case Paragraph::Style::Bullet:
        return {printFont(12), printed::text, 1.15, 4, 14};
    case Paragraph::Style::Note:
        return {printFont(10), printed::muted, 1.15, 6};
    case Paragraph::Style::Body:
        break;
    }
    return {printFont(12), printed::text, 1.2, 7};
}

void addStrips(Strips& strips, const Paragraph& paragraph, double width, double /*chartScale*/) {
    const TextStyle style = textStyleOf(paragraph.style);
    WrappedText rest(paragraph.text, style.font, width - style.indent, style.lineSpacing);
    if (paragraph.style == Paragraph::Style::Note && !strips.empty()) {
        strips.back().keepWithNext = true;
    }
    for (bool first = true; rest.lineCount() > 0; first = false) {
        const WrappedText line = rest.takeLines(1);
        const auto draw = [=](QPainter& painter) {
            if (first && style.indent > 0) {
                painter.fillRect(QRectF(2, line.height() / 2 - 1.5, 4, 4), printed::accent);
            }
            painter.setPen(style.colour);
            line.draw(painter, QRectF(style.indent, 0, width, line.height()));
        };
        // No line of a longer paragraph stands alone at the foot or the head of a page.
        const bool keep = style.heads || paragraph.style == Paragraph::Style::Lead ||
                          (first && rest.lineCount() > 0) || rest.lineCount() == 1;
        strips.push_back({line.height(), draw, first ? style.spaceBefore : 0, keep});
    }
}

void addStrips(Strips& strips, const Table& table, double width, double /*chartScale*/) {
    std::ranges::move(stripsOf(table, width), std::back_inserter(strips));
}

void addStrips(Strips& strips, const ChartFigure& figure, double width, double chartScale) {
    const ChartDescription& chart = figure.chart;
    const bool hasFinding = !chart.finding.isEmpty();
    const double height = chartHeightFor(chart, printChartStyle(), width, figure.plotHeight * chartScale);
    const auto draw = [=](QPainter& painter) {
        drawChart(painter, QRectF(0, 0, width, height), chart, printChartStyle());
    };
    Strip whole = joined(
        {textStrip({hasFinding ? chart.finding : chart.title, printFont(13, QFont::DemiBold), width, 1.1},
                   printed::text),
         textStrip({hasFinding ? chart.title : QString(), printFont(10), width}, printed::muted, 2),
         {height, draw, 8}});
    whole.spaceBefore = 18;
    strips.push_back(whole);
}

void addStrips(Strips& strips, const Signatures& lines, double width, double /*chartScale*/) {
    constexpr double gap = 24;
    constexpr double roomToSign = 30;
    const double pitch = (width + gap) / static_cast<double>(lines.captions.size());
    const auto draw = [=](QPainter& painter) {
        painter.setPen(printed::muted);
        for (const QString& caption : lines.captions) {
            drawRule(painter, roomToSign, pitch - gap, printed::muted, 0.6);
            WrappedText(caption, printFont(10), pitch - gap)
                .draw(painter, QRectF(0, roomToSign + 3, pitch, 0));
            painter.translate(pitch, 0);
        }
    };
    strips.push_back({roomToSign + 16, draw, 8});
}

} // namespace

Strip textStrip(const WrappedText& text, QColor colour, double spaceBefore) {
    const auto draw = [=](QPainter& painter) {
        painter.setPen(colour);
        text.draw(painter, QRectF({}, text.size()));
    };
    return {text.height(), draw, text.lineCount() > 0 ? spaceBefore : 0};
}

Strips stripsOf(const Content& content, double width, double chartScale) {
    Strips strips;
    for (const Content::Item& item : content.items()) {
        std::visit([&](const auto& part) { addStrips(strips, part, width, chartScale); }, item);
    }
    if (!strips.empty()) {
        strips.back().keepWithNext = false;
    }
    return strips;
}

double heightOf(const Strips& strips) {
    double height = strips.empty() ? 0 : -strips.front().spaceBefore;
    for (const Strip& strip : strips) {
        height += strip.spaceBefore + strip.height;
    }
    return height;
}

Strip joined(Strips strips, double scale) {
    const double height = heightOf(strips) * scale;
    return {height, [scale, parts = std::make_shared<const Strips>(std::move(strips))](QPainter& painter) {
                painter.scale(scale, scale);
                for (const Strip& part : *parts) {
                    painter.translate(0, &part == &parts->front() ? 0 : part.spaceBefore);
                    painter.save();
                    part.draw(painter);
                    painter.restore();
                    painter.translate(0, part.height);
                }
            }};
}

} // namespace waterline
