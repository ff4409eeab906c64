#pragma once

#include "ui/report/report.h"
#include "ui/report/report_source.h"

namespace waterline {

/// The section that is the one-page brief.
inline const QString briefSectionKey = "decision";

/// Every section that the report can have, in order.
[[nodiscard]] QStringList reportSectionKeys();

/// The decision paper, with those of the chosen sections that have something to say. Runs on any thread.
[[nodiscard]] Report composeReport(const ReportSource& source, const QStringList& sectionKeys,
                                   Progress& progress);

/// "Revision 3", or for a scenario that is not as saved, a code that changes with any of its inputs.
[[nodiscard]] QString revisionText(const ReportSource& source);

} // namespace waterline
