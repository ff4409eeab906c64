#include "core/analysis/facility.h"

#include "core/scenario/validation.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr int unitsInRack = 42;

void limitTo(std::optional<int>& limit, double room, double each) {
    if (each > 0) {
        const int fits = static_cast<int>(std::min<double>(std::floor(room / each + 1e-9), maxNodes));
        limit = std::min(limit.value_or(fits), fits);
    }
}

std::optional<int> nodesPerRack(const Supply& supply) {
    std::optional<int> nodes;
    limitTo(nodes, unitsInRack, supply.rackUnits.value_or(0));
    if (supply.rackKw) {
        limitTo(nodes, *supply.rackKw, supply.maxKw);
    }
    return nodes;
}

} // namespace

SiteNeeds siteNeeds(const Supply& supply, int nodes) {
    SiteNeeds needs{.kw = nodes * supply.maxKw};
    if (const auto fitting = nodesPerRack(supply)) {
        const int perRack = std::max(*fitting, 1);
        needs.racks = (nodes + perRack - 1) / perRack;
        needs.kwPerRack = std::min(nodes, perRack) * supply.maxKw;
    }
    return needs;
}

std::optional<int> siteNodeLimit(const Supply& supply) {
    const auto perRack = nodesPerRack(supply);
    std::optional<int> limit = perRack == 0 ? perRack : std::nullopt;
    for (const std::optional<double>& kw : {supply.siteKw, supply.siteCoolingKw}) {
        if (kw) {
            limitTo(limit, *kw, supply.maxKw);
        }
    }
    if (supply.siteRacks && perRack) {
        limitTo(limit, static_cast<double>(*supply.siteRacks) * *perRack, 1);
    }
    return limit;
}

int mostLiveNodes(const PricedPlan& priced, int supply) {
    int most = 0;
    for (const MonthUse& month : priced.use) {
        most = std::max(most, month.supplies[supply].nodes);
    }
    return most;
}

} // namespace waterline
