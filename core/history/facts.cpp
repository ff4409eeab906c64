#include "core/history/facts.h"

#include "core/base/tr.h"
#include "core/inputs/inputs.h"
#include "core/inputs/labels.h"

#include <algorithm>

namespace waterline {

namespace {

int holderIndex(const Scenario& scenario, Owner owner, const QString& name) {
    return owner == Owner::Workload ? scenario.workloadIndex(name)
           : owner == Owner::Supply ? scenario.supplyIndex(name)
           : owner == Owner::Option ? scenario.optionIndex(name)
                                    : 0;
}

/// Collects the facts of one holder.
struct FactWriter {
    std::vector<Fact>& facts;
    Fact holder;

    FactWriter(std::vector<Fact>& all, const Scenario& scenario, Owner owner, int index, const QString& name,
               int kind)
        : facts(all), holder{.scenario = &scenario,
                             .index = index,
                             .owner = owner,
                             .holder = name,
                             .path = pathOf(scenario, owner, index, {}).chopped(name.isEmpty() ? 0 : 1),
                             .label = holderLabel(scenario, owner, index),
                             .value = 1.0 * kind} {
        if (owner != Owner::Scenario) {
            facts.push_back(holder);
        }
        holder.frame = QString::number(kind);
        for (const InputRef input : inputsOf(scenario, owner, index)) {
            const InputValue value = inputValue(scenario, input);
            add(Fact::Part::Input, input.spec->key, input.spec->label(), value,
                [spec = input.spec, name, value](Scenario& target) {
                    overrideInput(target, {spec, holderIndex(target, spec->owner, name)}, value);
                })
                .spec = input.spec;
        }
    }

    Fact& add(Fact::Part part, const QString& key, const QString& label, InputValue value,
              std::function<void(Scenario&)> impose) {
        Fact fact = holder;
        fact.part = part;
        fact.key = key;
        fact.path = holder.path.isEmpty() ? key : holder.path + '.' + key;
        fact.label = holder.label.isEmpty() ? label : Tr::tr("%1: %2").arg(holder.label, label);
        fact.value = std::move(value);
        fact.impose = std::move(impose);
        return facts.emplace_back(std::move(fact));
    }

