#include "core/history/facts.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/scenario/input_text.h"
#include "core/scenario/labels.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

QString supplyText(const Scenario& scenario, const QString& name) {
    const Supply* supply = scenario.findSupply(name);
    return supply ? supplyLabel(*supply) : Tr::tr("none");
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

int holderIndex(const Scenario& scenario, Owner owner, const QString& name) {
    return owner == Owner::Workload ? scenario.workloadIndex(name)
           : owner == Owner::Supply ? scenario.supplyIndex(name)
           : owner == Owner::Option ? scenario.optionIndex(name)
                                    : 0;
}

/// Collects the facts of one holder.
struct FactWriter {
    const Scenario& scenario;
    std::vector<Fact>& facts;
    Fact holder;

    void addExistence(const QString& kindText) {
        facts.push_back(holder);
        facts.back().value = holder.frame;
        facts.back().frame.clear();
        facts.back().text = [kindText] { return kindText; };
    }

    void addInputs(int index) {
        for (const InputRef input : inputsOf(scenario, holder.owner, index)) {
            if (input.spec->key == "name" || input.spec->key == "catalog_version") {
                continue;
            }
            Fact fact = holder;
            fact.key = input.spec->key;
            fact.path = inputPath(scenario, input);
            fact.label = inputLabel(scenario, input);
            fact.value = inputValue(scenario, input);
            fact.spec = input.spec;
            fact.text = [source = &scenario, input, value = fact.value] {
                const auto* series = std::get_if<QList<double>>(&value);
                const bool isSeries = series && !series->isEmpty() && input.spec->key == "hourly_gpus";
                return isSeries ? seriesText(*series) : describeValue(*source, input);
            };
            fact.impose = [spec = input.spec, name = holder.holder, value = fact.value](Scenario& target) {
                overrideInput(target, {spec, holderIndex(target, spec->owner, name)}, value);
            };
            facts.push_back(std::move(fact));
        }
    }

    /// For what the input table does not hold.
    Fact& addPart(const QString& key, const QString& label, InputValue value, const QString& text,
                  std::function<void(Scenario&)> impose) {
        Fact fact = holder;
        fact.key = key;
        fact.path = holder.path.isEmpty() ? key : holder.path + '.' + key;
        fact.label = holder.label.isEmpty() ? label : Tr::tr("%1: %2").arg(holder.label, label);
        fact.value = std::move(value);
        fact.text = [text] { return text; };
        fact.impose = std::move(impose);
        return facts.emplace_back(std::move(fact));
    }

    Fact& addOptionPart(const QString& key, const QString& label, InputValue value, const QString& text,
                        const std::function<void(Option&)>& change) {
        return addPart(key, label, std::move(value), text, [id = holder.holder, change](Scenario& target) {
            change(target.options.at(target.optionIndex(id)));
        });
    }
};

void addBlockFacts(FactWriter& writer, const Option& option) {
    QStringList supplies = option.planFrom.value_or(QStringList());
    QStringList labels;
    for (const QString& name : std::as_const(supplies)) {
        labels << supplyText(writer.scenario, name);
    }
    for (const Block& block : option.blocks) {
        supplies << block.supply;
    }
    const QString shape = (option.planFrom ? "planned\n" : "given\n") + supplies.join('\n');
    const QString text = option.planFrom ? Tr::tr("sized by the planner from %1").arg(listText(labels))
                                         : describeBlocks(writer.scenario, option.blocks);
    writer
        .addOptionPart("blocks", Tr::tr("Blocks"), shape, text,
                       [&option](Option& target) {
                           target.blocks = option.blocks;
                           target.planFrom = option.planFrom;
                       })
        .path = writer.holder.path + (option.planFrom ? ".plan_from" : ".blocks");

    // Where both scenarios have blocks of the same supplies, each of their numbers is an input of its own.
    for (size_t index = 0; index < option.blocks.size(); ++index) {
        const Block& block = option.blocks[index];
        const auto add = [&](const char* key, const QString& label, auto member, const QString& shown) {
            writer
                .addOptionPart(QString("blocks[%1].%2").arg(index).arg(key), label.arg(index + 1),
                               static_cast<double>(block.*member), shown,
                               [=](Option& target) { target.blocks.at(index).*member = block.*member; })
                .frame = shape;
        };
        add("nodes", Tr::tr("Nodes in block %1"), &Block::nodes, formatNumber(block.nodes));
        add("order_month", Tr::tr("Order month of block %1"), &Block::orderMonth,
            formatNumber(block.orderMonth));
        add("renew", Tr::tr("Renewal of block %1"), &Block::renew,
            block.renew ? Tr::tr("yes") : Tr::tr("no"));
    }
}

void addOptionFacts(FactWriter& writer, const Option& option) {
    const Scenario& scenario = writer.scenario;
    addBlockFacts(writer, option);
    const QString cloud = supplyText(scenario, option.cloud());
    writer.addOptionPart("overflow", Tr::tr("Overflow"), option.overflow + '\n' + option.bridge,
                         option.bridge.isEmpty() ? cloud
                                                 : Tr::tr("%1, until the first block is live").arg(cloud),
                         [&option](Option& target) {
                             target.overflow = option.overflow;
                             target.bridge = option.bridge;
                         });
    writer.addOptionPart("hosted_api", Tr::tr("Hosted API"), option.hostedApi,
                         supplyText(scenario, option.hostedApi),
                         [&option](Option& target) { target.hostedApi = option.hostedApi; });
    QStringList placements;
    for (auto rule = option.placements.begin(); rule != option.placements.end(); ++rule) {
        placements << Tr::tr("%1: %2").arg(rule.key(), placementLabel(rule.value()));
    }
    writer.addOptionPart("placements", Tr::tr("Where workloads run"), placements.join('\n'),
                         listText(placements),
                         [&option](Option& target) { target.placements = option.placements; });
}

void addScenarioFacts(FactWriter writer) {
    const Scenario& scenario = writer.scenario;
    writer.addInputs(0);
    QStringList keys;
    QStringList texts;
    for (const ExistingBlock& block : scenario.existing) {
        keys << block.supply << QString::number(block.nodes) << QString::number(block.monthsLeft);
        texts << Tr::tr("%1 × %2 with %n month(s) left", nullptr, block.monthsLeft)
                     .arg(formatNumber(block.nodes), supplyText(scenario, block.supply));
    }
    writer.addPart("existing", Tr::tr("What the company already has"), keys.join('\n'), listText(texts),
                   [&scenario](Scenario& target) { target.existing = scenario.existing; });
    // The baseline moves no option's cost, so there is nothing to impose.
    if (!scenario.options.empty()) {
        writer.addPart("baseline", Tr::tr("Baseline"), scenario.options[scenario.baselineIndex()].id,
                       optionLabel(scenario.options[scenario.baselineIndex()]), [](Scenario&) {});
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
    addScenarioFacts({scenario, facts, {}});
    for (int index = 0; const Workload& workload : scenario.workloads) {
        FactWriter writer{scenario,
                          facts,
                          {Owner::Workload,
                           workload.name,
                           {},
                           QString::number(static_cast<int>(workload.kind)),
                           "workloads." + workload.name,
                           workloadLabel(workload)}};
        writer.addExistence(kindLabel(workload.kind));
        writer.addInputs(index++);
    }
    for (int index = 0; const Supply& supply : scenario.supplies) {
        FactWriter writer{scenario,
                          facts,
                          {Owner::Supply,
                           supply.name,
                           {},
                           QString::number(static_cast<int>(supply.kind)),
                           "supplies." + supply.name,
                           supplyLabel(supply)}};
        writer.addExistence(kindLabel(supply.kind));
        writer.addInputs(index++);
        if (supply.kind == SupplyKind::Committed) {
            writer.addPart("cloud", kindLabel(SupplyKind::Cloud), supply.cloud,
                           supplyText(scenario, supply.cloud), [&supply](Scenario& target) {
                               target.supplies.at(target.supplyIndex(supply.name)).cloud = supply.cloud;
                           });
        }
    }
    for (int index = 0; const Option& option : scenario.options) {
        FactWriter writer{
            scenario, facts, {Owner::Option, option.id, {}, {}, "options." + option.id, optionLabel(option)}};
        writer.addExistence(Tr::tr("Option"));
        writer.addInputs(index++);
        addOptionFacts(writer, option);
    }
    return facts;
}

QString describeBlocks(const Scenario& scenario, const std::vector<Block>& blocks) {
    QStringList orders;
    for (const Block& block : blocks) {
        orders << Tr::tr("%1 × %2 in month %3")
                      .arg(formatNumber(block.nodes), supplyText(scenario, block.supply),
                           formatNumber(block.orderMonth));
    }
    return listText(orders);
}

} // namespace waterline
