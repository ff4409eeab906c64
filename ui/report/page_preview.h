#pragma once

#include "ui/report/paged_report.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace waterline {

/// A report's pages, one under the other, as wide as the view.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setPages(std::shared_ptr<const PagedReport> pages);
    [[nodiscard]] const std::shared_ptr<const PagedReport>& pages() const { return m_pages; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangePages();
    [[nodiscard]] QSize shownPageSize() const;
    [[nodiscard]] QPixmap pictureOf(int page);

    std::shared_ptr<const PagedReport> m_pages;
    QCache<int, QPixmap> m_pictures{4};
};

} // namespace waterline
