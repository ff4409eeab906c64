#include "ui/report/paged_report.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "ui/report/front_matter.h"
#include "ui/report/typography.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

constexpr int pixelsPerInch = 96;
constexpr double sideMargin = 58;
constexpr double headTop = 34;
constexpr double footMargin = 62;

Strip sectionHeading(const QString& title, double width) {
    const auto rule = [=](QPainter& painter) { drawRule(painter, 0.5, width, printed::accent, 1); };
    Strip heading =
        joined({textStrip({title, printFont(18, QFont::DemiBold), width}, printed::accent), {3, rule, 5}});
    heading.spaceBefore = 32;
    heading.keepWithNext = true;

    return heading;
}

std::vector<Page> layOutPages(const Report& report, const ReportSettings& settings, QSizeF room) {
    constexpr int leastSectionsForContents = 5;
    const auto summary = std::ranges::find_if(report.sections, &ReportSection::isSummary);
    const bool hasSummary = summary != report.sections.end();
    Strips strips{hasSummary
                      ? fittedPage([&](double width) { return mastheadStrip(report, settings, width); },
                                   summary->content, room)
                      : mastheadStrip(report, settings, room.width())};
    QStringList titles;
    for (const ReportSection& section : report.sections) {
        if (section.kind == ReportSection::Kind::BoardPage) {
            const auto heading = [&section](double width) { return sectionHeading(section.title, width); };
            strips.emplace_back(fittedPage(heading, section.content, room)).startsPage = true;
        } else if (!section.isSummary() && !section.content.isEmpty()) {
            titles << QString("%1. %2").arg(QString::number(titles.size() + 1), section.title);
            strips.emplace_back(sectionHeading(titles.last(), room.width())).section =
                static_cast<int>(titles.size()) - 1;
            std::ranges::move(stripsOf(section.content, room.width()), std::back_inserter(strips));
        }
    }
    const auto sectionPages = std::make_shared<std::vector<int>>(titles.size());
    if (titles.size() >= leastSectionsForContents) {
        strips.insert(strips.begin() + 1, contentsStrip(titles, sectionPages, room.width()))->spaceBefore =
            18;
    }
    if (strips.size() > 1) {
        strips[1].startsPage = strips[1].startsPage || hasSummary;
    }
    std::vector<Page> pages = paginate(strips, room.height());
    for (size_t page = 0; page < pages.size(); ++page) {
        for (const PlacedStrip& placed : pages[page]) {
            if (placed.strip.section) {
                sectionPages->at(*placed.strip.section) = static_cast<int>(page) + 1;
            }
        }
    }
    return pages;
}

} // namespace

PagedReport::PagedReport(const Report& report, const ReportSettings& settings)
    : m_title(report.title), m_paper(settings.paper),
      m_pageSize(pageSizeOf(m_paper).sizePixels(pixelsPerInch)),
      m_footer(dotted({formatDate(report.date), report.revision, "Waterline " + programVersion()})) {
    const double width = m_pageSize.width() - 2 * sideMargin;
    m_runningHead = WrappedText(dotted({settings.company, report.title.simplified()}), printFont(9), width);
    m_runningHead.limitLines(4);
    m_contentTop = headTop + m_runningHead.height() + 18;
    m_pages = layOutPages(report, settings, {width, m_pageSize.height() - m_contentTop - footMargin});
}

void PagedReport::drawPage(QPainter& painter, int page) const {
    const double width = m_pageSize.width() - 2 * sideMargin;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(sideMargin, 0);
    painter.setPen(printed::muted);
    if (page > 0) {
        m_runningHead.draw(painter, QRectF(0, headTop, width, 0));
    }
    for (const PlacedStrip& placed : m_pages.at(page)) {
        painter.save();
        painter.translate(0, m_contentTop + placed.top);
        placed.strip.draw(painter);
        painter.restore();
    }
    const QRectF foot(0, m_pageSize.height() - footMargin + 22, width, 0);
    drawRule(painter, foot.top() - 6, width, printed::rule, 0.6);
    WrappedText(m_footer, printFont(9), width * 0.8).draw(painter, foot);
    const QString number = Tr::tr("Page %1 of %2").arg(formatNumber(page + 1), formatNumber(pageCount()));
    WrappedText(number, printFont(9), width).draw(painter, foot, Qt::AlignRight);
    painter.restore();
}

QByteArray PagedReport::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pixelsPerInch);
    writer.setPageLayout(QPageLayout(pageSizeOf(m_paper), QPageLayout::Portrait, {}));
    writer.setTitle(m_title);
    writer.setCreator("Waterline " + programVersion());
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (int page = 0; page < pageCount(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        drawPage(painter, page);
    }
    painter.end();
    return buffer.data();
}

void PagedReport::print(QPrinter& printer) const {
    const QString failure = Tr::tr("The printer did not accept the report.");
    printer.setFullPage(true);
    printer.setDocName(m_title);
    QPainter painter;
    if (!painter.begin(&printer)) {
        throw Error(failure);
    }
    const QSizeF paper = printer.paperRect(QPrinter::DevicePixel).size();
    const double scale = std::min(paper.width() / m_pageSize.width(), paper.height() / m_pageSize.height());
    painter.scale(scale, scale);
    const QPageRanges ranges = printer.pageRanges();
    bool first = true;
    for (int step = 0; step < pageCount(); ++step) {
        const int page = printer.pageOrder() == QPrinter::LastPageFirst ? pageCount() - 1 - step : step;
        if (!ranges.isEmpty() && !ranges.contains(page + 1)) {
            continue;
        }
        if (!std::exchange(first, false) && !printer.newPage()) {
            throw Error(failure);
        }
        drawPage(painter, page);
    }
    if (!painter.end() || printer.printerState() == QPrinter::Error) {
        throw Error(failure);
    }
}

} // namespace waterline
