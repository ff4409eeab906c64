#include "core/analysis/inference_study.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/performance/calibration.h"
#include "core/scenario/defaults.h"
#include "core/scenario/editing.h"
#include "core/scenario/labels.h"

namespace waterline {
namespace {

double millionTokensPerRequest(const ServingSetup& setup) {
    return (setup.inputTokens + setup.outputTokens) / 1e6;
}

} // namespace

InferenceStudy studyInference(const EvaluationPtr& evaluation, int workload) {
    const Scenario& scenario = evaluation->scenario;
    const Workload& work = scenario.workloads[workload];
    InferenceStudy study{evaluation, workload, servingSetupOf(scenario, work.inference)};
    study.reference = serveOn(study.setup, work, referenceNode(scenario));
    const ModelSizing& sizing = *evaluation->demand.workloads()[workload].sizing();
    for (const int index : hardwareSupplies(scenario)) {
        InferenceSite& site = study.sites.emplace_back(
            InferenceSite{.supply = index, .label = supplyLabel(scenario.supplies[index])});
        try {
            site.node = nodeOf(scenario, scenario.supplies[index]);
            static_cast<ServingOnNodes&>(site) = serveOn(study.setup, work, site.node);
        } catch (const InputError& error) {
            site.problem = error.message(); // an unknown GPU, which a supply with an entered speed may have
        }
        if (site.plan) {
            const double gpus = std::min(site.peakReplicas() * site.plan->tensor, 1e7);
            site.gpuHourCost = busyGpuHourCost(scenario, index, static_cast<int>(gpus),
                                               {sizing.storageGb, sizing.egressGbPerGpuHour});
        }
    }
    return study;
}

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
            gpu.hasMeasurements &=
                gpu.generation == Generation::Hopper || gpu.generation == Generation::Blackwell;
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
    using Site = const InferenceSite&;
    const QString& currency = study.evaluation->scenario.currency;
    Table table = siteTable(Tr::tr("The service on each supply"), study.sites);
    const auto add = [&](const QString& label, const std::function<Cell(Site)>& cellOf,
                         RowStyle style = RowStyle::Plain) {
        addSiteRow(table, study.sites, label, cellOf, style);
    };
    add(Tr::tr("A replica (tensor parallel)"), [](Site site) {
        return Cell(formatNumber(site.plan->tensor) + " × " + site.node.gpu.name, site.plan->tensor);
    });
    add(Tr::tr("Weights + KV cache on each GPU"), [](Site site) {
        return Tr::tr("%1 + %2 of %3 GiB")
            .arg(gibibytesCell(site.plan->weightBytes).text, gibibytesCell(site.plan->cacheBytes).text,
                 formatNumber(site.node.gpu.memoryBytes / (1 << 30)));
    });
    add(Tr::tr("Requests in flight on a replica"),
        [](Site site) { return numberCell(site.plan->point.batch); });
    add(Tr::tr("Requests a second for a replica"),
        [](Site site) { return numberCell(site.plan->requestsPerSecond, 2); });
    add(Tr::tr("Time for each output token"),
        [](Site site) { return durationCell(site.plan->point.secondsPerOutputToken); });
    add(Tr::tr("Time to the first token, roughly"),
        [](Site site) { return durationCell(site.plan->point.secondsToFirstToken); });
    add(Tr::tr("Replicas, quietest to busiest hour"), [](Site site) {
        return Tr::tr("%1 to %2")
            .arg(formatNumber(std::ranges::min(site.replicas)), formatNumber(site.peakReplicas()));
    });
    add(Tr::tr("Speed against the reference GPU"),
        [&](Site site) { return numberCell(study.reference.gpuHours() / site.gpuHours(), 2); });
    const auto addCost = [&](const QString& label, double requests) {
        add(
            label,
            [&](Site site) {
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

int ensureHostedApi(Scenario& scenario) {
    if (const Supply* api = scenario.firstSupply(SupplyKind::Api)) {
        return scenario.supplyIndex(api->name);
    }
    Option option = blankOption(freeOptionId(scenario, "hosted-api"));
    option.hostedApi = freeSupplyName(scenario, "api");
    if (const Supply* cloud = scenario.firstSupply(SupplyKind::Cloud)) {
        option.overflow = cloud->name;
        QStringList commitments;
        for (const Supply& supply : scenario.supplies) {
            if (supply.kind == SupplyKind::Committed && supply.cloud == cloud->name) {
                commitments << supply.name;
            }
        }
        option.planFrom = commitments.isEmpty() ? std::nullopt : std::optional(commitments);
    }
    scenario.supplies.push_back(blankSupply(SupplyKind::Api, option.hostedApi));
    scenario.options.push_back(option);
    fillDefaults(scenario);
    return static_cast<int>(scenario.supplies.size()) - 1;
}

void removeHostedApi(Scenario& scenario) {
    const Supply* api = scenario.firstSupply(SupplyKind::Api);
    if (api == nullptr) {
        return;
    }
    for (int option = static_cast<int>(scenario.options.size()) - 1; option >= 0; --option) {
        if (scenario.options[option].hostedApi == api->name) {
            removeOption(scenario, option);
        }
    }
    removeSupply(scenario, scenario.supplyIndex(api->name));
}

} // namespace waterline
