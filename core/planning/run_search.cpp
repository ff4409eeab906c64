#include "core/planning/run_search.h"

#include "core/base/rounding.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace waterline {

namespace {

/// Nodes more of some candidates.
struct Addition {
    std::map<size_t, int> nodes;
    Money cost;
};

struct RunPlan {
    std::vector<int> clouds;
    NodeCounts counts;
    std::vector<Addition> additions; ///< that were made for runs
    Score score;
};

/// Orders of one supply that hold the runs which a plan leaves to a cloud, or to nobody.
class RunCover {
public:
    RunCover(const PlanSpace& space, RunPlan plan, int supply)
        : m_space(space), m_model(space.model), m_plan(std::move(plan)), m_supply(supply),
          m_place(m_model.source(supply).hardware) {
        // A commitment needs its cloud's account.
        if (std::ranges::count(m_model.route(space.held.option).cloudChoices, m_place) >
            std::ranges::count(m_plan.clouds, m_place)) {
            m_plan.clouds.insert(std::ranges::lower_bound(m_plan.clouds, m_place), m_place);
        }
        m_plan.additions.clear();
    }

    /// Leaves out the runs that are released before this month.
    [[nodiscard]] RunPlan from(int month) && {
        const int option = m_space.held.option;
        const std::vector<int> clouds = fleet().clouds();
        RunPlacer placer(m_model, poolsOf(m_model, option, clouds, true), clouds,
                         m_model.route(option).overflows);
        placer.place(fleet(), m_model.months());
        for (const PlacedRun& placed : placer.runs()) {
            // Runs that were placed later may move aside and take the new nodes, so it can take a few rounds.
            for (int round = 0; round < 3 && !placed.isHeld && placed.run.release >= month * hoursPerMonth;
                 ++round) {
                const std::optional<Addition> addition = cheapestFor(placer, placed);
                if (!addition) {
                    break;
                }
                for (const auto& [candidate, nodes] : addition->nodes) {
                    m_plan.counts[candidate] += nodes;
                }
                m_plan.additions.push_back(*addition);
                placer.place(fleet(), m_model.months());
            }
        }
        return std::move(m_plan);
    }

private:
    [[nodiscard]] Fleet fleet() const {
        Plan plan = planOf(m_space, m_plan.counts);
        plan.addedClouds = m_plan.clouds;
        return {m_model, plan};
    }

    [[nodiscard]] std::optional<Addition> cheapestFor(RunPlacer& placer, const PlacedRun& placed) const {
        RunWays* ways = placer.waysOf(placed, m_place);
        const int due = ways ? ways->dueOf(placed.run) : 0;
        std::vector<int> times{placed.run.release};
        while (times.back() < std::min(due, m_model.months() * hoursPerMonth)) {
            times.push_back(std::min((times.back() / hoursPerMonth + 1) * hoursPerMonth, due));
        }
        times.back() = due;
        std::optional<Addition> cheapest;
        for (size_t index = 0; ways; ++index) {
            const std::optional<RunWay> way = ways->way(placed.run, index);
            if (!way) {
                break;
            }
            for (size_t first = 0; first + 1 < times.size(); ++first) {
                for (size_t last = first + 1; last < times.size(); ++last) {
                    const std::optional<int> nodes = way->nodesFor(times[last] - times[first]);
                    const auto addition =
                        nodes ? toHold(placer, {times[first],
                                                times[first] + static_cast<int>(std::ceil(
                                                                   way->hoursOn(*nodes) * (1 - 2e-9))),
                                                *nodes})
                              : std::nullopt;
                    if (addition && !addition->nodes.empty() &&
                        (!cheapest || isCheaper(addition->cost, cheapest->cost))) {
                        cheapest = addition;
                    }
                    if (nodes == way->leastNodes) {
                        break;
                    }
                }
            }
        }
        return cheapest;
    }

