#pragma once

#include "ui/report/report.h"
#include "ui/report/report_source.h"

namespace waterline {

/// The pages of the board paper. The first is the full report's too.
[[nodiscard]] QStringList boardPaperKeys();

/// Every section that the full report can have, in order.
[[nodiscard]] QStringList reportSectionKeys();

/// The decision paper, with those of the chosen sections that have something to say. Runs on any thread.
[[nodiscard]] Report composeReport(const ReportSource& source, const QStringList& sectionKeys,
                                   Progress& progress);

/// "Revision 3", or for a scenario that is not as saved, a code that changes with any of its inputs.
[[nodiscard]] QString revisionText(const ReportSource& source);

} // namespace waterline
