#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/table.h"

namespace waterline {

// What page one of the report says of the recommended option.

/// The first orders with the amount in its parts, and the cash that signing takes. No rows if there are none.
[[nodiscard]] Table signatureTable(const EvaluationPtr& evaluation, int option);
/// The option against today, the baseline and the best alternative: saving, first-year cash, payback and IRR.
[[nodiscard]] Table savingsTable(const EvaluationPtr& evaluation, int option);
/// A site, a hire, a move: a sentence for each that it needs.
[[nodiscard]] QStringList whatElseItTakes(const Evaluation& evaluation, int option);
/// The growth assumed, how many inputs are the company's own, and which prices are quotes.
[[nodiscard]] QStringList whatItRestsOn(const Evaluation& evaluation, int option);

} // namespace waterline
