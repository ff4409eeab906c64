#pragma once

#include "core/base/table.h"
#include "core/io/import/import_result.h"

// An import's result as people read it, in the window and on the command line.
namespace waterline {

/// The totals. Usage is cut to `period`; amounts of money and tokens are always those of the whole files.
[[nodiscard]] Table importTotalsTable(const ImportResult& result, std::optional<HourRange> period = {});
/// The billed total in its parts, to be checked against the invoice.
[[nodiscard]] Table billSplitTable(const BillTotals& bill);
[[nodiscard]] Table billCommitmentsTable(const BillTotals& bill);
/// Demand, and a bill's rate, for each kind of GPU or each team. Without rows if there is only one.
[[nodiscard]] Table usagePartsTable(const ImportResult& result, QString UsagePart::* name);
[[nodiscard]] Table billInstancesTable(const BillTotals& bill);
[[nodiscard]] Table importGapsTable(const ImportResult& result);
[[nodiscard]] Table skippedRowsTable(const ImportResult& result);
[[nodiscard]] Table importedOffersTable(const std::vector<Offer>& offers);

/// In the zone in which the files were read.
[[nodiscard]] QDateTime timeOfHour(const ImportResult& result, int hour);
/// A date and time, or "Hour 12" where the files have no dates.
[[nodiscard]] QString hourLabel(const ImportResult& result, int hour);

} // namespace waterline
