#include "core/wording/confidence_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/wording/verdict.h"

namespace waterline {

namespace {

constexpr double notableShortfall = 0.05;

QString wordOf(Confidence::Level level) {
    switch (level) {
    case Confidence::Level::High:
        return Tr::tr("Confident");
    case Confidence::Level::Fair:
        return Tr::tr("Fairly confident");
    case Confidence::Level::TooClose:
        return Tr::tr("Too close to call");
    case Confidence::Level::TooShort:
        return Tr::tr("Too short to judge");
    default:
        return Tr::tr("Doubtful");
    }
}

QString adviceOf(const Evaluation& evaluation, const Odds& odds) {
    const InputWorth& first = odds.inputs.front();
    if (first.worth >= Money(0.5)) {
        return Tr::tr("Most worth pinning down: “%1”. Knowing it before you sign would save %2 on average.")
            .arg(first.label, formatCompactMoney(first.worth, evaluation.scenario.currency));
    }
    if (first.shareOfLead > 0) {
        return Tr::tr(
                   "Most worth pinning down: “%1”. It moves the lead most, though knowing it alone would not "
                   "change the choice.")
            .arg(first.label);
    }
    return {};
}

} // namespace

ConfidenceText describeConfidence(const Evaluation& evaluation, const Odds& odds) {
    if (!evaluation.recommended) {
        return {};
    }
    const Confidence confidence = confidenceOf(evaluation, odds);
    const QString word = wordOf(confidence.level);
    if (confidence.level == Confidence::Level::TooShort) {
        return {confidence.level, word,
                Tr::tr("%1: %2").arg(word, Tr::tr("the history is under a week long."))};
    }
    if (confidence.level == Confidence::Level::None) {
        return {.sentence = !odds.duel ? Tr::tr("There is only one plan, so there are no odds to give.")
                                       : Tr::tr("No input has a range, so there are no odds to give.")};
    }
    const Duel& duel = odds.duel.value();
    QStringList sentences{
        Tr::tr("%1: in %2 of %3 simulated outcomes this signature is cheaper than its strongest rival (%4).")
            .arg(word, formatChance(duel.chance), formatNumber(odds.draws),
                 describeSignature(*duel.field, duel.rival))};
    if (confidence.hasThinLead) {
        sentences
            << Tr::tr("On the forecast the two are within %1.").arg(formatPercent(closeMargin.fraction));
    }
    if (confidence.isWithheld) {
        sentences << Tr::tr("The history of demand is too short or too erratic to say more.");
    }
    if (duel.chanceShort >= notableShortfall) {
        sentences << Tr::tr("“%1” leaves demand unserved or breaks a rule in %2.")
                         .arg(evaluation.options[*evaluation.recommended].label,
                              formatChance(duel.chanceShort));
    }
    return {confidence.level, Tr::tr("%1: wins in %2 of outcomes").arg(word, formatChance(duel.chance)),
            sentences.join(' '), adviceOf(evaluation, odds)};
}

QString formatChance(double chance) {
    if (chance > 0 && chance < 0.005) {
        return Tr::tr("under %1").arg(formatPercent(0.01));
    }
    return chance < 1 && chance >= 0.995 ? Tr::tr("over %1").arg(formatPercent(0.99)) : formatPercent(chance);
}

} // namespace waterline
