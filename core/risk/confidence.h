#pragma once

#include "core/risk/odds.h"

namespace waterline {

/// How far the recommendation can be relied on.
struct Confidence {
    enum class Level {
        None,     ///< nothing is recommended, or there is nothing to compare it with
        TooShort, ///< it rests on a history of less than a week
        Doubtful, ///< another signature turns out cheaper clearly more often
        TooClose,
        Fair,
        High,
    };

    Level level = Level::None;
    bool hasThinLead = false;
    bool isWithheld = false; ///< it would be High, but for a short or poor track record
};

[[nodiscard]] Confidence confidenceOf(const Evaluation& evaluation, const Odds& odds);

/// "none", also for TooShort, "doubtful", "too_close", "fair" or "high".
[[nodiscard]] QString confidenceKey(Confidence::Level level);

} // namespace waterline
