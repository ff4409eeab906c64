#pragma once

#include "ui/report/paged_report.h"

namespace waterline::testing {

/// A run of text as it lands on a page.
struct PrintedText {
    QString text;
    QRectF box; ///< from the baseline to the height of a capital
};

[[nodiscard]] std::vector<PrintedText> textsOnPage(const PagedReport& report, int page);
/// The page's words in the order in which they are drawn, with ordinary spaces.
[[nodiscard]] QString wordsOnPage(const PagedReport& report, int page);
/// The first text that leaves the margins, overlaps another or is elided; empty if there is none.
[[nodiscard]] QString layoutFault(const PagedReport& report);

/// One of tests/scenarios/report.
[[nodiscard]] QString reportScenarioPath(const QString& name);

} // namespace waterline::testing
