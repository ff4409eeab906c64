#include "core/planning/first_order_search.h"

#include "core/planning/plan_descent.h"

#include <algorithm>
#include <deque>
#include <set>

namespace waterline {
namespace {

/// Nodes by supply, ordered in month 0.
using FirstOrders = std::map<int, int>;

/// One future, in which later orders are fitted to any first orders by local search.
class Branch {
public:
    Branch(const Future& future, const Plan& own, const std::set<int>& supplies, Thoroughness thoroughness)
        : m_probability(future.probability.fraction),
          m_space(planSpaceOf(future.model, {own.option, {}, own.addedClouds, own.saleMonth}, 0)),
          m_demand(future.model.demand()),
          m_scorer(m_space, m_demand,
                   thoroughness == Thoroughness::Proved ? PlanScorer::Accuracy::Exact
                                                        : PlanScorer::Accuracy::Sampled),
          m_own(countsOf(m_space, own.orders).value_or(NodeCounts(m_space.candidates.size()))) {
        for (const Candidate& candidate : m_space.candidates) {
            m_locks.push_back(
                candidate.block.orderMonth == 0 || !supplies.contains(candidate.block.supply) ? 1 : 0);
        }
    }

    [[nodiscard]] bool mayOrderToday(int supply) const {
        return countsOf(m_space, {{supply, 1, 0}}).has_value();
    }

    [[nodiscard]] const NodeCounts& own() const { return m_own; }

    [[nodiscard]] Plan plan(const NodeCounts& counts) const { return planOf(m_space, counts); }

    /// The score is weighted by the future's probability.
    [[nodiscard]] ScoredOrders fit(const FirstOrders& first, NodeCounts counts, Progress* progress) {
        constexpr qint64 effort = 400'000;
        for (size_t index = 0; index < counts.size(); ++index) {
            if (const LiveBlock& block = m_space.candidates[index].block; block.orderMonth == 0) {
                counts[index] = first.contains(block.supply) ? first.at(block.supply) : 0;
            }
        }
        ScoredOrders fitted = PlanDescent(m_space, m_scorer, m_scorer.effort() + effort, progress)
                                  .descend(std::move(counts), 0, m_locks);
        fitted.score.presentCost *= m_probability;
        return fitted;
    }

private:
    double m_probability;
    PlanSpace m_space;
    DemandSampler m_demand;
    PlanScorer m_scorer;
    NodeCounts m_own;
    PlanDescent::Locks m_locks;
};

class FirstOrderSearch {
public:
    FirstOrderSearch(const Futures& futures, const Plans& own, const Plans& rivals, Thoroughness thoroughness,
                     Progress* progress)
        : m_model(futures.front().model), m_progress(progress),
          m_mostTrials(thoroughness == Thoroughness::Proved ? 200 : 40) {
        const std::vector<int>& allowed = m_model.route(own.front().option).planFrom;
        std::set<int> used;
        Plans starts = own;
        std::ranges::copy_if(rivals, std::back_inserter(starts), [&](const Plan& rival) {
            return std::ranges::all_of(rival.orders, [&](const Order& order) {
                return std::ranges::count(allowed, order.supply) > 0;
            });
        });
        for (const Plan& plan : starts) {
            std::ranges::transform(plan.orders, std::inserter(used, used.end()), &Order::supply);
        }
        // A short contract that no one future wants may be just what bridges them all.
        constexpr size_t mostToTryAll = 6;
        if (allowed.size() <= mostToTryAll) {
            used.insert(allowed.begin(), allowed.end());
        }
        for (size_t future = 0; future < futures.size(); ++future) {
            m_branches.emplace_back(futures[future], own[future], used, thoroughness);
        }
        std::ranges::copy_if(used, std::back_inserter(m_supplies), [this](int supply) {
            return std::ranges::all_of(
                m_branches, [supply](const Branch& branch) { return branch.mayOrderToday(supply); });
        });
        std::ranges::sort(m_supplies, {}, [this](int supply) { return m_model.source(supply).rank; });
        for (const Plan& plan : starts) {
            FirstOrders first;
            for (const Order& order : signedToday(plan).orders) {
                first[order.supply] += order.nodes;
            }
            tryOut(first, nullptr);
        }
    }

