#include "app/commands/command.h"
#include "app/commands/output.h"
#include "core/analysis/winners.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/io/scenario/result_json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/objection_text.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"

namespace waterline {
namespace {

void printWinners(const Scenario& scenario, const std::vector<Band>& winners) {
    Table table{.title = Tr::tr("Who would win if you knew the utilization before signing"),
                .headers = {Tr::tr("Option"), Tr::tr("From"), Tr::tr("Up to")}};
    for (const Band& band : winners) {
        table.rows.push_back(
            {{band.option ? optionLabel(scenario, scenario.options[*band.option]) : Tr::tr("No option"),
              shareCell(band.from), shareCell(band.to)}});
    }
    if (!winners.empty()) {
        printLine();
        printTable(table);
    }
}

void printEvaluation(const EvaluationPtr& evaluation) {
    const Verdict verdict = verdictOf(*evaluation, QDate::currentDate());
    printLine(evaluation->scenario.name);
    printLine((verdict.headline + ' ' + verdict.runnerUp).trimmed());
    for (const QString& advice : verdict.advice) {
        printLine(advice);
    }
    for (const QString& caution : verdict.cautions) {
        printLine("- " + caution);
    }
    for (const OptionResult& option : evaluation->options) {
        if (!option.isEligible()) {
            printLine("- " + Tr::tr("%1: %2").arg(
                                 option.label, describeObjections(evaluation->scenario, option.objections)));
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
    return {
        .name = "evaluate",
        .summary = Tr::tr("Plan and price every option of a scenario file."),
        .arguments = {"SCENARIO"},
        .options = {QCommandLineOption("prove", Tr::tr("Give each planned option's lower bound.")),
                    QCommandLineOption(
                        "sweep", Tr::tr("Say which option wins at each utilization, with plans made anew."))},
        .run = [](const QCommandLineParser& parser) {
            const EvaluationPtr evaluation = evaluate(readScenarioFile(parser.positionalArguments().first()));
            const auto winners =
                parser.isSet("sweep") ? winnersOf(evaluation->model, Spacing::AllAlike) : std::vector<Band>();
            if (wantsJson(parser)) {
                QJsonObject json = resultJson(*evaluation, QDate::currentDate(), parser.isSet("prove"));
                if (!winners.empty()) {
                    json["winners"] = winnersJson(evaluation->scenario, winners);
                }
                printJson(json);
            } else {
                printEvaluation(evaluation);
                printWinners(evaluation->scenario, winners);
                for (const Plan& plan : parser.isSet("prove") ? evaluation->plans : Plans()) {
                    if (evaluation->model.route(plan.option).isPlanned) {
                        const QString& label = evaluation->options[plan.option].label;
                        printLine(plan.lowerBound
                                      ? Tr::tr("%1: no plan has a present cost under %2.")
                                            .arg(label,
                                                 formatMoney(*plan.lowerBound, evaluation->scenario.currency))
                                      : Tr::tr("%1: no lower bound is within reach.").arg(label));
                    }
                }
            }
        }};
}

} // namespace waterline
