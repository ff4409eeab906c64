#include "core/risk/risk_study.h"

namespace waterline {

RiskStudy studyRisk(const EvaluationPtr& evaluation, Sampling sampling, Progress* progress) {
    const Odds odds = simulate(*evaluation, sampling, progress);
    return {.evaluation = evaluation,
            .odds = odds,
            .confidence = confidenceOf(*evaluation, odds),
            .walkAways = walkAwayValues(*evaluation, progress),
            .tornado = tornadoOf(*evaluation, progress),
            .downsides = downsidesOf(*evaluation),
            .ways = waysToSign(*evaluation, progress)};
}

} // namespace waterline
