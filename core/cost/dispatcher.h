#pragma once

#include "core/cost/pools.h"

#include <functional>

namespace waterline {

/// Nodes of one supply that take the same turn in serving.
struct LiveNodes {
    int supply = 0;
    int nodes = 0;
};

/// Serves a month's demand hour by hour under one option: each pool in turn, from the blocks in their order
/// and then from the cloud.
class Dispatcher {
public:
    /// Told, after each step, what a pool still waited for before it and after it.
    using Observer = std::function<void(const Pool& pool, int supply, std::span<const double> before,
                                        std::span<const double> after)>;

    Dispatcher(const Scenario& scenario, const Demand& demand, const Option& option,
               std::span<const LiveBlock> blocks);

    void observe(Observer observer) { m_observer = std::move(observer); }
    [[nodiscard]] const std::vector<Pool>& pools() const { return m_pools; }

    /// The result lasts until the next call.
    const MonthUse& serve(MonthDemand& demand, int month, std::span<const LiveNodes> live, bool cloudIsOpen);

private:
    /// One step of a month's serving: nodes in blocks, the cloud on demand, or spot.
    struct Source {
        int supply = 0;
        double gpus = 0; ///< its own; infinite for a cloud without a cap
        bool isSpot = false;
        bool isUsed = false; ///< whether its part of `m_used` has been written this month
    };

    void listSources(std::span<const LiveNodes> live, bool cloudIsOpen);
    [[nodiscard]] double speedOf(const Pool& pool, const Source& source, int month) const;
    void serveOnePool(MonthDemand& demand, int month);
    void servePools(MonthDemand& demand, int month);
    double servePool(const Pool& pool, SummedHours demand, int month, double hoursPerValue);
    void credit(const Pool& pool, int supply, double gpuHours, double speed);
    void bill(const Source& source, double nodeHours);

    const Scenario& m_scenario;
    std::vector<Pool> m_pools;
    std::vector<double> m_gpusPerNode; ///< by supply, after availability
    std::vector<double> m_speeds;      ///< by supply, on work that has no speed of its own
    int m_cloud;
    int m_api;
    bool m_spotPays = false;
    Observer m_observer;
    std::vector<Source> m_sources;
    std::vector<double> m_waiting; ///< room for a step's hours before and after it
    std::vector<double> m_used;    ///< each source's own GPUs, hour by hour
    MonthUse m_use;
};

} // namespace waterline
