#pragma once

#include "core/base/table.h"
#include "core/risk/ways_to_sign.h"

namespace waterline {

/// A row for the forecast and each case, a column for each different plan, and the expected cost. No rows
/// without cases.
[[nodiscard]] Table futuresTable(const EvaluationPtr& evaluation);
/// What the recommended option orders later in each future. No rows without cases.
[[nodiscard]] Table laterOrdersTable(const Evaluation& evaluation);
/// "Growth: −30 % a year; …"
[[nodiscard]] QString describeChanges(const Scenario& scenario, const Case& future);

/// The recommendation, the smallest safe signature, all at once and in a year. No rows if it orders nothing.
[[nodiscard]] Table waysTable(const WaysToSign& ways);
[[nodiscard]] QString describeSmallest(const WaysToSign& ways);
/// "Order 3 more when a month's mean passes 70 GPUs". Empty if the plan has no later order.
[[nodiscard]] QString describeTrigger(const Model& model, const Plan& plan);
[[nodiscard]] QString describeUsingLess(const Evaluation& evaluation, const WaysToSign& ways);

/// Of the present cost, where there are no cases.
[[nodiscard]] Explainer explainExpectedCost(const EvaluationPtr& evaluation, int option);

} // namespace waterline
