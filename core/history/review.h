#pragma once

#include "core/history/records.h"
#include "core/risk/ways_to_sign.h"

#include <optional>
#include <vector>

namespace waterline {

/// What has been seen since the decision.
struct Observed {
    std::vector<MonthFigures> months;
    std::optional<MeasuredUse> usage; ///< in today's GPU
};

/// The scenario for deciding what to do from `firstMonth` on: `latest`, a revision no older than the decided
/// one, moved on to that month with today's catalogue. What the decision signed is held at its price, and
/// demand follows what was observed. Throws InputError.
[[nodiscard]] Scenario reviewedScenario(const Evaluation& decided, const Decision& decision,
                                        const Scenario& latest, const Observed& observed, QDate firstMonth);
/// Whether the scenario came from a review, later than the decision.
[[nodiscard]] bool isReviewOf(const Scenario& scenario, const Decision& decision);

/// The trigger of the decided plan's next order, against the last month observed.
struct TriggerCheck {
    Trigger trigger;
    double meanGpus = 0;

    [[nodiscard]] bool hasFired() const { return trigger.needsGrowth && meanGpus >= trigger.meanGpus; }
};

[[nodiscard]] std::optional<TriggerCheck> checkTrigger(const Evaluation& decided, const Decision& decision,
                                                       const std::vector<MonthFigures>& actuals);

/// How the advice got from the decision to now, one cause at a time.
struct ReviewAccount {
    EvaluationPtr decided;
    Decision decision;
    std::vector<MonthFigures> actuals;
    EvaluationPtr asPlanned;  ///< had demand and prices gone as forecast
    EvaluationPtr withDemand; ///< with today's demand, at those prices
    EvaluationPtr now;
};

/// Throws Cancelled.
[[nodiscard]] ReviewAccount accountOfReview(const EvaluationPtr& decided, const Decision& decision,
                                            const std::vector<MonthFigures>& actuals,
                                            const EvaluationPtr& now, Progress& progress);
/// GPU-hours of each whole calendar month in a dated series.
[[nodiscard]] std::vector<MonthFigures> monthsOfUsage(const MeasuredUse& usage);

} // namespace waterline
