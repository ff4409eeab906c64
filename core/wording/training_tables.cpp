#include "core/wording/training_tables.h"

#include "core/analysis/training_study.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/wording/model_work_tables.h"
#include "core/wording/prediction_text.h"

namespace waterline {
namespace {

/// Builds a table whose cells each follow from one site's run.
struct RunRows {
    const TrainingStudy& study;
    Table table;

    RunRows(const TrainingStudy& of, const QString& title) : study(of), table(siteTable(title, of.sites)) {}

    void add(const QString& label, const std::function<Cell(const TrainingRun&)>& cellOf,
             RowStyle style = RowStyle::Plain) {
        addSiteRow(
            table, study.sites, label, [&](const TrainingSite& site) { return cellOf(*site.run); }, style);
    }
};

Cell runShareCell(double fraction) {
    return {formatPercent(fraction, 1), fraction};
}

} // namespace

QString describeFabric(const Fabric& fabric) {
    return fabric.measuredBusGbPerSecond > 0
               ? Tr::tr("%1, %2 GB/s measured")
                     .arg(transportLabel(fabric.transport),
                          formatSignificant(fabric.measuredBusGbPerSecond, 3))
               : Tr::tr("%1, %2 Gb/s")
                     .arg(transportLabel(fabric.transport), formatNumber(fabric.gbpsPerNode));
}

Table trainingSummaryTable(const TrainingStudy& study) {
    using Run = const TrainingRun&;

    const QString& currency = study.evaluation->scenario.currency;
    RunRows rows(study, Tr::tr("A run on each offer"));
    rows.add(Tr::tr("GPUs"), [](Run run) {
        return Cell(formatNumber(run.cluster.gpus) + " × " + run.cluster.gpu.name, run.cluster.gpus);
    });
    rows.add(Tr::tr("Fabric"), [](Run run) { return describeFabric(run.cluster.fabric); });
    rows.add(Tr::tr("Step"), [](Run run) { return durationCell(run.plan.step.seconds()); });
    rows.add(Tr::tr("MFU"), [](Run run) { return runShareCell(run.plan.mfu); });
    rows.add(Tr::tr("Goodput"), [](Run run) { return runShareCell(run.goodput()); });
    rows.add(Tr::tr("Time for a run"), [](Run run) { return durationCell(run.seconds()); });
    rows.add(Tr::tr("Likely range"), [&study](Run run) {
        const double error = stepAccuracyOf(study.task.setup, run.cluster.gpu).nineInTen;
        return Tr::tr("%1 to %2")
            .arg(formatDuration(run.seconds() / (1 + error)), formatDuration(run.seconds() / (1 - error)));
    });
    rows.add(Tr::tr("GPU-hours"),
             [](Run run) { return numberCell(run.gpuHours(), run.gpuHours() < 100 ? 1 : 0); });
    rows.add(Tr::tr("Speed against today's GPU"),
             [&](Run run) { return numberCell(study.reference.gpuHours() / run.gpuHours(), 2); });
    addSiteRow(
        rows.table, study.sites, Tr::tr("Cost of a run, hardware kept busy"),
        [&](const TrainingSite& site) {
            return busyCostCell(Tr::tr("Cost of a run"), site.run->gpuHours(), site.gpuHourCost, currency);
        },
        RowStyle::Total);
    rows.table.note = Tr::tr("MFU is useful arithmetic over the GPUs' BF16 rate. Goodput is the share of "
                             "time left by checkpoints and failures.");
    return rows.table;
}

Table trainingLayoutTable(const TrainingStudy& study) {
    RunRows rows(study, Tr::tr("The fastest layout that fits"));
    const auto add = [&](const QString& label, int Layout::* size) {
        rows.add(label, [size](const TrainingRun& run) { return numberCell(run.plan.layout.*size); });
    };
    add(Tr::tr("Tensor parallel"), &Layout::tensor);
    add(Tr::tr("Context parallel"), &Layout::context);
    add(Tr::tr("Pipeline stages"), &Layout::pipeline);
    add(Tr::tr("Chunks in each stage"), &Layout::interleave);
    add(Tr::tr("Data parallel"), &Layout::data);
    if (study.task.setup.model.experts > 1) {
        add(Tr::tr("Expert parallel"), &Layout::expert);
    }
    add(Tr::tr("Micro-batch"), &Layout::microBatch);
    rows.add(Tr::tr("Gradient accumulation"),
             [](const TrainingRun& run) { return numberCell(run.plan.layout.microBatches); });
    rows.add(Tr::tr("Global batch"),
             [](const TrainingRun& run) { return numberCell(run.plan.layout.batchSequences()); });
    rows.add(Tr::tr("Sharding"),
             [](const TrainingRun& run) { return shardingLabel(run.plan.layout.sharding); });
    rows.add(Tr::tr("Recomputation"),
             [](const TrainingRun& run) { return recomputeLabel(run.plan.layout.recompute); });
    return rows.table;
}

Table stepPartsTable(const TrainingStudy& study) {
    RunRows rows(study, Tr::tr("A step's time by part"));
    for (size_t part = 0; part < stepPartCount; ++part) {
        rows.add(stepPartLabel(static_cast<StepPart>(part)),
                 [part](const TrainingRun& run) { return durationCell(run.plan.step.parts[part]); });
    }
    rows.add(
        Tr::tr("Step"), [](const TrainingRun& run) { return durationCell(run.plan.step.seconds()); },
        RowStyle::Total);
    rows.add(Tr::tr("Tokens a second"),
             [](const TrainingRun& run) { return numberCell(run.plan.tokensPerSecond); });
    rows.table.note = Tr::tr("Traffic counts only as far as compute does not hide it.");
    return rows.table;
}

Table trainingMemoryTable(const TrainingStudy& study) {
    RunRows rows(study, Tr::tr("Memory on each GPU (GiB)"));
    const auto add = [&](const QString& label, double TrainingMemory::* part) {
        rows.add(label, [part](const TrainingRun& run) { return gibibytesCell(run.plan.memory.*part); });
    };
    add(Tr::tr("Weights"), &TrainingMemory::weights);
    add(Tr::tr("Gradients"), &TrainingMemory::gradients);
    add(Tr::tr("Optimizer state"), &TrainingMemory::optimizer);
    add(Tr::tr("Activations"), &TrainingMemory::activations);
    add(Tr::tr("Runtime and buffers"), &TrainingMemory::reserve);
    rows.add(
        Tr::tr("Total"), [](const TrainingRun& run) { return gibibytesCell(run.plan.memory.total()); },
        RowStyle::Total);
    rows.add(Tr::tr("Available"),
             [](const TrainingRun& run) { return gibibytesCell(run.cluster.gpu.memoryBytes); });
    return rows.table;
}

Table trainingRunTable(const TrainingStudy& study) {
    using Run = const TrainingRun&;
    RunRows rows(study, Tr::tr("Checkpoints and failures"));
    rows.add(Tr::tr("Steps"), [](Run run) { return durationCell(run.stepping); });
    rows.add(Tr::tr("Writing checkpoints"), [](Run run) { return durationCell(run.checkpointing); });
    rows.add(Tr::tr("Lost work and restarts"), [](Run run) { return durationCell(run.recovering); });
    rows.add(Tr::tr("Time for a run"), [](Run run) { return durationCell(run.seconds()); }, RowStyle::Total);
    rows.add(Tr::tr("Expected failures"), [](Run run) { return numberCell(run.failures, 1); });
    rows.add(Tr::tr("Time between checkpoints"),
             [](Run run) { return durationCell(run.checkpointInterval); });
    rows.add(Tr::tr("A checkpoint (GB)"), [](Run run) { return numberCell(run.checkpointBytes / 1e9, 1); });
    rows.add(Tr::tr("Storage, with the data (GB)"),
             [&](Run run) { return numberCell(trainingStorageGb(study.job(), run)); });
    rows.add(Tr::tr("Egress (GB)"), [&](Run) { return numberCell(study.job().egressGbPerRun); });
    return rows.table;
}

Table trainingOptionsTable(const TrainingStudy& study) {
    const double runs = horizonGpuHours(*study.evaluation, study.workload) / study.reference.gpuHours();
    return unitCostsTable(*study.evaluation, study.workload, {{Tr::tr("Cost of a run"), runs}});
}

QString trainingFinding(const TrainingStudy& study) {
    const TrainingSite* site = study.cheapestSite();
    if (site == nullptr) {
        return Tr::tr("No offer can run this job as it stands.");
    }
    return Tr::tr("With the hardware kept busy, a run costs least on %1: %2, in %3 on %4 GPUs.")
        .arg(site->label, formatCompactMoney(site->runCost(), study.evaluation->scenario.currency),
             formatDuration(site->run->seconds()), formatNumber(site->run->cluster.gpus));
}

QString trainingAccuracy(const TrainingStudy& study) {
    const Accuracy accuracy = stepAccuracyOf(study.task.setup, study.reference.cluster.gpu);
    return calibrationText(study.task.setup.corrections) + ' ' +
           Tr::tr("For such work on today's GPU, expect step times to be off by %1 on average, and nine in "
                  "ten by under %2.")
               .arg(formatPercent(accuracy.mean), formatPercent(accuracy.nineInTen));
}

QStringList trainingRemarks(const TrainingStudy& study) {
    QStringList remarks;
    for (const TrainingSite& site : study.sites) {
        if (!isWorthRemarks(*study.evaluation, site.supply)) {
            continue;
        }
        if (!site.problem.isEmpty()) {
            remarks << Tr::tr("%1: %2").arg(site.label, site.problem);
        } else if (site.run->days() > study.job().deadlineDays) {
            remarks << Tr::tr("%1: with this number of nodes, a run misses the deadline.").arg(site.label);
        }
        if (site.run) {
            remarks << hardwareRemarks(study.evaluation->scenario.supplies[site.supply], site.node.gpu);
        }
    }
    if (!isLikePublishedRuns(study.task.setup)) {
        remarks << beyondPublishedRunsText();
    }
    remarks.removeDuplicates();
    return remarks;
}

} // namespace waterline
