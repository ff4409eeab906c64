#include "core/cost/dispatcher.h"

#include "core/cost/charges.h"
#include "core/workload/hour_kernels.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace waterline {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// What rounding leaves over when capacity meets demand exactly is not a shortfall.
double shortfall(double demandGpuHours, double servedGpuHours) {
    const double left = demandGpuHours - servedGpuHours;
    return left > 1e-11 * demandGpuHours ? left : 0;
}

bool spotIsCheaper(const Supply& cloud) {
    return cloud.spotPricePerNodeHour && *cloud.spotPricePerNodeHour / (1 - cloud.spotLostShare.fraction) <
                                             cloud.pricePerNodeHour * (1 - cloud.negotiatedDiscount.fraction);
}

} // namespace

Dispatcher::Dispatcher(const Scenario& scenario, const Demand& demand, const Option& option,
                       std::span<const LiveBlock> blocks)
    : m_scenario(scenario), m_pools(poolsOf(scenario, demand, option, blocks)),
      m_cloud(scenario.supplyIndex(option.cloud())), m_api(scenario.supplyIndex(option.hostedApi)) {
    m_gpusPerNode.reserve(scenario.supplies.size());
    m_speeds.reserve(scenario.supplies.size());
    for (const Supply& supply : scenario.supplies) {
        const Supply& hardware = scenario.hardwareOf(supply);
        m_gpusPerNode.push_back(hardware.gpusPerNode * supply.availability.fraction);
        m_speeds.push_back(hardware.speed);
    }
    m_spotPays = m_cloud >= 0 && spotIsCheaper(scenario.supplies[m_cloud]) &&
                 std::ranges::any_of(m_pools, &Pool::interruptible);
    m_use.supplies.resize(scenario.supplies.size());
    m_use.jobStorageGb = jobStorageGb(demand);
}

const MonthUse& Dispatcher::serve(MonthDemand& demand, int month, std::span<const LiveNodes> live,
                                  bool cloudIsOpen) {
    std::ranges::fill(m_use.supplies, SupplyUse());
    m_use.demandGpuHours = 0;
    m_use.unservedGpuHours = 0;
    m_use.openCloud = cloudIsOpen ? m_cloud : -1;
    listSources(live, cloudIsOpen);
    if (m_pools.size() == 1 && !m_pools.front().goesToApi && !m_observer) {
        serveOnePool(demand, month);
    } else {
        servePools(demand, month);
    }
    return m_use;
}

void Dispatcher::listSources(std::span<const LiveNodes> live, bool cloudIsOpen) {
    m_sources.clear();
    for (const auto [supply, nodes] : live) {
        const double gpus = nodes * m_gpusPerNode[supply];
        m_use.supplies[supply].nodes += nodes;
        m_use.supplies[supply].ownGpus += gpus;
        m_use.supplies[supply].capacityGpus += gpus * m_speeds[supply];
        if (!m_sources.empty() && m_sources.back().supply == supply) {
            m_sources.back().gpus += gpus;
        } else {
            m_sources.push_back({supply, gpus});
        }
    }
    if (cloudIsOpen && m_cloud >= 0) {
        if (m_spotPays) {
            m_sources.push_back({m_cloud, unlimited, true});
        }
        const std::optional<int>& cap = m_scenario.supplies[m_cloud].maxOnDemandNodes;
        m_sources.push_back({m_cloud, cap ? *cap * m_gpusPerNode[m_cloud] : unlimited});
    }
}

double Dispatcher::speedOf(const Pool& pool, const Source& source, int month) const {
    if (source.isSpot && !pool.interruptible) {
        return 0;
    }
    return source.supply == m_cloud && month < pool.waitsUntilMonth ? pool.waitingSpeed
                                                                    : pool.speeds[source.supply];
}

