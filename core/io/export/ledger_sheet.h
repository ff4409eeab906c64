#pragma once

#include "core/analysis/evaluation.h"
#include "core/io/export/inputs_sheet.h"

namespace waterline {

/// What the summary reads from one option's sheet.
struct LedgerResults {
    Calculation presentCost; ///< each is the name of a cell
    Calculation totalCost;
    Calculation owedAfterHorizon;
    Calculation gpuHours;
    CellRange months;
    CellRange cumulativeCash;
};

/// Months across and lines down, then tax, discounting, and the workings behind the lines.
[[nodiscard]] LedgerResults writeLedgerSheet(Spreadsheet& book, const Evaluation& evaluation, int option,
                                             const TracedPlan& traced, const InputNames& names);

} // namespace waterline
