#include "core/analysis/allocation.h"
#include "core/analysis/footprint.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/planning/limits.h"
#include "core/wording/explain.h"
#include "core/wording/tables.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

Cell idleCostCell(const EvaluationPtr& evaluation, int option) {
    const QString& currency = evaluation->scenario.currency;
    Explanation explanation{
        Tr::tr("Cost of idle capacity"),
        Tr::tr("For each offer: what its orders cost, used or not, × the share of their hours left idle")};
    Money total;
    for (const IdleCapacity& part : idleCapacityOf(*evaluation, option)) {
        total += part.cost();
        explanation.terms.push_back(
            {supplyLabel(evaluation->scenario.supplies[part.supply]), formatMoney(part.cost(), currency, 2),
             formatMoney(part.capacityCost, currency, 2) + " × " + formatPercent(part.idle.fraction, 4)});
    }
    explanation.result = formatMoney(total, currency, 2);
    return moneyCell(total, currency, [explanation] { return explanation; });
}

std::optional<Share> busiestMonthLoad(const OptionResult& result) {
    std::optional<Share> busiest;
    for (const MonthUse& month : result.use) {
        if (const BlockHours hours = blockHoursOf(month); hours.possible > 0) {
            busiest = std::max(busiest.value_or(Share()), Share(hours.served / hours.possible));
        }
    }
    return busiest;
}

Explanation explainAllocation(const EvaluationPtr& evaluation, int option, const std::vector<int>& workloads,
                              const QString& label, Money cost) {
    const Scenario& scenario = evaluation->scenario;
    const auto served =
        useByWorkload(*evaluation, servedByWorkload(evaluation->model, evaluation->plans[option]));
    Explanation explanation{label,
                            Tr::tr("For each offer: its cost × this work's use of it ÷ all use of it"),
                            {},
                            formatMoney(cost, scenario.currency, 2)};
    Money unshared = cost;
    for (int supply = 0; supply < std::ssize(scenario.supplies); ++supply) {
        double own = 0;
        double all = 0;
        for (int workload = 0; workload < std::ssize(served); ++workload) {
            all += served[workload][supply];
            own += std::ranges::count(workloads, workload) > 0 ? served[workload][supply] : 0;
        }
        if (own > 0) {
            const Money supplyCost = evaluation->options[option].ledger.cashOfSupply(supply);
            unshared -= supplyCost * (own / all);
            explanation.terms.push_back({supplyLabel(scenario.supplies[supply]),
                                         formatMoney(supplyCost * (own / all), scenario.currency, 2),
                                         formatMoney(supplyCost, scenario.currency, 2) + " × " +
                                             formatNumber(own) + " ÷ " + formatNumber(all)});
        }
    }
    if (magnitude(unshared) > Money(0.01)) {
        explanation.terms.push_back(
            moneyTerm(*evaluation, Tr::tr("Its share of orders that served nothing"), unshared));
    }
    return explanation;
}

using WorkloadGroups = std::vector<std::pair<QString, std::vector<int>>>;

void addAllocationRows(Table& table, const EvaluationPtr& evaluation, int option,
                       const std::vector<Money>& costs, const WorkloadGroups& groups) {
    const OptionResult& result = evaluation->options[option];
    std::vector<Money> sums;
    for (const auto& [label, workloads] : groups) {
        sums.push_back(std::transform_reduce(workloads.begin(), workloads.end(), Money(), std::plus(),
                                             [&costs](int index) { return costs[index]; }));
    }
    const std::vector<Money> shown = roundedToAddUp(sums);
    for (size_t index = 0; index < groups.size(); ++index) {
        const Explainer explain = [evaluation, option, group = groups[index], cost = sums[index]] {
            return explainAllocation(evaluation, option, group.second, group.first, cost);
        };
        table.rows.push_back(
            {{groups[index].first,
              Cell(formatMoney(shown[index], evaluation->scenario.currency), sums[index].amount, explain),
              shareCell(result.totalCost > Money() ? std::optional(Share(sums[index] / result.totalCost))
                                                   : std::nullopt)}});
    }
    table.rows.push_back({{Tr::tr("Total cost"), moneyCell(result.totalCost, evaluation->scenario.currency,
                                                           explainTotalCost(evaluation, option))},
                          RowStyle::Total});
}

TableRow facilityRow(const QString& label, double needed, std::optional<double> available, int decimals) {
    const QString finding = !available                    ? Tr::tr("No limit given")
                            : needed <= *available + 1e-9 ? Tr::tr("Fits")
                                                          : Tr::tr("Does not fit");
    return {{label, quantityCell(needed, decimals),
             available ? quantityCell(*available, decimals) : emptyCell(), finding}};
}

} // namespace

Table idleCapacityTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("Idle capacity"),
                .headers = {Tr::tr("Option"), Tr::tr("Mean load"), Tr::tr("Load in the busiest month"),
                            Tr::tr("Cost of idle capacity")},
                .note = Tr::tr("Load is the share of the hours of owned, dedicated and committed nodes that "
                               "is used. Idle cost is part of total cost.")};
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        const OptionResult& option = evaluation->options[index];
        table.rows.push_back({{markedLabel(*evaluation, index), shareCell(option.blockLoad),
                               shareCell(busiestMonthLoad(option)), idleCostCell(evaluation, index)}});
    }
    return table;
}

