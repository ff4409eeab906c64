#include "core/risk/guesses.h"

#include "core/base/parallel.h"
#include "core/risk/held_plans.h"
#include "core/risk/uncertain_inputs.h"

#include <algorithm>

namespace waterline {
namespace {

/// Whether somebody in the company could look it up or ask for it.
bool canBeReplaced(const Scenario& scenario, InputRef input) {
    const Origin origin = inputOrigin(scenario, input);
    const InputHandle member = input.spec->member;
    const bool followsAnother =
        origin.provenance.basis == Basis::Derived && member != &Purchase::pricePerNode;
    const bool isBillsRate = member == &OnDemand::pricePerNodeHour &&
                             scenario.supplies[input.index].id == scenario.todaysCloud() &&
                             std::ranges::any_of(scenario.workloads, &Workload::is<Spend>);
    return member == &Workload::growth
               ? !origin.isOwn()
               : canHaveRange(input) && !origin.isOwn() && origin.kind != Origin::Kind::Omitted &&
                     !followsAnother && !isBillsRate && member != &Scenario::horizonMonths &&
                     member != &PriceTrend::priceChange && member != &Hardware::gpusPerNode &&
                     member != &Term::termMonths;
}

Range probedRange(const Scenario& scenario, InputRef input) {
    constexpr double usualError = 0.25;
    const double value = inputNumber(scenario, input);
    Range range = plausibleRange(scenario, input)
                      .value_or(Range{std::max(value * (1 - usualError), input.spec->minimum),
                                      std::min(value * (1 + usualError), input.spec->maximum)});
    if (input.spec->type == InputType::Whole) {
        range = {std::ceil(range.low), std::floor(range.high)};
    }
    return range;
}

} // namespace

std::vector<Guess> guessesWorthReplacing(const Evaluation& evaluation, Progress* progress) {
    constexpr size_t wanted = 3;
    if (!evaluation.recommended) {
        return {};
    }
    const int best = *evaluation.recommended;
    const int rival = evaluation.runnerUp.value_or(best);
    const std::vector<bool> used = suppliesInUse(evaluation);
    std::vector<Guess> guesses;
    for (const InputRef input : allInputs(evaluation.scenario)) {
        if ((input.spec->owner != Owner::Supply || used[input.index]) &&
            canBeReplaced(evaluation.scenario, input)) {
            guesses.push_back({input});
        }
    }
    const HeldPlans plans(evaluation);
    const auto probe = [&](int index) {
        Guess& guess = guesses[index];
        const auto standingsAt = [&](double value) {
            Scenario world = evaluation.scenario;
            overrideInput(world, guess.input, value);
            return plans.standingsIn(world);
        };
        const Range range = probedRange(evaluation.scenario, guess.input);
        const Standings low = standingsAt(range.low);
        const Standings high = standingsAt(range.high);
        const Money own = high[best].presentCost - low[best].presentCost;
        guess.swing = magnitude(own) + magnitude(high[rival].presentCost - low[rival].presentCost - own);
    };
    inParallel(static_cast<int>(guesses.size()), probe, progress);
    std::erase_if(guesses, [](const Guess& guess) { return !(guess.swing >= Money(0.5)); });
    std::ranges::stable_sort(guesses, std::greater(), &Guess::swing);
    guesses.resize(std::min(guesses.size(), wanted));
    return guesses;
}

} // namespace waterline
