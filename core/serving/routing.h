#pragma once

#include "core/serving/pools.h"

namespace waterline {

/// Where a month's work can go, and what an hour costs there: a transport problem, the same in every hour but
/// for its demand.
struct Routing {
    /// Live blocks of one supply, a cloud on demand, or its spot capacity.
    struct Outlet {
        int supply = 0;
        bool isSpot = false;
        bool isLimited = true;
    };

    /// A pool's way to an outlet. Each pool has exactly one without a limit, which may be to go unserved.
    struct Arc {
        int pool = 0;
        int outlet = -1; ///< -1 for unserved
        double speed = 1;
        double cost = 0; ///< for a reference GPU-hour
    };

    std::vector<Outlet> outlets;
    std::vector<Arc> arcs; ///< those with a limit first
    /// Whether filling the arcs in their order is the cheapest way for any demand.
    bool isGreedy = true;

    [[nodiscard]] bool isLimited(const Arc& arc) const {
        return arc.outlet >= 0 && outlets[arc.outlet].isLimited;
    }
};

/// Of one of its own GPUs for an hour.
[[nodiscard]] double hourlyCost(const Model& model, const Routing::Outlet& outlet, int month);

/// Serving more comes before costing less, and blocks before any cloud. `nodes` are the live ones, by supply.
[[nodiscard]] Routing routingOf(const Model& model, std::span<const Pool> pools, std::span<const int> nodes,
                                std::span<const int> openClouds, int month, int priceMonth);

} // namespace waterline
