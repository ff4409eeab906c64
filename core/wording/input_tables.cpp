#include "core/base/format.h"
#include "core/base/table.h"
#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/labels.h"
#include "core/wording/explain.h"
#include "core/wording/input_text.h"

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

TableRow demandRow(const QString& label, const std::vector<MonthOfDemand>& months, Share utilization,
                   const Cell& growth) {
    const size_t firstYear = std::min<size_t>(monthsPerYear, months.size());
    double yearGpuHours = 0;
    double peakGpus = 0;
    for (size_t month = 0; month < firstYear; ++month) {
        yearGpuHours += months[month].gpuHours;
        peakGpus = std::max(peakGpus, months[month].peakGpus);
    }
    const double monthGpuHours = yearGpuHours / static_cast<double>(firstYear);
    return {{label, quantityCell(monthGpuHours), quantityCell(yearGpuHours),
             quantityCell(monthGpuHours / hoursPerMonth, 1), quantityCell(peakGpus, 1),
             shareCell(utilization), growth}};
}

bool isGpuCharge(Line line) {
    return line == Line::OnDemand || line == Line::Spot || line == Line::Commitments ||
           line == Line::DedicatedRent || line == Line::PrepaidRentUsed;
}

Cell differenceCell(double modelled, double invoiced) {
    return invoiced > 0 ? Cell(formatPercent(modelled / invoiced - 1, 1), modelled / invoiced - 1)
                        : emptyCell();
}

/// The weights are shown with the fit, where they count. The network only counts for a model's work.
bool isWorthListing(const Scenario& scenario, InputRef input) {
    // The rest of what the market assumes is the same for all its offers, and stands with the scenario's own.
    const std::array<InputHandle, 12> ofOffer{&Hardware::gpusPerNode,
                                              &Hardware::speed,
                                              &OnDemand::pricePerNodeHour,
                                              &Commitment::pricePerNodeHour,
                                              &Rental::pricePerNodeMonth,
                                              &Purchase::pricePerNode,
                                              &Purchase::maxKw,
                                              &Hardware::overheadShare,
                                              &Hardware::egressTiers,
                                              &OnDemand::supportTiers,
                                              &OnDemand::upkeepPerYear,
                                              &Hardware::migrationCost};
    if (input.spec->owner == Owner::Supply && scenario.supplies[input.index].isFromMarket &&
        std::ranges::count(ofOffer, input.spec->member) == 0 &&
        !scenario.supplies[input.index].isGiven(input.spec->key)) {
        return false;
    }
    return inputOrigin(scenario, input).kind != Origin::Kind::Omitted &&
           input.spec->section != Section::Weights &&
           (input.spec->section != Section::Network ||
            std::ranges::any_of(scenario.workloads, &Workload::is<ModelWork>));
}

} // namespace

Table demandTable(const Scenario& scenario, const Demand& demand) {
    Table table{
        .title = Tr::tr("Demand in the first year"),
        .headers = {Tr::tr("Workload"), Tr::tr("GPU-hours a month"), Tr::tr("GPU-hours in the year"),
                    Tr::tr("Mean GPUs"), Tr::tr("Peak GPUs"), Tr::tr("Utilization"), Tr::tr("Growth")},
        .note = Tr::tr("In allocated GPUs, with growth. Utilization is mean over peak before growth.")};
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        const Workload& workload = scenario.workloads[index];
        table.rows.push_back(demandRow(
            workloadLabel(workload), demandByMonth(demand, index), demand.workloads()[index].utilization(),
            shareCell(Share(demand.workloads()[index].firstYearGrowth().fraction))));
    }
    if (scenario.workloads.size() > 1) {
        table.rows.push_back(
            demandRow(Tr::tr("All together"), demandByMonth(demand), demand.utilization(), emptyCell()));
        table.rows.back().style = RowStyle::Total;
    }
    return table;
}

