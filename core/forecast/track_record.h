#pragma once

#include "core/base/units.h"

#include <span>
#include <vector>

namespace waterline {

/// On demand costs this many times a commitment in every trial.
constexpr double trialPriceRatio = 2.1;

/// One commitment, sized from the forecast that an earlier part of the history gave, and priced on what came.
struct Trial {
    int monthsAgo = 0; ///< before the history's end
    int months = 0;
    double committedGpus = 0;
    double bestGpus = 0; ///< in hindsight
    Share overBest;
    Share underOnDemand; ///< negative where it lost
};

/// What following the forecast would have cost on the history's own past.
struct TrackRecord {
    /// From the worst.
    enum class Grade {
        TooShort, ///< under a week
        Poor,
        Short,
        Good
    };

    std::vector<Trial> trials; ///< the latest first
    Grade grade = Grade::TooShort;
};

[[nodiscard]] TrackRecord trackRecordOf(std::span<const double> hourlyGpus);

} // namespace waterline
