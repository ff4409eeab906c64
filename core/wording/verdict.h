#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/explanation.h"

// The one source of the sentences that the window, the report and the commands say about a result.
namespace waterline {

struct Verdict {
    /// What to sign, with whom, from when, for how much, and what it saves against today.
    QString headline;
    QString runnerUp;     ///< "Next best is Dedicated, at $310k (2 %) more." May be empty.
    bool isClose = false; ///< the runner-up is within closeMargin
    QStringList advice;   ///< whom to ask for quotes, the best plan on today's GPU, and what is proved
    QStringList reasons;  ///< where nothing can be recommended: why not, option by option
    QStringList cautions; ///< what the verdict rests on, and the reader should check
};

[[nodiscard]] Verdict verdictOf(const Evaluation& evaluation, QDate today);

/// The share of the option's work that clouds serve on demand or on spot.
[[nodiscard]] Share shareByUse(const Evaluation& evaluation, int option);
/// What to do now, without a full stop: "Buy 4 B200 servers from Lenovo for $1.49M, in service from April
/// 2027, and run peaks at Hyperstack".
[[nodiscard]] QString describePlan(const Evaluation& evaluation, int option);
/// Two signatures may differ in nothing else, so terms are left out only where room is short.
enum class ContractTerms : std::uint8_t { LeftOut, Named };
/// "Buy 4 B200 servers from Lenovo".
[[nodiscard]] QString describeSignature(const Evaluation& evaluation, int option,
                                        ContractTerms terms = ContractTerms::Named);
/// The orders after the first, which are not signed with it. Empty if there are none.
[[nodiscard]] QString describeOutlook(const Evaluation& evaluation, int option);
/// Between which utilizations the option's signature is the cheapest, and what takes over there.
[[nodiscard]] QString describeTurns(const Evaluation& evaluation, int option);
/// "31,200 GPU-hours a month, or $190k at today's rate"
[[nodiscard]] QString describeUsage(const Evaluation& evaluation);
/// "Pays above 7 % of peak, with the servers 38 % busy; you are at 19 %", "Cheaper at any demand", …
[[nodiscard]] QString describeBreakEven(const Evaluation& evaluation, int option);
/// "April 2028", "At once", "No payback", or a dash for the baseline.
[[nodiscard]] QString describePayback(const Evaluation& evaluation, int option);
[[nodiscard]] QString describePayback(const Evaluation& evaluation, int option, int other);

/// The amounts in the headline of a verdict that recommends something.
[[nodiscard]] Explainer explainVerdict(const EvaluationPtr& evaluation);

} // namespace waterline
