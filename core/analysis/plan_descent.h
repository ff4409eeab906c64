#pragma once

#include "core/analysis/plan_scorer.h"
#include "core/base/progress.h"

namespace waterline {

struct ScoredOrders {
    Orders orders;
    Score score;
};

/// Improves orders until no single change and no swap between two of them helps.
class PlanDescent {
public:
    /// For each candidate, whether it must stay as it is.
    using Locks = std::vector<char>;

    PlanDescent(const PlanSpace& space, PlanScorer& scorer, Progress* progress);

    /// Moves in steps of at least `grainGpus`, or of one node.
    [[nodiscard]] ScoredOrders descend(Orders orders, double grainGpus, const Locks& locks = {});
    [[nodiscard]] int step(size_t candidate, double grainGpus) const;
    /// Orders scored so far, weighted by their length: a measure of work that no clock enters.
    [[nodiscard]] qint64 effort() const { return m_effort; }

private:
    /// Nodes more of one candidate, and fewer of another.
    struct Move {
        size_t raised = 0;
        int more = 0;
        size_t lowered = 0;
        int fewer = 0;
    };

    bool tryMove(ScoredOrders& current, const Move& move, int times);
    bool slide(ScoredOrders& current, const Move& move);
    bool trySwap(ScoredOrders& current, size_t lowered, size_t raised, double grainGpus);

    const PlanSpace& m_space;
    PlanScorer& m_scorer;
    Progress* m_progress;
    qint64 m_effort = 0;
};

} // namespace waterline
