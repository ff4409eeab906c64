#pragma once

#include "core/serving/fleet.h"
#include "core/serving/node_calendar.h"
#include "core/serving/pools.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace waterline {

/// A run with the one place that holds it from start to end.
struct PlacedRun : Booking {
    WholeRun run;
    int workload = 0;
    int pool = 0;
    int place = -1;      ///< a supply with hardware of its own; -1 if none can hold it
    bool isHeld = false; ///< all its nodes are owned, rented or committed
    bool isSpot = false;
    double ownGpuHours = 0;
};

/// Gives each run a place, in order of release, and those that no cloud can take first. Nodes that are held
/// come before any that are paid by use. A cloud's commitments and its nodes on demand are one place.
class RunPlacer {
public:
    /// The model must outlive it.
    RunPlacer(const Model& model, std::vector<Pool> pools, std::vector<int> clouds, bool overflows);

    /// A run may start in a cloud before `cloudClosesIn`, and then ends there.
    void place(const Fleet& fleet, int cloudClosesIn);

    /// In the order in which they were placed, which no fleet changes.
    [[nodiscard]] const std::vector<PlacedRun>& runs() const { return m_runs; }

    /// The held nodes of a place that the runs leave free throughout these hours.
    [[nodiscard]] int freeNodes(int place, int start, int end) const;

    /// Null where the run's workload may not use the place.
    [[nodiscard]] RunWays* waysOf(const PlacedRun& placed, int place);

private:
    [[nodiscard]] bool hasOpenCloud(const Pool& pool, int month) const;
    void openCalendars(const Fleet& fleet);
    void keepRoomForLooseWork();
    [[nodiscard]] double loosePeak(int pool, int month);
    [[nodiscard]] bool tryPlace(PlacedRun& placed, int place, const NodeCalendar& calendar, int start);
    void placeOnHeldNodes(PlacedRun& placed);
    void placeInCloud(PlacedRun& placed, int cloudClosesIn);

    const Model* m_model;
    std::vector<Pool> m_pools;
    std::vector<int> m_clouds;
    bool m_overflows;
    std::vector<PlacedRun> m_runs;
    size_t m_captiveRuns = 0;
    std::map<std::pair<int, int>, RunWays> m_ways;      ///< by workload and place
    std::map<std::pair<int, int>, double> m_loosePeaks; ///< by pool and month

    // Of the fleet being placed.
    std::vector<int> m_heldPlaces; ///< the cheapest to run first
    std::map<int, NodeCalendar> m_held;
    std::map<int, NodeCalendar> m_quotas; ///< by cloud: its held nodes and those on demand together
};

} // namespace waterline
