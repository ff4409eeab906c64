#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/table.h"

namespace waterline {

/// What stands under the recommendation: whom to ask for quotes and at what price to sign, the best plan on
/// today's GPU, and how much cheaper any plan could be.
[[nodiscard]] QStringList adviceOf(const Evaluation& evaluation, int best);
/// Each quote in the scenario with its terms, and the best plan that rests on it. No rows without quotes.
[[nodiscard]] Table ownQuotesTable(const Evaluation& evaluation);

} // namespace waterline