    [[nodiscard]] std::optional<Addition> toHold(const RunPlacer& placer, const Booking& wanted) const {
        const Source& source = m_model.source(m_supply);
        Addition addition;
        for (int month = wanted.start / hoursPerMonth;
             month * hoursPerMonth < wanted.end && month < m_model.months(); ++month) {
            const int end =
                month + 1 < m_model.months() ? std::min(wanted.end, (month + 1) * hoursPerMonth) : wanted.end;
            int lacking =
                wanted.nodes - placer.freeNodes(m_place, std::max(wanted.start, month * hoursPerMonth), end);
            for (const auto& [candidate, nodes] : addition.nodes) {
                lacking -= m_space.candidates[candidate].block.live().contains(month) ? nodes : 0;
            }
            if (lacking <= 0) {
                continue;
            }
            const std::optional<size_t> candidate = latestLiveIn(month, addition);
            if (!candidate) {
                return {};
            }
            const int ordered = m_plan.counts[*candidate] + addition.nodes[*candidate];
            const int more = std::max(lacking, source.minimumNodes - ordered);
            if (ordered + more > source.maximumNodes) {
                return {};
            }
            addition.nodes[*candidate] += more;
            addition.cost += m_space.candidates[*candidate].presentCost * more;
        }
        return addition;
    }

    [[nodiscard]] std::optional<size_t> latestLiveIn(int month, const Addition& addition) const {
        const std::vector<Candidate>& candidates = m_space.candidates;
        const auto isFollower = [&](const Candidate& candidate) {
            for (size_t index = 0; index < candidates.size(); ++index) {
                if (candidates[index].block.endMonth == candidate.block.firstMonth &&
                    (m_plan.counts[index] > 0 || addition.nodes.contains(index))) {
                    return true;
                }
            }
            return false;
        };
        const auto [entry, isNew] = m_liveIn.try_emplace(month);
        for (size_t index = candidates.size(); isNew && index-- > 0;) {
            if (candidates[index].block.supply == m_supply &&
                candidates[index].block.live().contains(month)) {
                entry->second.push_back(index);
            }
        }
        const auto found = std::ranges::find_if(entry->second, [&](size_t index) {
            return !candidates[index].mustFollow || isFollower(candidates[index]);
        });
        return found == entry->second.end() ? std::nullopt : std::optional(*found);
    }

    const PlanSpace& m_space;
    const Model& m_model;
    RunPlan m_plan;
    int m_supply;
    int m_place;
    mutable std::map<int, std::vector<size_t>>
        m_liveIn; ///< by month: the supply's candidates, the latest first
};

class RunSearch {
public:
    RunSearch(PlanJudge& judge, const PlanSpace& space, Share effort, Progress* progress)
        : m_judge(judge), m_space(space), m_effort(effort), m_progress(progress) {
        for (const Candidate& candidate : space.candidates) {
            if (m_supplies.empty() || m_supplies.back() != candidate.block.supply) {
                m_supplies.push_back(candidate.block.supply);
            }
        }
    }

    void run() {
        const RunPlan forLooseWork = bestSoFar();
        const RunPlan nothing = withBestClouds({{}, NodeCounts(m_space.candidates.size())});
        coverRuns(nothing);
        if (forLooseWork.counts != nothing.counts) {
            coverRuns(withBestClouds(forLooseWork));
        }
        // What the best supply leaves, such as the runs before its delivery, may suit another.
        coverRuns(withBestClouds(bestSoFar()));
        // An account costs the same however little it is used, so one may have to close for another to pay.
        const RunPlan settled = withBestClouds(bestSoFar());
        for (const int cloud : settled.clouds) {
            RunPlan without = settled;
            std::erase(without.clouds, cloud);
            std::ignore = withBestClouds(without, cloud);
        }
    }

private:
    /// Of those in this space.
    [[nodiscard]] RunPlan bestSoFar() const {
        Plan best = m_judge.best();
        best.orders.erase(best.orders.begin(), best.orders.begin() + std::ssize(m_space.held.orders));
        std::ranges::sort(best.addedClouds);
        return {best.addedClouds,
                countsOf(m_space, best.orders).value_or(NodeCounts(m_space.candidates.size()))};
    }