    void run() {
        int largest = 1;
        for (const auto& [first, trial] : m_trials) {
            for (const auto& [supply, nodes] : first) {
                largest = std::max(largest, nodes);
            }
        }
        for (int step = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(largest / 3, 1))));
             step > 0; step /= 2) {
            while (m_trials.size() < m_mostTrials && improve(step)) {
            }
        }
    }

    [[nodiscard]] std::vector<Plans> finalists(size_t count) const {
        std::vector<const Outcome*> ranked;
        for (const auto& [first, trial] : m_trials) {
            ranked.push_back(&trial);
        }
        std::ranges::stable_sort(ranked, {}, [](const Outcome* trial) {
            return std::tuple(!trial->score.isSound(), trial->score.overLimits,
                              std::round(trial->score.unservedGpuHours), trial->score.presentCost);
        });
        std::vector<Plans> best(std::min(count, ranked.size()));
        for (size_t place = 0; place < best.size(); ++place) {
            for (size_t future = 0; future < m_branches.size(); ++future) {
                best[place].push_back(m_branches[future].plan(ranked[place]->counts[future]));
            }
        }
        return best;
    }

private:
    struct Outcome {
        Score score;
        std::vector<NodeCounts> counts;
    };

    /// Whether it is the best so far.
    bool tryOut(FirstOrders first, const Outcome* near) {
        std::erase_if(first, [this](const auto& order) {
            return order.second <= 0 || std::ranges::count(m_supplies, order.first) == 0;
        });
        for (auto& [supply, nodes] : first) {
            nodes =
                std::clamp(nodes, m_model.source(supply).minimumNodes, m_model.source(supply).maximumNodes);
        }
        if (m_trials.contains(first)) {
            return false;
        }
        Outcome trial;
        for (size_t future = 0; future < m_branches.size(); ++future) {
            const ScoredOrders fitted = m_branches[future].fit(
                first, near ? near->counts[future] : m_branches[future].own(), m_progress);
            trial.score += fitted.score;
            trial.counts.push_back(fitted.orders);
        }
        const bool isBest = m_trials.empty() || trial.score.beats(m_trials.at(m_best).score);
        m_trials.emplace(first, std::move(trial));
        m_best = isBest ? first : m_best;
        return isBest;
    }

    /// Fewer of one supply, more of one, or both at the same capacity.
    bool improve(int step) {
        const FirstOrders from = m_best;
        const Outcome* near = &m_trials.at(from);
        const auto moved = [&from](std::initializer_list<std::pair<int, int>> changes) {
            FirstOrders first = from;
            for (const auto& [supply, nodes] : changes) {
                first[supply] += nodes;
            }
            return first;
        };
        for (const auto& [lowered, nodes] : from) {
            const int fewer = nodes - step < m_model.source(lowered).minimumNodes ? nodes : step;
            if (tryOut(moved({{lowered, -fewer}}), near)) {
                return true;
            }
            for (const int raised : m_supplies) {
                const double more = fewer * m_model.source(lowered).capacityOfNode() /
                                    std::max(m_model.source(raised).capacityOfNode(), 1e-9);
                if (raised != lowered &&
                    tryOut(moved({{lowered, -fewer},
                                  {raised, std::max(static_cast<int>(std::lround(std::min(more, 1e6))), 1)}}),
                           near)) {
                    return true;
                }
            }
        }
        return std::ranges::any_of(m_supplies,
                                   [&](int raised) { return tryOut(moved({{raised, step}}), near); });
    }

    const Model& m_model;
    Progress* m_progress;
    size_t m_mostTrials;
    std::deque<Branch> m_branches;
    std::vector<int> m_supplies;
    std::map<FirstOrders, Outcome> m_trials;
    FirstOrders m_best;
};

} // namespace

std::vector<Plans> searchFirstOrders(const Futures& futures, const Plans& own, const Plans& rivals,
                                     Thoroughness thoroughness, Progress* progress) {
    FirstOrderSearch search(futures, own, rivals, thoroughness, progress);
    search.run();
    return search.finalists(thoroughness == Thoroughness::Proved ? 2 : 1);
}

} // namespace waterline
