#pragma once

#include "core/analysis/evaluation.h"

#include <array>

// How well each option meets the soft requirements. Scores stand beside cost and never change the ranking.
namespace waterline {

constexpr double bestFitScore = 5;

enum class FitCriterion { Control, LeadTime, Scaling, GpuFreedom, Skills, Facilities, PriceExposure };

constexpr std::array fitCriteria{FitCriterion::Control,      FitCriterion::LeadTime, FitCriterion::Scaling,
                                 FitCriterion::GpuFreedom,   FitCriterion::Skills,   FitCriterion::Facilities,
                                 FitCriterion::PriceExposure};

/// What scores are made from. Shares are of the GPU-hours that the option serves.
struct PlanTraits {
    Share owned;
    Share dedicated;
    Share cloud;           ///< on demand, spot, committed and hosted
    Share paidByUse;       ///< outside any block
    Share fixedToday;      ///< on blocks that exist or are ordered in month 0
    double tiedMonths = 0; ///< the mean term or life of what serves a GPU-hour
    int leadMonths = 0;    ///< the longest wait for anything that it orders
    bool canBurst = false;
};

[[nodiscard]] PlanTraits traitsOf(const Evaluation& evaluation, int option);

struct FitScore {
    double score = 0; ///< from 0 to bestFitScore
    QString fact;     ///< what it rests on, in a few words
    QString rule;     ///< how it follows from that
};

[[nodiscard]] FitScore fitScore(FitCriterion criterion, const PlanTraits& traits,
                                const Requirements& requirements);
/// The scores' mean under the user's weights; empty if every weight is 0.
[[nodiscard]] std::optional<double> overallFit(const PlanTraits& traits, const Requirements& requirements);

[[nodiscard]] QString fitCriterionLabel(FitCriterion criterion);
[[nodiscard]] int fitWeight(FitCriterion criterion, const Requirements& requirements);

} // namespace waterline
