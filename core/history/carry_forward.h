#pragma once

#include "core/cost/ledger.h"

namespace waterline {

/// The scenario as it stands `months` later, if all goes as forecast: demand has grown, and terms, dates and
/// credits have run down. `ledger` says what the months `gone` took of credits and the grant. The first
/// month's name stays as it is.
[[nodiscard]] Scenario carriedForward(Scenario scenario, int months, const Ledger& ledger, MonthRange gone);

} // namespace waterline