    Fact& addOfOption(Fact::Part part, const QString& key, const QString& label, InputValue value,
                      const std::function<void(Option&)>& change) {
        return add(part, key, label, std::move(value), [id = holder.holder, change](Scenario& target) {
            change(target.options.at(target.optionIndex(id)));
        });
    }
};

void addBlockFacts(FactWriter& writer, const Option& option) {
    QStringList supplies = option.planFrom.value_or(QStringList());
    supplies.sort();
    for (const Block& block : option.blocks) {
        supplies << block.supply;
        for (const RampStep& step : block.ramp) {
            supplies.last() += QString("\t%1:%2").arg(step.age).arg(step.nodes);
        }
    }
    const QString shape = (option.planFrom ? "planned\n" : "given\n") + supplies.join('\n');
    writer
        .addOfOption(Fact::Part::Blocks, "blocks", Tr::tr("Orders"), shape,
                     [&option](Option& target) {
                         target.blocks = option.blocks;
                         target.planFrom = option.planFrom;
                     })
        .path = writer.holder.path + (option.planFrom ? ".plan_from" : ".blocks");
    // Where both scenarios have blocks of the same supplies, each of their numbers is an input of its own.
    for (size_t index = 0; index < option.blocks.size(); ++index) {
        const Block& block = option.blocks[index];
        const auto add = [&](Fact::Part part, const char* key, const QString& label, auto member) {
            writer
                .addOfOption(part, QString("blocks[%1].%2").arg(index).arg(key), label.arg(index + 1),
                             static_cast<double>(block.*member),
                             [=](Option& target) { target.blocks.at(index).*member = block.*member; })
                .frame = shape;
        };
        add(Fact::Part::BlockFigure, "nodes", Tr::tr("Servers in order %1"), &Block::nodes);
        add(Fact::Part::BlockFigure, "order_month", Tr::tr("Month of order %1"), &Block::orderMonth);
        add(Fact::Part::BlockRenewal, "renew", Tr::tr("Renewal of order %1"), &Block::renew);
    }
}

void addOptionFacts(FactWriter writer, const Option& option) {
    addBlockFacts(writer, option);
    writer.addOfOption(Fact::Part::Overflow, "overflow", Tr::tr("Peaks"),
                       (QStringList{option.overflow, option.bridge} + option.furtherOverflow +
                        QStringList(QString()) + option.overflowFrom)
                           .join('\n'),
                       [&option](Option& target) {
                           target.furtherOverflow = option.furtherOverflow;
                           target.overflowFrom = option.overflowFrom;
                           target.overflow = option.overflow;
                           target.bridge = option.bridge;
                       });
    writer.addOfOption(Fact::Part::HostedApi, "hosted_api", Tr::tr("Hosted API"), option.hostedApi,
                       [&option](Option& target) { target.hostedApi = option.hostedApi; });
    QStringList placements;
    for (auto rule = option.placements.begin(); rule != option.placements.end(); ++rule) {
        placements << Tr::tr("%1: %2").arg(rule.key(), placementLabel(rule.value()));
    }
    writer.addOfOption(Fact::Part::Placements, "placements", Tr::tr("Where workloads run"),
                       placements.join('\n'),
                       [&option](Option& target) { target.placements = option.placements; });
}

void addScenarioFacts(FactWriter writer, const Scenario& scenario) {
    QStringList held;
    for (const ExistingBlock& block : scenario.existing) {
        held << block.supply << QString::number(block.nodes) << QString::number(block.monthsLeft);
    }
    writer.add(Fact::Part::Existing, "existing", Tr::tr("What the company already has"), held.join('\n'),
               [&scenario](Scenario& target) { target.existing = scenario.existing; });
    QStringList futures;
    for (const Case& future : scenario.cases) {
        QStringList changes;
        for (const QString& path : future.changes.keys()) {
            const auto* number = std::get_if<double>(&*future.changes.find(path));
            changes << (number ? path + '=' + QString::number(*number) : path);
        }
        futures << QString("%1 (%2): %3")
                       .arg(future.name, QString::number(future.probability.fraction), changes.join(", "));
    }
    writer.add(Fact::Part::Placements, "cases", Tr::tr("Futures"), futures.join('\n'), [](Scenario&) {});
    // The baseline moves no option's cost, so there is nothing to impose.
    if (!scenario.options.empty()) {
        writer.add(Fact::Part::Baseline, "baseline", Tr::tr("Baseline"),
                   scenario.options[scenario.baselineIndex()].id, [](Scenario&) {});
    }
}

bool isNearly(double a, double b) {
    return std::abs(a - b) <= 1e-13 * std::abs(a);
}

} // namespace

bool Fact::agreesWith(const Fact& other) const {
    if (value.index() != other.value.index()) {
        return false;
    }
    if (const auto* tiers = std::get_if<QList<Tier>>(&value)) {
        return std::ranges::equal(*tiers, std::get<QList<Tier>>(other.value), [](Tier a, Tier b) {
            return isNearly(a.from, b.from) && isNearly(a.rate, b.rate);
        });
    }
    const auto* number = std::get_if<double>(&value);
    return number ? isNearly(*number, std::get<double>(other.value)) : value == other.value;
}

std::vector<Fact> factsOf(const Scenario& scenario) {
    std::vector<Fact> facts;
    addScenarioFacts({facts, scenario, Owner::Scenario, 0, {}, 0}, scenario);
    for (int index = 0; const Workload& workload : scenario.workloads) {
        FactWriter writer(facts, scenario, Owner::Workload, index++, workload.name,
                          static_cast<int>(workload.kind()));
        QStringList speeds;
        for (const QString& id : workload.speeds.keys()) {
            speeds << Tr::tr("%1: %2").arg(id, QString::number(workload.speeds[id]));
        }
        writer.add(Fact::Part::Placements, "speeds", Tr::tr("Speed on each offer"), speeds.join('\n'),
                   [&workload](Scenario& target) {
                       if (const int own = target.workloadIndex(workload.name); own >= 0) {
                           target.workloads[own].speeds = workload.speeds;
                       }
                   });
    }
    for (int index = 0; const Supply& supply : scenario.supplies) {
        FactWriter writer(facts, scenario, Owner::Supply, index++, supply.id,
                          static_cast<int>(supply.kind()));
        if (const auto* commitment = supply.find<Commitment>()) {
            writer.add(Fact::Part::Cloud, "cloud", kindLabel(SupplyKind::Cloud), commitment->cloud,
                       [id = supply.id, cloud = commitment->cloud](Scenario& target) {
                           target.supplies.at(target.supplyIndex(id)).as<Commitment>().cloud = cloud;
                       });
        }
    }
    for (int index = 0; const Option& option : scenario.options) {
        addOptionFacts({facts, scenario, Owner::Option, index++, option.id, 0}, option);
    }
    return facts;
}

} // namespace waterline
