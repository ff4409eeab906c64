#include "core/io/measurements/run_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/measurements/run_cells.h"
#include "core/performance/serving_plan.h"
#include "core/performance/training_run.h"

#include <QVersionNumber>

#include <cmath>
#include <numeric>

namespace waterline {
namespace {

void warnOnce(QStringList& warnings, const QString& warning) {
    if (warnings.size() < 20 && !warnings.contains(warning)) {
        warnings << warning;
    }
}

Software softwareNamed(const QString& stack, QStringList& warnings) {
    if (stack.isEmpty() || stack == "megatron-core" || stack == "nemo" || stack == "primus-megatron") {
        return softwareOf(Stack::MegatronCore);
    }
    if (stack == "megatron-legacy") {
        return softwareOf(Stack::MegatronLegacy);
    }
    if (stack == "llm-foundry") {
        return softwareOf(Stack::LlmFoundry);
    }
    if (stack == "torchtitan" || stack == "fms-fsdp") {
        return softwareOf(Stack::Torchtitan);
    }
    if (stack == "nemo-automodel") {
        Software software = softwareOf(Stack::Torchtitan);
        software.attention = AttentionKernel::Cudnn;
        return software;
    }
    if (stack == "hf-fsdp") {
        return softwareOf(Stack::HuggingFace);
    }
    if (stack != "meta-internal") {
        warnOnce(warnings,
                 Tr::tr("The stack “%1” is not known, so it is taken as Megatron Core without its tuning.")
                     .arg(stack));
    }
    return {.overlapsTensorTraffic = false, .keepsRanksInStep = false};
}

Software softwareInRow(RunCells& cells, QStringList& warnings) {
    Software software = softwareNamed(cells.word("stack").replace('_', '-'), warnings);
    const QString features = cells.word("features");
    software.fusesOperations =
        (software.fusesOperations || features.contains("compile")) && !features.contains("eager");
    software.hasSequenceParallel |= features.contains("sequence-parallel");
    software.overlapsTensorTraffic |= features.contains("async-tp");
    software.scalesBlocks =
        cells.word("precision_recipe").contains("mx") || cells.word("precision") == "mxfp8";
    // NVIDIA numbers its containers by year and month.
    const QVersionNumber release =
        QVersionNumber::fromString(cells.word("version").remove('v').replace(',', '.'));
    software.fusesExperts &= release.majorVersion() < 20 || release >= QVersionNumber(26, 6);
    return software;
}

Cluster clusterInRow(RunCells& cells) {
    Cluster cluster{.gpu = acceleratorNamed(*builtInCatalog(), cells.text("gpu")),
                    .gpus = cells.requiredCount("gpus"),
                    .gpusPerNode = cells.count("gpus_per_node").value_or(8)};
    // One card for each GPU, of the rate that its reference design has.
    const double usualGbps =
        (cluster.gpu.generation == Generation::Ampere ? 200.0 : 400.0) * cluster.gpusPerNode;
    const Transport transport = transportNamed(cells.text("net_type"));
    cluster.fabric = plainFabric(
        transport, cells.positive("net_gbps_node").value_or(transport == Transport::Tcp ? 100 : usualGbps));
    cluster.fabric.measuredBusGbPerSecond = cells.positive("measured_busbw_gb_s").value_or(0);
    return cluster;
}

int usualInterleave(const Software& software, const QString& features) {
    if (!software.overlapsDataTraffic || (features.contains("1f1b") && !features.contains("interleaved"))) {
        return 1;
    }
    return software.isMegatron ? 4 : 2;
}

Layout layoutInRow(RunCells& cells, const TrainingSetup& setup, int gpus) {
    const Software& software = setup.software;
    Layout layout{.tensor = cells.count("tp").value_or(1),
                  .context = cells.count("cp").value_or(1),
                  .pipeline = cells.count("pp").value_or(1)};
    layout.data =
        cells.count("dp").value_or(std::max(gpus / layout.tensor / layout.context / layout.pipeline, 1));
    layout.expert = cells.count("ep").value_or(
        cells.count("expert_parallel").value_or(std::gcd(setup.model.experts, layout.data)));
    // An expert is divided like the other matrices unless the GPUs are needed to spread the experts.
    layout.expertTensor =
        cells.count("expert_tp").value_or(qint64{layout.context} * layout.data % layout.expert == 0 ? 0 : 1);
    layout.interleave = cells.count("interleave")
                            .value_or(std::clamp((setup.model.layers + 2) / layout.pipeline, 1,
                                                 usualInterleave(software, cells.word("features"))));
    // PyTorch cuts a batch into one micro-batch for each stage, and does not accumulate without a pipeline.
    layout.microBatch = cells.count("mbs").value_or(
        software.isMegatron ? 1 : std::max(setup.batchSequences / layout.data / layout.pipeline, 1));
    layout.microBatches = 1.0 * setup.batchSequences / layout.data / layout.microBatch;

    const Sharding megatronSharding = software.overlapsDataTraffic ? Sharding::Optimizer : Sharding::None;
    layout.sharding =
        cells.choice<Sharding>("zero", {{"", software.isMegatron ? megatronSharding : Sharding::Full},
                                        {"0", Sharding::None},
                                        {"1", Sharding::Optimizer},
                                        {"2", Sharding::Gradients},
                                        {"3", Sharding::Full},
                                        {"fsdp", Sharding::Full},
                                        {"hsdp", Sharding::Hybrid}});
    layout.recompute = cells.choice<Recompute>("recompute", {{"", Recompute::None},
                                                             {"none", Recompute::None},
                                                             {"selective", Recompute::Selective},
                                                             {"partial", Recompute::Half},
                                                             {"full", Recompute::Full}});
    checkLayout(layout, setup.model, gpus);
    return layout;
}

/// The step's length is then arbitrary, but the tokens a second hardly depend on it.
int assumedBatch(RunCells& cells, QStringList& warnings) {
    constexpr double microBatchesForEachStage = 8;
    warnOnce(warnings,
             Tr::tr("Some runs have no global batch, so eight micro-batches for each stage are assumed."));
    const double replicas =
        1.0 * cells.requiredCount("gpus") / cells.count("tp").value_or(1) / cells.count("cp").value_or(1);
    return static_cast<int>(
        std::clamp(microBatchesForEachStage * replicas * cells.count("mbs").value_or(1), 1.0, 1e8));
}

TrainingSetup trainingSetupInRow(RunCells& cells, QStringList& warnings) {
    const std::optional<int> batch = cells.count("gbs");
    const QString routing = cells.word("routing");
    return {.model = cells.shape(),
            .method = cells.choice<TrainingMethod>("method", {{"", TrainingMethod::PreTraining},
                                                              {"pretrain", TrainingMethod::PreTraining},
                                                              {"sft", TrainingMethod::FineTuning},
                                                              {"lora", TrainingMethod::Lora}}),
            .sequenceTokens = cells.requiredCount("seq"),
            .batchSequences = batch ? *batch : assumedBatch(cells, warnings),
            .precision = cells.precision(),
            .software = softwareInRow(cells, warnings),
            .hasEvenRouting = routing.isEmpty() || routing.startsWith("force") || routing == "token-drop"};
}

Engine engineInRow(RunCells& cells, QStringList& warnings) {
    const QString name = cells.word("engine");
    // ATOM is to AMD's GPUs what TensorRT-LLM is to NVIDIA's.
    if (name.isEmpty() || name.contains("trt") || name.contains("tensorrt") || name.endsWith("atom")) {
        return Engine::TensorRt;
    }
    if (!name.endsWith("sglang") && !name.endsWith("vllm")) {
        warnOnce(warnings, Tr::tr("The engine “%1” is not known, so it is taken as vLLM.").arg(name));
    }
    return name.endsWith("sglang") ? Engine::Sglang : Engine::Vllm;
}

ServingSetup servingSetupInRow(RunCells& cells, QStringList& warnings) {
    const auto length = [&](const char* mean, const char* nominal) {
        const std::optional<double> given = cells.positive(mean);
        return given ? std::clamp(*given, 1.0, 1e8) : cells.requiredCount(nominal);
    };
    return {.model = cells.shape(),
            .precision = cells.precision(),
            .engine = engineInRow(cells, warnings),
            .inputTokens = length("mean_input_tokens", "input_tokens"),
            .outputTokens = length("mean_output_tokens", "output_tokens"),
            .speculates = cells.flag("speculative"),
            .lengthsVary =
                length("mean_output_tokens", "output_tokens") != cells.requiredCount("output_tokens")};
}

int workersOn(int gpus, double gpusOfWorker) {
    if (std::fmod(gpus, gpusOfWorker) != 0) {
        throw InputError(
            Tr::tr("%1 GPUs cannot be divided into equal workers as the run's layout asks.").arg(gpus));
    }
    return static_cast<int>(gpus / gpusOfWorker);
}

ReplicaLayout replicaInRow(RunCells& cells, const ModelShape& model) {
    constexpr int mostGpusInStage = 4096;
    const auto worker = [&](int tensor, int stages, const char* expert, const char* groups) {
        if (tensor > mostGpusInStage || stages > mostGpusInStage) {
            throw InputError(Tr::tr("A worker may have up to %1 stages, each of as many GPUs.")
                                 .arg(formatNumber(mostGpusInStage)));
        }
        return WorkerLayout{tensor, stages, model.hasExperts() ? cells.count(expert).value_or(1) : 1,
                            cells.count(groups).value_or(1)};
    };
    ReplicaLayout layout{worker(cells.count("tp").value_or(1), cells.count("pp").value_or(1),
                                "expert_parallel", "attention_dp")};
    const bool isSeparate = cells.flag("disaggregated");
    const int gpus = isSeparate ? cells.requiredCount("decode_gpus")
                                : cells.count("gpus").value_or(layout.decoding.gpus());
    layout.decodingWorkers = workersOn(gpus, layout.decoding.gpus());
    if (isSeparate) {
        layout.prefillWorkers = cells.count("prefill_workers").value_or(1);
        layout.prefill = worker(workersOn(cells.requiredCount("prefill_gpus"), layout.prefillWorkers), 1,
                                "prefill_expert_parallel", "prefill_attention_dp");
    }
    return layout;
}

/// A saturated run that does not say how its experts lie is taken to have been tuned.
void spreadExpertsIfFaster(RunCells& cells, InferenceRow& row) {
    const int gpus = row.layout.decoding.tensor;
    if (row.concurrency || row.setup.model.experts % gpus != 0 || cells.count("expert_parallel") ||
        cells.count("attention_dp")) {
        return;
    }
    InferenceRow spread = row;
    spread.layout.decoding.expert = spread.layout.decoding.attentionGroups = gpus;
    if (Replica(row.setup, row.node, spread.layout).mostRequests() >= 1 &&
        spread.predicted().outputTokensPerSecond > row.predicted().outputTokensPerSecond) {
        row = spread;
    }
}

/// Only what no setting of an engine can hold is refused: the run may have left the runtime less room.
void checkRunFits(const InferenceRow& row) {
    const Replica replica(row.setup, row.node, row.layout);
    if (replica.weightBytes() + replica.cacheBytesPerRequest() > row.node.gpu.memoryBytes) {
        throw InputError(explainMisfit(row.setup, row.node.gpu, row.layout.decoding));
    }
}

void readServingMeasurements(RunCells& cells, InferenceRow& row) {
    const ServingSetup& setup = row.setup;
    row.measuredTokensPerSecond = cells.positive("measured_output_tokens_per_second");
    if (const auto total = cells.positive("measured_total_tokens_per_second");
        total && !row.measuredTokensPerSecond) {
        row.measuredTokensPerSecond = *total * setup.outputTokens / (setup.inputTokens + setup.outputTokens);
    }
    if (const auto seconds = cells.positive("measured_batch_seconds"); seconds && row.concurrency) {
        row.measuredTokensPerSecond = *row.concurrency * setup.outputTokens / *seconds;
    }
    row.measuredMsPerToken = cells.positive("measured_ms_per_output_token");
    row.measuredMsToFirstToken = cells.positive("measured_ms_to_first_token");
    row.flags = cells.word("flags");
}

} // namespace

ServingPoint InferenceRow::predicted(const InferenceConstants& constants) const {
    const Replica replica(setup, node, layout, constants);
    if (!concurrency) {
        return replica.saturated();
    }
    return isOneBatch ? replica.inOneBatch(*concurrency) : replica.at(*concurrency);
}

RunTable<TrainingRow> readTrainingRuns(const QString& path, const TableOptions& options) {
    RunCells cells(path, options, {"gpu", "gpus", "seq", "gbs"});
    RunTable<TrainingRow> table;
    cells.forEachRow([&] {
        const TrainingSetup setup = trainingSetupInRow(cells, table.warnings);
        const Cluster cluster = clusterInRow(cells);
        TrainingRow row{cells.id(),
                        cells.text("model"),
                        cells.word("stack"),
                        setup,
                        cluster,
                        layoutInRow(cells, setup, cluster.gpus),
                        cells.positive("measured_step_seconds"),
                        cells.word("flags")};
        if (const auto rate = cells.positive("measured_tokens_per_second_per_gpu");
            rate && !row.measuredSeconds) {
            row.measuredSeconds = row.tokensPerGpu() / *rate;
        }
        table.rows.push_back(row);
    });
    return table;
}

RunTable<InferenceRow> readInferenceRuns(const QString& path, const TableOptions& options) {
    RunCells cells(path, options, {"gpu", "input_tokens", "output_tokens"});
    RunTable<InferenceRow> table;
    cells.forEachRow([&] {
        InferenceRow row{.id = cells.id(),
                         .setup = servingSetupInRow(cells, table.warnings),
                         .node = {acceleratorNamed(*builtInCatalog(), cells.text("gpu"))}};
        row.layout = replicaInRow(cells, row.setup.model);
        row.isOneBatch = cells.word("kind") == "static_batch";
        if (cells.choice<bool>("kind", {{"", cells.count("concurrency").has_value()},
                                        {"max_throughput", false},
                                        {"fixed_concurrency", true},
                                        {"static_batch", true}})) {
            row.concurrency = cells.requiredCount("concurrency");
        }
        spreadExpertsIfFaster(cells, row);
        checkRunFits(row);
        readServingMeasurements(cells, row);
        table.rows.push_back(row);
    });
    return table;
}

} // namespace waterline
