#include "core/history/saved_results.h"

#include "core/analysis/verdict.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/catalog_file.h"
#include "core/history/facts.h"
#include "core/scenario/defaults.h"

#include <algorithm>

namespace waterline {
namespace {

bool isSameFigure(std::optional<double> first, std::optional<double> second, double tolerance) {
    return first && second ? std::abs(*first - *second) <= tolerance : first == second;
}

bool isSameResult(const SavedOption& first, const SavedOption& second) {
    return first.id == second.id && isSameFigure(first.presentCost.amount, second.presentCost.amount, 0.5) &&
           isSameFigure(first.totalCost.amount, second.totalCost.amount, 0.5) &&
           isSameFigure(first.unservedGpuHours, second.unservedGpuHours, 0.5) &&
           isSameFigure(first.breakEvenUtilization, second.breakEvenUtilization, 1e-4) &&
           first.paybackMonth == second.paybackMonth;
}

using OptionCell = std::function<Cell(const SavedOption&, const QString& currency)>;

void addOptionRows(Table& table, const QString& heading, const std::vector<SavedResults>& results,
                   const OptionCell& cellOf) {
    table.rows.push_back({{heading}, RowStyle::Heading});
    QStringList done;
    for (const SavedResults& source : results) {
        for (const SavedOption& option : source.options) {
            if (done.contains(option.id)) {
                continue;
            }
            done << option.id;
            TableRow row{{option.label}};
            for (const SavedResults& column : results) {
                const SavedOption* found = column.option(option.id);
                row.cells.push_back(found ? cellOf(*found, column.outcome.currency) : Cell("–"));
            }
            if (std::any_of(row.cells.begin() + 1, row.cells.end(),
                            [](const Cell& cell) { return cell.text != "–"; })) {
                table.rows.push_back(std::move(row));
            }
        }
    }
    if (table.rows.back().style == RowStyle::Heading) {
        table.rows.pop_back();
    }
}

Cell optionalCell(std::optional<double> value, const QString& text) {
    return value ? Cell(text, value) : Cell("–");
}

} // namespace

SavedResults resultsToSave(const Evaluation& evaluation, QDate today) {
    SavedResults results{.outcome = {.verdict = verdictOf(evaluation, today).headline,
                                     .currency = evaluation.scenario.currency},
                         .baseline = evaluation.options.at(evaluation.baseline).id};
    if (evaluation.recommended) {
        results.outcome.recommended = evaluation.options[*evaluation.recommended].id;
        results.outcome.saving = evaluation.saving(*evaluation.recommended);
    }
    for (const Plan& plan : evaluation.plans) {
        const OptionResult& option = evaluation.options.at(plan.option);
        const std::optional<BreakEven>& breakEven = evaluation.breakEven(plan.option);
        results.options.push_back(
            {.id = option.id,
             .label = option.label,
             .plan = plan.blocks.empty() ? QString() : describeBlocks(evaluation.scenario, plan.blocks),
             .presentCost = option.presentCost,
             .totalCost = option.totalCost,
             .gpuHours = option.gpuHours,
             .unservedGpuHours = option.unservedGpuHours,
             .breakEvenUtilization =
                 breakEven ? std::optional(breakEven->utilization.fraction) : std::nullopt,
             .paybackMonth = option.paybackMonth});
    }
    return results;
}

bool haveSameFigures(const SavedResults& first, const SavedResults& second) {
    return first.outcome.recommended == second.outcome.recommended &&
           std::ranges::equal(first.options, second.options, isSameResult);
}

Table resultsSideBySide(const std::vector<SavedResults>& results, const QStringList& titles) {
    Table table{.title = Tr::tr("Results"), .headers = QStringList{Tr::tr("Result")} + titles};
    table.rows = {{{Tr::tr("Recommended")}, RowStyle::Total}, {{Tr::tr("Saving against the baseline")}}};
    for (const SavedResults& column : results) {
        const Outcome& outcome = column.outcome;
        table.rows[0].cells.emplace_back(recommendedLabel(column));
        table.rows[1].cells.push_back(
            outcome.recommended.isEmpty() ? Cell("–") : moneyCell(outcome.saving, outcome.currency));
    }
    addOptionRows(table, Tr::tr("Present cost"), results,
                  [](const SavedOption& option, const QString& currency) {
                      Cell cell = moneyCell(option.presentCost, currency);
                      if (option.unservedGpuHours > 0) {
                          cell.text = Tr::tr("%1 (incomplete)").arg(cell.text);
                      }
                      return cell;
                  });
    addOptionRows(table, Tr::tr("Total cost"), results,
                  [](const SavedOption& option, const QString& currency) {
                      return moneyCell(option.totalCost, currency);
                  });
    addOptionRows(table, Tr::tr("Break-even utilization"), results,
                  [](const SavedOption& option, const auto&) {
                      return optionalCell(option.breakEvenUtilization,
                                          formatPercent(option.breakEvenUtilization.value_or(0), 1));
                  });
    addOptionRows(table, Tr::tr("Payback in months"), results, [](const SavedOption& option, const auto&) {
        return optionalCell(option.paybackMonth, formatNumber(option.paybackMonth.value_or(0)));
    });
    addOptionRows(table, Tr::tr("Blocks"), results, [](const SavedOption& option, const auto&) {
        return Cell(option.plan.isEmpty() ? "–" : option.plan);
    });
    return table;
}

QString recommendedLabel(const SavedResults& results) {
    const SavedOption* option = results.option(results.outcome.recommended);
    return option ? option->label : Tr::tr("None");
}

QList<int> recommendationChanges(const std::vector<Revision>& revisions) {
    QList<int> numbers;
    for (size_t index = 1; index < revisions.size(); ++index) {
        if (revisions[index].results.outcome.recommended !=
            revisions[index - 1].results.outcome.recommended) {
            numbers << revisions[index].number;
        }
    }
    return numbers;
}

Scenario repriced(Scenario scenario) {
    refreshAssumed(scenario);
    scenario.catalogVersion = catalogVersion();
    return scenario;
}

} // namespace waterline
