#include "app/commands/command.h"
#include "app/commands/output.h"
#include "core/analysis/tables.h"
#include "core/analysis/verdict.h"
#include "core/base/tr.h"
#include "core/io/scenario/result_json.h"
#include "core/io/scenario/scenario_file.h"

namespace waterline {
namespace {

void printEvaluation(const EvaluationPtr& evaluation) {
    const Verdict verdict = verdictOf(*evaluation, QDate::currentDate());
    printLine(evaluation->scenario.name);
    printLine((verdict.headline + ' ' + verdict.runnerUp).trimmed());
    for (const QString& warning : verdict.warnings) {
        printLine("- " + warning);
    }
    for (const OptionResult& option : evaluation->options) {
        if (!option.isEligible()) {
            printLine("- " + Tr::tr("%1: %2").arg(option.label, option.objections.join(' ')));
        }
    }
    std::vector<Table> tables{optionsTable(evaluation), breakEvenTable(evaluation),
                              costLinesTable(evaluation)};
    for (int option = 0; option < std::ssize(evaluation->options); ++option) {
        tables.push_back(ordersTable(evaluation, option));
    }
    for (const Table& table : tables) {
        if (!table.rows.empty()) {
            printLine();
            printTable(table);
        }
    }
}

} // namespace

Command evaluateCommand() {
    return {.name = "evaluate",
            .summary = Tr::tr("Plan and price every option of a scenario file."),
            .arguments = {"SCENARIO"},
            .run = [](const QCommandLineParser& parser) {
                const EvaluationPtr evaluation =
                    evaluate(readScenarioFile(parser.positionalArguments().first()));
                if (wantsJson(parser)) {
                    printJson(resultJson(*evaluation));
                } else {
                    printEvaluation(evaluation);
                }
            }};
}

} // namespace waterline
