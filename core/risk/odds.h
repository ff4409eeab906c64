#pragma once

#include "core/risk/held_plans.h"
#include "core/risk/uncertain_inputs.h"

namespace waterline {

constexpr int maxDraws = 1'000'000;

struct OptionOdds {
    double chanceCheapest = 0;   ///< 0 for an option with a twin, which holds the odds of both
    double chanceIneligible = 0; ///< of leaving demand unserved or breaking a rule
    Money mean;
    Money p10; ///< 1 in 10 outcomes costs less
    Money p50;
    Money p90;
    /// The mean of its cost over the cheapest option's, in the draws where it is eligible.
    std::optional<Money> expectedRegret;
};

/// What it would be worth to know one input before signing.
struct InputWorth {
    QString path;
    QString label;
    Money worth;            ///< the expected saving from choosing with it known
    double shareOfLead = 0; ///< of the variance of the recommendation's lead over the runner-up
};

/// The recommended signature against the different one that it beats least often.
struct Duel {
    EvaluationPtr field;    ///< the options, followed by the other things that could be signed
    int rival = 0;          ///< in the field
    double chance = 0;      ///< that the recommended signature turns out cheaper
    double chanceShort = 0; ///< that it falls short
};

/// The result of a Monte Carlo simulation.
struct Odds {
    int draws = 0;
    int seed = 0;
    bool isComplete = true; ///< false while more draws are to come
    std::vector<OptionOdds> options;
    std::optional<Duel> duel; ///< empty if there is nothing different to sign

    std::vector<InputWorth> inputs; ///< every uncertain input, the one most worth pinning down first
};

struct Sampling {
    int draws = 0;
    int seed = 0;
    int threads = 0; ///< 0 for one a core. The result does not depend on it.

    [[nodiscard]] static Sampling of(const Scenario& scenario) {
        return {scenario.riskDraws, scenario.riskSeed};
    }
};

/// Draws every uncertain input and prices the plans, over and over. `preview` gets the odds so far a few
/// times along the way. Throws Cancelled, and InputError if no draw gives workloads that can run.
[[nodiscard]] Odds simulate(const Evaluation& evaluation, Sampling sampling, Progress* progress = nullptr,
                            const std::function<void(Odds)>& preview = {});
/// The same without a duel, for which it would have to plan.
[[nodiscard]] Odds simulateOptions(const EvaluationPtr& evaluation, Sampling sampling,
                                   Progress* progress = nullptr);

} // namespace waterline
