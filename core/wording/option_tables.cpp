#include "core/base/format.h"
#include "core/base/table.h"
#include "core/base/tr.h"
#include "core/cost/charges.h"
#include "core/inputs/labels.h"
#include "core/wording/explain.h"
#include "core/wording/formula_text.h"
#include "core/wording/input_text.h"
#include "core/wording/objection_text.h"
#include "core/wording/verdict.h"

#include <algorithm>

namespace waterline {
Cell signedAmountCell(const EvaluationPtr& evaluation, const LiveBlock& block) {
    const auto explain = [evaluation, block] {
        TracedPlan traced{std::make_shared<Trace>()};
        const Figure amount = amountSigned(Books(evaluation->model, nullptr, &traced), block);
        return explainFormula(evaluation, traced.trace, *amount.formula, Tr::tr("Amount signed for"), true);
    };
    return moneyCell(Money(amountSigned(Books(evaluation->model), block).value),
                     evaluation->scenario.currency, explain);
}

namespace {

void addCostColumn(Table& table, const EvaluationPtr& evaluation, int option,
                   const std::vector<Line>& lines) {
    const OptionResult& result = evaluation->options[option];
    const QString& currency = evaluation->scenario.currency;
    const MonthRange horizon = result.ledger.horizon();
    std::vector<Money> amounts;
    std::ranges::transform(lines, std::back_inserter(amounts),
                           [&](Line line) { return result.ledger.sum(line, horizon); });
    const std::vector<Money> shown = roundedToAddUp(amounts);
    auto row = table.rows.begin();
    const auto add = [&](Money rounded, Money exact, Explainer explain) {
        (row++)->cells.emplace_back(formatMoney(rounded, currency), exact.amount, std::move(explain));
    };
    for (size_t index = 0; index < lines.size(); ++index) {
        if (result.ledger.has(lines[index])) {
            add(shown[index], amounts[index], explainLine(evaluation, option, lines[index], horizon));
        } else {
            (row++)->cells.push_back(emptyCell());
        }
    }
    const auto whole = [](Money money) { return Money(std::round(money.amount)); };
    const Money tax = result.ledger.taxSaved(horizon);
    const bool discounts = evaluation->scenario.discountRate != YearlyRate();
    const Money shownTax = discounts ? whole(tax) : whole(result.totalCost) - whole(result.presentCost);
    add(result.totalCost, result.totalCost, explainTotalCost(evaluation, option));
    add(-shownTax, -tax, explainTaxSaved(evaluation, option, horizon));
    add(whole(result.presentCost) - whole(result.totalCost) + shownTax,
        result.presentCost - result.totalCost + tax, explainDiscounting(evaluation, option));
    add(result.presentCost, result.presentCost, explainPresentCost(evaluation, option));
    add(result.owedAfterHorizon, result.owedAfterHorizon, explainOwedAfterHorizon(evaluation, option));
}

} // namespace

Cell savingCell(const EvaluationPtr& evaluation, int option) {
    const OptionResult& baseline = evaluation->options[evaluation->baseline];
    const OptionResult& result = evaluation->options[option];
    if (option == evaluation->baseline || !evaluation->isComparable(option)) {
        return emptyCell();
    }
    const Money asPrinted(std::round(baseline.presentCost.amount) - std::round(result.presentCost.amount));
    return {formatMoney(asPrinted, evaluation->scenario.currency), evaluation->saving(option).amount,
            explainSaving(evaluation, option)};
}

QString markedLabel(const Evaluation& evaluation, int option) {
    const OptionResult& result = evaluation.options[option];
    if (!result.isComplete()) {
        return Tr::tr("%1 (incomplete)").arg(result.label);
    }
    return result.isEligible() ? result.label : Tr::tr("%1 (ruled out)").arg(result.label);
}

Table optionsTable(const EvaluationPtr& evaluation) {
    const QString& currency = evaluation->scenario.currency;
    Table table{
        .title = Tr::tr("Options"),
        .headers = {Tr::tr("Option"), Tr::tr("Present cost"), Tr::tr("Saving"), Tr::tr("Total cost"),
                    Tr::tr("Cost a GPU-hour"), Tr::tr("Load"), Tr::tr("Payback"),
                    Tr::tr("Owed after the horizon")},
        .note =
            Tr::tr("Present cost is discounted and after tax, and ranks the options. Total cost is neither. "
                   "Saving and payback are against “%1”.")
                .arg(evaluation->options[evaluation->baseline].label)};
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        const OptionResult& option = evaluation->options[index];
        const auto perGpuHour = option.costPerGpuHour();
        table.rows.push_back(
            {{markedLabel(*evaluation, index),
              moneyCell(option.presentCost, currency, explainPresentCost(evaluation, index)),
              savingCell(evaluation, index),
              moneyCell(option.totalCost, currency, explainTotalCost(evaluation, index)),
              perGpuHour ? Cell(formatPrice(*perGpuHour, currency), perGpuHour->amount,
                                explainCostPerGpuHour(evaluation, index))
                         : emptyCell(),
              shareCell(option.blockLoad), describePayback(*evaluation, index),
              moneyCell(option.owedAfterHorizon, currency, explainOwedAfterHorizon(evaluation, index))},
             index == evaluation->recommended ? RowStyle::Total : RowStyle::Plain});
    }
    return table;
}

