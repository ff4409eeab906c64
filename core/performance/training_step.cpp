#include "core/performance/training_step.h"

#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

constexpr double bytesPerActivation = 2;

double sustainedFlops(const Accelerator& gpu, const TrainingConstants& constants) {
    return gpu.flops * gpu.rateScale * (gpu.isPowerCapped ? constants.powerCapFactor : 1) *
           (gpu.generation == Generation::BlackwellUltra ? constants.blackwellUltraGain : 1) *
           (gpu.isAmd() ? constants.amdFactor : 1);
}

double precisionGain(const TrainingSetup& setup, const Accelerator& gpu, const TrainingConstants& constants) {
    const Precision precision = gpu.arithmeticFor(setup.precision);
    if (precision == Precision::Fp8) {
        return 2 * constants.fp8Efficiency * (setup.software.scalesBlocks ? constants.blockScalingFactor : 1);
    }
    return precision == Precision::Fp4 ? 4 * constants.fp4Efficiency : 1;
}

double matrixEfficiency(const Accelerator& gpu, const TrainingConstants& constants) {
    if (gpu.generation == Generation::Ampere) {
        return constants.ampereEfficiency;
    }
    return gpu.isBlackwell() ? constants.blackwellEfficiency : constants.hopperEfficiency;
}

double attentionEfficiency(AttentionKernel kernel, Generation generation,
                           const TrainingConstants& constants) {
    if (kernel == AttentionKernel::Cudnn) {
        return constants.cudnnAttention;
    }
    return (kernel == AttentionKernel::Triton ? constants.tritonAttention : constants.flashAttention) *
           (generation == Generation::Ampere ? 1 : constants.olderKernelFactor);
}

Jitter withSoftwareNoise(Jitter jitter, const Software& software, const TrainingConstants& constants) {
    jitter.gpuNoise = std::hypot(jitter.gpuNoise,
                                 software.keepsRanksInStep ? constants.gpuNoiseInStep : constants.gpuNoise);
    return jitter;
}

/// Overlap is never perfect: little shows while traffic is short beside the work, and all of it in the end.
double exposedBeside(double traffic, double work) {
    return std::sqrt(traffic * traffic + work * work) - work;
}

/// The shares of a forward pass that are done again.
struct Redone {
    double matrices = 0;
    double attention = 0;
};

Redone redoneBy(Recompute recompute, const Software& software) {
    switch (recompute) {
    case Recompute::None:
        return {};
    case Recompute::Selective:
        // PyTorch keeps attention's result and that of every other matrix product.
        return software.isMegatron ? Redone{0, 1} : Redone{0.5, 0};
    case Recompute::Half:
        return {0.5, 0.5};
    case Recompute::Full:
        return {1, 1};
    }
    return {};
}

} // namespace

QString stepPartLabel(StepPart part) {
    const std::array<QString, stepPartCount> labels{Tr::tr("Compute"),
                                                    Tr::tr("Tensor-parallel traffic"),
                                                    Tr::tr("Context-parallel traffic"),
                                                    Tr::tr("Expert traffic"),
                                                    Tr::tr("Pipeline transfers"),
                                                    Tr::tr("Pipeline bubble"),
                                                    Tr::tr("Data-parallel traffic"),
                                                    Tr::tr("Data loading"),
                                                    Tr::tr("Waiting for stragglers")};
    return labels[static_cast<size_t>(part)];
}

StepModel::StepModel(const TrainingSetup& setup, const Cluster& cluster, const TrainingConstants& constants,
                     const NetworkConstants& network)
    : m_setup(setup), m_cluster(cluster), m_constants(constants),
      m_collectives(cluster.interconnect(), network),
      m_wait(stragglerWait(withSoftwareNoise(cluster.fabric.jitter, setup.software, constants),
                           cluster.nodes(), cluster.gpus)),
      m_calibration(setup.calibrationOn(cluster.gpu)),
      m_isQuantized(cluster.gpu.arithmeticFor(setup.precision) != Precision::Bf16),
      m_fusesExperts(setup.software.fusesExperts && m_isQuantized && cluster.gpu.isBlackwell()),
      m_bf16Rate(sustainedFlops(cluster.gpu, constants) * matrixEfficiency(cluster.gpu, constants)),
      m_matrixRate(m_bf16Rate * precisionGain(setup, cluster.gpu, constants)),
      m_attentionRate(sustainedFlops(cluster.gpu, constants) *
                      attentionEfficiency(setup.software.attention, cluster.gpu.generation, constants)) {}

double StepModel::tokensOf(const Layout& layout) const {
    return 1.0 * layout.microBatch * m_setup.sequenceTokens / layout.context;
}

double StepModel::passesOverActivations() const {
    return m_setup.software.fusesOperations ? m_constants.fusedPasses : m_constants.eagerPasses;
}

