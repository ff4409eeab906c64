#include "ui/figures/performance_charts.h"

#include "core/analysis/token_costs.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/wording/inference_tables.h"
#include "core/wording/training_tables.h"

namespace waterline {

ChartDescription stepPartsChart(const TrainingStudy& study) {
    ChartDescription chart{.title = Tr::tr("A step's time by part"),
                           .finding = trainingFinding(study),
                           .x = {.format = AxisFormat::Category},
                           .y = {.title = Tr::tr("Seconds")},
                           .horizontal = true,
                           .table = stepPartsTable(study)};
    std::vector<const TrainingRun*> runs;
    for (const TrainingSite& site : study.sites) {
        if (site.run) {
            runs.push_back(&*site.run);
            chart.x.categories << Tr::tr("%1 (%2)").arg(site.label,
                                                        Tr::tr("%n GPU(s)", nullptr, site.run->cluster.gpus));
        }
    }
    for (size_t part = 0; part < stepPartCount; ++part) {
        ChartSeries series{.name = stepPartLabel(static_cast<StepPart>(part)),
                           .kind = SeriesKind::Bars,
                           .ink = Ink::category(static_cast<int>(part)),
                           .stacked = true};
        bool isVisible = false;
        for (const TrainingRun* run : runs) {
            series.points << QPointF(static_cast<double>(series.points.size()), run->plan.step.parts[part]);
            isVisible |= run->plan.step.parts[part] > 1e-3 * run->plan.step.seconds();
        }
        if (isVisible) {
            chart.series.push_back(series);
        }
    }
    return chart;
}

ScalingCharts scalingCharts(const TrainingStudy& study) {
    const ChartAxis size{.title = Tr::tr("GPUs"), .logarithmic = true};
    ScalingCharts charts{{.title = Tr::tr("MFU by cluster size"),
                          .x = size,
                          .y = {.title = Tr::tr("MFU"), .format = AxisFormat::Percent}},
                         {.title = Tr::tr("Cost of a run by cluster size"),
                          .currency = study.evaluation->scenario.currency,
                          .x = size,
                          .y = {.title = Tr::tr("Cost of a run"), .format = AxisFormat::Money}}};
    for (int place = 0; place < std::ssize(study.sites); ++place) {
        const TrainingSite& site = study.sites[place];
        const std::vector<TrainingSite> points = scaleTraining(study, site);
        if (points.empty()) {
            continue;
        }
        ChartSeries mfu{.name = site.label, .ink = Ink::category(place)};
        ChartSeries cost = mfu;
        for (const TrainingSite& point : points) {
            mfu.points << QPointF(point.run->cluster.gpus, point.run->plan.mfu);
            cost.points << QPointF(point.run->cluster.gpus, point.runCost().amount);
        }
        charts.mfu.series.push_back(mfu);
        charts.cost.series.push_back(cost);
        charts.mfu.marks.push_back({QPointF(site.run->cluster.gpus, site.run->plan.mfu),
                                    formatPercent(site.run->plan.mfu), mfu.ink});
        charts.cost.marks.push_back({QPointF(site.run->cluster.gpus, site.runCost().amount),
                                     formatDuration(site.run->seconds()), mfu.ink});
        if (&site == study.cheapestSite()) {
            const TrainingSite& largest = points.back();
            const QString gpus = formatNumber(largest.run->cluster.gpus);
            charts.mfu.finding = Tr::tr("%1: MFU is %2 on %3 GPUs")
                                     .arg(site.label, formatPercent(largest.run->plan.mfu), gpus);
            charts.cost.finding =
                Tr::tr("%1: %2 on %3 GPUs").arg(site.label, formatDuration(largest.run->seconds()), gpus);
        }
    }
    return charts;
}

ChartDescription replicasChart(const InferenceStudy& study) {
    ChartDescription chart{
        .title = Tr::tr("Replicas through a week"),
        .x = {.title = Tr::tr("Hours from Monday midnight"), .minimum = 0, .maximum = hoursInTrafficWeek},
        .y = {.title = Tr::tr("Replicas")}};
    const QList<double> requests = weeklyRequests(study.evaluation->scenario.workloads[study.workload]);
    chart.finding = Tr::tr("Traffic runs from %1 to %2 requests a second")
                        .arg(formatSignificant(std::ranges::min(requests), 3),
                             formatSignificant(std::ranges::max(requests), 3));
    for (int place = 0; place < std::ssize(study.sites); ++place) {
        const InferenceSite& site = study.sites[place];
        if (site.plan) {
            ChartSeries& series =
                chart.series.emplace_back(ChartSeries{site.label, SeriesKind::Steps, Ink::category(place)});
            for (int hour = 0; hour <= hoursInTrafficWeek; ++hour) {
                series.points << QPointF(hour, site.replicas[std::min(hour, hoursInTrafficWeek - 1)]);
            }
        }
    }
    return chart;
}

ChartDescription latencyChart(const InferenceStudy& study) {
    ChartDescription chart{
        .title = Tr::tr("Latency by throughput"),
        .finding = Tr::tr("A fuller replica is cheaper, and slower for each user"),
        .x = {.title = Tr::tr("Output tokens a second for each GPU"), .minimum = 0},
        .y = {.title = Tr::tr("ms a token")},
        .referenceLines = {{.value = study.service().targetMsPerToken, .label = Tr::tr("Latency target")}}};
    for (int place = 0; place < std::ssize(study.sites); ++place) {
        const InferenceSite& site = study.sites[place];
        if (!site.plan) {
            continue;
        }
        const Replica replica(study.setup, site.node, site.plan->layout);
        const auto position = [&](const ServingPoint& point) {
            return QPointF(point.outputTokensPerSecond / site.plan->gpus(),
                           point.secondsPerOutputToken * 1000);
        };
        ChartSeries& series =
            chart.series.emplace_back(ChartSeries{site.label, SeriesKind::Line, Ink::category(place)});
        const double most = std::max(std::min(replica.fullestBatch(), 2 * site.plan->point.batch), 1.0);
        constexpr int steps = 24;
        for (int step = 0; step <= steps; ++step) {
            series.points << position(replica.underTraffic(std::pow(most, 1.0 * step / steps)));
        }
        chart.marks.push_back(
            {position(site.plan->point), formatDuration(site.plan->point.secondsPerOutputToken), series.ink});
    }
    return chart;
}

ChartDescription costBySpeedChart(const InferenceStudy& study) {
    const QString& currency = study.evaluation->scenario.currency;
    ChartDescription chart{
        .title = Tr::tr("Cost by speed"),
        .finding = Tr::tr("Faster answers cost more for each token"),
        .currency = currency,
        .x = {.title = Tr::tr("Output tokens a second for each user"), .minimum = 0},
        .y = {.title = Tr::tr("Cost of a million tokens"), .format = AxisFormat::Money, .logarithmic = true},
        .referenceLines = {{ReferenceLine::On::X, 1000 / study.service().targetMsPerToken,
                            Tr::tr("Latency target")}},
        .table = tokenCostTable(study)};
    const std::optional<Money> api = apiTokenCost(study);
    if (api && *api > Money()) {
        chart.referenceLines.push_back(
            {.value = api->amount,
             .label = Tr::tr("%1: %2").arg(Tr::tr("Hosted API"), formatPrice(*api, currency))});
        chart.finding = Tr::tr("At this latency target, the API is cheaper at any volume");
    }
    double leastVolume = HUGE_VAL;
    for (const InferenceSite* site : cheapestSiteOfEachGpu(study)) {
        const Cell& volume = chart.table->rows[chart.series.size()].cells.back();
        if (api && volume.value && *volume.value < leastVolume) {
            leastVolume = *volume.value;
            chart.finding =
                Tr::tr("Hosting on %1 beats the API from %2").arg(site->node.gpu.name, volume.text);
        }
        ChartSeries series{site->node.gpu.name, SeriesKind::Line,
                           Ink::category(static_cast<int>(chart.series.size()))};
        for (const TokenCostPoint& point : tokenCostCurve(study, *site)) {
            series.points << QPointF(point.tokensPerSecond, point.cost.amount);
        }
        chart.series.push_back(series);
    }
    return chart;
}

ChartDescription tokenCostChart(const InferenceStudy& study) {
    const QString title =
        study.countsTokens() ? Tr::tr("Cost of a million tokens") : Tr::tr("Cost of 1,000 requests");
    ChartDescription chart{.title = title,
                           .currency = study.evaluation->scenario.currency,
                           .x = {.format = AxisFormat::Category},
                           .y = {.title = title, .format = AxisFormat::Money},
                           .horizontal = true,
                           .table = inferenceOptionsTable(study)};
    double least = HUGE_VAL;
    for (int option = 0; option < std::ssize(chart.table->rows); ++option) {
        const QString& label = chart.table->rows[option].cells.front().text;
        const Cell& cost = chart.table->rows[option].cells.back();
        if (!cost.value) {
            continue;
        }
        chart.series.push_back(
            {.name = label,
             .kind = SeriesKind::FloatingBars,
             .ink = Ink::option(option),
             .points = {QPointF(static_cast<double>(chart.x.categories.size()), *cost.value)},
             .bases = {0},
             .labels = {cost.text}});
        chart.x.categories << label;
        if (*cost.value < least) {
            least = *cost.value;
            chart.finding =
                (study.countsTokens()
                     ? Tr::tr("Before tax and discounting, a million tokens cost least with “%1”: %2")
                     : Tr::tr("Before tax and discounting, 1,000 requests cost least with “%1”: %2"))
                    .arg(label, cost.text);
        }
    }
    return chart;
}

} // namespace waterline
