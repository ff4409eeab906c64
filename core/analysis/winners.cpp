#include "core/analysis/winners.h"

#include "core/analysis/evaluation.h"
#include "core/base/parallel.h"
#include "core/base/rounding.h"

#include <map>
#include <set>

namespace waterline {
namespace {

struct Race {
    std::optional<int> winner;
    std::set<int> tied; ///< with the winner

    [[nodiscard]] bool admits(std::optional<int> option) const {
        return option ? tied.contains(*option) : !winner;
    }
};

using Races = std::map<double, Race>;

Race raceAt(const Model& model, Spacing spacing, double utilization, Progress* progress) {
    Scenario world = model.scenario();
    for (size_t index = 0; index < world.workloads.size(); ++index) {
        world.workloads[index].utilization =
            spacing == Spacing::AllAlike
                ? Share(utilization)
                : model.demand().movedUtilization(static_cast<int>(index), Share(utilization));
    }
    // Proofs over the whole market would take minutes, and move no edge by much.
    const Thoroughness thoroughness =
        world.market.isOpen || !world.cases.empty() ? Thoroughness::Quick : Thoroughness::Proved;
    const Model changed(std::move(world), &model);
    const EvaluationPtr evaluation =
        evaluatePlans(changed, planForFutures(changed, thoroughness, progress), Detail::Quick);
    Race race{evaluation->recommended};
    for (int option = 0; race.winner && option < std::ssize(evaluation->options); ++option) {
        const OptionResult& result = evaluation->options[option];
        if (result.isEligible() &&
            !isCheaper(evaluation->options[*race.winner].expectedCost, result.expectedCost)) {
            race.tied.insert(option);
        }
    }
    return race;
}

/// Gives a run of races to the option that wins on both sides of it, if that ties throughout.
void closeTies(Races& races) {
    for (auto first = races.begin(); first != races.end(); ++first) {
        for (auto last = std::next(first); last != races.end() && last->second.admits(first->second.winner);
             ++last) {
            if (last->second.winner == first->second.winner) {
                std::for_each(first, last,
                              [winner = first->second.winner](auto& race) { race.second.winner = winner; });
                break;
            }
        }
    }
}

std::vector<Band> bandsOf(const Races& races) {
    std::vector<Band> bands;
    double before = 0;
    for (const auto& [utilization, race] : races) {
        if (bands.empty()) {
            bands.push_back({Share(0), Share(1), race.winner});
        } else if (race.winner != bands.back().option) {
            bands.back().to = Share(std::round((before + utilization) * 500) / 1000);
            bands.push_back({bands.back().to, Share(1), race.winner});
        }
        before = utilization;
    }
    return bands;
}

} // namespace

std::vector<Band> winnersOf(const Model& model, Spacing spacing, Progress* progress,
                            const std::function<void(std::vector<Band>)>& preview) {
    constexpr double precision = 0.01;
    // With no demand at all every plan that orders nothing ties, so the first race is just above it.
    std::vector<double> wanted{precision / 2};
    const int steps = model.scenario().market.isOpen ? 10 : 20;
    for (int step = 1; step <= steps; ++step) {
        wanted.push_back(1.0 * step / steps);
    }
    Races races;
    while (!wanted.empty()) {
        std::vector<Race> run(wanted.size());
        // With a preview a window is waiting, and needs a core for itself.
        inParallel(
            static_cast<int>(wanted.size()),
            [&](int index) { run[index] = raceAt(model, spacing, wanted[index], progress); }, progress,
            preview ? 1 : 0);
        for (size_t index = 0; index < wanted.size(); ++index) {
            races[wanted[index]] = run[index];
        }
        closeTies(races);
        wanted.clear();
        for (auto low = races.begin(), high = std::next(low); high != races.end(); ++low, ++high) {
            if (low->second.winner != high->second.winner && high->first - low->first > 1.3 * precision) {
                wanted.push_back((low->first + high->first) / 2);
            }
        }
        if (preview && !wanted.empty()) {
            preview(bandsOf(races));
        }
    }
    return bandsOf(races);
}

} // namespace waterline
