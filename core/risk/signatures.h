#pragma once

#include "core/analysis/evaluation.h"

#include <optional>

namespace waterline {

/// What makes one signature a different thing from another: the offer that takes most of today's orders, or
/// where nothing is ordered today, the places that are paid by use. A node more or less makes no difference.
struct Signature {
    int supply = -1;
    std::vector<int> places;

    friend bool operator==(const Signature&, const Signature&) = default;
};

[[nodiscard]] Signature signatureOf(const Model& model, const Plan& plan);

/// The evaluation's options, followed by other things that could be signed today, even if no option came out
/// that way: nothing, and the most promising other offers. Throws Cancelled.
[[nodiscard]] EvaluationPtr withRivals(const Evaluation& evaluation, Progress* progress = nullptr);
/// The evaluation's scenario with a copy of `option` for each of these plans, after the first `kept` options.
[[nodiscard]] EvaluationPtr evaluateVariants(const Evaluation& evaluation, size_t kept,
                                             const std::vector<std::pair<QString, Plan>>& variants);

} // namespace waterline
