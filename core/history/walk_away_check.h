#pragma once

#include "core/analysis/evaluation.h"
#include "core/history/records.h"

namespace waterline {

struct WalkAwayCheck {
    bool wasMade = false; ///< false if the decision has no walk-away values, or nothing has been observed
    QString summary;
    QStringList crossed; ///< a sentence for each
};

/// Holds the walk-away values of the decided revision against what is known now: demand and running costs
/// from the actual months, and prices and other main inputs from `today`, a later version of the scenario.
[[nodiscard]] WalkAwayCheck checkWalkAways(const Evaluation& decided, const Decision& decision,
                                           const std::vector<MonthFigures>& actuals, const Scenario& today,
                                           Progress& progress);

} // namespace waterline
