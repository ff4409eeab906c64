#pragma once

#include "core/base/table.h"
#include "core/risk/downsides.h"
#include "core/risk/exit_costs.h"
#include "core/risk/odds.h"
#include "core/risk/tornado.h"
#include "core/risk/walk_away.h"

// The risk analysis as tables, and a sentence on what each shows. Amounts carry their explanation.
namespace waterline {

/// The option's label, with those of the options whose plans came out the same: "Best cloud = Hybrid".
[[nodiscard]] QString labelWithTwins(const Evaluation& evaluation, int option);

/// A row for each different plan: chance of being cheapest, spread and expected regret.
[[nodiscard]] Table oddsTable(const EvaluationPtr& evaluation, const Odds& odds);
/// "9 in 10 outcomes cost less than …", for the recommended option or else the baseline.
[[nodiscard]] QString describeSpread(const Evaluation& evaluation, const Odds& odds);
/// The few inputs most worth pinning down. No rows if none bears on the choice.
[[nodiscard]] Table worthTable(const Evaluation& evaluation, const Odds& odds);

[[nodiscard]] Table tornadoTable(const Evaluation& evaluation, const Tornado& tornado);

/// A row for each downside, and a column for each different plan.
[[nodiscard]] Table downsidesTable(const EvaluationPtr& evaluation, const std::vector<Downside>& downsides);
[[nodiscard]] QString describeDownsides(const Evaluation& evaluation, const std::vector<Downside>& downsides);
/// No rows for a horizon of a year or less.
[[nodiscard]] Table exitTable(const Evaluation& evaluation);

/// Three significant digits, as much as a simulation or a what-if can claim.
[[nodiscard]] Cell roughMoneyCell(Money amount, const QString& currency, Explainer explain);

[[nodiscard]] Cell exitCell(const QString& option, const ExitCost& cost, const QString& currency);

} // namespace waterline
