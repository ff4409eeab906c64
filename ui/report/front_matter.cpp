#include "ui/report/front_matter.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/report/typography.h"

#include <QPainter>

namespace waterline {
namespace {

Strip commentStrip(const QString& comment, double width) {
    constexpr double indent = 12;
    // Blank lines and line breaks would let a short comment fill the page.
    const WrappedText text(comment.simplified(), printFont(11), width - indent, 1.15);
    const auto draw = [=](QPainter& painter) {
        painter.fillRect(QRectF(0, 0, 2, text.height()), printed::rule);
        painter.setPen(printed::muted);
        text.draw(painter, QRectF(indent, 0, width, 0));
    };
    return {text.height(), draw, text.lineCount() > 0 ? 12.0 : 0};
}

} // namespace

Strip mastheadStrip(const Report& report, const ReportSettings& settings, double width) {
    constexpr QSizeF logoRoom(150, 46);
    const QSizeF logoSize = settings.logo.isNull()
                                ? QSizeF(0, 0)
                                : QSizeF(settings.logo.size()).scaled(logoRoom, Qt::KeepAspectRatio);
    const double textRoom = width - (logoSize.isNull() ? 0 : logoSize.width() + 20);
    const QString author =
        settings.author.isEmpty() ? QString() : Tr::tr("Prepared by %1").arg(settings.author);
    const Strip titles = joined(
        {textStrip({dotted({report.kind, settings.company}), printFont(11, QFont::DemiBold), textRoom},
                   printed::accent),
         textStrip({report.title, printFont(16, QFont::DemiBold), textRoom}, printed::text, 4),
         textStrip({dotted({formatDate(report.date), author}), printFont(10), textRoom}, printed::muted, 4)});
    const double height = std::max(titles.height, logoSize.height()) + 11;
    const auto draw = [=, logo = settings.logo](QPainter& painter) {
        if (!logo.isNull()) {
            painter.drawImage(QRectF(QPointF(width - logoSize.width(), 0), logoSize), logo);
        }
        drawRule(painter, height - 1, width, printed::accent, 1.6);
        titles.draw(painter);
    };
    return joined({{height, draw}, commentStrip(settings.comment, width)});
}

Strip fittedPage(const std::function<Strip(double width)>& head, const Content& content, QSizeF room) {
    constexpr double smallestChart = 0.65;
    constexpr double smallestScale = 0.5;
    double chartScale = 1;
    double scale = 1;
    while (true) {
        const double width = room.width() / scale;
        Strips strips = stripsOf(content, width, chartScale);
        strips.insert(strips.begin(), head(width));
        const double height = heightOf(strips);
        if (height * scale <= room.height() || scale <= smallestScale) {
            return joined(std::move(strips), std::min(scale, room.height() / height));
        }
        if (chartScale > smallestChart) {
            chartScale = smallestChart;
        } else {
            scale -= 0.03;
        }
    }
}

Strip contentsStrip(const QStringList& titles, std::shared_ptr<const std::vector<int>> pages, double width) {
    constexpr double gap = 32;
    constexpr double pageRoom = 24;
    const double columnWidth = (width - gap) / 2;
    std::vector<WrappedText> entries;
    double rowHeight = 0;
    for (const QString& title : titles) {
        rowHeight = std::max(rowHeight,
                             entries.emplace_back(title, printFont(11), columnWidth - pageRoom).height() + 6);
    }
    const size_t rows = (entries.size() + 1) / 2;
    const auto draw = [=, pages = std::move(pages)](QPainter& painter) {
        for (size_t index = 0; index < entries.size(); ++index) {
            const QRectF box(index < rows ? 0 : columnWidth + gap,
                             static_cast<double>(index % rows) * rowHeight, columnWidth, rowHeight);
            painter.setPen(printed::text);
            entries[index].draw(painter, box, Qt::AlignVCenter);
            painter.setPen(printed::muted);
            WrappedText(formatNumber(pages->at(index)), printFont(11), pageRoom)
                .draw(painter, box, Qt::AlignRight | Qt::AlignVCenter);
            painter.fillRect(QRectF(box.bottomLeft(), QSizeF(columnWidth, 0.6)), printed::rule);
        }
    };
    return joined({textStrip({Tr::tr("Contents"), printFont(13, QFont::DemiBold), width}, printed::text),
                   {static_cast<double>(rows) * rowHeight, draw, 5}});
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace waterline
