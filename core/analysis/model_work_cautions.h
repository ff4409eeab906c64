#pragma once

#include "core/analysis/cautions.h"

#include <vector>

namespace waterline {

/// Adds what is doubtful about a training job or an inference service itself, whatever it runs on.
void checkModelWork(std::vector<Caution>& cautions, const Scenario& scenario, int workload);

} // namespace waterline
