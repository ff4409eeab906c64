#include "core/risk/confidence.h"

#include "core/analysis/history_grade.h"

#include <algorithm>

namespace waterline {

Confidence confidenceOf(const Evaluation& evaluation, const Odds& odds) {
    constexpr double closeToEven = 0.075;
    constexpr double highChance = 0.795; // whatever is shown as 80 %
    using enum Confidence::Level;
    const TrackRecord::Grade grade = historyGradeOf(evaluation.model).value_or(HistoryGrade()).grade;
    if (evaluation.recommended && grade == TrackRecord::Grade::TooShort) {
        return {TooShort};
    }
    if (!evaluation.recommended || !odds.duel || odds.inputs.empty()) {
        return {};
    }
    const Duel& duel = *odds.duel;
    const Money cost = evaluation.options[*evaluation.recommended].expectedCost;
    const bool isThin = duel.field->options[duel.rival].expectedCost - cost < magnitude(cost) * closeMargin;
    const Confidence::Level level = duel.chance <= 0.5 - closeToEven            ? Doubtful
                                    : duel.chance < 0.5 + closeToEven || isThin ? TooClose
                                    : duel.chance >= highChance                 ? High
                                                                                : Fair;
    const bool isWithheld = level == High && grade != TrackRecord::Grade::Good;
    return {isWithheld ? Fair : level, isThin, isWithheld};
}

QString confidenceKey(Confidence::Level level) {
    constexpr std::array keys{"none", "none", "doubtful", "too_close", "fair", "high"};
    return keys[static_cast<size_t>(level)];
}

} // namespace waterline
