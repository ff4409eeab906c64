#include "core/wording/inference_tables.h"

#include "core/analysis/token_costs.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/speed_error.h"
#include "core/wording/model_work_tables.h"
#include "core/wording/prediction_text.h"

namespace waterline {

namespace {

QString describeWorker(const WorkerLayout& layout) {
    if (layout.attentionGroups > 1) {
        return Tr::tr("experts over %1").arg(layout.expert);
    }
    return describeParallelism({.tensor = layout.tensor, .pipeline = layout.pipeline});
}

QString describeReplica(const ReplicaLayout& layout) {
    if (layout.prefillWorkers == 0) {
        return describeWorker(layout.decoding);
    }
    return Tr::tr("decoding: %1 × (%2); prefill: %3 × (%4)")
        .arg(formatNumber(layout.decodingWorkers), describeWorker(layout.decoding),
             formatNumber(layout.prefillWorkers), describeWorker(layout.prefill));
}

void addTokenRows(Table& table, const InferenceStudy& study) {
    using On = const InferenceSite&;
    const auto add = [&](const QString& label, const std::function<Cell(On)>& cellOf) {
        addSiteRow(table, study.sites, label, cellOf);
    };
    add(Tr::tr("Layout"), [](On site) { return describeReplica(site.plan->layout); });
    add(Tr::tr("Weights + KV cache on each GPU"), [](On site) {
        return Tr::tr("%1 + %2 of %3 GiB")
            .arg(gibibytesCell(site.plan->weightBytes).text, gibibytesCell(site.plan->cacheBytes).text,
                 formatNumber(site.node.gpu.memoryBytes / (1 << 30)));
    });
    add(Tr::tr("Requests in flight on a replica"),
        [](On site) { return numberCell(site.busiest.batch, site.busiest.batch < 10 ? 1 : 0); });
    add(Tr::tr("Time for each output token"),
        [](On site) { return durationCell(site.busiest.secondsPerOutputToken); });
}

} // namespace

QString inferenceAccuracy(const InferenceStudy& study) {
    if (!study.countsTokens()) {
        return Tr::tr("It is sized from your measured GPU-seconds. A GPU without a measured run is taken at "
                      "its typical speed, which is an estimate.");
    }
    const Accelerator gpu = referenceNode(study.evaluation->scenario).gpu;
    const Accuracy throughput = throughputAccuracyOf(study.setup, gpu);
    const Accuracy latency = tokenLatencyAccuracyOf(study.setup, gpu);
    return calibrationText(study.setup.corrections) + ' ' +
           Tr::tr("For such work without calibration, expect throughput to be off by %1 on average (nine in "
                  "ten by under %2), and time for a token by %3 (%4).")
               .arg(formatPercent(throughput.mean), formatPercent(throughput.nineInTen),
                    formatPercent(latency.mean), formatPercent(latency.nineInTen));
}

QStringList inferenceRemarks(const InferenceStudy& study) {
    QStringList remarks;
    for (const InferenceSite& site : study.sites) {
        if (!isWorthRemarks(*study.evaluation, site.supply)) {
            continue;
        }
        if (!site.problem.isEmpty()) {
            remarks << Tr::tr("%1: %2").arg(site.label, site.problem);
        } else if (site.plan && !site.plan->meetsFirstTokenTarget) {
            remarks << Tr::tr(
                           "%1 misses the assumed target for the first token. Enter your own to rule it out.")
                           .arg(site.node.gpu.name);
        }
        if (site.plan) {
            Accelerator gpu = site.node.gpu;
            gpu.hasMeasurements = !study.countsTokens() || hasServingMeasurements(gpu) ||
                                  study.setup.corrections.contains(gpu.name);
            remarks << hardwareRemarks(study.evaluation->scenario.supplies[site.supply], gpu);
        }
    }
    if (const int context = study.setup.model.contextTokens;
        context > 0 && study.tokensPerRequest() > context) {
        remarks << beyondContextText(study.tokensPerRequest(), context);
    }
    if (study.countsTokens() && !isLikePublishedRuns(study.setup)) {
        remarks << beyondPublishedRunsText();
    }
    remarks.removeDuplicates();
    return remarks;
}

Table inferenceSummaryTable(const InferenceStudy& study) {
    using On = const InferenceSite&;
    const Scenario& scenario = study.evaluation->scenario;
    Table table = siteTable(Tr::tr("The service on each offer"), study.sites);
    const auto add = [&](const QString& label, const std::function<Cell(On)>& cellOf,
                         RowStyle style = RowStyle::Plain) {
        addSiteRow(table, study.sites, label, cellOf, style);
    };
    add(Tr::tr("A replica"), [](On site) {
        return Cell(formatNumber(site.plan->gpus()) + " × " + site.node.gpu.name, site.plan->gpus());
    });
    if (study.countsTokens()) {
        addTokenRows(table, study);
    }
    add(study.countsTokens() ? Tr::tr("Time to the first token") : Tr::tr("Time to the answer"),
        [](On site) { return durationCell(site.busiest.secondsToFirstToken); });
    add(Tr::tr("Requests a second for a replica"),
        [](On site) { return numberCell(site.plan->requestsPerSecond, 2); });
    add(Tr::tr("Its likely error"), [&](On site) {
        return accuracyCell(predictionAccuracy(scenario, scenario.workloads[study.workload], site.node.gpu));
    });
    add(Tr::tr("Replicas, quietest to busiest hour"), [](On site) {
        return Tr::tr("%1 to %2")
            .arg(formatNumber(std::ranges::min(site.replicas)), formatNumber(site.peakReplicas()));
    });
    add(Tr::tr("Speed against today's GPU"),
        [&](On site) { return numberCell(study.reference.gpuHours() / site.gpuHours(), 2); });
    const auto addCost = [&](const QString& label, double requests) {
        add(
            label,
            [&](On site) {
                return busyCostCell(label, site.gpuHours() / site.requests * requests, site.gpuHourCost,
                                    scenario.currency);
            },
            RowStyle::Total);
    };
    addCost(Tr::tr("Cost of 1,000 requests"), 1000);
    if (study.countsTokens()) {
        addCost(Tr::tr("Cost of a million tokens"), 1e6 / study.tokensPerRequest());
    }
    table.note = Tr::tr("Times are means in the busiest hour, queueing included. Costs are for hardware kept "
                        "busy, with spare replicas; tokens count input and output.");
    return table;
}

Table tokenCostTable(const InferenceStudy& study) {
    const QString& currency = study.evaluation->scenario.currency;
    const std::optional<Money> api = apiTokenCost(study);
    Table table{
        .title = Tr::tr("The cheapest offer of each GPU"),
        .headers = {Tr::tr("GPU"), Tr::tr("Offer"), Tr::tr("Cost of a million tokens")},
        .note = Tr::tr("Costs are at the latency target, for replicas that always run at the planned load.")};
    table.textColumns = 2;
    if (api) {
        table.headers << Tr::tr("Beats the API from");
        table.note += ' ' + Tr::tr("The volume also counts quiet hours, spare replicas and idle hardware.");
    }
    for (const InferenceSite* site : cheapestSiteOfEachGpu(study)) {
        const std::optional<TokenCostPoint> point =
            tokenCostAt(study, *site, 1000 / study.service().targetMsPerToken);
        TableRow row{{site->node.gpu.name, site->label,
                      point ? Cell(formatPrice(point->cost, currency), point->cost.amount) : Cell("–")}};
        if (api) {
            const std::optional<double> volume = breakEvenTokensPerMonth(study, *site, *api);
            row.cells.push_back(volume ? Cell(Tr::tr("%1 tokens a month").arg(formatCompact(*volume)), volume)
                                       : Cell(Tr::tr("no volume")));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table inferenceOptionsTable(const InferenceStudy& study) {
    const double requests = horizonGpuHours(*study.evaluation, study.workload) * study.reference.requests /
                            study.reference.gpuHours();
    std::vector<OutputUnit> units{{Tr::tr("Cost of 1,000 requests"), requests / 1000}};
    if (study.countsTokens()) {
        units.push_back({Tr::tr("Cost of a million tokens"), requests * study.tokensPerRequest() / 1e6});
    }
    return unitCostsTable(*study.evaluation, study.workload, units);
}

} // namespace waterline
