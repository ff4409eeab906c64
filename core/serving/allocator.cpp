#include "core/serving/allocator.h"

#include "core/base/rounding.h"
#include "core/base/scramble.h"
#include "core/demand/hour_kernels.h"

#include <QVarLengthArray>

#include <algorithm>
#include <limits>
#include <utility>

namespace waterline {

namespace {
constexpr double unlimited = std::numeric_limits<double>::infinity();
/// Prices drift slowly, so the routing is weighed at those of the middle of each such period.
constexpr int monthsAtOnePrice = 6;

bool isCloud(const Model& model, const Routing& routing, const Routing::Arc& arc) {
    return arc.outlet >= 0 && !model.source(routing.outlets[arc.outlet].supply).comesInBlocks();
}
} // namespace

Allocator::Allocator(const Model& model, const Fleet& fleet, bool keepsToRules)
    : m_model(model), m_route(model.route(fleet.option())), m_clouds(fleet.clouds()),
      m_pools(poolsOf(model, fleet.option(), m_clouds, keepsToRules)),
      m_use{.supplies = std::vector<SupplyUse>(model.supplyCount())} {
    m_hasUnlikeTrends = std::ranges::any_of(m_clouds, [&](int cloud) {
        return model.priceIndex(cloud, 1) != model.priceIndex(m_clouds.front(), 1);
    });
    std::ranges::copy_if(m_pools, std::back_inserter(m_apiPools), &Pool::goesToApi);
    std::erase_if(m_pools, [](const Pool& pool) { return pool.goesToApi; });
    for (size_t index = 0; index < model.scenario().workloads.size(); ++index) {
        m_billed[index] = model.scenario().workloads[index].is<Spend>();
    }
    if (model.demand().hasRuns()) {
        m_placer.emplace(model, m_pools, m_clouds, m_route.overflows);
        m_taken.resize(model.supplyCount());
        placeRuns(fleet, fleet.cloudClosesIn());
    }
}

const MonthUse& Allocator::serve(MonthDemand& demand, int month, std::span<const int> nodes,
                                 bool cloudIsOpen) {
    m_openClouds.clear();
    std::ranges::copy_if(m_clouds, std::back_inserter(m_openClouds), [&](int cloud) {
        return cloudIsOpen && month >= m_model.source(cloud).availableFrom;
    });
    listActive(nodes);
    m_hoursPerValue = demand.hoursPerValue();
    for (const Pool& pool : m_apiPools) {
        const SummedHours wanted = demand.sumOf(pool.workloads);
        m_use.demandGpuHours += wanted.gpuHours;
        credit(pool, m_route.api, wanted.gpuHours, 1);
        if (m_observer) {
            m_observer(pool, m_route.api, wanted.hours);
        }
    }
    if (m_pools.empty()) {
        return m_use;
    }
    m_demand.clear();
    for (const Pool& pool : m_pools) {
        m_use.demandGpuHours += m_demand.emplace_back(demand.sumOf(pool.workloads)).gpuHours;
    }

    const bool billsWhole =
        std::ranges::any_of(m_openClouds, [this](int cloud) { return billingUnit(cloud) > 0; });
    const double roundedShare = billsWhole ? unbilledShare(demand) : 0;
    if (m_placer) {
        serveAroundRuns(month, nodes, roundedShare);
    } else {
        serveLooseHours(month, nodes, roundedShare);
    }
    return m_use;
}

void Allocator::serveLooseHours(int month, std::span<const int> nodes, double roundedShare) {
    KnownRouting& known = routingFor(month, nodes);
    m_served.assign(known.routing.arcs.size(), 0);
    m_rounding.assign(known.routing.outlets.size(), 0);
    m_effort += static_cast<qint64>(m_served.size() * m_demand.front().hours.size());
    const auto busyPools =
        std::ranges::count_if(m_demand, [](const SummedHours& pool) { return pool.gpuHours > 0; });
    if (busyPools <= 1 && !m_observer && !m_solvesEveryHour) {
        const auto pool = std::ranges::max_element(m_demand, {}, &SummedHours::gpuHours) - m_demand.begin();
        serveInBands(known.routing, static_cast<int>(pool), roundedShare > 0);
    } else {
        serveByArcs(known, roundedShare > 0);
    }
    bill(known.routing, month, roundedShare);
}

void Allocator::listActive(std::span<const int> nodes) {
    for (const int supply : m_use.active) {
        m_use.supplies[supply] = {};
    }
    m_use.active.clear();
    m_use.demandGpuHours = m_use.unservedGpuHours = m_use.unservableGpuHours = 0;
    for (const int supply : m_model.servingOrder()) {
        if (const Source& source = m_model.source(supply); nodes[supply] > 0) {
            m_use.active.push_back(supply);
            m_use.supplies[supply] = {nodes[supply], nodes[supply] * source.capacityOfNode(),
                                      1.0 * nodes[supply] * source.gpusPerNode * source.availability};
        }
    }
    m_use.active.insert(m_use.active.end(), m_openClouds.begin(), m_openClouds.end());
    if (!m_apiPools.empty()) {
        m_use.active.push_back(m_route.api);
    }
}

Allocator::KnownRouting& Allocator::routingFor(int month, std::span<const int> nodes) {
    const bool weighsPrices = m_pools.size() > 1 || m_clouds.size() > 1;
    // Which of several clouds is cheapest can change in any month.
    const bool changesMonthly = m_clouds.size() > 1 && m_hasUnlikeTrends;
    // For one pool, only the clouds' order matters, and that seldom changes.
    const bool goesByOrder = changesMonthly && m_pools.size() == 1 && !m_pools.front().interruptible;
    const int length = changesMonthly && !goesByOrder ? 1 : monthsAtOnePrice;
    const int period = weighsPrices ? month / length : 0;
    quint64 key = 0;
    const auto mix = [&key](quint64 part) { key = scrambled(key + part + 1); };
    mix(period);
    mix(m_openClouds.size());
    mix(std::ranges::count_if(m_pools, [month](const Pool& pool) { return month < pool.waitsUntil; }));
    std::ranges::for_each(m_use.active, mix);
    if (goesByOrder) {
        QVarLengthArray<std::pair<double, int>, 8> costs;
        for (const int cloud : m_openClouds) {
            costs.push_back(
                {hourlyCost(m_model, {cloud}, month) / std::max(m_pools.front().speed(cloud, month), 1e-9),
                 cloud});
        }
        std::ranges::sort(costs);
        std::ranges::for_each(costs, mix, &std::pair<double, int>::second);
    }
    const auto [entry, isNew] = m_routings.try_emplace(key);
    if (isNew) {
        entry->second.routing =
            routingOf(m_model, m_pools, nodes, m_openClouds, month,
                      goesByOrder ? month : std::min(period * length + length / 2, m_model.months()));
    }
    return entry->second;
}

bool Allocator::setCapacities(const Routing& routing, bool withDowntime) {
    bool hasDowntime = false;
    m_capacities.clear();
    for (const Routing::Outlet& outlet : routing.outlets) {
        const Source& source = m_model.source(outlet.supply);
        const int nodes = source.comesInBlocks() ? m_use.supplies[outlet.supply].nodes
                          : outlet.isLimited
                              ? m_model.part<OnDemand>(outlet.supply).maxOnDemandNodes.value_or(0)
                              : 0;
        const int free = m_placer ? std::max(nodes - m_taken[outlet.supply], 0) : nodes;
        m_capacities.push_back(1.0 * free * source.gpusPerNode * (withDowntime ? source.availability : 1));
        hasDowntime = hasDowntime || source.availability < 1;
    }
    return hasDowntime;
}

/// In its own GPUs; 0 where it bills exactly what is used.
double Allocator::billingUnit(int supply) const {
    const auto& cloud = m_model.part<OnDemand>(supply);
    return cloud.wholeNodes
               ? std::min(cloud.smallestInstanceGpus.value_or(cloud.gpusPerNode), cloud.gpusPerNode)
               : 0;
}

double Allocator::unbilledShare(MonthDemand& demand) const {
    if (m_billed.none() || m_billed.count() == m_model.scenario().workloads.size()) {
        return m_billed.none() ? 1 : 0;
    }
    return m_use.demandGpuHours > 0 ? demand.sumOf(~m_billed).gpuHours / m_use.demandGpuHours : 0;
}

/// With nothing to share, each outlet serves a band of the same hours, and no hour is written.
void Allocator::serveInBands(const Routing& routing, int pool, bool rounds) {
    const auto [hours, gpuHours] = m_demand[pool];
    setCapacities(routing, true);
    double level = 0;
    double levelWithoutDowntime = 0;
    double servedBelow = 0;
    for (size_t index = 0; index < routing.arcs.size() && isClearlyLess(servedBelow, gpuHours); ++index) {
        const Routing::Arc& arc = routing.arcs[index];
        if (arc.pool != pool) {
            continue;
        }
        const double band = routing.isLimited(arc) ? m_capacities[arc.outlet] * arc.speed : unlimited;
        const double servedSoFar =
            band == unlimited ? gpuHours : sumCapped(hours, level + band) * m_hoursPerValue;
        m_served[index] = servedSoFar - std::exchange(servedBelow, servedSoFar);
        if (arc.outlet >= 0) {
            const int supply = routing.outlets[arc.outlet].supply;
            if (rounds && isCloud(m_model, routing, arc) && billingUnit(supply) > 0) {
                m_rounding[arc.outlet] =
                    sumRoundingUp(hours, levelWithoutDowntime, band, billingUnit(supply) * arc.speed) /
                    arc.speed * m_hoursPerValue;
            }
            level += band;
            levelWithoutDowntime += band / m_model.source(supply).availability;
        }
    }
}

/// Rounding up is judged with every node working: downtime lasts hours, and does not start an instance in
/// each.
void Allocator::serveByArcs(KnownRouting& known, bool rounds) {
    const Routing& routing = known.routing;
    const size_t count = m_demand.front().hours.size();
    // The clouds' outlets come last, and each cloud has at most two.
    const size_t firstCloud = routing.outlets.size() - std::min(routing.outlets.size(), 2 * m_clouds.size());
    const auto hoursOfCloud = [&](size_t outlet) {
        return std::span(m_cloudHours).subspan((outlet - firstCloud) * count, count);
    };
    const auto addToCloud = [&](const Routing::Arc& arc, std::span<const double> hours) {
        addLinear(hoursOfCloud(arc.outlet), hours.data(), 1 / arc.speed, 0);
    };
    const bool hasDowntime = setCapacities(routing, false);
    if (rounds) {
        setToZeros(m_cloudHours, (routing.outlets.size() - firstCloud) * count);
        fillArcs(known, addToCloud, false);
        for (size_t outlet = firstCloud; outlet < routing.outlets.size(); ++outlet) {
            if (const int supply = routing.outlets[outlet].supply;
                !m_model.source(supply).comesInBlocks() && billingUnit(supply) > 0) {
                m_rounding[outlet] =
                    sumRoundingUp(hoursOfCloud(outlet), 0, unlimited, billingUnit(supply)) * m_hoursPerValue;
            }
        }
    }
    if (!rounds || hasDowntime || m_observer) {
        const auto tell = [&](const Routing::Arc& arc, std::span<const double> hours) {
            m_observer(m_pools[arc.pool], routing.outlets[arc.outlet].supply, hours);
        };
        setCapacities(routing, true);
        fillArcs(known, m_observer ? HoursSink(tell) : HoursSink(), m_observer != nullptr);
    }
}

void Allocator::fillArcs(KnownRouting& known, const HoursSink& sink, bool wantsBlocks) {
    const Routing& routing = known.routing;
    if (routing.isGreedy && !m_solvesEveryHour) {
        fillGreedily(routing, sink, wantsBlocks);
        return;
    }
    std::vector<std::span<const double>> demand;
    std::ranges::transform(m_demand, std::back_inserter(demand), &SummedHours::hours);
    HourlyProgramme& programme =
        known.programme ? *known.programme : known.programme.emplace(routing, m_pools.size());
    programme.solve(demand, m_capacities, m_scratch);
    m_effort += 4 * std::ssize(m_scratch);
    for (size_t index = 0; index < routing.arcs.size(); ++index) {
        const Routing::Arc& arc = routing.arcs[index];
        const auto hours = std::span(m_scratch).subspan(index * demand.front().size(), demand.front().size());
        m_served[index] = sumCapped(hours, unlimited) * m_hoursPerValue;
        if (sink && arc.outlet >= 0 && (wantsBlocks || isCloud(m_model, routing, arc))) {
            sink(arc, hours);
        }
    }
}

void Allocator::fillGreedily(const Routing& routing, const HoursSink& sink, bool wantsBlocks) {
    const size_t count = m_demand.front().hours.size();
    const size_t pools = m_pools.size();
    m_scratch.resize(std::max(m_scratch.size(), count * (pools + 1 + routing.outlets.size())));
    const auto room = [&](size_t place) { return std::span(m_scratch).subspan(place * count, count); };

    // What each pool still waits for starts as its demand, and then moves between its room and the spare one.
    struct Waiting {
        const double* hours;
        double gpuHours;
        size_t room;
    };

    QVarLengthArray<Waiting, 8> waiting;
    QVarLengthArray<double, 16> usedHours(std::ssize(routing.outlets));
    std::ranges::fill(usedHours, -1.0);
    for (size_t pool = 0; pool < pools; ++pool) {
        waiting.push_back({m_demand[pool].hours.data(), m_demand[pool].gpuHours, pool});
    }
    size_t spare = pools;
    for (size_t index = 0; index < routing.arcs.size(); ++index) {
        const Routing::Arc& arc = routing.arcs[index];
        Waiting& own = waiting[arc.pool];
        const std::span<const double> before(own.hours, count);
        const bool isLimited = routing.isLimited(arc);
        m_served[index] = 0;
        if (own.gpuHours <= 1e-11 * m_demand[arc.pool].gpuHours ||
            (isLimited && !isClearlyLess(usedHours[arc.outlet], m_capacities[arc.outlet] * hoursPerMonth))) {
            continue;
        }
        const bool isWanted = sink && arc.outlet >= 0 && (wantsBlocks || isCloud(m_model, routing, arc));
        if (!isLimited) {
            m_served[index] = own.gpuHours;
            if (isWanted) {
                sink(arc, before);
            }
            continue;
        }
        const std::span<double> left = room(spare);
        double& used = usedHours[arc.outlet];
        m_served[index] =
            (used < 0 ? serveHoursFirst : serveHours)(before, left, room(pools + 1 + arc.outlet),
                                                      m_capacities[arc.outlet], arc.speed) *
            m_hoursPerValue;
        used = std::max(used, 0.0) + m_served[index] / arc.speed;
        if (isWanted) {
            std::vector<double> taken(before.begin(), before.end());
            addLinear(taken, left.data(), -1, 0);
            sink(arc, taken);
        }
        own = {left.data(), own.gpuHours - m_served[index], std::exchange(spare, own.room)};
    }
}

void Allocator::credit(const Pool& pool, int supply, double gpuHours, double speed) {
    SupplyUse& use = m_use.supplies[supply];
    use.servedGpuHours += gpuHours;
    use.ownGpuHours += gpuHours / speed;
    if (pool.sizing) {
        use.jobEgressGb += gpuHours * pool.sizing->egressGbPerGpuHour;
        use.inputTokens += gpuHours * pool.sizing->inputTokensPerGpuHour;
        use.outputTokens += gpuHours * pool.sizing->outputTokensPerGpuHour;
    }
}

void Allocator::bill(const Routing& routing, int month, double roundedShare) {
    for (size_t index = 0; index < routing.arcs.size(); ++index) {
        const Routing::Arc& arc = routing.arcs[index];
        const Pool& pool = m_pools[arc.pool];
        const double gpuHours = m_served[index];
        if (arc.outlet >= 0) {
            const Routing::Outlet& outlet = routing.outlets[arc.outlet];
            credit(pool, outlet.supply, gpuHours, arc.speed);
            if (isCloud(m_model, routing, arc)) {
                SupplyUse& use = m_use.supplies[outlet.supply];
                (outlet.isSpot ? use.spotNodeHours : use.onDemandNodeHours) +=
                    gpuHours / arc.speed / m_model.source(outlet.supply).gpusPerNode;
            }
        } else if (const double wanted = m_demand[arc.pool].gpuHours;
                   isClearlyLess(wanted - gpuHours, wanted)) {
            m_use.unservedGpuHours += gpuHours;
            m_use.unservableGpuHours += month < pool.servableFrom ? gpuHours : 0;
        }
    }
    for (size_t index = 0; index < routing.outlets.size(); ++index) {
        const Routing::Outlet& outlet = routing.outlets[index];
        SupplyUse& use = m_use.supplies[outlet.supply];
        (outlet.isSpot ? use.spotNodeHours : use.onDemandNodeHours) +=
            roundedShare * m_rounding[index] / m_model.source(outlet.supply).gpusPerNode;
    }
}

} // namespace waterline
