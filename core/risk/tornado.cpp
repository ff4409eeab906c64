#include "core/risk/tornado.h"

#include "core/base/parallel.h"
#include "core/risk/held_plans.h"

#include <algorithm>

namespace waterline {

Tornado tornadoOf(const Evaluation& evaluation, Progress* progress) {
    if (!evaluation.recommended || !evaluation.runnerUp) {
        return {};
    }
    const int first = *evaluation.recommended;
    const int second = *evaluation.runnerUp;
    const HeldPlans plans(evaluation);
    const auto endAt = [&](const UncertainInput& input, double rank) {
        Scenario world = evaluation.scenario;
        input.setRank(world, rank);
        const Standings standings = plans.standingsIn(world);
        return TornadoBar::End{input.estimates.front().valueAt(rank),
                               standings[second].presentCost - standings[first].presentCost,
                               standings[first].isEligible && standings[second].isEligible};
    };

    const std::vector<UncertainInput> inputs = uncertainInputs(evaluation);
    Tornado tornado{evaluation.lead(), std::vector<TornadoBar>(inputs.size())};
    const auto measure = [&](int index) {
        const UncertainInput& input = inputs[index];
        const InputSpec& spec = *input.estimates.front().input.spec;
        tornado.bars[index] = {input.path, input.label,     spec.unit(),
                               spec.type,  endAt(input, 0), endAt(input, 1)};
    };
    inParallel(static_cast<int>(inputs.size()), measure, progress);
    std::erase_if(tornado.bars, [](const TornadoBar& bar) {
        return std::isnan(bar.swing().amount) || bar.swing() < Money(0.5);
    });
    std::ranges::stable_sort(tornado.bars, std::greater(), &TornadoBar::swing);
    return tornado;
}

} // namespace waterline
