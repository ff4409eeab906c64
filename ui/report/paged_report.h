#pragma once

#include "ui/report/pagination.h"
#include "ui/report/report.h"
#include "ui/report/report_settings.h"

class QPrinter;

namespace waterline {

/// A report laid out on pages, for the preview, the PDF and the printer. Use it on the GUI thread.
class PagedReport {
public:
    PagedReport(const Report& report, const ReportSettings& settings);

    [[nodiscard]] int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// In pixels, 96 to the inch.
    [[nodiscard]] QSizeF pageSize() const { return m_pageSize; }
    void drawPage(QPainter& painter, int page) const;

    [[nodiscard]] QByteArray pdf() const;
    /// The pages that the printer is set to. Throws Error.
    void print(QPrinter& printer) const;

private:
    QString m_title;
    Paper m_paper;
    QSizeF m_pageSize;
    QString m_footer;
    WrappedText m_runningHead;
    double m_contentTop = 0;
    std::vector<Page> m_pages;
};

} // namespace waterline
