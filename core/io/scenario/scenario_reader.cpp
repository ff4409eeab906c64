#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/inputs/cases.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/standard.h"
#include "core/inputs/validation.h"
#include "core/io/import/hourly_usage.h"
#include "core/io/jobs/job_log_reader.h"
#include "core/io/measurements/model_config.h"
#include "core/io/scenario/input_reader.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/scenario_upgrade.h"
#include "core/market/shortlist.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <limits>
#include <map>

namespace waterline {
namespace {

constexpr qint64 largestScenarioBytes = qint64(64) << 20;

class ScenarioReader {
public:
    ScenarioReader(const QByteArray& json, const QString& sourceName, SeriesLoader loadSeries,
                   Strictness strictness, std::optional<QDir> folder)
        : m_source(json, sourceName), m_loadSeries(std::move(loadSeries)),
          m_isStrict(strictness == Strictness::Valid), m_folder(std::move(folder)) {}

    Scenario read() {
        upgrade();
        const JsonNode root = m_source.root();
        readGeneral(root);
        for (const JsonNode& node : root.require("workloads").elements(maxWorkloads)) {
            readWorkload(node);
        }
        if (const auto supplies = root.find("supplies")) {
            if (supplies->keys().size() > maxSupplies) {
                supplies->fail(Tr::tr("It may have at most %1 entries.").arg(maxSupplies));
            }
            for (const QString& name : supplies->keys()) {
                readSupply(supplies->require(name), name);
            }
        }
        for (const JsonNode& node : listIn(root, "options", maxOptions)) {
            readOption(node);
        }
        for (const JsonNode& node : listIn(root, "existing", maxBlocks)) {
            node.allowOnly({"supply", "nodes", "months_left", "months_until_live"});
            m_scenario.existing.push_back(
                {node.require("supply").text(), node.require("nodes").whole(0, maxNodes),
                 node.require("months_left").whole(0, maxHorizonMonths),
                 node.find("months_until_live") ? node.require("months_until_live").whole(0, maxHorizonMonths)
                                                : 0});
        }
        resolveDefaults(root);
        for (const JsonNode& node : listIn(root, "cases", maxCases)) {
            readCase(node);
        }
        if (const auto problems = findProblems(m_scenario); m_isStrict && !problems.empty()) {
            fail(problems.front());
        }
        return std::move(m_scenario);
    }

private:
    static std::vector<JsonNode> listIn(const JsonNode& object, const QString& key, int most) {
        const auto list = object.find(key);
        return list ? list->elements(most) : std::vector<JsonNode>();
    }

    void upgrade() {
        const JsonNode version = m_source.root().require("version");
        const int number = version.whole(1, std::numeric_limits<int>::max());
        if (number > scenarioFormatVersion) {
            version.fail(Tr::tr("The file comes from a newer Waterline. This one reads up to version %1.")
                             .arg(scenarioFormatVersion));
        }
        upgradeScenario(m_source.tree(), number);
    }

    void readGeneral(const JsonNode& root) {
        const auto defaults = root.find("defaults");
        const std::vector<Choice> kinds{{"typical"}, {"none"}};
        m_scenario = blankScenario(static_cast<Defaults>(defaults ? readChoice(*defaults, kinds) : 0));
        readInputs(root, m_scenario, specsOf(Owner::Scenario),
                   {"version", "name", "defaults", "catalogue_version", "workloads", "supplies", "existing",
                    "options", "baseline", "checklist", "cases"},
                   m_isStrict);
        m_scenario.name = root.textOf("name");
        const auto workloads = root.find("workloads");
        m_hasOneWorkload = workloads && workloads->isList() &&
                           workloads->elements(std::numeric_limits<int>::max()).size() == 1;
        m_scenario.catalogVersion = root.textOf("catalogue_version");
        m_scenario.baseline = root.textOf("baseline");
        if (const auto checklist = root.find("checklist")) {
            for (const QString& key : checklist->keys()) {
                const JsonNode entry = checklist->require(key);
                entry.allowOnly({"done", "note"});
                m_scenario.requirements.checklist.insert(
                    key, {entry.require("done").flag(), entry.textOf("note")});
            }
        }
        m_nodes.emplace(std::pair(Owner::Scenario, 0), root);
    }