Table ordersTable(const EvaluationPtr& evaluation, int option) {
    const Scenario& scenario = evaluation->scenario;
    Table table{.title = Tr::tr("%1: %2").arg(evaluation->options[option].label, Tr::tr("Orders")),
                .headers = {Tr::tr("Offer"), Tr::tr("Ordered"), Tr::tr("In service"), Tr::tr("Servers"),
                            Tr::tr("GPUs"), Tr::tr("Whole amount")},
                .textColumns = 3};
    std::vector<LiveBlock> blocks = evaluation->options[option].liveBlocks;
    std::ranges::stable_sort(blocks, {},
                             [](const LiveBlock& block) { return block.isExisting ? -1 : block.orderMonth; });
    for (const LiveBlock& block : blocks) {
        const Supply& supply = scenario.supplies[block.supply];
        const QString ordered =
            block.isExisting ? Tr::tr("Already there")
            : block.orderMonth == 0
                ? scenario.timeline().shortMonthName(0)
                : Tr::tr("%1 (outlook)").arg(scenario.timeline().shortMonthName(block.orderMonth));
        const QString label =
            block.ramp.isEmpty()
                ? supplyLabel(supply)
                : Tr::tr("%1, growing to %2").arg(supplyLabel(supply), describeRamp(block.ramp));
        table.rows.push_back(
            {{label, ordered, scenario.timeline().name({block.firstMonth, block.fullEndMonth}),
              quantityCell(block.nodes),
              quantityCell(static_cast<double>(block.nodes) *
                           evaluation->model.source(block.supply).gpusPerNode),
              block.isExisting ? emptyCell() : signedAmountCell(evaluation, block)}});
    }
    return table;
}

Table breakEvenTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("Break-even"),
                .headers = {Tr::tr("Option"),
                            Tr::tr("Against “%1”").arg(evaluation->options[evaluation->baseline].label)},
                .textColumns = 2,
                .note = Tr::tr(
                    "Utilization is mean demand over peak demand. Workloads move in proportion "
                    "from today's figures. What is signed today is held, and later orders follow demand.")};
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        if (index != evaluation->baseline) {
            table.rows.push_back({{markedLabel(*evaluation, index), describeBreakEven(*evaluation, index)}});
        }
    }
    return table;
}

Table costLinesTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("Costs by line"),
                .headers = {Tr::tr("Cost")},
                .note = Tr::tr("Tax savings assume that the company has taxable profit.")};
    std::vector<Line> lines;
    for (const Line line : allLines()) {
        if (isCash(line) && std::ranges::any_of(evaluation->options, [line](const OptionResult& option) {
                return option.ledger.has(line);
            })) {
            lines.push_back(line);
            table.rows.push_back({{lineLabel(line)}});
        }
    }
    table.rows.insert(table.rows.end(), {{{Tr::tr("Total cost")}, RowStyle::Total},
                                         {{Tr::tr("Tax saved")}},
                                         {{Tr::tr("Discounting")}},
                                         {{Tr::tr("Present cost")}, RowStyle::Total},
                                         {{Tr::tr("Owed after the horizon")}}});
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        table.headers << markedLabel(*evaluation, index);
        addCostColumn(table, evaluation, index, lines);
    }
    return table;
}

Table plansTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("What each option means"),
                .headers = {Tr::tr("Option"), Tr::tr("Plan")},
                .textColumns = 2};
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        const OptionResult& option = evaluation->options[index];
        const QString& name = evaluation->scenario.options[index].name;
        table.rows.push_back(
            {{name.isEmpty() ? option.label : name,
              option.sameAs ? Tr::tr("The same plan as “%1”.").arg(evaluation->options[*option.sameAs].label)
                            : (describePlan(*evaluation, index) + ". " + describeOutlook(*evaluation, index) +
                               ' ' + describeObjections(*evaluation, index))
                                  .simplified()}});
    }
    return table;
}

} // namespace waterline
