#pragma once

#include "core/analysis/inference_study.h"
#include "core/base/table.h"

namespace waterline {

/// The error range, and whether it is calibrated.
[[nodiscard]] QString inferenceAccuracy(const InferenceStudy& study);

/// Supplies that cannot take the service, and what has no measurement behind it.
[[nodiscard]] QStringList inferenceRemarks(const InferenceStudy& study);

/// A column for each site: memory fit, replicas, latency and cost.
[[nodiscard]] Table inferenceSummaryTable(const InferenceStudy& study);

/// A row for each GPU: its cost at the latency target, and the volume from which it beats a hosted API.
[[nodiscard]] Table tokenCostTable(const InferenceStudy& study);
/// A row for each option. Its last column is the cost of a million tokens, input and output together, or else
/// of 1,000 requests.
[[nodiscard]] Table inferenceOptionsTable(const InferenceStudy& study);

} // namespace waterline
