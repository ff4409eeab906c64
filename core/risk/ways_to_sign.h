#pragma once

#include "core/analysis/evaluation.h"

#include <optional>

namespace waterline {

/// When the next order is due.
struct Trigger {
    std::vector<Order> orders;
    double meanGpus = 0;      ///< that the forecast has in the month before them
    bool needsGrowth = false; ///< that is well above today's mean
};

/// Empty if the plan orders nothing after month 0.
[[nodiscard]] std::optional<Trigger> triggerOf(const Model& model, const Plan& plan);

/// How far above the best expected cost a smaller signature may be.
constexpr Share safeMargin{0.03};
constexpr Share trialCutInUse{0.15};

/// The recommended option, signed in other ways.
struct WaysToSign {
    /// The options of `variants`, whose ids are these names in lower case. `Stages` is the recommendation.
    enum Way { Now, Stages, Wait, Smallest };

    EvaluationPtr variants; ///< null if the recommendation orders nothing
    Money worthOfUsingLess; ///< of `trialCutInUse` fewer GPU-hours, with the plan made anew
};

/// Throws Cancelled.
[[nodiscard]] WaysToSign waysToSign(const Evaluation& evaluation, Progress* progress = nullptr);

} // namespace waterline
