#include "core/inputs/editing.h"

#include "core/inputs/cases.h"

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

QString freeName(const Scenario& scenario, const QString& wanted,
                 int (Scenario::*indexOf)(const QString&) const) {
    QString name = wanted;
    for (int number = 2; (scenario.*indexOf)(name) >= 0; ++number) {
        name = wanted + ' ' + QString::number(number);
    }
    return name;
}

/// Makes every mention of one supply name another; an empty name drops the mention.
void redirectSupply(Scenario& scenario, const QString& from, const QString& to) {
    const auto redirect = [&](QString& mention) {
        if (mention == from) {
            mention = to;
        }
    };
    const auto redirectBlocks = [&](auto& blocks) {
        for (auto& block : blocks) {
            redirect(block.supply);
        }
        std::erase_if(blocks, [](const auto& block) { return block.supply.isEmpty(); });
    };
    redirectBlocks(scenario.existing);
    redirectCases(scenario, "supplies." + from + '.', to.isEmpty() ? to : "supplies." + to + '.');
    for (Supply& supply : scenario.supplies) {
        if (supply.is<Commitment>()) {
            redirect(supply.as<Commitment>().cloud);
        }
    }
    const auto redirectAll = [&](QStringList& mentions) {
        std::ranges::for_each(mentions, redirect);
        mentions.removeAll(QString());
    };
    for (Workload& workload : scenario.workloads) {
        if (workload.speeds.contains(from)) {
            const double speed = workload.speeds.take(from);
            if (!to.isEmpty()) {
                workload.speeds.insert(to, speed);
            }
        }
    }
    for (Option& option : scenario.options) {
        redirect(option.overflow);
        redirectAll(option.furtherOverflow);
        redirectAll(option.overflowFrom);
        if (option.overflow.isEmpty() && !option.furtherOverflow.isEmpty()) {
            option.overflow = option.furtherOverflow.takeFirst();
        }
        if (option.overflow.isEmpty()) {
            option.overflowFrom.clear();
        }
        redirect(option.bridge);
        redirect(option.hostedApi);
        redirectBlocks(option.blocks);
        if (option.planFrom) {
            redirectAll(*option.planFrom);
        }
    }
}

} // namespace

QString freeWorkloadName(const Scenario& scenario, const QString& wanted) {
    return freeName(scenario, wanted, &Scenario::workloadIndex);
}

QString freeSupplyId(const Scenario& scenario, const QString& wanted) {
    return freeName(scenario, wanted, &Scenario::supplyIndex);
}

QString freeOptionId(const Scenario& scenario, const QString& wanted) {
    return freeName(scenario, wanted, &Scenario::optionIndex);
}

void renameWorkload(Scenario& scenario, int index, const QString& name) {
    const QString old = std::exchange(scenario.workloads.at(index).name, name);
    redirectCases(scenario, "workloads." + old + '.', "workloads." + name + '.');
    for (Option& option : scenario.options) {
        if (option.placements.contains(old)) {
            const Placement placement = option.placements.take(old);
            option.placements.insert(name, placement);
        }
    }
}

void renameSupply(Scenario& scenario, int index, const QString& name) {
    redirectSupply(scenario, std::exchange(scenario.supplies.at(index).id, name), name);
}

void removeWorkload(Scenario& scenario, int index) {
    for (Option& option : scenario.options) {
        option.placements.remove(scenario.workloads.at(index).name);
    }
    redirectCases(scenario, "workloads." + scenario.workloads.at(index).name + '.', {});
    scenario.workloads.erase(scenario.workloads.begin() + index);
}

void removeSupply(Scenario& scenario, int index) {
    const QString name = scenario.supplies.at(index).id;
    scenario.supplies.erase(scenario.supplies.begin() + index);
    for (int other = static_cast<int>(scenario.supplies.size()) - 1; other >= 0; --other) {
        if (scenario.supplies[other].commitsTo(name)) {
            removeSupply(scenario, other);
        }
    }
    redirectSupply(scenario, name, {});
}

void removeOption(Scenario& scenario, int index) {
    if (scenario.baseline == scenario.options.at(index).id) {
        scenario.baseline.clear();
    }
    scenario.options.erase(scenario.options.begin() + index);
}

} // namespace waterline
