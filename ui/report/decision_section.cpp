#include "core/analysis/placed_runs.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/exit_costs.h"
#include "core/risk/risk_study.h"
#include "core/wording/confidence_text.h"
#include "core/wording/decision_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/review_text.h"
#include "core/wording/verdict.h"
#include "core/wording/walk_away_text.h"
#include "ui/report/content.h"
#include "ui/report/report_source.h"

namespace waterline {
namespace {

void addSignature(Content& content, const EvaluationPtr& evaluation, int option) {
    const Table signature = signatureTable(evaluation, option);
    content.table(signature);
    if (signature.rows.empty()) {
        content.subheading(signature.title);
        content.paragraph(largestRunToReserve(evaluation->model, evaluation->plans[option])
                              ? Tr::tr("Only a reservation for each large training run.")
                              : Tr::tr("Nothing. This option needs no new purchase or contract."));
    }
}

void addNearestFlips(Content& content, const RiskStudy& risk) {
    const Table flips = nearestFlipsTable(*risk.evaluation, risk.walkAways);
    content.table(flips);
    content.paragraph(flips.rows.empty() && risk.evaluation->runnerUp
                          ? Tr::tr("No single input flips the answer, over the ranges that were searched.")
                          : QString());
}

QStringList ifItGoesWrong(const ReportSource& source, const RiskStudy& risk, int option) {
    const Evaluation& evaluation = *source.evaluation;
    const auto compact = [&](Money amount) {
        return formatCompactMoney(amount, evaluation.scenario.currency);
    };
    QStringList sentences;
    if (!risk.odds.inputs.empty()) {
        sentences << Tr::tr("In the worst likely case, one outcome in ten, the present cost is over %1.")
                         .arg(compact(risk.odds.options[option].p90));
    }
    if (const std::vector<ExitCost> exits = exitCostsOf(evaluation, option, 1);
        !exits.empty() && exits.front().total() >= Money(0.5)) {
        sentences << Tr::tr("Getting out at the end of %1 would cost %2.")
                         .arg(evaluation.scenario.timeline().monthName(monthsPerYear - 1),
                              compact(exits.front().total()));
    }
    if (const QString smallest = describeSmallest(risk.ways); !smallest.isEmpty()) {
        sentences << smallest;
    }
    return sentences << Tr::tr("Review it by %1, and at once if an input passes the value at which it flips.")
                            .arg(formatDate(
                                std::max(source.date, evaluation.scenario.timeline().date(0).addDays(-1))
                                    .addMonths(3)));
}

} // namespace

Content decisionSection(const ReportSource& source, const RiskStudy& risk, Progress& progress) {
    constexpr qsizetype mostCautions = 2;
    const Evaluation& evaluation = *source.evaluation;
    const Verdict verdict = verdictOf(evaluation, source.date);
    Content content;
    const ReportHistory& history = source.history;
    const bool isReview =
        history.decision && history.decided && isReviewOf(evaluation.scenario, *history.decision);
    const std::optional<ReviewAccount> review =
        isReview ? std::optional(accountOfReview(history.decided, *history.decision, history.actuals,
                                                 source.evaluation, progress))
                 : std::nullopt;
    content.lead(review ? describeWhatWasSigned(*review) : describeHoldings(evaluation.scenario));
    content.headline(verdict.headline);
    content.paragraph(review ? describeReview(*review).join(' ') : QString());
    if (!evaluation.recommended) {
        content.bullets(verdict.reasons, Tr::tr("What stands in the way"));
        content.bullets(verdict.cautions.mid(0, 2 * mostCautions), Tr::tr("Check before you sign"));
        return content;
    }
    const int best = *evaluation.recommended;
    const ConfidenceText confidence = describeConfidence(evaluation, risk.odds);
    QStringList remarks{confidence.level == Confidence::Level::None ? QString() : confidence.sentence};
    if (verdict.isClose && confidence.level != Confidence::Level::TooClose) {
        remarks.prepend(verdict.runnerUp);
    }
    content.paragraph((remarks + verdict.advice).join(' ').trimmed());

    addSignature(content, source.evaluation, best);
    content.table(savingsTable(source.evaluation, best));
    if (const QStringList needs = whatElseItTakes(evaluation, best); !needs.isEmpty()) {
        content.subheading(Tr::tr("What else it takes"));
        content.paragraph(needs.join(' '));
    }
    QStringList grounds = whatItRestsOn(evaluation, best) + verdict.cautions.mid(0, mostCautions);
    if (const auto more = static_cast<int>(verdict.cautions.size() - mostCautions); more > 0) {
        grounds << Tr::tr("%n more caution(s) follow.", nullptr, more);
    }
    content.subheading(Tr::tr("What it rests on"));
    content.paragraph(grounds.join(' '));
    addNearestFlips(content, risk);
    content.subheading(Tr::tr("If it goes wrong"));
    content.paragraph(ifItGoesWrong(source, risk, best).join(' '));
    content.signatures({Tr::tr("Approved by"), Tr::tr("Signature"), Tr::tr("Date")});
    return content;
}

} // namespace waterline
