#include "core/risk/risk_study.h"

#include "core/risk/timing.h"

namespace waterline {

RiskStudy studyRisk(const EvaluationPtr& evaluation, Sampling sampling, Progress* progress) {
    const Odds odds = simulate(*evaluation, sampling, progress);
    return {.evaluation = evaluation,
            .odds = odds,
            .confidence = confidenceOf(*evaluation, odds),
            .walkAways = walkAwayValues(*evaluation, progress),
            .tornado = tornadoOf(*evaluation, progress),
            .downsides = downsidesOf(*evaluation)};
}

std::optional<TimingStudy> studyTiming(const Evaluation& evaluation, Sampling sampling, Progress* progress) {
    const EvaluationPtr timings = evaluateTimings(evaluation, progress);
    if (!timings) {
        return {};
    }
    return TimingStudy{timings, simulate(*timings, sampling, progress)};
}

} // namespace waterline