StepModel::Forward StepModel::forward(const Layout& layout) const {
    const ModelShape& model = m_setup.model;
    const Software& software = m_setup.software;
    const double tokens = tokensOf(layout);
    const double sequence = m_setup.sequenceTokens;
    const double memoryRate = m_cluster.gpu.memoryBytesPerSecond;
    const double inner = model.commonInnerWidth() / layout.tensor;

    // Beside its arithmetic, a matrix product pays for each weight that it loads and each number at its
    // edges.
    const double weights = model.commonLayerParameters() / layout.tensor;
    const double edges = (model.commonFeedForward() > 0 ? 4.0 : 2.0) * model.hidden + inner;
    const double flops =
        tokens * (2 * weights + m_constants.narrowMatrixWidth * edges) + 2 * weights * m_constants.fewTokens;
    Forward seconds = model.hasExperts() ? routedForward(layout) : Forward{};
    seconds.matrices += flops / m_matrixRate;

    const double queries = tokens * (model.queryWidth() + model.valueWidth()) / 2 / layout.tensor;
    if (software.attention == AttentionKernel::Unfused) {
        const double scores = tokens * sequence * model.heads / layout.tensor;
        seconds.attention =
            4 * queries * sequence / m_bf16Rate + m_constants.bytesPerScore * scores / memoryRate;
    } else {
        const double imbalance =
            layout.context > 1 && !software.isMegatron ? m_constants.contextImbalance : 0;
        seconds.attention = 2 * queries *
                            (2 * model.attendedWithin(sequence) + m_constants.shortSequenceTokens) /
                            m_attentionRate * (1 + imbalance);
    }

    // Norms and residuals are whole on each GPU without sequence parallelism. Casting to FP8 is one more
    // pass.
    const double outer = 6.0 * model.hidden / (software.hasSequenceParallel ? layout.tensor : 1);
    seconds.memoryBound += (passesOverActivations() + (m_isQuantized ? 1 : 0)) * bytesPerActivation * tokens *
                           (outer + inner) / memoryRate;
    return seconds;
}

StepModel::Forward StepModel::routedForward(const Layout& layout) const {
    const ModelShape& model = m_setup.model;
    const double sharing = layout.gpusForAnExpert();
    const double copies = tokensOf(layout) * model.routedPerLayer() * sharing / layout.tensor;
    const double inner = model.feedForwardMatrices() * model.feedForward / sharing;
    const double loaded = model.routedParameters() / model.layers / layout.expert / sharing;
    const double flops =
        copies * (2 * inner * model.hidden + m_constants.narrowExpertWidth * (2 * model.hidden + inner)) +
        2 * loaded * m_constants.fewTokens;
    const double moved = m_fusesExperts ? m_constants.fusedRoutingPasses * 2 * model.hidden + inner
                                        : m_constants.routingPasses * 2 * model.hidden +
                                              (passesOverActivations() + (m_isQuantized ? 1 : 0)) * inner;
    return {.matrices = flops / (m_matrixRate *
                                 (m_isQuantized && !m_fusesExperts ? m_constants.quantizedExpertFactor : 1)),
            .memoryBound = bytesPerActivation * copies * moved / m_cluster.gpu.memoryBytesPerSecond};
}

double StepModel::expertExchange(const Layout& layout) const {
    const ModelShape& model = m_setup.model;
    if (layout.expert < 2) {
        return 0;
    }
    const Group group{layout.expert, layout.gpusForAnExpert()};
    // A token goes once to each node that has any of its experts, or once to each such GPU of one node.
    const int domains = group.size * group.stride / m_cluster.gpusPerDomain();
    const double places = domains > 1 ? domains : group.size;
    const double copies =
        places * (1 - std::pow(1 - 1 / places, model.activeExperts)) * model.expertLayers() / model.layers;
    return (domains > 1 ? m_constants.exposedExpertTraffic : 1) *
           m_collectives.allToAll(
               bytesPerActivation * tokensOf(layout) * model.hidden * copies / layout.tensor, group);
}

