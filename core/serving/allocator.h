#pragma once

#include "core/serving/fleet.h"
#include "core/serving/gap_filling.h"
#include "core/serving/hourly_programme.h"
#include "core/serving/usage.h"

#include <functional>
#include <unordered_map>

namespace waterline {

/// Gives hardware to work, hour by hour, in the way that serves most and then costs least. It is the one rule
/// for pricing, planning and risk. Where the routing allows, it gets there in vector instructions.
class Allocator {
public:
    /// Told the reference GPUs that a supply gave a pool in each hour.
    using Observer = std::function<void(const Pool& pool, int supply, std::span<const double> hours)>;

    /// The model must outlive it.
    Allocator(const Model& model, const Fleet& fleet, bool keepsToRules);

    void observe(Observer observer) { m_observer = std::move(observer); }
    /// Takes no shortcut: for checking the shortcuts against.
    void solveEveryHour() { m_solvesEveryHour = true; }
    [[nodiscard]] const std::vector<Pool>& pools() const { return m_pools; }
    /// Arcs times hours so far: a measure of work that no clock enters.
    [[nodiscard]] qint64 effort() const { return m_effort; }

    /// Places the runs anew, for another fleet of the same option and clouds.
    void placeRuns(const Fleet& fleet, int cloudClosesIn);

    [[nodiscard]] std::span<const PlacedRun> runs() const {
        return m_placer ? std::span(m_placer->runs()) : std::span<const PlacedRun>();
    }

    /// Equal for two placings that are the same in these months. Always even.
    [[nodiscard]] quint64 codeOfRuns(MonthRange months) const;

    /// `nodes` are the live ones, by supply. The result lasts until the next call.
    const MonthUse& serve(MonthDemand& demand, int month, std::span<const int> nodes, bool cloudIsOpen);

private:
    struct KnownRouting {
        Routing routing;
        std::optional<HourlyProgramme> programme;
    };
    /// Gets an arc's hours, where they are wanted.
    using HoursSink = std::function<void(const Routing::Arc& arc, std::span<const double> hours)>;

    void serveLooseHours(int month, std::span<const int> nodes, double roundedShare);

    // In serving_around_runs.cpp.
    void serveAroundRuns(int month, std::span<const int> nodes, double roundedShare);
    void serveRun(const PlacedRun& placed, int month, int start, int end);
    void cutDemand(std::span<const SummedHours> whole, int month, int start, int end);

    void listActive(std::span<const int> nodes);
    [[nodiscard]] KnownRouting& routingFor(int month, std::span<const int> nodes);
    /// Returns whether downtime took anything off.
    bool setCapacities(const Routing& routing, bool withDowntime);
    [[nodiscard]] double billingUnit(int supply) const;
    [[nodiscard]] double unbilledShare(MonthDemand& demand) const;

    void serveInBands(const Routing& routing, int pool, bool rounds);
    void serveByArcs(KnownRouting& known, bool rounds);
    void fillArcs(KnownRouting& known, const HoursSink& sink, bool wantsBlocks);
    void fillGreedily(const Routing& routing, const HoursSink& sink, bool wantsBlocks);
    void credit(const Pool& pool, int supply, double gpuHours, double speed);
    void bill(const Routing& routing, int month, double roundedShare);

    const Model& m_model;
    const Route& m_route;
    std::vector<int> m_clouds;
    std::vector<Pool> m_pools; ///< but for those on a hosted API
    std::vector<Pool> m_apiPools;
    WorkloadSet m_billed; ///< whose demand comes from a bill, which has been rounded up already
    Observer m_observer;
    bool m_hasUnlikeTrends = false; ///< among its clouds
    bool m_solvesEveryHour = false;
    qint64 m_effort = 0;
    std::unordered_map<quint64, KnownRouting> m_routings;

    std::optional<RunPlacer> m_placer;
    MovedWork m_moved;
    std::vector<quint64> m_runCodes; ///< by month

    // Of the month being served.
    std::vector<int> m_taken; ///< by supply: the nodes that runs hold in the hours being served
    std::vector<double> m_cutHours;
    MonthUse m_use;
    std::vector<int> m_openClouds;
    double m_hoursPerValue = 1;
    std::vector<SummedHours> m_demand; ///< by pool
    std::vector<double> m_capacities;  ///< by outlet, in its own GPUs
    std::vector<double> m_served;      ///< by arc, in reference GPU-hours
    std::vector<double> m_rounding;    ///< by outlet, in hours of its own GPUs
    std::vector<double> m_scratch;
    std::vector<double> m_cloudHours;
};

} // namespace waterline
