#include "core/wording/difference_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/wording/input_text.h"

#include <algorithm>
#include <numeric>

namespace waterline {

namespace {

QString supplyText(const Scenario& scenario, const QString& id) {
    return scenario.supplyIndex(id) >= 0 ? supplyLabel(scenario.supply(id)) : Tr::tr("none");
}

QString listText(const QStringList& items) {
    return items.isEmpty() ? Tr::tr("none") : formatList(items);
}

QString seriesText(const QList<double>& gpus) {
    const double mean = std::reduce(gpus.begin(), gpus.end()) / static_cast<double>(gpus.size());
    return Tr::tr("%1 hours, mean %2 and peak %3 GPUs")
        .arg(formatNumber(static_cast<double>(gpus.size())), formatSignificant(mean),
             formatSignificant(std::ranges::max(gpus)));
}

QString blocksText(const Scenario& scenario, const Option& option) {
    QStringList parts;
    for (const QString& id : option.planFrom.value_or(QStringList())) {
        parts << supplyText(scenario, id);
    }
    for (const Block& block : option.blocks) {
        parts << describeOrder(block.nodes, supplyText(scenario, block.supply),
                               scenario.timeline().monthName(block.orderMonth));
        if (!block.ramp.isEmpty()) {
            parts.last() += " (" + describeRamp(block.ramp) + ')';
        }
    }
    return option.planFrom ? Tr::tr("sized by the planner from %1").arg(listText(parts)) : listText(parts);
}

QString existingText(const Scenario& scenario) {
    QStringList parts;
    for (const ExistingBlock& block : scenario.existing) {
        parts << Tr::tr("%1 × %2 with %n month(s) left", nullptr, block.monthsLeft)
                     .arg(formatNumber(block.nodes), supplyText(scenario, block.supply));
    }
    return listText(parts);
}

QString describeFact(const Fact& fact) {
    const Scenario& scenario = *fact.scenario;
    switch (fact.part) {
    case Fact::Part::Existence:
        return fact.owner == Owner::Workload ? kindLabel(scenario.workloads[fact.index].kind())
               : fact.owner == Owner::Supply ? kindLabel(scenario.supplies[fact.index].kind())
                                             : Tr::tr("Option");
    case Fact::Part::Input:
        return fact.spec->member == &MeasuredUse::hourlyGpus
                   ? seriesText(std::get<QList<double>>(fact.value))
                   : describeValue(scenario, *fact.spec, fact.value);
    case Fact::Part::Existing:
        return existingText(scenario);
    case Fact::Part::Baseline:
        return optionLabel(scenario, scenario.options[scenario.baselineIndex()]);
    case Fact::Part::Cloud:
    case Fact::Part::HostedApi:
        return supplyText(scenario, std::get<QString>(fact.value));
    case Fact::Part::Blocks:
        return blocksText(scenario, scenario.options[fact.index]);
    case Fact::Part::BlockFigure:
        return formatNumber(std::get<double>(fact.value));
    case Fact::Part::BlockRenewal:
        return std::get<double>(fact.value) > 0 ? Tr::tr("yes") : Tr::tr("no");
    case Fact::Part::Placements:
        return listText(std::get<QString>(fact.value).split('\n', Qt::SkipEmptyParts));
    case Fact::Part::Overflow:
        break;
    }
    const Option& option = scenario.options[fact.index];
    QStringList clouds{supplyText(scenario, option.cloud())};
    for (const QString& id : option.furtherOverflow + option.overflowFrom) {
        clouds << supplyText(scenario, id);
    }
    const QString cloud = listText(clouds);
    return option.bridge.isEmpty() ? cloud : Tr::tr("%1, until the first order is in service").arg(cloud);
}

/// Marks a value that differs from the first although it reads the same, as long lists may.
QString shownText(const std::optional<Fact>& fact, const Fact& first) {
    if (!fact) {
        return "–";
    }
    const QString text = describeFact(*fact);
    return fact->agreesWith(first) || text != describeFact(first)
               ? text
               : Tr::tr("%1 (differs in detail)").arg(text);
}

} // namespace

QString describeOrder(int nodes, const QString& supply, const QString& month) {
    return Tr::tr("%1 × %2 in %3").arg(formatNumber(nodes), supply, month);
}

DifferenceText describeDifference(const Difference& difference) {
    if (difference.sides.empty()) {
        return {difference.label, "–", "–"};
    }
    const Fact& first = firstOf(difference.sides);
    const QString& label = difference.label;
    return {difference.kind == Difference::Kind::Changed
                ? label
                : (difference.kind == Difference::Kind::Added ? Tr::tr("%1 (added)") : Tr::tr("%1 (removed)"))
                      .arg(label),
            shownText(difference.sides[0], first), shownText(difference.sides[1], first)};
}

Table differencesTable(const std::vector<Difference>& differences) {
    Table table{.title = Tr::tr("Inputs that differ"),
                .headers = {Tr::tr("Input"), Tr::tr("Before"), Tr::tr("After")},
                .textColumns = 3};
    for (const Difference& difference : differences) {
        const auto [label, before, after] = describeDifference(difference);
        table.rows.push_back({{label, before, after}});
    }
    return table;
}

Table inputsSideBySide(const std::vector<const Scenario*>& scenarios, const QStringList& titles) {

    Table table{.title = Tr::tr("Inputs that differ"),
                .headers = QStringList{Tr::tr("Input")} + titles,
                .textColumns = static_cast<int>(titles.size()) + 1};
    for (const FactRow& row : disagreements(scenarios)) {
        table.rows.push_back({{firstOf(row).label}});
        for (const std::optional<Fact>& fact : row) {
            table.rows.back().cells.emplace_back(shownText(fact, firstOf(row)));
        }
    }
    if (table.rows.empty()) {
        table.note = Tr::tr("No input differs.");
    }
    return table;
}

} // namespace waterline
