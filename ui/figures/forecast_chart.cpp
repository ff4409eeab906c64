#include "ui/figures/forecast_chart.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/labels.h"
#include "ui/figures/cost_charts.h"

#include <algorithm>
#include <numeric>

namespace waterline {

std::vector<int> workloadsWithHistory(const Evaluation& evaluation) {
    const std::vector<WorkloadDemand>& demands = evaluation.demand.workloads();
    std::vector<int> workloads;
    for (int index = 0; index < std::ssize(demands); ++index) {
        if (demands[index].outlook() && demands[index].outlook()->history.size() >= hoursPerMonth) {
            workloads.push_back(index);
        }
    }
    std::ranges::stable_sort(workloads, std::greater(), [&demands](int index) {
        return demands[index].peakGpus() * demands[index].utilization().fraction;
    });
    return workloads;
}

ChartDescription forecastChart(const Evaluation& evaluation, int workload) {
    const WorkloadDemand& demand = evaluation.demand.workloads()[workload];
    const Outlook& outlook = *demand.outlook();
    const Workload& terms = evaluation.scenario.workloads[workload];
    const auto weeks = static_cast<int>(outlook.history.size() / hoursPerWeek);
    ChartSeries history{.name = Tr::tr("History, by week"), .ink = Ink::text()};
    for (int ago = weeks; ago > 0; --ago) {
        const auto first = outlook.history.end() - qsizetype(ago) * hoursPerWeek;
        history.points.emplace_back((0.5 - ago) * hoursPerWeek / hoursPerMonth,
                                    std::reduce(first, first + hoursPerWeek) / hoursPerWeek);
    }
    ChartSeries planned{.name = Tr::tr("Planned for"), .ink = Ink::category(0), .emphasised = true};
    ChartSeries range{.name = Tr::tr("8 in 10 outcomes of the fitted trend"),
                      .kind = SeriesKind::Area,
                      .ink = Ink::neutral()};
    const std::vector<MonthOfDemand> months = demandByMonth(evaluation.demand, workload);
    for (int month = 0; month < std::ssize(months); ++month) {
        planned.points.emplace_back(month + 0.5, months[month].meanGpus);
        range.points.emplace_back(month + 0.5, outlook.forecast.highGpus(month));
        range.bases << outlook.forecast.lowGpus(month);
    }
    ChartDescription chart{.title = Tr::tr("History and forecast of %1").arg(workloadLabel(terms)),
                           .x = calendarAxis(evaluation.scenario),
                           .y = {.title = Tr::tr("Mean GPUs")},
                           .series = {range, history, planned}};
    chart.x.minimum = std::floor(history.points.first().x());
    chart.x.title = Tr::tr("The plan's first month follows the history's last hour.");
    const int inAYear = std::min(monthsPerYear, evaluation.model.months()) - 1;
    chart.finding = Tr::tr("“%1” is planned at %2 GPUs in %3; its history supports %4 to %5")
                        .arg(workloadLabel(terms), formatSignificant(months[inAYear].meanGpus, 3),
                             evaluation.scenario.timeline().monthName(inAYear),
                             formatSignificant(outlook.forecast.lowGpus(inAYear), 3),
                             formatSignificant(outlook.forecast.highGpus(inAYear), 3));
    return chart;
}

} // namespace waterline