    void readWorkload(const JsonNode& node) {
        const auto kind = static_cast<WorkloadKind>(readChoice(node.require("kind"), workloadKinds()));
        const int index = static_cast<int>(m_scenario.workloads.size());
        const QString name = node.find("name")
                                 ? node.textOf("name")
                                 : freeWorkloadName(m_scenario, "Workload " + QString::number(index + 1));
        m_scenario.workloads.push_back(blankWorkload(kind, name));
        QStringList otherKeys{"kind", "name", "warnings", "speeds"};
        if (const auto speeds = node.find("speeds")) {
            for (const QString& id : speeds->keys()) {
                m_scenario.workloads.back().speeds.insert(id, speeds->require(id).number());
            }
        }
        if (kind == WorkloadKind::Measured) {
            otherKeys << "file" << "jobs_file" << "answers";
            readJobsFile(node, index);
            readSeriesFile(node, m_scenario.workloads.back());
        } else if (m_scenario.workloads.back().is<ModelWork>()) {
            otherKeys << "model_config";
            readModelFile(node, index);
        }
        readInputs(node, m_scenario.workloads.back(), specsOf(m_scenario.workloads.back()), otherKeys,
                   m_isStrict);
        for (const JsonNode& warning : listIn(node, "warnings", maxListLength)) {
            m_scenario.workloads.back().warnings << warning.text();
        }
        m_nodes.emplace(std::pair(Owner::Workload, index), node);
    }

    void readSeriesFile(const JsonNode& node, Workload& workload) {
        const auto file = node.find("file");
        if (!file) {
            return;
        }
        if (node.find("hourly_gpus")) {
            file->fail(Tr::tr("Give either “%1” or “%2”, not both.").arg("hourly_gpus", "file"));
        }
        const QString name = file->text();
        const Origin origin{Origin::Kind::Measured, {QFileInfo(name).fileName(), {}, Basis::Published}};
        auto& series = workload.as<MeasuredUse>();
        ImportOptions options;
        if (const auto answers = node.find("answers")) {
            for (const QString& key : answers->keys()) {
                options.answers[key] = answers->textOf(key);
            }
        }
        try {
            if (m_loadSeries) {
                series.hourlyGpus = m_loadSeries(name);
            } else {
                const ImportResult usage = readHourlyUsage(besideScenario(name), options);
                series.hourlyGpus = hoursForScenario(m_scenario, usage, m_hasOneWorkload);
                series.firstHour = firstHourOf(usage);
                workload.warnings = lastingWarnings(usage);
                workload.origins.insert(anySpec(&MeasuredUse::firstHour).key, {Origin::Kind::Measured});
            }
        } catch (const OpenQuestion& open) {
            QStringList answers;
            for (const Answer& answer : open.answers) {
                answers
                    << QString(R"("answers": {"%1": "%2"} (%3))").arg(open.key, answer.value, answer.label);
            }
            file->fail(Tr::tr("%1 Settle it with %2.").arg(open.cause, answers.join(" / ")));
        } catch (const InputError& error) {
            file->fail(error.message());
        }
        workload.origins.insert(anySpec(&MeasuredUse::hourlyGpus).key, origin);
    }

    void readJobsFile(const JsonNode& node, int index) {
        const auto file = node.find("jobs_file");
        if (!file) {
            return;
        }
        const QString name = file->text();
        if (node.find("jobs")) {
            file->fail(Tr::tr("Give either “%1” or “%2”, not both.").arg("jobs", "jobs_file"));
        }
        try {
            if (m_loadSeries) {
                setInput(m_scenario, inputAt(m_scenario, &MeasuredUse::jobs, index), m_loadSeries(name));
            } else {
                adoptJobLog(m_scenario, index, readJobLog({besideScenario(name)}));
            }
        } catch (const InputError& error) {
            file->fail(error.message());
        }
    }