/// With nothing to share, each source serves a band of the same hours, and no hour is written.
void Dispatcher::serveOnePool(MonthDemand& demand, int month) {
    const Pool& pool = m_pools.front();
    const auto [hours, gpuHours] = demand.total();
    double level = 0;
    double servedBelow = 0;
    for (const Source& source : m_sources) {
        const double speed = speedOf(pool, source, month);
        if (speed <= 0 || shortfall(gpuHours, servedBelow) == 0) {
            continue;
        }
        const double band = source.gpus * speed;
        const double servedSoFar =
            band == unlimited ? gpuHours : sumCapped(hours, level + band) * demand.hoursPerValue();
        credit(pool, source.supply, servedSoFar - servedBelow, speed);
        if (source.supply == m_cloud) {
            const double perNode = m_gpusPerNode[m_cloud] * speed;
            bill(source, m_scenario.supplies[m_cloud].wholeNodes
                             ? sumWholeNodes(hours, level, band, perNode) * demand.hoursPerValue()
                             : (servedSoFar - servedBelow) / perNode);
        }
        level += band;
        servedBelow = servedSoFar;
    }
    m_use.demandGpuHours = gpuHours;
    m_use.unservedGpuHours = shortfall(gpuHours, servedBelow);
}

void Dispatcher::servePools(MonthDemand& demand, int month) {
    const size_t count = demand.paddedCount();
    const double weight = demand.hoursPerValue();
    m_waiting.resize(2 * count);
    m_used.resize(std::max(m_used.size(), count * m_sources.size()));
    for (const Pool& pool : m_pools) {
        const SummedHours wanted = demand.sumOf(pool.workloads);
        m_use.demandGpuHours += wanted.gpuHours;
        if (pool.goesToApi) {
            credit(pool, m_api, wanted.gpuHours, 1);
            if (m_observer) {
                m_observer(pool, m_api, wanted.hours, std::vector<double>(count));
            }
        } else {
            m_use.unservedGpuHours += shortfall(wanted.gpuHours, servePool(pool, wanted, month, weight));
        }
    }
    for (size_t source = 0; source < m_sources.size(); ++source) {
        if (m_sources[source].supply == m_cloud && m_sources[source].isUsed) {
            const auto used = std::span(m_used).subspan(source * count, count);
            const double perNode = m_gpusPerNode[m_cloud];
            bill(m_sources[source], weight * (m_scenario.supplies[m_cloud].wholeNodes
                                                  ? sumWholeNodes(used, 0, unlimited, perNode)
                                                  : sumCapped(used, unlimited) / perNode));
        }
    }
}

/// Returns the GPU-hours served.
double Dispatcher::servePool(const Pool& pool, SummedHours demand, int month, double hoursPerValue) {
    const size_t count = demand.hours.size();
    std::span<const double> waiting = demand.hours;
    std::span<double> left = std::span(m_waiting).first(count);
    std::span<double> spare = std::span(m_waiting).last(count);
    double served = 0;
    for (size_t index = 0; index < m_sources.size() && shortfall(demand.gpuHours, served) > 0; ++index) {
        Source& source = m_sources[index];
        const double speed = speedOf(pool, source, month);
        if (speed <= 0) {
            continue;
        }
        const std::span<double> used = std::span(m_used).subspan(index * count, count);
        const bool isShared = std::exchange(source.isUsed, true);
        double taken = demand.gpuHours - served;
        if (source.gpus == unlimited && !m_observer) {
            (isShared ? addLinear : setLinear)(used, waiting.data(), 1 / speed, 0);
        } else {
            taken = (isShared ? serveHours : serveHoursFirst)(waiting, left, used, source.gpus, speed) *
                    hoursPerValue;
        }
        if (m_observer) {
            m_observer(pool, source.supply, waiting, left);
        }
        credit(pool, source.supply, taken, speed);
        served += taken;
        waiting = left;
        std::swap(left, spare);
    }
    return served;
}

void Dispatcher::credit(const Pool& pool, int supply, double gpuHours, double speed) {
    SupplyUse& use = m_use.supplies[supply];
    use.servedGpuHours += gpuHours;
    use.ownGpuHours += gpuHours / speed;
    if (pool.sizing) {
        use.jobEgressGb += gpuHours * pool.sizing->egressGbPerGpuHour;
        use.inputTokens += gpuHours * pool.sizing->inputTokensPerGpuHour;
        use.outputTokens += gpuHours * pool.sizing->outputTokensPerGpuHour;
    }
}

void Dispatcher::bill(const Source& source, double nodeHours) {
    SupplyUse& use = m_use.supplies[source.supply];
    (source.isSpot ? use.spotNodeHours : use.onDemandNodeHours) += nodeHours;
}

} // namespace waterline
