#include "ui/figures/queue_chart.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/wording/queue_tables.h"

namespace waterline {

ChartDescription queueChart(const QueueStudy& study, const QueuePoint& marked) {
    const MeasuredUse& use = study.use();
    const auto gpusOf = [&study](const QueuePoint& point) {
        return 1.0 * point.nodes * study.source().gpusPerNode;
    };
    const QString waits =
        Tr::tr("Hours within which %1 start").arg(formatPercent(use.startWithinShare.fraction));
    ChartDescription chart{.title = Tr::tr("Waiting time against cost"),
                           .finding = queueFinding(study, marked),
                           .currency = study.evaluation->scenario.currency};
    chart.table = Table{.title = chart.title, .headers = {Tr::tr("GPUs"), Tr::tr("Cost a month"), waits}};
    for (const QueuePoint& point : study.curve) {
        chart.table->rows.push_back({{quantityCell(gpusOf(point)), moneyCell(point.cost(), chart.currency),
                                      quantityCell(point.waitHours, 1)}});
    }
    // With a cloud behind it, the wait is capped and the cost falls before it rises, so the cost is what to
    // plot.
    const bool hasCloud = study.rules.cloudAfterHours.has_value();
    const auto placeOf = [&](const QueuePoint& point) { return queueChartPlace(study, point); };
    chart.x = hasCloud ? ChartAxis{Tr::tr("GPUs in the cluster")}
                       : ChartAxis{Tr::tr("Cost of the cluster a month, at full power"), AxisFormat::Money};
    chart.y =
        hasCloud ? ChartAxis{Tr::tr("Cost a month, with the cloud"), AxisFormat::Money} : ChartAxis{waits};
    ChartSeries& line =
        chart.series.emplace_back(ChartSeries{.name = chart.y.title, .ink = Ink::category(0)});
    for (const QueuePoint& point : study.curve) {
        line.points << placeOf(point);
    }
    if (use.startWithinHours && !hasCloud) {
        chart.referenceLines.push_back({.value = *use.startWithinHours, .label = Tr::tr("Required")});
    }
    chart.marks.push_back({placeOf(marked), formatWait(marked.waitHours)});
    chart.marker = ChartMarker{placeOf(marked), Tr::tr("%1 GPUs").arg(formatNumber(gpusOf(marked)))};
    return chart;
}

QPointF queueChartPlace(const QueueStudy& study, const QueuePoint& point) {
    return study.rules.cloudAfterHours
               ? QPointF(point.nodes * study.source().gpusPerNode, point.cost().amount)
               : QPointF(point.cost().amount, point.waitHours);
}

} // namespace waterline
