#include "ui/wizard/demand_picture.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/labels.h"
#include "ui/figures/cost_charts.h"

namespace waterline {
namespace {

QList<QPointF> monthlySteps(const std::vector<MonthOfDemand>& months, double MonthOfDemand::* figure) {
    QList<QPointF> points;
    for (const MonthOfDemand& month : months) {
        points << QPointF(static_cast<double>(points.size()), month.*figure);
    }
    points << QPointF(static_cast<double>(points.size()), months.back().*figure);
    return points;
}

QList<QPointF> hourlySteps(const std::vector<double>& hours) {
    QList<QPointF> points;
    for (const double gpus : hours) {
        points << QPointF(static_cast<double>(points.size()) / 24, gpus);
    }
    return points;
}

} // namespace

ChartDescription demandPicture(const Scenario& scenario, const Demand& demand, DemandSpan span) {
    const std::vector<MonthOfDemand> months = demandByMonth(demand);
    const bool byMonth = span == DemandSpan::Horizon;
    ChartDescription chart{.title = Tr::tr("Demand"),
                           .finding = Tr::tr("GPUs at first: %1 on average, and %2 at the peak")
                                          .arg(formatSignificant(months.front().meanGpus, 3),
                                               formatSignificant(months.front().peakGpus, 3)),
                           .x = byMonth ? calendarAxis(scenario) : ChartAxis{.title = Tr::tr("Day")},
                           .y = {.title = Tr::tr("GPUs")}};
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        const bool isOnlyMean = byMonth && scenario.workloads.size() == 1;
        chart.series.push_back(
            {.name = isOnlyMean ? Tr::tr("Mean") : workloadLabel(scenario.workloads[index]),
             .kind = SeriesKind::StepArea,
             .ink = Ink::category(index),
             .points = byMonth ? monthlySteps(demandByMonth(demand, index), &MonthOfDemand::meanGpus)
                               : hourlySteps(demand.hours(0, index)),
             .stacked = true});
    }
    if (byMonth) {
        chart.series.push_back({.name = Tr::tr("Peak"),
                                .kind = SeriesKind::Steps,
                                .ink = Ink::text(),
                                .points = monthlySteps(months, &MonthOfDemand::peakGpus)});
    }
    return chart;
}

} // namespace waterline
