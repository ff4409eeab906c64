#pragma once

#include "core/analysis/evaluation.h"
#include "core/planning/later_orders.h"

namespace waterline {

/// How one option fares in a world that differs from the forecast.
struct Standing {
    Money presentCost;       ///< not finite where a workload cannot run at all
    bool isEligible = false; ///< it serves all demand and breaks no rule
};

/// One for each option.
using Standings = std::vector<Standing>;

/// The eligible option of least present cost; the first on a tie.
[[nodiscard]] std::optional<int> cheapestOf(std::span<const Standing> standings);

/// Prices an evaluation's plans in other worlds: what is signed today is held, and planned options resize
/// their later orders. Every part of the risk analysis goes through it. Safe to share between threads.
class HeldPlans {
public:
    /// `evaluation` must outlive it.
    explicit HeldPlans(const Evaluation& evaluation);

    /// `world` is the evaluation's scenario with other values for its inputs. `rentFactors` sway rents month
    /// by month.
    [[nodiscard]] Standings standingsIn(const Scenario& world,
                                        std::span<const double> rentFactors = {}) const;
    /// One for each option, as `standingsIn` prices them.
    [[nodiscard]] Plans plansIn(const Model& world) const;

private:
    [[nodiscard]] Standings price(const Model& world) const;

    const Evaluation& m_evaluation;
    QuickRule m_rule;                  ///< for each different plan, as are the next
    std::vector<bool> m_isBarred;      ///< by where its work runs, whatever the world
    std::vector<size_t> m_contenderOf; ///< for each option
};

/// The first option whose plan came out the same as this one's. It holds the odds of both.
[[nodiscard]] std::optional<int> twinOf(const Evaluation& evaluation, int option);
/// Which of the options with this plan is priced for them all: one with an overflow, if there is any.
[[nodiscard]] int standInFor(const Evaluation& evaluation, int option);
/// The options that have no twin before them.
[[nodiscard]] std::vector<int> distinctOptions(const Evaluation& evaluation);

} // namespace waterline
