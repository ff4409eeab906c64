#include "core/risk/downsides.h"

#include "core/inputs/cases.h"

namespace waterline {

std::vector<Downside> downsidesOf(const Evaluation& evaluation) {
    const HeldPlans plans(evaluation);
    std::vector<Downside> downsides;
    for (ReadyCase& ready : readyCasesOf(evaluation.scenario)) {
        Scenario world = withCase(evaluation.scenario, ready.future);
        Standings standings = plans.standingsIn(world);
        downsides.push_back({std::move(ready), std::move(world), std::move(standings)});
    }
    return downsides;
}

} // namespace waterline
