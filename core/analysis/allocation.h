#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// The option's total cost, by workload. Each supply's cost is shared by the GPU-hours that it served for
/// each workload; that of a supply that served none, by all GPU-hours.
[[nodiscard]] std::vector<Money> costByWorkload(const Evaluation& evaluation, int option);

} // namespace waterline
