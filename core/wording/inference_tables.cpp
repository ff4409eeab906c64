#include "core/wording/inference_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/model_work_setup.h"
#include "core/performance/calibration.h"
#include "core/wording/model_work_tables.h"

namespace waterline {

namespace {
double millionTokensPerRequest(const ServingSetup& setup) {
    return (setup.inputTokens + setup.outputTokens) / 1e6;
}

} // namespace

QString inferenceAccuracy(const InferenceStudy& study) {
    const QString state = isCalibrated(study.service())
                              ? Tr::tr("Calibrated on your measured run (time × %1).")
                                    .arg(formatNumber(study.setup.calibration, 2))
                              : Tr::tr("Not calibrated.");
    return state + ' ' +
           Tr::tr("On published runs without calibration, predicted throughput was off by %1 on average "
                  "(nine in ten by under %2), and time for a token by %3 (%4).")
               .arg(formatPercent(throughputAccuracy.mean), formatPercent(throughputAccuracy.nineInTen),
                    formatPercent(tokenLatencyAccuracy.mean), formatPercent(tokenLatencyAccuracy.nineInTen));
}

QStringList inferenceRemarks(const InferenceStudy& study) {
    QStringList remarks;
    for (const InferenceSite& site : study.sites) {
        if (!site.problem.isEmpty()) {
            remarks << Tr::tr("%1: %2").arg(site.label, site.problem);
        }
        if (site.plan) {
            Accelerator gpu = site.node.gpu;
            gpu.hasMeasurements = hasServingMeasurements(gpu);
            remarks << hardwareRemarks(study.evaluation->scenario.supplies[site.supply], gpu);
        }
    }
    if (study.setup.model.experts > 1) {
        remarks << Tr::tr("No published run with experts or LoRA was used, so these figures are estimates.");
    }
    remarks.removeDuplicates();
    return remarks;
}

Table inferenceSummaryTable(const InferenceStudy& study) {
    using On = const InferenceSite&;
    const QString& currency = study.evaluation->scenario.currency;
    Table table = siteTable(Tr::tr("The service on each offer"), study.sites);
    const auto add = [&](const QString& label, const std::function<Cell(On)>& cellOf,
                         RowStyle style = RowStyle::Plain) {
        addSiteRow(table, study.sites, label, cellOf, style);
    };
    add(Tr::tr("A replica (tensor parallel)"), [](On site) {
        return Cell(formatNumber(site.plan->tensor) + " × " + site.node.gpu.name, site.plan->tensor);
    });
    add(Tr::tr("Weights + KV cache on each GPU"), [](On site) {
        return Tr::tr("%1 + %2 of %3 GiB")
            .arg(gibibytesCell(site.plan->weightBytes).text, gibibytesCell(site.plan->cacheBytes).text,
                 formatNumber(site.node.gpu.memoryBytes / (1 << 30)));
    });
    add(Tr::tr("Requests in flight on a replica"),
        [](On site) { return numberCell(site.plan->point.batch); });
    add(Tr::tr("Requests a second for a replica"),
        [](On site) { return numberCell(site.plan->requestsPerSecond, 2); });
    add(Tr::tr("Time for each output token"),
        [](On site) { return durationCell(site.plan->point.secondsPerOutputToken); });
    add(Tr::tr("Time to the first token, roughly"),
        [](On site) { return durationCell(site.plan->point.secondsToFirstToken); });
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
                                    currency);
            },
            RowStyle::Total);
    };
    addCost(Tr::tr("Cost of 1,000 requests"), 1000);
    addCost(Tr::tr("Cost of a million tokens"), 1 / millionTokensPerRequest(study.setup));
    table.note = Tr::tr("Latency is that of a full replica. Costs are for hardware kept busy, with spare "
                        "replicas; tokens count input and output.");
    return table;
}

Table inferenceOptionsTable(const InferenceStudy& study) {
    const double requests = horizonGpuHours(*study.evaluation, study.workload) * study.reference.requests /
                            study.reference.gpuHours();
    return unitCostsTable(
        *study.evaluation, study.workload,
        {{Tr::tr("Cost of 1,000 requests"), requests / 1000},
         {Tr::tr("Cost of a million tokens"), requests * millionTokensPerRequest(study.setup)}});
}

} // namespace waterline
