#pragma once

#include "core/store/library.h"
#include "ui/report/report_history.h"

namespace waterline {

/// For ReportSource::history. Modified work is compared with its revision, and a revision with the one
/// before it. Throws Error if the library cannot be read.
[[nodiscard]] ReportHistory reportHistoryOf(Library& library, RevisionRef origin, bool isModified);

} // namespace waterline