StepTime StepModel::microBatch(const Layout& layout, const LocalParameters& local) const {
    const ModelShape& model = m_setup.model;
    const Software& software = m_setup.software;
    const double tokens = tokensOf(layout);
    const double layers = 1.0 * model.layers / layout.pipeline;
    const double memoryRate = m_cluster.gpu.memoryBytesPerSecond;
    const Forward pass = forward(layout);
    const Redone redone = redoneBy(layout.recompute, software);

    // Backward is twice forward, or once with frozen weights. Fused attention also rebuilds its scores.
    const double matrixPasses = m_setup.method == TrainingMethod::Lora ? 2 : 3;
    const double passes = 3 + redone.matrices;
    const double attention =
        pass.attention * ((software.attention == AttentionKernel::Unfused ? 3 : 3.5) + redone.attention);
    const double overhead = m_constants.layerSeconds * (software.isMegatron ? 0.5 : 1) * passes / 3;
    double layer =
        pass.matrices * (matrixPasses + redone.matrices) + pass.memoryBound * passes + attention + overhead;
    if (model.hasExperts()) {
        // The host launches an expert layer's many small kernels, and the GPU waits where it is the faster.
        const double launching = m_fusesExperts ? 0
                                                : m_constants.expertLaunchSeconds * passes / 3 *
                                                      model.expertLayers() / model.layers;
        layer = std::sqrt(std::hypot(layer * layer, launching * launching)) /
                (m_setup.hasEvenRouting ? 1 : m_constants.realRoutingSpeed);
    }
    const double logits = tokens * model.vocabulary / layout.tensor;
    const double output = 2 * matrixPasses * logits * model.hidden / m_bf16Rate +
                          m_constants.bytesPerLogit * passesOverActivations() * logits / memoryRate;
    const double unsharding = layout.shardsWeights()
                                  ? m_constants.shardingBytesPerParameter * local.all() / memoryRate /
                                        (layout.pipeline > 1 ? layout.microBatches : 1)
                                  : 0;
    StepTime time;
    time[StepPart::Compute] = (layers * layer + output / layout.pipeline + unsharding) * m_calibration *
                              (1 + m_cluster.fabric.virtualizationOverhead);

    const double activations = bytesPerActivation * tokens * model.hidden;
    const double exchanges = layers * 2 * (2 + redone.matrices);
    time[StepPart::Tensor] = exchanges * 2 * m_collectives.allGather(activations, {layout.tensor, 1}) *
                             (software.overlapsTensorTraffic ? m_constants.exposedTensorTraffic : 1);
    const double keysAndValues = 2 * bytesPerActivation * tokens * layout.context *
                                 std::max<double>(model.kvWidth() / layout.tensor, model.headSize);
    time[StepPart::Context] =
        layers *
        exposedBeside(passes * m_collectives.allGather(keysAndValues, {layout.context, layout.tensor}),
                      attention);
    time[StepPart::Expert] =
        exchanges * expertExchange(layout) / (m_setup.hasEvenRouting ? 1 : m_constants.realRoutingSpeed);
    const double transfers =
        2 * layout.interleave *
        m_collectives.send(activations / layout.tensor, {layout.pipeline, m_cluster.gpus / layout.pipeline});
    time[StepPart::PipelineTransfer] =
        software.overlapsDataTraffic ? exposedBeside(transfers, time[StepPart::Compute]) : transfers;
    return time;
}

double StepModel::exposedDataTraffic(const Layout& layout, const LocalParameters& local,
                                     double microBatchSeconds) const {
    const int replicas = layout.context * layout.data;
    const int members = layout.sharding == Sharding::None ? replicas : local.shardedOver;
    const bool isByLayer = layout.sharding >= Sharding::Gradients;
    const double pieces = isByLayer ? 1.0 * m_setup.model.layers / layout.pipeline : 1;
    // Seconds to gather, or to reduce and scatter, this many bytes for each parameter.
    const auto pass = [&](double bytes) {
        const int expertGpus = layout.expert * layout.gpusForAnExpert();
        const Group expertGroup{std::max(members * layout.tensor / expertGpus, 1), expertGpus};
        return pieces *
               (m_collectives.allGather(bytes * local.shared / pieces, {members, layout.tensor}) +
                (layout.expert > 1 ? m_collectives.allGather(bytes * local.experts / pieces, expertGroup)
                                   : 0));
    };
    const double trained = pass(2 * local.trainedShare);
    if (!m_setup.software.overlapsDataTraffic) {
        return 2 *
               pass(4 * local.trainedShare); // one all-reduce of FP32 gradients, after the last backward pass
    }
    // A pipeline keeps weights and gradients whole until the step ends.
    const double rounds = isByLayer && layout.pipeline == 1 ? layout.microBatches : 1;
    double traffic = rounds * trained + (layout.shardsWeights() ? rounds * 2 * pass(2) : trained);
    if (layout.sharding == Sharding::Hybrid) {
        traffic += m_collectives.allReduce(2 * local.trainedShare * local.shard(layout),
                                           {replicas / members, layout.tensor * members});
    }
    return exposedBeside(traffic, rounds * microBatchSeconds);
}

StepTime StepModel::step(const Layout& layout) const {
    const LocalParameters local(m_setup, layout, m_cluster.gpusPerNode);
    StepTime time = microBatch(layout, local);
    const double microBatchSeconds = time.seconds();
    for (double& part : time.parts) {
        part *= layout.microBatches;
    }
    time[StepPart::PipelineBubble] = microBatchSeconds * (layout.pipeline - 1) / layout.interleave;
    time[StepPart::Compute] += m_constants.optimizerBytesPerParameter * local.trainedShare *
                               local.shard(layout) / m_cluster.gpu.memoryBytesPerSecond * m_calibration;
    time[StepPart::Stragglers] = m_wait.seconds(time.seconds());
    time[StepPart::Data] = exposedDataTraffic(layout, local, microBatchSeconds);

    // The next batch is read during this step.
    const double reading = layout.batchSequences() * m_setup.sequenceTokens * m_setup.dataBytesPerToken /
                           (m_cluster.storageBytesPerSecond * m_cluster.nodes());
    time[StepPart::Loading] = std::max(reading - time.seconds(), 0.0);
    return time;
}

} // namespace waterline
