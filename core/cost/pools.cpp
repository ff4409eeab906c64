#include "core/cost/pools.h"

#include "core/cost/live_blocks.h"

#include <algorithm>

namespace waterline {
namespace {

bool placementAllows(Placement placement, SupplyKind kind) {
    const bool isPrivate = kind == SupplyKind::Dedicated || kind == SupplyKind::Owned;
    switch (placement) {
    case Placement::Cloud:
        return !isPrivate;
    case Placement::Dedicated:
        return kind == SupplyKind::Dedicated;
    case Placement::Owned:
        return kind == SupplyKind::Owned;
    case Placement::Private:
        return isPrivate;
    case Placement::Anywhere:
        break;
    }
    return true;
}

double speedOn(const Scenario& scenario, const ModelSizing* sizing, int supply) {
    return sizing ? sizing->speeds.at(supply) : scenario.hardwareOf(scenario.supplies[supply]).speed;
}

/// The first month in which this option has, or can have, a block that the pool may use; 0 if it never does.
int monthPlaceIsReady(const Scenario& scenario, const Option& option, std::span<const LiveBlock> blocks,
                      const Pool& pool) {
    std::optional<int> ready;
    const auto consider = [&](int supply, int month) {
        if (pool.speeds[supply] > 0) {
            ready = std::min(ready.value_or(month), month);
        }
    };
    for (const LiveBlock& block : blocks) {
        consider(block.supply, block.firstMonth);
    }
    for (const QString& name : option.planFrom.value_or(QStringList())) {
        const Supply& supply = *scenario.findSupply(name);
        consider(scenario.supplyIndex(name), earliestOrder(scenario, option, supply) + supply.leadMonths);
    }
    return ready.value_or(0);
}

Pool poolOfOne(const Scenario& scenario, const Demand& demand, const Option& option,
               std::span<const LiveBlock> blocks, int index) {
    const Workload& workload = scenario.workloads[index];
    Pool pool{.workloads = WorkloadSet().set(index),
              .interruptible = workload.interruptible,
              .sizing = demand.workloads()[index].sizing()};
    pool.speeds.reserve(scenario.supplies.size());
    for (int supply = 0; supply < std::ssize(scenario.supplies); ++supply) {
        const bool isAllowed = mayRunOn(workload, option, scenario.supplies[supply].kind);
        pool.speeds.push_back(isAllowed ? speedOn(scenario, pool.sizing, supply) : 0);
    }
    const bool cloudIsAllowed = mayRunOn(workload, option, SupplyKind::Cloud);
    pool.goesToApi =
        cloudIsAllowed && workload.kind == WorkloadKind::Inference && !option.hostedApi.isEmpty();
    if (!cloudIsAllowed && !workload.restricted && !option.cloud().isEmpty()) {
        pool.waitingSpeed = speedOn(scenario, pool.sizing, scenario.supplyIndex(option.cloud()));
        pool.waitsUntilMonth = monthPlaceIsReady(scenario, option, blocks, pool);
    }
    return pool;
}

bool areAlike(const Pool& a, const Pool& b) {
    return !a.sizing && !b.sizing && a.interruptible == b.interruptible &&
           a.waitsUntilMonth == b.waitsUntilMonth && a.speeds == b.speeds;
}

} // namespace

bool mayRunOn(const Workload& workload, const Option& option, SupplyKind kind) {
    return (!workload.restricted || kind == SupplyKind::Owned) && placementAllows(workload.placement, kind) &&
           placementAllows(option.placements.value(workload.name, Placement::Anywhere), kind);
}

std::vector<Pool> poolsOf(const Scenario& scenario, const Demand& demand, const Option& option,
                          std::span<const LiveBlock> blocks) {
    std::vector<Pool> pools;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        Pool pool = poolOfOne(scenario, demand, option, blocks, index);
        const auto alike =
            std::ranges::find_if(pools, [&](const Pool& other) { return areAlike(pool, other); });
        if (alike == pools.end()) {
            pools.push_back(std::move(pool));
        } else {
            alike->workloads |= pool.workloads;
        }
    }
    const int cloud = scenario.supplyIndex(option.cloud());
    if (pools.size() > 1) {
        std::ranges::stable_sort(pools, {}, [cloud](const Pool& pool) {
            const bool canOverflow = cloud >= 0 && pool.speeds[cloud] > 0;
            return std::tuple(canOverflow, pool.interruptible, -std::ranges::count(pool.speeds, 0.0));
        });
    }
    return pools;
}

} // namespace waterline
