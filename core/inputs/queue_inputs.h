#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// Leaves a measured workload with its hours alone.
void dropJobLog(Scenario& scenario, int workload);

[[nodiscard]] bool hasJobLog(const Workload& workload);

} // namespace waterline
