#pragma once

#include "core/analysis/demand_sample.h"
#include "core/analysis/plan_space.h"
#include "core/cost/charges.h"
#include "core/cost/dispatcher.h"

#include <unordered_map>

namespace waterline {

/// How good a plan is: first by the limits that it breaks, then by demand left unserved, then by cost.
struct Score {
    double overLimits = 0;
    double unservedGpuHours = 0;
    double presentCost = 0; ///< less what every plan of the option pays alike

    Score& operator+=(const Score& other);
    [[nodiscard]] bool beats(const Score& other) const;
};

/// Scores orders with the engine's own formulas. The horizon is cut into stretches in which no block starts
/// or ends, and each stretch remembers its score for every fleet that it has seen.
class PlanScorer {
public:
    /// `Sampled` serves and prices one small sample for each stretch, some ten times faster.
    enum class Accuracy { Sampled, Exact };

    PlanScorer(const PlanSpace& space, DemandSampler& demand, Accuracy accuracy);

    [[nodiscard]] Score score(const Orders& orders);

private:
    struct Stretch {
        MonthRange months;
        DemandSampler::Sample sample;
        MonthDemand sampledDemand;
        std::unordered_map<quint64, Score> known;
        std::optional<quint64> lastFleet;
        Score lastScore;
    };

    struct Span {
        size_t firstStretch = 0;
        size_t endStretch = 0;
        quint64 supplyCode = 0;
    };

    void cutIntoStretches();
    void takeSamples();
    [[nodiscard]] Score scoreOrders(const Orders& orders) const;
    [[nodiscard]] Score scoreStretch(Stretch& stretch, const Orders& orders, bool cloudIsOpen);
    void listLiveNodes(const Orders& orders, int month);

    const PlanSpace& m_space;
    const Scenario& m_scenario;
    DemandSampler& m_demand;
    Accuracy m_accuracy;
    Indexes m_indexes;
    Dispatcher m_dispatcher;
    std::vector<std::optional<int>> m_siteLimits;
    std::vector<Stretch> m_stretches;
    std::vector<Span> m_spans; ///< of each candidate
    std::vector<quint64> m_fleetChanges;
    std::vector<LiveNodes> m_live;
    std::vector<Figure> m_committedRent;
};

} // namespace waterline