Table allocationTable(const EvaluationPtr& evaluation, int option) {
    const std::vector<Workload>& workloads = evaluation->scenario.workloads;
    Table table{
        .title = Tr::tr("%1: %2").arg(markedLabel(*evaluation, option), Tr::tr("Cost by workload and team")),
        .headers = {Tr::tr("Workload"), Tr::tr("Total cost"), Tr::tr("Share")},
        .note = Tr::tr("Each offer's whole cost, idle capacity and staff included, is shared by the hours "
                       "that each workload took of its GPUs, and a hosted API's by tokens. In any hour, "
                       "workloads with the same rules share each offer in proportion to their demand.")};
    WorkloadGroups singly;
    WorkloadGroups teams;
    for (int index = 0; index < std::ssize(workloads); ++index) {
        singly.push_back({workloadLabel(workloads[index]), {index}});
        const QString team = workloads[index].team.isEmpty() ? Tr::tr("No team") : workloads[index].team;
        const auto known = std::ranges::find(teams, team, &WorkloadGroups::value_type::first);
        (known == teams.end() ? teams.emplace_back(team, std::vector<int>()) : *known)
            .second.push_back(index);
    }
    const std::vector<Money> costs = costByWorkload(*evaluation, option);
    addAllocationRows(table, evaluation, option, costs, singly);
    if (std::ranges::any_of(workloads, [](const Workload& workload) { return !workload.team.isEmpty(); })) {
        table.rows.push_back({{Tr::tr("Team")}, RowStyle::Heading});
        addAllocationRows(table, evaluation, option, costs, teams);
    }
    return table;
}

Table facilityTable(const EvaluationPtr& evaluation, int option) {
    Table table{
        .title = Tr::tr("%1: %2").arg(evaluation->options[option].label, Tr::tr("Facility check")),
        .headers = {Tr::tr("At the largest"), Tr::tr("Needed"), Tr::tr("The site has"), Tr::tr("Result")},
        .note = Tr::tr(
            "At the servers' rated power, all of which becomes heat. Switches and storage come on top.")};
    const Model& model = evaluation->model;
    for (int site = 0; site < model.supplyCount(); ++site) {
        if (model.source(site).kind != SupplyKind::Owned || model.source(site).site != site) {
            continue;
        }
        SiteLoad load;
        int servers = 0;
        for (const MonthUse& month : evaluation->options[option].use) {
            std::vector<int> nodes;
            for (const SupplyUse& use : month.supplies) {
                nodes.push_back(model.source(static_cast<int>(nodes.size())).site == site ? use.nodes : 0);
            }
            const int live = std::reduce(nodes.begin(), nodes.end());
            if (const SiteLoad now = siteLoadOf(model, site, nodes);
                std::pair(now.kw, live) > std::pair(load.kw, servers)) {
                load = now;
                servers = live;
            }
        }
        if (servers == 0) {
            continue;
        }
        table.rows.push_back({{Tr::tr("%1: %2").arg(holderLabel(evaluation->scenario, Owner::Supply, site),
                                                    Tr::tr("%Ln node(s)", nullptr, servers))},
                              RowStyle::Heading});
        table.rows.push_back(facilityRow(Tr::tr("Power (kW)"), load.kw, load.siteKw, 1));
        table.rows.push_back(facilityRow(Tr::tr("Cooling (kW)"), load.kw, load.coolingKw, 1));
        if (load.racks) {
            table.rows.push_back(facilityRow(Tr::tr("Racks"), *load.racks, load.siteRacks, 0));
            table.rows.push_back(
                facilityRow(Tr::tr("Power for each rack (kW)"), load.kwPerRack, load.rackKw, 1));
        }
    }
    return table;
}

Table energyTable(const EvaluationPtr& evaluation) {
    const Scenario& scenario = evaluation->scenario;
    Table table{.title = Tr::tr("Energy and carbon"),
                .headers = {Tr::tr("Option"), Tr::tr("Own servers (MWh)"), Tr::tr("Rented, estimated (MWh)"),
                            Tr::tr("Carbon (t CO₂)")},
                .note = Tr::tr("Over the horizon, cooling included, all on the same grid. Rented GPUs count "
                               "only while they work. "
                               "A dash means that an input for it is not set.")};
    constexpr double kwhPerMwh = 1000;
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        const Footprint footprint = footprintOf(*evaluation, index);
        const bool knowsRented = scenario.rentedKwhPerGpuHour > 0;
        table.rows.push_back(
            {{markedLabel(*evaluation, index), quantityCell(footprint.ownedKwh / kwhPerMwh),
              knowsRented ? quantityCell(footprint.rentedKwh / kwhPerMwh) : emptyCell(),
              knowsRented && scenario.carbonGramsPerKwh > 0 ? quantityCell(footprint.tonnesCo2)
                                                            : emptyCell()}});
    }
    return table;
}

} // namespace waterline
