#include "core/base/files.h"
#include "core/inputs/labels.h"
#include "core/io/scenario/input_reader.h"
#include "core/io/scenario/json_writer.h"
#include "core/io/scenario/scenario_file.h"

#include <algorithm>

namespace waterline {
namespace {

template <typename Items, typename Write>
QByteArrayList eachAsJson(const Items& items, Write write) {
    QByteArrayList elements;
    std::ranges::transform(items, std::back_inserter(elements), write);
    return elements;
}

QByteArray pairJson(double first, double second) {
    return jsonLineList({jsonNumber(first), jsonNumber(second)});
}

struct ValueWriter {
    QByteArray operator()(std::monostate /*empty*/) const { return "null"; }

    QByteArray operator()(double number) const { return jsonNumber(number); }

    QByteArray operator()(bool flag) const { return jsonFlag(flag); }

    QByteArray operator()(const QString& text) const { return jsonText(text); }

    QByteArray operator()(const Tier& tier) const { return pairJson(tier.from, tier.rate); }

    QByteArray operator()(const Spike& spike) const {
        return JsonObjectWriter()
            .add("month", jsonNumber(spike.month))
            .add("days", jsonNumber(spike.days))
            .add("gpus", jsonNumber(spike.gpus))
            .add("times", jsonNumber(spike.times))
            .line();
    }

    template <typename Element>
    QByteArray operator()(const QList<Element>& list) const {
        return jsonLineList(eachAsJson(list, *this));
    }
};

JsonObjectWriter originRecord(const Origin& origin) {
    JsonObjectWriter record;
    record.addText("origin", originKeys.at(static_cast<size_t>(origin.kind)));
    record.addText("source", origin.provenance.source).addText("as_of", origin.provenance.asOf);
    return record.addText("basis", basisKey(origin.provenance.basis));
}

/// Writes one holder's values, and at the end of its object what is known about them.
class InputWriter {
public:
    InputWriter(const Scenario& scenario, const SeriesKeeper& keepSeries)
        : m_scenario(scenario), m_keepSeries(keepSeries) {}

    void addValues(JsonObjectWriter& object, const InputHolder& holder,
                   const std::vector<const InputSpec*>& specs) {
        for (const InputSpec* spec : specs) {
            const Origin origin = holder.origins.value(spec->key);
            if (holder.ranges.contains(spec->key)) {
                m_ranges.add(spec->key,
                             pairJson(holder.ranges[spec->key].low, holder.ranges[spec->key].high));
            }
            if (origin.kind == Origin::Kind::Omitted) {
                m_notSet << jsonText(spec->key);
            } else if (spec->member == &MeasuredUse::hourlyGpus) {
                addSeries(object, std::get<QList<double>>(spec->get(holder)), origin);
            } else if (spec->member == &MeasuredUse::jobs && m_keepSeries) {
                object.addText("jobs_file", m_keepSeries(std::get<QList<double>>(spec->get(holder))));
            } else {
                const QByteArray value = std::visit(ValueWriter(), spec->get(holder));
                object.add(spec->key, value);
                if (origin != Origin()) {
                    m_origins.add(spec->key, originRecord(origin).add("value", value).line());
                }
            }
        }
    }

    [[nodiscard]] QByteArray finish(JsonObjectWriter& object) const {
        if (!m_ranges.isEmpty()) {
            object.add("ranges", m_ranges.block());
        }
        if (!m_origins.isEmpty()) {
            object.add("origins", m_origins.block());
        }
        if (!m_notSet.isEmpty() && m_scenario.defaults == Defaults::Typical) {
            object.add("not_set", jsonLineList(m_notSet));
        }
        return object.block();
    }

private:
    void addSeries(JsonObjectWriter& object, const QList<double>& series, const Origin& origin) {
        if (m_keepSeries) {
            object.addText("file", m_keepSeries(series));
        } else {
            object.add("hourly_gpus", ValueWriter()(series));
        }
        m_origins.add("hourly_gpus", originRecord(origin).line());
    }

