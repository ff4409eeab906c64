#include "core/wording/verdict.h"

#include "core/analysis/history_grade.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/risk/deal_terms.h"
#include "core/risk/signatures.h"
#include "core/wording/advice_text.h"
#include "core/wording/caution_text.h"
#include "core/wording/explain.h"
#include "core/wording/future_tables.h"
#include "core/wording/objection_text.h"
#include "core/wording/tables.h"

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
    return option == evaluation.today() ? Tr::tr("carrying on as today")
                                        : Tr::tr("“%1”").arg(evaluation.options[option].label);
}

bool standsAgainst(const Evaluation& evaluation, int best, std::optional<int> other) {
    return other && evaluation.options[*other].isEligible() && !evaluation.haveSamePlan(best, *other);
}

/// Today, or else the baseline, unless that is the recommendation itself or is ruled out.
std::optional<int> yardstickOf(const Evaluation& evaluation, int best) {
    for (const std::optional<int> other : {evaluation.today(), {evaluation.baseline}}) {
        if (standsAgainst(evaluation, best, other)) {
            return other;
        }
    }
    return evaluation.runnerUp;
}

bool isTie(Money gap) {
    return gap < Money(0.5);
}

QString headlineOf(const Evaluation& evaluation, int best) {
    const QString plan = describePlan(evaluation, best);
    const auto yardstick = yardstickOf(evaluation, best);
    if (!yardstick) {
        const bool othersAreOut =
            std::ranges::any_of(evaluation.options, std::not_fn(&OptionResult::isEligible));
        if (othersAreOut && evaluation.options[best].unservableGpuHours > 0) {
            return Tr::tr("%1: no other plan serves as much within your rules.").arg(plan);
        }
        return (othersAreOut ? Tr::tr("%1: no other plan serves all demand within your rules.")
                             : Tr::tr("%1: no option has a different plan that is cheaper."))
            .arg(plan);
    }
    const Money other = evaluation.options[*yardstick].expectedCost;
    const Money gap = other - evaluation.options[best].expectedCost;
    const QString name = nameInSentence(evaluation, *yardstick);
    if (isTie(gap)) {
        return Tr::tr("%1: it costs the same as %2.").arg(plan, name);
    }
    const int months = evaluation.scenario.horizonMonths;
    const QString period = months % monthsPerYear == 0 ? Tr::tr("%n year(s)", nullptr, months / monthsPerYear)
                                                       : Tr::tr("%n month(s)", nullptr, months);
    return (evaluation.weighsCases()
                ? Tr::tr("%1: over %2 and all your futures, that is expected to cost %3 less than %4.")
                : Tr::tr("%1: over %2 that costs %3 less than %4."))
        .arg(plan, period, describeGap(gap, other, evaluation.scenario.currency), name);
}

void describeRunnerUp(Verdict& verdict, const Evaluation& evaluation, int winner, int second) {
    const Money best = evaluation.options[winner].expectedCost;
    const OptionResult& next = evaluation.options[second];
    const Money gap = evaluation.lead();
    const QString more = describeGap(gap, best, evaluation.scenario.currency);
    const bool signsTheSame =
        std::ranges::is_permutation(firstOrdersOf(evaluation.options[winner]), firstOrdersOf(next)) &&
        signatureOf(evaluation.model, evaluation.plans[winner]) ==
            signatureOf(evaluation.model, evaluation.plans[second]);
    verdict.isClose = !signsTheSame && gap <= magnitude(best) * closeMargin;
    if (signsTheSame) {
        verdict.runnerUp = Tr::tr("“%1” signs the same today.").arg(next.label);
    } else if (isTie(gap)) {
        verdict.runnerUp = Tr::tr("Too close to call: “%1” costs the same.").arg(next.label);
    } else if (verdict.isClose) {
        verdict.runnerUp = Tr::tr("Too close to call: “%1” costs only %2 more.").arg(next.label, more);
    } else if (yardstickOf(evaluation, winner) != second) {
        verdict.runnerUp = Tr::tr("Next best is “%1”, at %2 more.").arg(next.label, more);
    } else {
        verdict.runnerUp = Tr::tr("“%1” is the next best option.").arg(next.label);
    }
    // Against on-demand prices alone nearly anything saves, so the honest yardstick follows.
    const int baseline = evaluation.baseline;
    if (standsAgainst(evaluation, winner, baseline) && !evaluation.haveSamePlan(baseline, second) &&
        !evaluation.haveSamePlan(baseline, yardstickOf(evaluation, winner).value_or(baseline))) {
        verdict.runnerUp +=
            ' ' + Tr::tr("“%1” costs %2 more.")
                      .arg(evaluation.options[baseline].label,
                           formatCompactMoney(evaluation.options[baseline].expectedCost - best,
                                              evaluation.scenario.currency));
    }
}

} // namespace

Verdict verdictOf(const Evaluation& evaluation, QDate today) {
    Verdict verdict;
    for (const Caution& caution : cautionsOf(evaluation, today)) {
        verdict.cautions << describeCaution(evaluation, caution);
    }
    verdict.cautions.removeDuplicates();
    if (!evaluation.recommended) {
        verdict.headline = Tr::tr("No option serves all demand within your rules.");
        for (const OptionResult& option : evaluation.options) {
            verdict.reasons << Tr::tr("%1: %2").arg(
                option.label, describeObjections(evaluation.scenario, option.objections));
        }
        return verdict;
    }
    verdict.headline = headlineOf(evaluation, *evaluation.recommended);
    if (historyGradeOf(evaluation.model).value_or(HistoryGrade()).grade == TrackRecord::Grade::TooShort) {
        verdict.headline =
            Tr::tr("The history is too short to judge, so sign nothing on it. If it were typical: %1")
                .arg(verdict.headline);
    }
    if (const OptionResult& best = evaluation.options[*evaluation.recommended]; best.unservableGpuHours > 0) {
        verdict.headline +=
            ' ' +
            Tr::tr("No plan can serve %1 of the demand.")
                .arg(formatSmallShare(best.unservableGpuHours / (best.gpuHours + best.unservedGpuHours)));
    }
    verdict.advice = evaluation.signedAs ? QStringList() : adviceOf(evaluation, *evaluation.recommended);
    if (evaluation.runnerUp) {
        describeRunnerUp(verdict, evaluation, *evaluation.recommended, *evaluation.runnerUp);
    }

    return verdict;
}

Explainer explainVerdict(const EvaluationPtr& evaluation) {
    const int best = evaluation->recommended.value();
    const std::optional<int> yardstick = yardstickOf(*evaluation, best);
    if (!yardstick) {
        return explainPresentCost(evaluation, best);
    }
    return [=] {
        const auto costOf = [&](int option) { return evaluation->options[option].expectedCost; };
        Explanation explanation{
            .title = Tr::tr("Saving"),
            .formula = Tr::tr("the first present cost less the second"),
            .result = formatMoney(costOf(*yardstick) - costOf(best), evaluation->scenario.currency, 2)};
        for (const int option : {*yardstick, best}) {
            explanation.terms.push_back(moneyTerm(*evaluation, evaluation->options[option].label,
                                                  costOf(option), explainExpectedCost(evaluation, option)));
        }
        for (const LiveBlock& block : firstOrdersOf(evaluation->options[best])) {
            const Cell amount = signedAmountCell(evaluation, block);
            explanation.terms.push_back(
                {Tr::tr("Signed for: %1").arg(supplyLabel(evaluation->scenario.supplies[block.supply])),
                 amount.text,
                 {},
                 amount.explain});
        }
        return explanation;
    };
}

} // namespace waterline
