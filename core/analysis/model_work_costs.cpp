#include "core/analysis/model_work_costs.h"

#include "core/analysis/allocation.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/scenario/labels.h"

#include <numeric>

namespace waterline {
namespace {

/// One supply, fully used by one steady workload from the first month, with nothing else to pay for.
Scenario busyScenario(const Scenario& scenario, Supply supply, int gpus, JobData data) {
    const int nodes = (gpus + supply.gpusPerNode - 1) / supply.gpusPerNode;
    supply.speed = 1;
    supply.leadMonths = supply.parallelMonths = 0;
    supply.migrationCost = {};
    supply.exitDataGb = 0;
    supply.maxOnDemandNodes.reset();

    Scenario busy;
    busy.currency = scenario.currency;
    busy.horizonMonths = supply.comesInBlocks() ? supply.blockMonths() : 1;
    busy.fileStorageGb = data.storageGb;
    busy.egressGbPerGpuHour = scenario.egressGbPerGpuHour + data.egressGbPerGpuHour;
    Workload& work = busy.workloads.emplace_back();
    work.gpus = nodes * supply.gpusPerNode * (supply.comesInBlocks() ? supply.availability.fraction : 1);
    work.utilization = Share(1);
    Option& option = busy.options.emplace_back();
    if (supply.comesInBlocks()) {
        option.blocks = {{supply.name, nodes}};
    } else {
        option.overflow = supply.name;
    }
    busy.supplies = {std::move(supply)};
    return busy;
}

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

std::vector<int> workloadsOfKind(const Scenario& scenario, WorkloadKind kind) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        if (scenario.workloads[index].kind == kind) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<int> hardwareSupplies(const Scenario& scenario) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        const SupplyKind kind = scenario.supplies[index].kind;
        if (kind != SupplyKind::Committed && kind != SupplyKind::Api) {
            indices.push_back(index);
        }
    }
    return indices;
}

int mainHardwareSupply(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<double> served(scenario.supplies.size());
    for (const MonthUse& month :
         evaluation.options[evaluation.recommended.value_or(evaluation.baseline)].use) {
        for (size_t supply = 0; supply < served.size(); ++supply) {
            served[scenario.supplyIndex(scenario.hardwareOf(scenario.supplies[supply]).name)] +=
                month.supplies[supply].servedGpuHours;
        }
    }
    const std::vector<int> candidates = hardwareSupplies(scenario);
    return candidates.empty() ? -1
                              : std::ranges::max(candidates, {}, [&](int supply) { return served[supply]; });
}

Money busyGpuHourCost(const Scenario& scenario, int supply, int gpus, JobData data) {
    const Scenario busy = busyScenario(scenario, scenario.supplies[supply], gpus, data);
    const PricedPlan priced = pricePlan(busy, Demand(busy), {0, busy.options.front().blocks});
    return priced.ledger.cash(priced.ledger.horizon()) /
           (busy.workloads.front().gpus * hoursPerMonth * busy.horizonMonths);
}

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

double horizonGpuHours(const Evaluation& evaluation, int workload) {
    double total = 0;
    for (int month = 0; month < evaluation.demand.months(); ++month) {
        const std::vector<double> hours = evaluation.demand.hours(month, workload);
        total = std::accumulate(hours.begin(), hours.end(), total);
    }
    return total;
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
        if (result.unservedGpuHours > 0) {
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

QStringList hardwareRemarks(const Supply& supply, const Accelerator& gpu) {
    QStringList remarks;
    if (givenSpeed(supply)) {
        remarks << Tr::tr("%1: the speed that you entered decides its cost in the options, not this model.")
                       .arg(supplyLabel(supply));
    }
    if (!gpu.hasMeasurements) {
        remarks << Tr::tr("No published run on %1 was used, so its figures are estimates.").arg(gpu.name);
    }
    return remarks;
}

} // namespace waterline
