#include "core/analysis/verdict.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

/// "$1.4M (9 %)"
QString describeGap(Money gap, Money of, const QString& currency) {
    const QString amount = formatCompactMoney(gap, currency);
    const double share = gap / magnitude(of);
    return std::isfinite(share) ? QString("%1 (%2)").arg(amount, formatPercent(share, share < 0.095 ? 1 : 0))
                                : amount;
}

QString nameInSentence(const Evaluation& evaluation, int option) {
    const Option& terms = evaluation.scenario.options[option];
    return terms.id == "best-cloud" && terms.name.isEmpty()
               ? Tr::tr("the best cloud plan")
               : Tr::tr("“%1”").arg(evaluation.options[option].label);
}

/// The baseline, unless that is the recommendation itself or is ruled out.
std::optional<int> yardstickOf(const Evaluation& evaluation) {
    const bool baselineServes = evaluation.options[evaluation.baseline].isEligible() &&
                                !evaluation.haveSamePlan(*evaluation.recommended, evaluation.baseline);
    return baselineServes ? evaluation.baseline : evaluation.runnerUp;
}

bool isTie(Money gap) {
    return gap < Money(0.5);
}

QString headlineOf(const Evaluation& evaluation) {
    const int best = *evaluation.recommended;
    const QString plan = describePlan(evaluation, best);
    const auto yardstick = yardstickOf(evaluation);
    if (!yardstick) {
        const bool othersAreOut =
            std::ranges::any_of(evaluation.options, std::not_fn(&OptionResult::isEligible));
        return (othersAreOut ? Tr::tr("%1: no other plan serves all demand within your rules.")
                             : Tr::tr("%1: no option has a different plan that is cheaper."))
            .arg(plan);
    }
    const Money other = evaluation.options[*yardstick].presentCost;
    const Money gap = other - evaluation.options[best].presentCost;
    const QString name = nameInSentence(evaluation, *yardstick);
    if (isTie(gap)) {
        return Tr::tr("%1: it costs the same as %2.").arg(plan, name);
    }
    return Tr::tr("%1: %2 less than %3.")
        .arg(plan, describeGap(gap, other, evaluation.scenario.currency), name);
}

void describeRunnerUp(Verdict& verdict, const Evaluation& evaluation) {
    const Money best = evaluation.options[*evaluation.recommended].presentCost;
    const OptionResult& next = evaluation.options[*evaluation.runnerUp];
    const Money gap = evaluation.lead();
    const QString more = describeGap(gap, best, evaluation.scenario.currency);
    verdict.isClose = gap <= magnitude(best) * closeMargin;
    if (isTie(gap)) {
        verdict.runnerUp = Tr::tr("Too close to call: “%1” costs the same.").arg(next.label);
    } else if (verdict.isClose) {
        verdict.runnerUp = Tr::tr("Too close to call: “%1” costs only %2 more.").arg(next.label, more);
    } else if (yardstickOf(evaluation) != evaluation.runnerUp) {
        verdict.runnerUp = Tr::tr("Next best is “%1”, at %2 more.").arg(next.label, more);
    } else {
        verdict.runnerUp = Tr::tr("“%1” is the next best option.").arg(next.label);
    }
}

} // namespace

Verdict verdictOf(const Evaluation& evaluation, QDate today) {
    Verdict verdict;
    if (!evaluation.recommended) {
        verdict.headline = Tr::tr("No option serves all demand within your rules.");
        for (const OptionResult& option : evaluation.options) {
            verdict.reasons << Tr::tr("%1: %2").arg(option.label, option.objections.join(' '));
        }
        return verdict;
    }
    verdict.headline = headlineOf(evaluation);
    if (evaluation.runnerUp) {
        describeRunnerUp(verdict, evaluation);
    }
    verdict.warnings = warningsOf(evaluation, today);
    return verdict;
}

} // namespace waterline
