#include "ui/report/page_preview.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace waterline {

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    setMinimumWidth(360);
}

void PagePreview::setPages(std::shared_ptr<const PagedReport> pages) {
    m_pages = std::move(pages);
    arrangePages();
}

QSize PagePreview::shownPageSize() const {
    const int width = std::max(viewport()->width() - 2 * spacing::page, 1);
    return {width, qRound(width * m_pages->pageSize().height() / m_pages->pageSize().width())};
}

void PagePreview::arrangePages() {
    m_pictures.clear();
    const int height =
        m_pages ? m_pages->pageCount() * (shownPageSize().height() + spacing::page) + spacing::page : 0;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

QPixmap PagePreview::pictureOf(int page) {
    if (const QPixmap* kept = m_pictures.object(page)) {
        return *kept;
    }
    // Drawn large and then reduced, which keeps thin rules and small print even.
    QImage large((m_pages->pageSize() * 2).toSize(), QImage::Format_RGB32);
    large.fill(Qt::white);
    QPainter painter(&large);
    painter.scale(2, 2);
    m_pages->drawPage(painter, page);
    painter.end();
    QPixmap picture = QPixmap::fromImage(
        large.scaled(shownPageSize() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_pictures.insert(page, new QPixmap(picture));
    return picture;
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeColors().border);
    for (int page = 0; m_pages && page < m_pages->pageCount(); ++page) {
        const int top =
            spacing::page + page * (shownPageSize().height() + spacing::page) - verticalScrollBar()->value();
        const QRect box(QPoint(spacing::page, top), shownPageSize());
        if (box.intersects(viewport()->rect())) {
            painter.drawPixmap(box.topLeft(), pictureOf(page));
        }
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    arrangePages();
}

} // namespace waterline
