#pragma once

#include "core/base/table.h"
#include "core/performance/accuracy.h"

namespace waterline {

// How far predictions can be trusted.

/// "H100 SXM: time × 1.20", for each GPU with a measured run; or that there is none.
[[nodiscard]] QString calibrationText(const Corrections& corrections);
/// "± 21 %", marked as an estimate outside the published runs.
[[nodiscard]] Cell accuracyCell(const Accuracy& accuracy);
/// For work unlike any published run.
[[nodiscard]] QString beyondPublishedRunsText();
[[nodiscard]] QString beyondContextText(double tokens, double contextTokens);

} // namespace waterline