    const Scenario& m_scenario;
    const SeriesKeeper& m_keepSeries;
    JsonObjectWriter m_origins;
    JsonObjectWriter m_ranges;
    QByteArrayList m_notSet;
};

QByteArray workloadJson(InputWriter inputs, const Workload& workload) {
    JsonObjectWriter object;
    object.addText("kind", workloadKinds().at(static_cast<size_t>(workload.kind())).key)
        .add("name", jsonText(workload.name));
    inputs.addValues(object, workload, specsOf(workload));
    JsonObjectWriter speeds;
    for (const QString& id : workload.speeds.keys()) {
        speeds.add(id, jsonNumber(workload.speeds[id]));
    }
    if (!speeds.isEmpty()) {
        object.add("speeds", speeds.line());
    }
    if (!workload.warnings.isEmpty()) {
        object.add("warnings", jsonBlockList(eachAsJson(workload.warnings, jsonText)));
    }
    return inputs.finish(object);
}

QByteArray supplyJson(InputWriter inputs, const Supply& supply) {
    JsonObjectWriter object;
    object.addText("kind", supplyKinds().at(static_cast<size_t>(supply.kind())).key)
        .addText("cloud", supply.is<Commitment>() ? supply.as<Commitment>().cloud : QString());
    if (supply.isFromMarket) {
        object.add("from_market", jsonFlag(true));
    }
    inputs.addValues(object, supply, specsOf(supply));
    return inputs.finish(object);
}

QByteArray blockJson(const Block& block) {
    JsonObjectWriter object;
    object.add("supply", jsonText(block.supply))
        .add("nodes", jsonNumber(block.nodes))
        .add("order_month", jsonNumber(block.orderMonth));
    if (!block.ramp.isEmpty()) {
        object.add("ramp", jsonLineList(eachAsJson(
                               block.ramp, [](RampStep step) { return pairJson(step.age, step.nodes); })));
    }
    return (block.renew ? object.add("renew", jsonFlag(true)) : object).line();
}

QByteArray optionJson(InputWriter inputs, const Option& option) {
    JsonObjectWriter object;
    object.add("id", jsonText(option.id)).addText("name", option.name);
    if (option.planFrom) {
        object.add("plan_from", jsonLineList(eachAsJson(*option.planFrom, jsonText)));
    } else if (!option.blocks.empty()) {
        object.add("blocks", jsonBlockList(eachAsJson(option.blocks, blockJson)));
    }
    if (option.furtherOverflow.isEmpty()) {
        object.addText("overflow", option.overflow);
    } else {
        object.add("overflow", jsonLineList(eachAsJson(option.clouds(), jsonText)));
    }
    if (!option.overflowFrom.isEmpty()) {
        object.add("overflow_from", jsonLineList(eachAsJson(option.overflowFrom, jsonText)));
    }
    object.addText("bridge", option.bridge).addText("hosted_api", option.hostedApi);
    JsonObjectWriter placed;
    for (const QString& workload : option.placements.keys()) {
        placed.addText(workload, placements().at(static_cast<size_t>(option.placements[workload])).key);
    }
    if (!placed.isEmpty()) {
        object.add("placements", placed.block());
    }
    inputs.addValues(object, option, specsOf(Owner::Option));
    return inputs.finish(object);
}

QByteArray existingJson(const ExistingBlock& block) {
    JsonObjectWriter object;
    object.add("supply", jsonText(block.supply))
        .add("nodes", jsonNumber(block.nodes))
        .add("months_left", jsonNumber(block.monthsLeft));
    return (block.monthsUntilLive > 0 ? object.add("months_until_live", jsonNumber(block.monthsUntilLive))
                                      : object)
        .line();
}

QByteArray caseJson(const Case& future) {
    JsonObjectWriter changes;
    for (const QString& path : future.changes.keys()) {
        changes.add(path, std::visit(ValueWriter(), future.changes[path]));
    }
    return JsonObjectWriter()
        .add("name", jsonText(future.name))
        .add("probability", jsonNumber(future.probability.fraction))
        .add("changes", changes.block())
        .block();
}

QByteArray checklistJson(const QMap<QString, ChecklistEntry>& checklist) {
    JsonObjectWriter object;
    for (const QString& key : checklist.keys()) {
        object.add(key, JsonObjectWriter()
                            .add("done", jsonFlag(checklist[key].done))
                            .addText("note", checklist[key].note)
                            .line());
    }
    return object.block();
}

} // namespace

QByteArray scenarioJson(const Scenario& scenario, const SeriesKeeper& keepSeries) {
    const InputWriter fresh(scenario, keepSeries);
    InputWriter inputs = fresh;
    JsonObjectWriter root;
    root.add("version", jsonNumber(scenarioFormatVersion)).addText("name", scenario.name);
    root.addText("defaults", scenario.defaults == Defaults::Typical ? "typical" : "none");
    root.addText("catalogue_version", scenario.catalogVersion);
    inputs.addValues(root, scenario, specsOf(Owner::Scenario));
    root.add("workloads", jsonBlockList(eachAsJson(scenario.workloads, [&](const Workload& item) {
                 return workloadJson(fresh, item);
             })));
    JsonObjectWriter supplies;
    for (const Supply& supply : scenario.supplies) {
        supplies.add(supply.id, supplyJson(fresh, supply));
    }
    root.add("supplies", supplies.block());
    if (!scenario.existing.empty()) {
        root.add("existing", jsonBlockList(eachAsJson(scenario.existing, existingJson)));
    }
    root.add("options", jsonBlockList(eachAsJson(
                            scenario.options, [&](const Option& item) { return optionJson(fresh, item); })));
    root.addText("baseline", scenario.baseline);
    if (!scenario.cases.empty()) {
        root.add("cases", jsonBlockList(eachAsJson(scenario.cases, caseJson)));
    }
    if (!scenario.requirements.checklist.isEmpty()) {
        root.add("checklist", checklistJson(scenario.requirements.checklist));
    }
    return inputs.finish(root) + '\n';
}

void writeScenarioFile(const QString& path, const Scenario& scenario) {
    writeExport(path, scenarioJson(scenario), FileKind::Scenario);
}

} // namespace waterline
