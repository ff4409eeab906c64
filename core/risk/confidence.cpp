#include "core/risk/confidence.h"

#include "core/analysis/verdict.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

/// Chances within this of each other do not settle which option is better.
constexpr double closeChances = 0.15;
constexpr double highChance = 0.795; // whatever is shown as 80 %
constexpr double notableShortfall = 0.05;

/// The other option that is cheapest most often; the runner-up if none ever is.
int chiefRival(const Evaluation& evaluation, const Odds& odds) {
    std::vector<int> rivals = distinctOptions(evaluation);
    std::erase(rivals, *evaluation.recommended);
    return std::ranges::max(rivals, {}, [&](int option) {
        return std::pair(odds.options[option].chanceCheapest, evaluation.runnerUp == option);
    });
}

bool hasThinLead(const Evaluation& evaluation) {
    const Money cost = evaluation.options[*evaluation.recommended].presentCost;
    return evaluation.runnerUp && evaluation.lead() < magnitude(cost) * closeMargin;
}

Confidence::Level levelOf(const Evaluation& evaluation, const OptionOdds& own, const OptionOdds& rival) {
    const double margin = own.chanceCheapest - rival.chanceCheapest;
    if (margin <= -closeChances || own.chanceIneligible > 0.5) {
        return Confidence::Level::Doubtful;
    }
    if (margin < closeChances || hasThinLead(evaluation)) {
        return Confidence::Level::TooClose;
    }
    return own.chanceCheapest >= highChance ? Confidence::Level::High : Confidence::Level::Fair;
}

QString wordingOf(Confidence::Level level, bool isThinLead) {
    switch (level) {
    case Confidence::Level::High:
        return Tr::tr("Confident: “%1” is cheapest in %2 of %3 simulated outcomes, and “%4” in %5.");
    case Confidence::Level::Fair:
        return Tr::tr("Fairly confident: “%1” is cheapest in %2 of %3 simulated outcomes, and “%4” in %5.");
    case Confidence::Level::TooClose:
        return isThinLead ? Tr::tr("Too close to call: the forecast leaves little or no lead. “%1” is "
                                   "cheapest in %2 of %3 simulated outcomes, and “%4” in %5.")
                          : Tr::tr("Too close to call: “%1” is cheapest in %2 of %3 simulated outcomes, and "
                                   "“%4” in %5.");
    default:
        return Tr::tr(
            "Doubtful: “%1” wins on the forecast, but in only %2 of %3 simulated outcomes. “%4” wins in %5.");
    }
}

QString briefOf(Confidence::Level level, double chance) {
    switch (level) {
    case Confidence::Level::High:
        return Tr::tr("Confident: cheapest in %1 of outcomes").arg(formatChance(chance));
    case Confidence::Level::Fair:
        return Tr::tr("Fairly confident: cheapest in %1 of outcomes").arg(formatChance(chance));
    case Confidence::Level::TooClose:
        return Tr::tr("Too close to call: cheapest in %1 of outcomes").arg(formatChance(chance));
    default:
        return Tr::tr("Doubtful: cheapest in %1 of outcomes").arg(formatChance(chance));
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

Confidence confidenceOf(const Evaluation& evaluation, const Odds& odds) {
    if (!evaluation.recommended) {
        return {};
    }
    if (distinctOptions(evaluation).size() < 2) {
        return {.sentence = Tr::tr("There is only one plan, so there are no odds to give.")};
    }
    if (odds.inputs.empty()) {
        return {.sentence = Tr::tr("No input has a range, so there are no odds to give.")};
    }
    const int rival = chiefRival(evaluation, odds);
    const OptionOdds& own = odds.options[*evaluation.recommended];
    const QString& label = evaluation.options[*evaluation.recommended].label;
    const Confidence::Level level = levelOf(evaluation, own, odds.options[rival]);
    QString sentence =
        wordingOf(level, hasThinLead(evaluation))
            .arg(label, formatChance(own.chanceCheapest), formatNumber(odds.draws),
                 evaluation.options[rival].label, formatChance(odds.options[rival].chanceCheapest));
    if (own.chanceIneligible >= notableShortfall) {
        sentence += ' ' + Tr::tr("“%1” leaves demand unserved or breaks a rule in %2.")
                              .arg(label, formatChance(own.chanceIneligible));
    }
    return {level, briefOf(level, own.chanceCheapest), sentence, adviceOf(evaluation, odds)};
}

QString confidenceKey(Confidence::Level level) {
    constexpr std::array keys{"none", "doubtful", "too_close", "fair", "high"};
    return keys[static_cast<size_t>(level)];
}

QString formatChance(double chance) {
    if (chance > 0 && chance < 0.005) {
        return Tr::tr("under %1").arg(formatPercent(0.01));
    }
    return chance < 1 && chance >= 0.995 ? Tr::tr("over %1").arg(formatPercent(0.99)) : formatPercent(chance);
}

} // namespace waterline
