#include "core/scenario/scenario.h"

#include <algorithm>

namespace waterline {
namespace {

template <typename Item>
int indexByName(const std::vector<Item>& items, QString Item::* name, const QString& wanted) {
    const auto found = std::ranges::find(items, wanted, name);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace

int Scenario::supplyIndex(const QString& supplyName) const {
    return indexByName(supplies, &Supply::name, supplyName);
}

int Scenario::workloadIndex(const QString& workloadName) const {
    return indexByName(workloads, &Workload::name, workloadName);
}

int Scenario::optionIndex(const QString& id) const {
    return indexByName(options, &Option::id, id);
}

int Scenario::baselineIndex() const {
    return std::max(0, optionIndex(baseline));
}

const Supply* Scenario::findSupply(const QString& supplyName) const {
    const int index = supplyIndex(supplyName);
    return index < 0 ? nullptr : &supplies[index];
}

const Supply* Scenario::firstSupply(SupplyKind kind) const {
    const auto found = std::ranges::find(supplies, kind, &Supply::kind);
    return found == supplies.end() ? nullptr : &*found;
}

const Supply& Scenario::hardwareOf(const Supply& supply) const {
    const Supply* cloud = supply.kind == SupplyKind::Committed ? findSupply(supply.cloud) : nullptr;
    return cloud ? *cloud : supply;
}

} // namespace waterline
