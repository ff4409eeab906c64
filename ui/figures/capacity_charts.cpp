#include "ui/figures/capacity_charts.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/labels.h"
#include "ui/figures/cost_charts.h"

#include <algorithm>

namespace waterline {
namespace {

/// In the order in which they serve.
std::vector<int> suppliesWithBlocks(const OptionResult& result) {
    std::vector<int> supplies;
    for (const LiveBlock& block : result.liveBlocks) {
        if (std::ranges::find(supplies, block.supply) == supplies.end()) {
            supplies.push_back(block.supply);
        }
    }
    return supplies;
}

ChartSeries blockBand(const Scenario& scenario, int supply) {
    return {.name = supplyLabel(scenario.supplies[supply]),
            .kind = SeriesKind::StepArea,
            .ink = Ink::category(static_cast<int>(scenario.supplies.size()) - 1 - supply),
            .stacked = true};
}

/// Steps that hold each month's value to its end.
QList<QPointF> monthlySteps(int months, const std::function<double(int)>& valueOf) {
    QList<QPointF> points;
    for (int month = 0; month <= months; ++month) {
        points.emplace_back(month, valueOf(std::min(month, months - 1)));
    }
    return points;
}

ChartAxis gpuAxis(const Scenario& scenario) {
    return {.title = Tr::tr("GPUs, counted as %1").arg(shortened(scenario.referenceGpu))};
}

} // namespace

ChartDescription demandChart(const Evaluation& evaluation, int option) {
    const OptionResult& result = evaluation.options[option];
    const int months = evaluation.demand.months();
    ChartDescription chart{.title = Tr::tr("Demand and capacity over time"),
                           .finding = result.blockLoad
                                          ? Tr::tr("“%1” keeps what it orders %2 busy")
                                                .arg(result.label, formatPercent(result.blockLoad->fraction))
                                          : Tr::tr("“%1” orders nothing").arg(result.label),
                           .x = calendarAxis(evaluation.scenario),
                           .y = gpuAxis(evaluation.scenario)};
    for (const int supply : suppliesWithBlocks(result)) {
        chart.series.emplace_back(blockBand(evaluation.scenario, supply)).points =
            monthlySteps(months, [&](int month) { return result.use[month].supplies[supply].capacityGpus; });
    }
    const std::vector<MonthOfDemand> demand = demandByMonth(evaluation.demand);
    chart.series.push_back(
        {.name = Tr::tr("Peak demand"),
         .kind = SeriesKind::Steps,
         .ink = Ink::neutral(),
         .points = monthlySteps(months, [&](int month) { return demand[month].peakGpus; })});
    chart.series.push_back(
        {.name = Tr::tr("Mean demand"),
         .kind = SeriesKind::Steps,
         .ink = Ink::text(),
         .points = monthlySteps(months, [&](int month) { return demand[month].meanGpus; })});
    return chart;
}

ChartDescription durationChart(const Evaluation& evaluation, int option, int month) {
    const OptionResult& result = evaluation.options[option];
    ChartDescription chart{.title = Tr::tr("%1, from its busiest hour to its quietest")
                                        .arg(evaluation.scenario.timeline().monthName(month)),
                           .x = {.title = Tr::tr("Share of hours, busiest first"),
                                 .format = AxisFormat::Percent,
                                 .minimum = 0,
                                 .maximum = 1},
                           .y = gpuAxis(evaluation.scenario)};
    ChartSeries curve{.name = Tr::tr("Demand"), .ink = Ink::text(), .emphasised = true};
    const std::vector<double> sorted = durationCurve(evaluation.demand, month, 1);
    for (size_t step = 0; step < sorted.size(); ++step) {
        curve.points.emplace_back(static_cast<double>(step) / static_cast<double>(sorted.size() - 1),
                                  sorted[step]);
    }
    double waterline = 0;
    for (const int supply : suppliesWithBlocks(result)) {
        if (const double capacity = result.use[month].supplies[supply].capacityGpus; capacity > 0) {
            ChartSeries& band = chart.series.emplace_back(blockBand(evaluation.scenario, supply));
            for (const QPointF& point : curve.points) {
                band.points.emplace_back(point.x(), capacity);
            }
            waterline += capacity;
        }
    }
    chart.series.push_back(std::move(curve));
    if (waterline > 0) {
        const Share above = shareOfHoursAbove(evaluation.demand, month, waterline);
        chart.referenceLines.push_back({.value = waterline,
                                        .label = Tr::tr("Waterline: %1 GPUs").arg(formatNumber(waterline)),
                                        .ink = Ink::text()});
        chart.finding =
            Tr::tr("In %1, demand is above the waterline in %2 of hours")
                .arg(evaluation.scenario.timeline().monthName(month), formatPercent(above.fraction));
    }
    return chart;
}

int firstFullMonth(const Evaluation& evaluation, int option) {
    std::vector<LiveBlock> ordered = evaluation.options[option].liveBlocks;
    std::erase_if(ordered, [](const LiveBlock& block) { return block.isExisting; });
    const auto earliest = std::ranges::min_element(ordered, {}, &LiveBlock::orderMonth);
    int month = 0;
    for (const LiveBlock& block : ordered) {
        if (block.orderMonth == earliest->orderMonth) {
            month = std::max(month, block.firstMonth);
        }
    }
    return month;
}

} // namespace waterline
