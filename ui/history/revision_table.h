#pragma once

#include "core/history/records.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// The date and the local time.
[[nodiscard]] QString formatMoment(const QDateTime& moment);

/// Newest first. `open` is the number of the revision in the workspace.
[[nodiscard]] Table revisionTable(const std::vector<Revision>& revisions, int open,
                                  const std::optional<Decision>& decision);

/// Each option's present cost as saved, with a line wherever the recommendation changed.
[[nodiscard]] ChartDescription costHistoryChart(const std::vector<Revision>& revisions);
[[nodiscard]] ChartDescription breakEvenHistoryChart(const std::vector<Revision>& revisions);

} // namespace waterline