    void readModelFile(const JsonNode& node, int index) {
        if (const auto file = node.find("model_config")) {
            const QString name = file->text();
            try {
                const auto config = readModelConfig(besideScenario(name));
                adoptModel(m_scenario, index, config.name, config.shape, config.precision);
                m_scenario.workloads[index].warnings = config.warnings;
            } catch (const InputError& error) {
                file->fail(error.message());
            }
        }
    }

    [[nodiscard]] QString besideScenario(QString name) const {
        if (!m_folder) {
            throw InputError(Tr::tr("This scenario must stand alone, so it cannot name another file."));
        }
        return m_folder->filePath(QFileInfo::exists(m_folder->filePath(name)) ? name
                                                                              : name.replace('\\', '/'));
    }

    void readSupply(const JsonNode& node, const QString& name) {
        Supply supply =
            blankSupply(static_cast<SupplyKind>(readChoice(node.require("kind"), supplyKinds())), name);
        const bool isCommitted = supply.is<Commitment>();
        readInputs(node, supply, specsOf(supply),
                   isCommitted ? QStringList{"kind", "from_market", "cloud"}
                               : QStringList{"kind", "from_market"},
                   m_isStrict);
        supply.isFromMarket = node.find("from_market") && node.require("from_market").flag();
        if (isCommitted) {
            supply.as<Commitment>().cloud = node.textOf("cloud");
        }
        m_nodes.emplace(std::pair(Owner::Supply, static_cast<int>(m_scenario.supplies.size())), node);
        m_scenario.supplies.push_back(std::move(supply));
    }

    static Block readBlock(const JsonNode& node) {
        node.allowOnly({"supply", "nodes", "order_month", "renew", "ramp"});
        Ramp ramp;
        for (const JsonNode& step : listIn(node, "ramp", maxHorizonMonths)) {
            const std::vector<JsonNode> pair = step.elements(maxListLength);
            if (pair.size() != 2) {
                step.fail(
                    Tr::tr("A step of a ramp is two numbers: an age in months, and the nodes from then on."));
            }
            ramp.append({pair[0].whole(0, maxHorizonMonths), pair[1].whole(0, maxNodes)});
        }
        const auto orderMonth = node.find("order_month");
        const auto renew = node.find("renew");
        return {node.require("supply").text(), node.require("nodes").whole(0, maxNodes),
                orderMonth ? orderMonth->whole(0, maxHorizonMonths) : 0, renew && renew->flag(), ramp};
    }

    void readOption(const JsonNode& node) {
        Option option = blankOption({});
        readInputs(node, option, specsOf(Owner::Option),
                   {"id", "name", "blocks", "plan_from", "overflow", "overflow_from", "bridge", "hosted_api",
                    "placements"},
                   m_isStrict);
        option.id = node.require("id").text();
        option.name = node.textOf("name");
        if (const auto overflow = node.find("overflow"); overflow && overflow->isList()) {
            std::ranges::transform(overflow->elements(maxSupplies),
                                   std::back_inserter(option.furtherOverflow), &JsonNode::text);
            option.overflow =
                option.furtherOverflow.isEmpty() ? QString() : option.furtherOverflow.takeFirst();
        } else {
            option.overflow = node.textOf("overflow");
        }
        std::ranges::transform(listIn(node, "overflow_from", maxSupplies),
                               std::back_inserter(option.overflowFrom), &JsonNode::text);
        option.bridge = node.textOf("bridge");
        option.hostedApi = node.textOf("hosted_api");
        std::ranges::transform(listIn(node, "blocks", maxBlocks), std::back_inserter(option.blocks),
                               readBlock);
        if (const auto planFrom = node.find("plan_from")) {
            if (node.find("blocks")) {
                planFrom->fail(Tr::tr("Give either “%1” or “%2”, not both.").arg("blocks", "plan_from"));
            }
            std::ranges::transform(planFrom->elements(maxSupplies),
                                   std::back_inserter(option.planFrom.emplace()), &JsonNode::text);
        }
        if (const auto placed = node.find("placements")) {
            for (const QString& workload : placed->keys()) {
                option.placements.insert(
                    workload, static_cast<Placement>(readChoice(placed->require(workload), placements())));
            }
        }
        m_nodes.emplace(std::pair(Owner::Option, static_cast<int>(m_scenario.options.size())), node);
        m_scenario.options.push_back(std::move(option));
    }

