#pragma once

#include "core/model/model.h"

#include <optional>

namespace waterline {

/// The worst track record among the histories that the demand largely rests on.
struct HistoryGrade {
    int workload = 0;
    TrackRecord::Grade grade = TrackRecord::Grade::Good;
};

/// Empty where it rests on none. A series that was typed as a pattern to repeat is no history.
[[nodiscard]] std::optional<HistoryGrade> historyGradeOf(const Model& model);

} // namespace waterline
