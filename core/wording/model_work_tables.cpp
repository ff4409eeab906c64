#include "core/wording/model_work_tables.h"

#include "core/analysis/allocation.h"
#include "core/analysis/cautions.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/network/ring_all_reduce.h"

namespace waterline {

namespace {
Cell unitCostCell(Money total, const OutputUnit& unit, const QString& currency) {
    if (!(unit.count > 0)) {
        return {"–"};
    }
    const Money each = total / unit.count;
    const Explanation explanation{
        .title = unit.header,
        .formula = Tr::tr("the workload's share of total cost ÷ its output over the horizon"),
        .filledIn = formatMoney(total, currency) + " ÷ " + formatSignificant(unit.count),
        .result = formatPrice(each, currency)};
    return {explanation.result, each.amount, [explanation] { return explanation; }};
}

} // namespace

Cell busyCostCell(const QString& title, double gpuHours, Money rate, const QString& currency) {
    const Explanation explanation{
        .title = title,
        .formula = Tr::tr("GPU-hours × cost of a busy GPU-hour"),
        .filledIn = formatSignificant(gpuHours) + " × " + formatPrice(rate, currency),
        .result = formatPrice(rate * gpuHours, currency),
        .terms = {
            {Tr::tr("GPU-hours"), formatSignificant(gpuHours), Tr::tr("predicted")},
            {Tr::tr("Cost of a busy GPU-hour"), formatPrice(rate, currency),
             Tr::tr("all costs of a cluster of this size, kept busy for its term or life, or on demand")}}};
    return {explanation.result, (rate * gpuHours).amount, [explanation] { return explanation; }};
}

Table unitCostsTable(const Evaluation& evaluation, int workload, const std::vector<OutputUnit>& units) {
    const QString& currency = evaluation.scenario.currency;
    Table table{
        .title = Tr::tr("What it costs in each option"),
        .headers = {Tr::tr("Option"), Tr::tr("Total cost")},
        .note = Tr::tr(
            "The workload's share of each option's total cost over the horizon, idle capacity included.")};
    for (const OutputUnit& unit : units) {
        table.headers << unit.header;
    }
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        const OptionResult& result = evaluation.options[option];
        if (!result.isComplete()) {
            table.rows.push_back({{result.label, Tr::tr("leaves demand unserved")}});
            continue;
        }
        const Money total = costByWorkload(evaluation, option)[workload];
        TableRow row{{result.label, moneyCell(total, currency)}};
        for (const OutputUnit& unit : units) {
            row.cells.push_back(unitCostCell(total, unit, currency));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Cell numberCell(double value, int decimals) {
    return {formatNumber(value, decimals), value};
}

Cell durationCell(double seconds) {
    return {formatDuration(seconds), seconds};
}

Cell gibibytesCell(double bytes) {
    return numberCell(bytes / (1 << 30), 1);
}

bool isWorthRemarks(const Evaluation& evaluation, int supply) {
    return !evaluation.scenario.supplies[supply].isFromMarket || !evaluation.recommended ||
           std::ranges::count(comparedHardware(evaluation), supply) > 0;
}

QStringList hardwareRemarks(const Supply& supply, const Accelerator& gpu) {
    QStringList remarks;
    if (isGiven(supply, &Hardware::speed)) {
        remarks
            << Tr::tr("%1: its times and costs follow the speed that you entered.").arg(supplyLabel(supply));
    }
    if (!gpu.hasMeasurements) {
        remarks << Tr::tr("No published run on %1 was used, so its figures are estimates.").arg(gpu.name);
    }
    return remarks;
}

} // namespace waterline
