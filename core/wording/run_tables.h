#pragma once

#include "core/analysis/training_study.h"
#include "core/base/table.h"

namespace waterline {

/// A column each for a cloud, a rental and owned servers; see runSideBySide().
[[nodiscard]] Table runSideBySideTable(const TrainingStudy& study, int chosen);

/// What a better fabric is worth on this supply, in a sentence.
[[nodiscard]] QString fabricFinding(const TrainingStudy& study, int supply);
[[nodiscard]] Table fabricWorthTable(const TrainingStudy& study, int supply);

/// Where and when the option has each run. No rows if there are none.
[[nodiscard]] Table placedRunsTable(const EvaluationPtr& evaluation, int option);

} // namespace waterline
