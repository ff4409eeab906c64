#include "core/scenario/model_work_setup.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/performance/calibration.h"
#include "core/scenario/inputs.h"

namespace waterline {
namespace {

Cluster measuredCluster(const Scenario& scenario, const ModelWork& work) {
    if (!work.measuredGpus) {
        throw InputError(Tr::tr("A measured run needs the number of GPUs that it ran on (measured_gpus)."));
    }
    const Accelerator gpu =
        work.measuredGpu.isEmpty() ? referenceNode(scenario).gpu : acceleratorNamed(work.measuredGpu);
    return {.gpu = gpu, .gpus = *work.measuredGpus};
}

} // namespace

ModelShape shapeOf(const ModelWork& work) {
    const bool hasOwnShape = work.layers && work.hidden && work.heads && work.feedForward && work.vocabulary;
    ModelShape shape =
        hasOwnShape ? ModelShape{.kvHeads = *work.heads, .headSize = *work.hidden / std::max(*work.heads, 1)}
                    : modelNamed(work.model).shape;
    shape.layers = work.layers.value_or(shape.layers);
    shape.hidden = work.hidden.value_or(shape.hidden);
    shape.heads = work.heads.value_or(shape.heads);
    shape.kvHeads = work.kvHeads.value_or(shape.kvHeads);
    shape.headSize = work.headSize.value_or(shape.headSize);
    shape.feedForward = work.feedForward.value_or(shape.feedForward);
    shape.vocabulary = work.vocabulary.value_or(shape.vocabulary);
    shape.experts = work.experts.value_or(shape.experts);
    shape.activeExperts = work.activeExperts.value_or(shape.activeExperts);
    shape.isGated = work.feedForwardType ? work.feedForwardType == FeedForwardType::Gated : shape.isGated;
    shape.hasTiedEmbeddings = work.embeddings ? work.embeddings == Embeddings::Tied : shape.hasTiedEmbeddings;
    checkShape(shape);
    return shape;
}

std::optional<ModelShape> shapeIfValid(const ModelWork& work) {
    try {
        return shapeOf(work);
    } catch (const InputError&) {
        return {};
    }
}

void adoptModel(Scenario& scenario, int workload, const QString& name, const ModelShape& shape) {
    const auto enter = [&](const char* key, const InputValue& value) {
        setInput(scenario, findInput(scenario, Owner::Workload, workload, key).value(), value);
    };
    enter("model", name);
    for (const auto& [key, size] : {std::pair{"layers", shape.layers},
                                    {"hidden_size", shape.hidden},
                                    {"heads", shape.heads},
                                    {"kv_heads", shape.kvHeads},
                                    {"head_size", shape.headSize},
                                    {"feed_forward_size", shape.feedForward},
                                    {"vocabulary", shape.vocabulary},
                                    {"experts", shape.experts},
                                    {"active_experts", shape.activeExperts}}) {
        enter(key, static_cast<double>(size));
    }
    enter("feed_forward_type", QString(shape.isGated ? "gated" : "plain"));
    enter("embeddings", QString(shape.hasTiedEmbeddings ? "tied" : "separate"));
}

void forgetModelShape(Scenario& scenario, int workload) {
    for (const char* key : {"layers", "hidden_size", "heads", "kv_heads", "head_size", "feed_forward_size",
                            "vocabulary", "experts", "active_experts", "feed_forward_type", "embeddings"}) {
        setInput(scenario, findInput(scenario, Owner::Workload, workload, key).value(), {},
                 {Origin::Kind::Omitted});
    }
}

bool isCalibrated(const TrainingJob& job) {
    return job.measuredStepSeconds || job.measuredTokensPerSecond;
}

bool isCalibrated(const InferenceService& service) {
    return service.measuredTokensPerSecond.has_value();
}

TrainingTask trainingTaskOf(const Scenario& scenario, const TrainingJob& job) {
    TrainingTask task{.setup = {.model = shapeOf(job),
                                .method = job.method,
                                .loraRank = job.loraRank,
                                .sequenceTokens = job.sequenceTokens,
                                .batchSequences = job.batchSequences,
                                .accumulationSteps = job.accumulationSteps.value_or(0),
                                .precision = job.precision,
                                .software = softwareOf(job.software),
                                .dataBytesPerToken = job.dataBytesPerToken},
                      .tokens = job.tokens,
                      .reliability = {job.gpuHoursPerFailure, job.interruptionsPerNodeDay,
                                      job.restartMinutes * 60, job.checkpointMinutes.value_or(0) * 60}};
    if (job.measuredStepSeconds && job.measuredTokensPerSecond) {
        throw InputError(Tr::tr("Give the measured run's step time or its throughput, not both."));
    }
    if (isCalibrated(job)) {
        Cluster cluster = measuredCluster(scenario, job);
        cluster.fabric.gbpsPerNode = job.measuredGbpsPerNode.value_or(cluster.fabric.gbpsPerNode);
        const double rate = job.measuredStepSeconds
                                ? 1.0 * job.batchSequences * job.sequenceTokens / *job.measuredStepSeconds
                                : *job.measuredTokensPerSecond;
        task.setup.calibration = trainingCalibration(task.setup, cluster, rate);
    }
    return task;
}

ServingSetup servingSetupOf(const Scenario& scenario, const InferenceService& service) {
    ServingSetup setup{shapeOf(service), service.precision, service.engine, service.inputTokens,
                       service.outputTokens};
    if (isCalibrated(service)) {
        const Cluster replica = measuredCluster(scenario, service);
        setup.calibration =
            servingCalibration(setup, replica, *service.measuredTokensPerSecond, service.measuredConcurrency);
    }
    return setup;
}

Cluster referenceNode(const Scenario& scenario) {
    return {.gpu = acceleratorNamed(scenario.referenceGpu.isEmpty() ? "H100 SXM" : scenario.referenceGpu)};
}

Cluster nodeOf(const Scenario& scenario, const Supply& supply) {
    const FabricInputs& inputs = supply.fabric;
    return {.gpu = supply.gpu.isEmpty() ? referenceNode(scenario).gpu : acceleratorNamed(supply.gpu),
            .gpus = supply.gpusPerNode,
            .gpusPerNode = supply.gpusPerNode,
            .fabric = {.transport = fabricPreset(inputs.preset).fabric.transport,
                       .gbpsPerNode = inputs.gbpsPerNode,
                       .latencySeconds = inputs.latencyMicroseconds * 1e-6,
                       .oversubscription = inputs.oversubscription,
                       .isLossless = inputs.isLossless,
                       .virtualizationOverhead = inputs.virtualizationOverhead.fraction,
                       .measuredBusGbPerSecond = inputs.measuredBusGbPerSecond.value_or(0),
                       .jitter = {.latencySpread = inputs.latencyJitter.fraction,
                                  .nodeNoise = inputs.stepJitter.fraction,
                                  .stallChance = inputs.stallChance.fraction,
                                  .stallSeconds = inputs.stallMs * 1e-3,
                                  .slowNode = inputs.slowNode.fraction}},
            .storageBytesPerSecond = inputs.storageGbPerSecond * 1e9};
}

} // namespace waterline
