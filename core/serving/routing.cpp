#include "core/serving/routing.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace waterline {

namespace {
using Arc = Routing::Arc;

std::vector<Routing::Outlet> outletsOf(const Model& model, std::span<const int> nodes,
                                       std::span<const int> openClouds) {
    std::vector<Routing::Outlet> outlets;
    outlets.reserve(nodes.size() + openClouds.size());
    for (const int supply : model.servingOrder()) {
        if (nodes[supply] > 0) {
            outlets.push_back({supply});
        }
    }
    for (const int supply : openClouds) {
        const auto& cloud = model.part<OnDemand>(supply);
        outlets.push_back({supply, false, cloud.maxOnDemandNodes.has_value()});
        if (cloud.spotPricePerNodeHour) {
            outlets.push_back({supply, true, false});
        }
    }
    return outlets;
}

/// Looks for a Monge sequence (Hoffman, "On simple linear programming problems", 1963): an order of the arcs
/// in which giving each all that it can take is never regretted.
class GreedyOrder {
public:
    /// Each pool's arcs run from the cheapest to the one without a limit.
    GreedyOrder(const std::vector<std::vector<Arc>>& ways, size_t outlets, double tolerance)
        : m_ways(ways), m_outlets(outlets), m_tolerance(tolerance), m_next(ways.size()),
          m_positions(ways.size() * outlets, none) {
        for (size_t pool = 0; pool < ways.size(); ++pool) {
            for (size_t position = 0; position + 1 < ways[pool].size(); ++position) {
                m_positions[pool * outlets + ways[pool][position].outlet] = position;
            }
        }
    }

    /// Appends the arcs with a limit. False if there is no such order, and they are then in any.
    bool appendTo(std::vector<Arc>& arcs) {
        for (bool moved = true; moved;) {
            moved = false;
            for (size_t pool = 0; pool < m_ways.size(); ++pool) {
                while (m_next[pool] + 1 < m_ways[pool].size() && isSafe(pool)) {
                    arcs.push_back(m_ways[pool][m_next[pool]++]);
                    moved = true;
                }
            }
        }
        const size_t ordered = arcs.size();
        for (size_t pool = 0; pool < m_ways.size(); ++pool) {
            arcs.insert(arcs.end(), m_ways[pool].begin() + static_cast<std::ptrdiff_t>(m_next[pool]),
                        m_ways[pool].end() - 1);
        }
        return arcs.size() == ordered;
    }

private:
    static constexpr size_t none = std::numeric_limits<size_t>::max();

    /// Whether the pool's next arc can take a GPU from any rival, wherever the pool would otherwise go,
    /// without loss.
    [[nodiscard]] bool isSafe(size_t pool) const {
        const Arc& own = m_ways[pool][m_next[pool]];
        for (size_t rival = 0; rival < m_ways.size(); ++rival) {
            const size_t shared = m_positions[rival * m_outlets + own.outlet];
            if (rival == pool || shared == none || shared < m_next[rival]) {
                continue;
            }
            const Arc& theirs = m_ways[rival][shared];
            for (size_t position = m_next[pool] + 1; position < m_ways[pool].size(); ++position) {
                const Arc& instead = m_ways[pool][position];
                const size_t swapped = position + 1 < m_ways[pool].size()
                                           ? m_positions[rival * m_outlets + instead.outlet]
                                           : none;
                if (swapped != none && swapped < m_next[rival]) {
                    continue; // settled already, so one of the two has nothing left to swap
                }
                const bool fitsInstead =
                    swapped != none &&
                    theirs.speed * instead.speed <= own.speed * m_ways[rival][swapped].speed * (1 + 1e-12);
                const Arc& refuge = fitsInstead ? m_ways[rival][swapped] : m_ways[rival].back();
                if (theirs.speed * (refuge.cost - theirs.cost) >
                    own.speed * (instead.cost - own.cost) + m_tolerance) {
                    return false;
                }
            }
        }
        return true;
    }

    const std::vector<std::vector<Arc>>& m_ways;
    size_t m_outlets;
    double m_tolerance;
    std::vector<size_t> m_next;
    std::vector<size_t> m_positions; ///< of each pool's arc to each outlet with a limit
};
} // namespace

double hourlyCost(const Model& model, const Routing::Outlet& outlet, int month) {
    const Source& source = model.source(outlet.supply);
    if (source.comesInBlocks()) {
        return source.runningCost * model.paths().electricity(month);
    }
    const auto& cloud = model.part<OnDemand>(outlet.supply);
    const Money nodeHour =
        outlet.isSpot ? cloud.spotPricePerNodeHour.value_or(Money()) / (1 - cloud.spotLostShare.fraction)
                      : cloud.pricePerNodeHour * (1 - cloud.negotiatedDiscount.fraction);
    return nodeHour.amount * model.priceIndex(outlet.supply, month) / source.gpusPerNode;
}

Routing routingOf(const Model& model, std::span<const Pool> pools, std::span<const int> nodes,
                  std::span<const int> openClouds, int month, int priceMonth) {
    Routing routing{outletsOf(model, nodes, openClouds)};
    std::vector<std::vector<Arc>> ways(pools.size());
    double scale = 1e-9;
    for (int pool = 0; pool < std::ssize(pools); ++pool) {
        ways[pool].reserve(routing.outlets.size() + 1);
        for (int index = 0; index < std::ssize(routing.outlets); ++index) {
            const Routing::Outlet& outlet = routing.outlets[index];
            const double speed = pools[pool].speed(outlet.supply, month);
            if (speed > 0 && (!outlet.isSpot || pools[pool].interruptible)) {
                ways[pool].push_back({pool, index, speed, hourlyCost(model, outlet, priceMonth) / speed});
                scale = std::max(scale, ways[pool].back().cost);
            }
        }
    }

    // A surcharge far below any real difference settles ties in the outlets' order, and then the pools'.
    const double tieBreak = 1e-7 * scale;
    for (int pool = 0; pool < std::ssize(pools); ++pool) {
        std::vector<Arc>& arcs = ways[pool];
        double dearestBlock = 0;
        for (Arc& arc : arcs) {
            arc.cost += tieBreak * arc.outlet * (1 + 1 / (pool + std::numbers::pi));
            if (model.source(routing.outlets[arc.outlet].supply).comesInBlocks()) {
                dearestBlock = std::max(dearestBlock, arc.cost);
            } else {
                arc.cost = std::max(arc.cost, dearestBlock + tieBreak);
            }
        }
        arcs.push_back({.pool = pool, .cost = 1e4 * scale});
        std::ranges::sort(arcs, {}, [](const Arc& arc) { return std::pair(arc.cost, arc.outlet); });
        arcs.erase(
            std::ranges::find_if_not(arcs, [&routing](const Arc& arc) { return routing.isLimited(arc); }) + 1,
            arcs.end());
    }

    if (pools.size() == 1) {
        routing.arcs = std::move(ways.front());
        return routing;
    }
    routing.isGreedy = GreedyOrder(ways, routing.outlets.size(), 1e-10 * scale).appendTo(routing.arcs);
    for (const std::vector<Arc>& arcs : ways) {
        routing.arcs.push_back(arcs.back());
    }
    return routing;
}

} // namespace waterline
