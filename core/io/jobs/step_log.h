#pragma once

#include "core/jobs/step_spread.h"
#include "core/scenario/scenario.h"

#include <vector>

namespace waterline {

/// Each step's seconds, from a table with a column of step times or from Megatron's log. Throws InputError,
/// also if there are too few.
[[nodiscard]] std::vector<double> readStepTimes(const QString& path);

/// Replaces the supply's guesses at step jitter and stalls.
void adoptJitter(Scenario& scenario, int supply, const MeasuredJitter& jitter, const QString& fileName);

} // namespace waterline
