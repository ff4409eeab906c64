#pragma once

#include "core/base/table.h"
#include "core/demand/demand.h"

namespace waterline {

/// "Had you followed this forecast 12 months ago, …". Empty without a trial.
[[nodiscard]] QString describeTrackRecord(const TrackRecord& record);
[[nodiscard]] Table trackRecordTable(const TrackRecord& record);
/// Why the history earns no confidence.
[[nodiscard]] QString describeWeakHistory(const Outlook& outlook, bool isForecast);
[[nodiscard]] Table forecastTable(const Forecast& forecast, const Timeline& timeline, int months);

} // namespace waterline