    [[nodiscard]] RunPlan scored(RunPlan plan) {
        if (m_progress) {
            m_progress->throwIfCancelled();
        }
        plan.score = m_judge.consider(m_space, plan.clouds, plan.counts);
        return plan;
    }

    void keepBetter(RunPlan& best, RunPlan trial) {
        if (trial = scored(std::move(trial)); trial.score.beats(best.score)) {
            best = std::move(trial);
        }
    }

    /// With one cloud more or fewer, while that helps.
    [[nodiscard]] RunPlan withBestClouds(const RunPlan& start, int barred = -1) {
        RunPlan best = scored(start);
        for (std::optional<RunPlan> before; !before || before->clouds != best.clouds;) {
            before = best;
            for (const int cloud : m_space.model.route(m_space.held.option).cloudChoices) {
                RunPlan trial = *before;
                if (std::erase(trial.clouds, cloud) == 0) {
                    trial.clouds.insert(std::ranges::lower_bound(trial.clouds, cloud), cloud);
                }
                if (m_space.model.source(cloud).mayHoldData && cloud != barred) {
                    keepBetter(best, std::move(trial));
                }
            }
        }
        return best;
    }

    void coverRuns(const RunPlan& base) {
        constexpr size_t contenders = 8;
        constexpr size_t finalists = 3;
        std::vector<std::pair<RunPlan, int>> covers;
        for (const int supply : m_supplies) {
            if (RunPlan cover = RunCover(m_space, base, supply).from(0); !cover.additions.empty()) {
                covers.emplace_back(scored(std::move(cover)), supply);
            }
        }
        for (size_t rank = 0; rank < contenders && !covers.empty(); ++rank) {
            const auto next = std::ranges::min_element(
                covers, [](const auto& a, const auto& b) { return a.first.score.beats(b.first.score); });
            RunPlan best = pruned(next->first);
            const int supply = next->second;
            covers.erase(next);
            if (rank >= finalists) {
                continue;
            }
            // Hardware may pay only once the runs have grown, or its price has fallen.
            for (int month = monthsPerYear;
                 month < m_space.model.months() && m_space.model.source(supply).blockMonths > monthsPerYear;
                 month += monthsPerYear) {
                keepBetter(best, RunCover(m_space, base, supply).from(month));
            }
            m_judge.polish(m_space, best.clouds, best.counts,
                           static_cast<qint64>(10'000'000 * m_effort.fraction));
        }
    }

    /// Without the additions that cost more than the runs that they hold.
    [[nodiscard]] RunPlan pruned(RunPlan best) {
        for (size_t index = best.additions.size(); index-- > 0;) {
            RunPlan trial = best;
            for (const auto& [candidate, nodes] : best.additions[index].nodes) {
                trial.counts[candidate] -= nodes;
            }
            keepBetter(best, std::move(trial));
        }
        return best;
    }

    PlanJudge& m_judge;
    const PlanSpace& m_space;
    Share m_effort;
    Progress* m_progress;
    std::vector<int> m_supplies;
};

} // namespace

std::set<int> monthsToRentForRuns(const Model& model, int supply) {
    std::set<int> months;
    for (int workload = 0; workload < std::ssize(model.demand().workloads()); ++workload) {
        if (model.speed(workload, supply) <= 0 ||
            model.source(supply).blockMonths >= model.scenario().orderEveryMonths) {
            continue;
        }
        for (const WholeRun& run : model.demand().workloads()[workload].runs()) {
            for (int month = run.release / hoursPerMonth;
                 month * hoursPerMonth < run.release + run.window && month < model.months(); ++month) {
                months.insert(month);
            }
        }
    }
    return months;
}

void searchForRuns(PlanJudge& judge, const std::deque<PlanSpace>& spaces, Share effort, Progress* progress) {
    for (const PlanSpace& space : spaces) {
        RunSearch(judge, space, effort, progress).run();
    }
    if (!spaces.front().candidates.empty()) {
        judge.searchAroundBest(static_cast<qint64>(30'000'000 * effort.fraction));
        judge.polishBest(static_cast<qint64>(10'000'000 * effort.fraction));
    }
}

} // namespace waterline
