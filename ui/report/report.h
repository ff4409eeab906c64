#pragma once

#include "ui/report/content.h"

#include <QDate>

namespace waterline {

struct ReportSection {
    QString key; ///< as in `report --sections`
    QString title;
    Content content;
    bool isSummary = false; ///< stands alone, without a number, and is made to fit on one page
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
