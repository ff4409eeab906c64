#include "core/serving/pools.h"

#include <algorithm>
#include <numeric>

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

bool ownRulesAllow(const Workload& workload, SupplyKind kind) {
    return (!workload.restricted || kind == SupplyKind::Owned) && placementAllows(workload.placement, kind);
}

/// The earliest and the latest month in which an order placed at once can be live, over the supplies that
/// `takes`. Both are 0 if there is none. They depend on no option and no plan, so one rule holds for all.
template <typename Takes>
std::pair<int, int> deliveryMonths(const Model& model, const Takes& takes) {
    int earliest = model.months();
    int latest = 0;
    for (int supply = 0; supply < model.supplyCount(); ++supply) {
        const Source& source = model.source(supply);
        const int month =
            source.comesInBlocks()
                ? std::max(model.scenario().earliestOrderMonth, source.availableFrom) + source.leadMonths
                : source.availableFrom;
        if (source.mayBeOrdered && source.kind != SupplyKind::Api && month < model.months() &&
            takes(supply)) {
            earliest = std::min(earliest, month);
            latest = std::max(latest, month);
        }
    }
    return {std::min(earliest, latest), latest};
}

Pool poolOfOne(const Model& model, int option, const std::vector<int>& clouds, int index, bool keepsToRules) {
    const Workload& workload = model.scenario().workloads[index];
    const auto meetsRules = [&](int supply) { return !keepsToRules || model.source(supply).mayHoldData; };
    const auto mayWaitOn = [&](int supply) {
        const Source& source = model.source(supply);
        const bool mayStay =
            model.scenario().requirements.mayStayUntilDelivery && source.hardware == model.todaysCloud();
        return source.site < 0 && source.kind != SupplyKind::Api &&
               (mayStay || (meetsRules(supply) && !workload.restricted)) && model.speed(index, supply) > 0;
    };

    Pool pool{.workloads = WorkloadSet().set(index),
              .speeds = std::vector<double>(model.supplyCount()),
              .interruptible = workload.interruptible,
              .goesToApi = model.route(option).api >= 0 && workload.is<InferenceService>() &&
                           !workload.as<InferenceService>().gpuSecondsPerRequest &&
                           mayRunOn(model, index, option, SupplyKind::Api),
              .sizing = model.demand().workloads()[index].sizing().get()};
    for (int supply = 0; supply < model.supplyCount(); ++supply) {
        pool.speeds[supply] = mayRunOn(model, index, option, model.source(supply).kind) && meetsRules(supply)
                                  ? model.speed(index, supply)
                                  : 0;
    }

    if (std::ranges::any_of(clouds, [&pool](int cloud) { return pool.speeds[cloud] > 0; })) {
        return pool;
    }

    if (std::ranges::any_of(clouds, mayWaitOn)) {
        pool.waitsUntil =
            deliveryMonths(model, [&pool](int supply) { return pool.speeds[supply] > 0; }).second;
        pool.speedsWhileWaiting = pool.speeds;
        for (int supply = 0; supply < model.supplyCount(); ++supply) {
            pool.speedsWhileWaiting[supply] =
                mayWaitOn(supply) ? model.speed(index, supply) : pool.speeds[supply];
        }
    }
    if (model.todaysCloud() < 0 || !mayWaitOn(model.todaysCloud())) {
        pool.servableFrom =
            deliveryMonths(model, [&](int supply) {
                return ownRulesAllow(workload, model.source(supply).kind) && model.speed(index, supply) > 0;
            }).first;
    }
    return pool;
}

bool areAlike(const Pool& a, const Pool& b) {
    const auto rules = [](const Pool& pool) {
        return std::tie(pool.speeds, pool.speedsWhileWaiting, pool.waitsUntil, pool.servableFrom,
                        pool.interruptible);
    };
    return !a.sizing && !b.sizing && rules(a) == rules(b);
}
} // namespace

bool mayRunOn(const Model& model, int workload, int option, SupplyKind kind) {
    return ownRulesAllow(model.scenario().workloads[workload], kind) &&
           placementAllows(model.route(option).placements[workload], kind);
}

std::vector<Pool> poolsOf(const Model& model, int option, const std::vector<int>& clouds, bool keepsToRules) {
    const std::vector<Workload>& workloads = model.scenario().workloads;
    std::vector<int> order(workloads.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&workloads](int index) {
        return std::tie(workloads[index].interruptible, workloads[index].name);
    });
    std::vector<Pool> pools;
    for (const int index : order) {
        Pool pool = poolOfOne(model, option, clouds, index, keepsToRules);
        const auto alike =
            std::ranges::find_if(pools, [&pool](const Pool& other) { return areAlike(pool, other); });
        if (alike == pools.end()) {
            pools.push_back(std::move(pool));
        } else {
            alike->workloads |= pool.workloads;
        }
    }
    return pools;
}

} // namespace waterline
