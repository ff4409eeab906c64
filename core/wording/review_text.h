#pragma once

#include "core/history/review.h"
#include "core/history/scenario_change.h"

namespace waterline {

/// "In January 2027 you signed: … It is held in every option."
[[nodiscard]] QString describeWhatWasSigned(const ReviewAccount& review);
/// What the company already has. Empty if it has nothing.
[[nodiscard]] QString describeHoldings(const Scenario& scenario);
/// Forecast against actual, the trigger, and why the advice is what it is.
[[nodiscard]] QStringList describeReview(const ReviewAccount& review);
/// Empty where there is no trigger, or nothing was observed.
[[nodiscard]] QString describeTriggerCheck(const Evaluation& decided, const Decision& decision,
                                           const std::vector<MonthFigures>& actuals);
/// The changed inputs that turned the choice from one option to another. Empty if it stayed. Throws
/// Cancelled.
[[nodiscard]] QString describeWhyChoiceChanged(const ScenarioChange& change, Progress& progress);

} // namespace waterline