Table invoiceTable(const EvaluationPtr& evaluation) {
    const Scenario& scenario = evaluation->scenario;
    const Invoice& invoice = scenario.invoice;
    const OptionResult& baseline = evaluation->options[evaluation->baseline];
    const MonthRange firstMonth{0, 1};
    Table table{.title = Tr::tr("The baseline's first month against the invoice"),
                .headers = {Tr::tr("A month"), Tr::tr("Invoice"), baseline.label, Tr::tr("Difference")},
                .note = Tr::tr("The baseline may cost less than the invoice, because it may sign commitments "
                               "that you do not have today.")};
    const auto invoiceCell = [&](Money amount, InputHandle member) {
        const Explanation::Term term = inputTerm(scenario, inputAt(scenario, member));
        return moneyCell(amount, scenario.currency,
                         [term] { return Explanation{term.label, term.label, {}, term.value, {term}}; });
    };
    const auto addRow = [&](const QString& label, std::optional<Money> invoiced, InputHandle member,
                            const std::function<bool(Line)>& includes) {
        if (invoiced) {
            const Money modelled = baseline.ledger.sum(includes, firstMonth);
            table.rows.push_back(
                {{label, invoiceCell(*invoiced, member),
                  moneyCell(modelled, scenario.currency,
                            explainLines(evaluation, evaluation->baseline, label, includes, firstMonth)),
                  differenceCell(modelled.amount, invoiced->amount)}});
        }
    };
    if (invoice.gpuHours) {
        const double modelled = baseline.use.front().demandGpuHours;
        table.rows.push_back({{Tr::tr("GPU-hours"), quantityCell(*invoice.gpuHours), quantityCell(modelled),
                               differenceCell(modelled, *invoice.gpuHours)}});
    }
    addRow(Tr::tr("GPUs"), invoice.gpuCost, &Invoice::gpuCost, isGpuCharge);
    if (invoice.unusedCommitment) {
        table.rows.push_back(
            {{Tr::tr("Unused commitment"), invoiceCell(*invoice.unusedCommitment, &Invoice::unusedCommitment),
              emptyCell(), emptyCell()}});
    }
    addRow(lineLabel(Line::Egress), invoice.egressCost, &Invoice::egressCost,
           [](Line line) { return line == Line::Egress; });
    addRow(lineLabel(Line::Storage), invoice.storageCost, &Invoice::storageCost,
           [](Line line) { return line == Line::Storage; });
    return table;
}

Table assumptionsTable(const Scenario& scenario, QDate today) {
    Table table{.title = Tr::tr("Assumptions"),
                .headers = {Tr::tr("Input"), Tr::tr("Value"), Tr::tr("Origin"), Tr::tr("Source")},
                .textColumns = 4,
                .note = Tr::tr("Inputs that are not listed add no cost.")};
    std::optional<std::pair<Owner, int>> holder;
    for (const InputRef input : allInputs(scenario)) {
        if (!isWorthListing(scenario, input)) {
            continue;
        }
        const Owner owner = input.spec->owner;
        if (std::exchange(holder, std::pair(owner, input.index)) != std::pair(owner, input.index)) {
            table.rows.push_back({{owner == Owner::Scenario   ? Tr::tr("General")
                                   : owner == Owner::Workload ? scenario.workloads[input.index].name
                                                              : holderLabel(scenario, owner, input.index)},
                                  RowStyle::Heading});
        }
        const Origin origin = inputOrigin(scenario, input);
        table.rows.push_back({{input.spec->label(), describeValue(scenario, input), originLabel(origin),
                               describeSource(origin.provenance, today)}});
    }
    if (!scenario.existing.empty()) {
        table.rows.push_back({{Tr::tr("Already there")}, RowStyle::Heading});
    }
    for (const ExistingBlock& block : scenario.existing) {
        table.rows.push_back({{supplyLabel(scenario.supply(block.supply)),
                               Tr::tr("%Ln node(s)", nullptr, block.nodes) + ", " +
                                   Tr::tr("%n month(s)", nullptr, block.monthsLeft),
                               originLabel({}), QString()}});
    }
    return table;
}

} // namespace waterline
