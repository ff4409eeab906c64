#pragma once

#include "core/risk/odds.h"

namespace waterline {

/// How far the recommendation can be relied on.
struct Confidence {
    enum class Level {
        None,     ///< nothing is recommended, or there is nothing to compare it with
        Doubtful, ///< another option is cheapest clearly more often, or it mostly falls short
        TooClose,
        Fair,
        High,
    };

    Level level = Level::None;
    QString brief;    ///< "Confident: cheapest in 91 % of outcomes"; empty for None
    QString sentence; ///< "Confident: Hybrid is cheapest in 91 % of 10,000 outcomes."
    QString advice;   ///< the input most worth pinning down; may be empty
};

[[nodiscard]] Confidence confidenceOf(const Evaluation& evaluation, const Odds& odds);

/// "none", "doubtful", "too_close", "fair" or "high".
[[nodiscard]] QString confidenceKey(Confidence::Level level);
/// In whole per cent, but never 0 % or 100 % for what merely comes near.
[[nodiscard]] QString formatChance(double chance);

} // namespace waterline
