#include "core/scenario/scenario.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <algorithm>
#include <tuple>

namespace waterline {
namespace {

template <typename Item>
int indexByName(const std::vector<Item>& items, QString Item::* name, const QString& wanted) {
    const auto found = std::ranges::find(items, wanted, name);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace

int Scenario::supplyIndex(const QString& id) const {
    return indexByName(supplies, &Supply::id, id);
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

const Supply& Scenario::supply(const QString& id) const {
    const int index = supplyIndex(id);
    if (index < 0) {
        throw InputError(Tr::tr("There is no offer named “%1”.").arg(id));
    }
    return supplies[index];
}

QStringList Scenario::supplyIds(SupplyKind kind) const {
    QStringList ids;
    for (const Supply& each : supplies) {
        if (each.kind() == kind) {
            ids << each.id;
        }
    }
    return ids;
}

const Supply& Scenario::hardwareOf(const Supply& supply) const {
    const int cloud = supply.is<Commitment>() ? supplyIndex(supply.as<Commitment>().cloud) : -1;
    return cloud < 0 ? supply : supplies[cloud];
}

QString Scenario::todaysCloud() const {
    const QStringList clouds = supplyIds(SupplyKind::Cloud);
    return clouds.isEmpty() ? QString() : std::ranges::min(clouds, {}, [this](const QString& id) {
        return std::tuple(!supply(id).as<OnDemand>().isPaidToday, supply(id).isFromMarket, id);
    });
}

} // namespace waterline
