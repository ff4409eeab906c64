#pragma once

#include "core/analysis/training_study.h"
#include "core/base/table.h"

namespace waterline {

/// "InfiniBand, 3,200 Gb/s"
[[nodiscard]] QString describeFabric(const Fabric& fabric);

/// Where a run is cheapest, in a sentence.
[[nodiscard]] QString trainingFinding(const TrainingStudy& study);

/// The error range, and whether it is calibrated.
[[nodiscard]] QString trainingAccuracy(const TrainingStudy& study);

/// Supplies that cannot take the job, and what has no measurement behind it.
[[nodiscard]] QStringList trainingRemarks(const TrainingStudy& study);

// Each has a column for each site.
[[nodiscard]] Table trainingSummaryTable(const TrainingStudy& study);

[[nodiscard]] Table trainingLayoutTable(const TrainingStudy& study);

[[nodiscard]] Table stepPartsTable(const TrainingStudy& study);

[[nodiscard]] Table trainingMemoryTable(const TrainingStudy& study);

[[nodiscard]] Table trainingRunTable(const TrainingStudy& study);

/// A row for each option.
[[nodiscard]] Table trainingOptionsTable(const TrainingStudy& study);

} // namespace waterline
