#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/table.h"
#include "core/history/records.h"

namespace waterline {

[[nodiscard]] SavedResults resultsToSave(const Evaluation& evaluation, QDate today);

/// Whether the figures and the recommendation are the same. Wording and language may differ.
[[nodiscard]] bool haveSameFigures(const SavedResults& first, const SavedResults& second);

/// A column for each: the recommendation, and each option's present cost, break-even and plan.
[[nodiscard]] Table resultsSideBySide(const std::vector<SavedResults>& results, const QStringList& titles);

/// The label of the recommended option, or "None".
[[nodiscard]] QString recommendedLabel(const SavedResults& results);

/// The numbers of the revisions that recommend another option than the one before them.
[[nodiscard]] QList<int> recommendationChanges(const std::vector<Revision>& revisions);

/// The scenario with every assumed value taken anew from today's catalogue. What was entered stays.
[[nodiscard]] Scenario repriced(Scenario scenario);

} // namespace waterline
