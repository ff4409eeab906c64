#include "core/wording/review_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/wording/difference_tables.h"
#include "core/wording/variance_tables.h"
#include "core/wording/verdict.h"
#include <QLocale>

namespace waterline {
namespace {

/// What it says to sign next, with the month, since that changes too.
QString adviceIn(const Evaluation& evaluation) {
    return evaluation.recommended ? describeSignature(evaluation, *evaluation.recommended)
                                  : Tr::tr("No option");
}

} // namespace

QString describeWhatWasSigned(const ReviewAccount& review) {
    return Tr::tr("In %1 you decided: %2. What you signed is held in every option. From %3 on:")
        .arg(QLocale().toString(review.decision.plan.front().month, "MMMM yyyy"),
             describeSignature(*review.decided, review.decided->scenario.optionIndex(review.decision.option)),
             review.now->scenario.timeline().monthName(0));
}

QString describeHoldings(const Scenario& scenario) {
    constexpr size_t mostNamed = 3;
    QStringList held;
    for (const ExistingBlock& block : scenario.existing | std::views::take(mostNamed)) {
        held << Tr::tr("%1 × %2 until %3")
                    .arg(formatNumber(block.nodes), supplyLabel(scenario.supply(block.supply)),
                         scenario.timeline().monthName(block.monthsLeft - 1));
    }
    if (scenario.existing.size() > mostNamed) {
        held << Tr::tr("%n more order(s), in the full report", nullptr,
                       static_cast<int>(scenario.existing.size() - mostNamed));
    }
    return held.isEmpty() ? QString() : Tr::tr("You already have %1.").arg(formatList(held));
}

QString describeTriggerCheck(const Evaluation& decided, const Decision& decision,
                             const std::vector<MonthFigures>& actuals) {
    const std::optional<TriggerCheck> check = checkTrigger(decided, decision, actuals);
    if (!check || !check->trigger.needsGrowth) {
        return {};
    }
    return (check->hasFired()
                ? Tr::tr("The trigger for the next order has fired: %1 had a mean of %2 GPUs, against %3.")
                : Tr::tr(
                      "The trigger for the next order has not fired: %1 had a mean of %2 GPUs, against %3."))
        .arg(formatMonth(actuals.back().month), formatSignificant(check->meanGpus, 3),
             formatSignificant(check->trigger.meanGpus, 3));
}

QStringList describeReview(const ReviewAccount& review) {
    QStringList sentences;
    if (const Variance sum = sumOf(variancesOf(review.decision, review.actuals)); sum.plan.gpuHours > 0) {
        sentences << Tr::tr("Demand came to %1 of the forecast.")
                         .arg(formatPercent(sum.actual.gpuHours / sum.plan.gpuHours));
    }
    sentences << describeTriggerCheck(*review.decided, review.decision, review.actuals);
    const QString asPlanned = adviceIn(*review.asPlanned);
    const QString withDemand = adviceIn(*review.withDemand);
    const QString now = adviceIn(*review.now);
    if (asPlanned == now) {
        sentences << Tr::tr("The advice is what it would have been had all gone as forecast.");
    } else {
        sentences << Tr::tr("Had all gone as forecast, the advice would be: %1.").arg(asPlanned);
        sentences << (withDemand == now ? Tr::tr("The change in demand is what changed it.")
                      : withDemand == asPlanned
                          ? Tr::tr("New prices and other inputs changed it; demand did not.")
                          : Tr::tr("The change in demand alone would make it: %1. New prices and other "
                                   "inputs did the rest.")
                                .arg(withDemand));
    }
    sentences.removeAll(QString());
    return sentences;
}

QString describeWhyChoiceChanged(const ScenarioChange& change, Progress& progress) {
    constexpr size_t mostNamed = 3;
    std::vector<Waterfall::Cause> causes = change.causesOfNewChoice(progress);
    std::erase_if(causes, [](const Waterfall::Cause& cause) { return cause.amount < Money(0.5); });
    QStringList named;
    for (const Waterfall::Cause& cause : causes | std::views::take(mostNamed)) {
        const DifferenceText text = describeDifference(cause);
        const bool movesDemand = cause.spec && cause.spec->member == &Spend::ratePerGpuHour;
        named << Tr::tr("%1, from %2 to %3 (%4)")
                     .arg(movesDemand
                              ? Tr::tr("%1, which at the same bill changes the GPU-hours").arg(text.label)
                              : text.label,
                          text.before, text.after,
                          formatCompactMoney(cause.amount, change.after()->scenario.currency));
    }
    return named.isEmpty() ? QString()
                           : Tr::tr("What moved the choice, and by how much in the new one's favour: %1.")
                                 .arg(named.join("; "));
}

} // namespace waterline
