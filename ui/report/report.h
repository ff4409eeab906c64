#pragma once

#include "ui/report/content.h"

#include <QDate>

namespace waterline {

struct ReportSection {
    QString key; ///< as in `report --sections`
    QString title;
    Content content;
    enum class Kind {
        Summary,   ///< page one: without a title, and made to fit
        BoardPage, ///< of the board paper alone, and made to fit one page
        Chapter
    };
    Kind kind = Kind::Chapter;

    [[nodiscard]] bool isSummary() const { return kind == Kind::Summary; }
};

/// A paper's words and figures, before they are laid out. It may be made on any thread.
struct Report {
    QString kind;  ///< "Decision paper"
    QString title; ///< the scenario's name
    QDate date;
    QString revision; ///< printed on each page: "Revision 3"
    std::vector<ReportSection> sections;
};

} // namespace waterline