    /// After the defaults, since a path may name a supply that they add.
    void readCase(const JsonNode& node) {
        node.allowOnly({"name", "probability", "changes"});
        Case& future = m_scenario.cases.emplace_back(
            Case{node.require("name").text(), Share(node.require("probability").number())});
        const JsonNode changes = node.require("changes");
        for (const QString& path : changes.keys()) {
            const JsonNode change = changes.require(path);
            const std::optional<InputRef> input = findInput(m_scenario, path);
            if (!input) {
                change.fail(Tr::tr("“%1” names no input of this scenario.").arg(path));
            }
            future.changes.insert(path, asCaseValue(readValue(*input->spec, change)));
        }
    }

    /// Inputs that a saved file lists as not set stay so, whatever a later catalogue could offer for them.
    [[nodiscard]] std::vector<InputRef> inputsNotSet() const {
        std::vector<InputRef> inputs;
        for (const auto& [holder, node] : m_nodes) {
            for (const JsonNode& key : listIn(node, "not_set", maxListLength)) {
                const auto input = findInput(m_scenario, holder.first, holder.second, key.text());
                if (!input) {
                    key.fail(Tr::tr("This key is unknown here."));
                }
                if (inputOrigin(m_scenario, *input).kind == Origin::Kind::Omitted) {
                    inputs.push_back(*input);
                }
            }
        }
        return inputs;
    }

    void resolveDefaults(const JsonNode& root) {
        const std::vector<InputRef> notSet = inputsNotSet();
        const bool isTypical = m_scenario.defaults == Defaults::Typical;
        if (isTypical && !root.find("supplies") && !root.find("options") && !root.find("market")) {
            openToMarket(m_scenario);
        }
        if (isTypical && !root.find("supplies")) {
            addStandardSupplies(m_scenario);
        }
        if (isTypical && !root.find("options")) {
            addStandardOptions(m_scenario);
        }
        for (const InputRef input : notSet) {
            setInput(m_scenario, input, inputValue(m_scenario, input), {Origin::Kind::Assumed});
        }
        fillDefaults(m_scenario);
        for (const InputRef input : notSet) {
            omitInput(m_scenario, input);
        }
        // A saved scenario keeps its shortlist, with its prices.
        if (m_isStrict && std::ranges::none_of(m_scenario.supplies, &Supply::isFromMarket)) {
            refreshMarket(m_scenario);
        }
    }

    [[noreturn]] void fail(const Problem& problem) const {
        const auto holder = m_nodes.find({problem.owner, problem.index});
        if (holder == m_nodes.end()) {
            m_source.root().failAt(problemPath(m_scenario, problem), problem.message);
        }
        const auto member = holder->second.find(problem.key);
        if (!member) {
            holder->second.failAt(problem.key, problem.message);
        }
        const JsonNode node = problem.element < 0 ? *member : member->elements(maxBlocks).at(problem.element);
        (problem.part.isEmpty() ? node : node.require(problem.part)).fail(problem.message);
    }

    JsonSource m_source;
    SeriesLoader m_loadSeries;
    bool m_isStrict;
    std::optional<QDir> m_folder;
    Scenario m_scenario;
    bool m_hasOneWorkload = false;
    std::map<std::pair<Owner, int>, JsonNode> m_nodes;
};

} // namespace

Scenario readScenarioFile(const QString& path) {
    const QFileInfo file(path);
    protectFromExports(path, FileKind::Scenario);
    Scenario scenario =
        ScenarioReader(readFile(path, largestScenarioBytes), path, {}, Strictness::Valid, file.dir()).read();
    if (scenario.name.trimmed().isEmpty()) {
        scenario.name = file.completeBaseName();
    }
    return scenario;
}

Scenario parseScenario(const QByteArray& json, const QString& sourceName, const SeriesLoader& loadSeries,
                       Strictness strictness) {
    return ScenarioReader(json, sourceName, loadSeries, strictness, std::nullopt).read();
}

} // namespace waterline
