#pragma once

#include "core/io/import/import_result.h"
#include "core/scenario/scenario.h"

#include <QString>

#include <vector>

namespace waterline {

/// Any usage file, log or bill that `import` reads. Throws InputError if it gives no hourly GPUs.
[[nodiscard]] ImportResult readHourlyUsage(const QString& path, const ImportOptions& options = {});
/// Its hours in the scenario's reference GPUs, as the window would take them. A scenario that has no other
/// workload and names no reference GPU takes the file's. Throws InputError if some of several kinds of GPU
/// are unknown.
[[nodiscard]] QList<double> hoursForScenario(Scenario& scenario, const ImportResult& result,
                                             bool isOnlyWorkload);
/// That of a scenario with typical defaults that names none.
[[nodiscard]] QString usualReferenceGpu();

/// What a workload keeps of the import's warnings: without the files' names, which are the user's to change.
[[nodiscard]] QStringList lastingWarnings(const ImportResult& result);

/// As a measured workload's `first_hour`; empty for a log without dates.
[[nodiscard]] QString firstHourOf(const ImportResult& result, int hour = 0);

} // namespace waterline
