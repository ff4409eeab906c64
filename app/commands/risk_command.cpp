#include "app/commands/command.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/io/scenario/result_json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/risk/risk_study.h"
#include "core/risk/signatures.h"
#include "core/wording/confidence_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/risk_tables.h"
#include "core/wording/verdict.h"
#include "core/wording/walk_away_text.h"

namespace waterline {
namespace {

constexpr int mostRiskThreads = 1024;

void printFindingAndTable(const QString& finding, const Table& table) {
    if (table.rows.empty()) {
        return;
    }
    printLine();
    printTable(table);
    if (!finding.isEmpty()) {
        printLine(finding);
    }
}

void printRiskStudy(const RiskStudy& study) {
    const Evaluation& evaluation = *study.evaluation;
    printLine(evaluation.scenario.name);
    printLine(verdictOf(evaluation, QDate::currentDate()).headline);
    const ConfidenceText confidence = describeConfidence(evaluation, study.odds);
    printLine((confidence.sentence + ' ' + confidence.advice).trimmed());
    printFindingAndTable(describeSpread(evaluation, study.odds), oddsTable(study.evaluation, study.odds));
    printFindingAndTable({}, worthTable(evaluation, study.odds));
    printFindingAndTable({}, walkAwayTable(evaluation, study.walkAways));
    printFindingAndTable({}, tornadoTable(evaluation, study.tornado));
    printFindingAndTable(describeDownsides(evaluation, study.downsides),
                         downsidesTable(study.evaluation, study.downsides));
    printFindingAndTable({}, exitTable(evaluation));
    printFindingAndTable({}, futuresTable(study.evaluation));
    printFindingAndTable(describeSmallest(study.ways), waysTable(study.ways));
    printLine(describeUsingLess(evaluation, study.ways));
}

void runRiskCommand(const QCommandLineParser& parser) {
    const auto givenOr = [&](const QString& name, int minimum, int maximum, int otherwise) {
        return parser.isSet(name) ? static_cast<int>(wholeOption(parser, name, minimum, maximum)) : otherwise;
    };
    const Scenario scenario = readScenarioFile(parser.positionalArguments().first());
    const Sampling sampling{givenOr("draws", 1, maxDraws, scenario.riskDraws),
                            givenOr("seed", 0, std::numeric_limits<int>::max(), scenario.riskSeed),
                            givenOr("threads", 1, mostRiskThreads, 0)};
    const RiskStudy study = studyRisk(evaluate(scenario), sampling);
    if (!wantsJson(parser)) {
        printRiskStudy(study);
        return;
    }
    QJsonObject json = riskJson(study);
    if (parser.isSet("timing")) {
        const EvaluationPtr& ways = study.ways.variants;
        const EvaluationPtr timings = ways ? evaluateVariants(*ways, WaysToSign::Smallest, {}) : nullptr;
        json["timing"] =
            timings ? QJsonValue(timingJson(*timings, simulateOptions(timings, sampling))) : QJsonValue();
    }
    printJson(json);
}

} // namespace

Command riskCommand() {
    return {
        .name = "risk",
        .summary = Tr::tr("Give the odds of each option, the walk-away values and the downsides."),
        .arguments = {"SCENARIO"},
        .options = {{"draws", Tr::tr("How many outcomes to simulate; the scenario's number if left out."),
                     "N"},
                    {"seed", Tr::tr("The same seed gives the same draws; the scenario's if left out."), "S"},
                    {"threads", Tr::tr("How many threads to use. The result does not depend on it."), "N"},
                    {"timing",
                     Tr::tr("In JSON, also give the odds of signing all now, in stages and in a year.")}},
        .run = runRiskCommand};
}

} // namespace waterline
