#pragma once

#include "core/io/export/ledger_sheet.h"

namespace waterline {

/// The options side by side, a check against the engine's own figures, and two native charts.
void writeSummarySheet(Sheet& sheet, const Evaluation& evaluation, const std::vector<LedgerResults>& ledgers,
                       QDate date, const QString& revision);

} // namespace waterline
