#pragma once

#include "core/cost/pricing.h"

namespace waterline {

/// What counts against the capital budget: hardware and fit-out, whether paid in cash or by a loan.
[[nodiscard]] Money capitalSpend(const Ledger& ledger);

/// Why the hard requirements forbid using this supply; empty if they allow it.
[[nodiscard]] QStringList objectionsToSupply(const Scenario& scenario, const Supply& supply);

/// Why this plan cannot be recommended: demand left unserved (and the likely cause), hard requirements,
/// site limits and the planner's limits. Whole sentences; empty if nothing stands in its way.
[[nodiscard]] QStringList objectionsToPlan(const Scenario& scenario, const Plan& plan,
                                           const PricedPlan& priced);

} // namespace waterline
