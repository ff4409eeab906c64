#include "core/performance/serving_worker.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

constexpr double runtimeBytes = 3e9;
constexpr double cacheShareOfFreeMemory = 0.95;
constexpr double largestEngineBatch = 2048;

/// Reading and multiplying overlap in part: a power of 1 would add their times, and infinity take the longer.
double roofline(double reading, double multiplying) {
    constexpr double sharpness = 1.3;
    return reading * std::pow(1 + std::pow(multiplying / reading, sharpness), 1 / sharpness);
}

double bytesPerWeight(Precision precision) {
    // Four-bit formats keep about one byte of scale for every 16 weights.
    return precision == Precision::Bf16 ? 2 : (precision == Precision::Fp8 ? 1 : 0.5625);
}

/// Models with experts keep the rest, which is small, in more than four bits.
Precision commonPrecision(const ServingSetup& setup) {
    if (!setup.model.hasExperts() || setup.precision <= Precision::Fp8) {
        return setup.precision;
    }
    return setup.precision == Precision::Fp4 ? Precision::Fp8 : Precision::Bf16;
}

/// Weights in a format that the GPU cannot multiply are widened to 16 bits.
double arithmeticGain(Precision precision, const Accelerator& gpu, const InferenceConstants& constants) {
    if (precision == Precision::Bf16 || precision > gpu.narrowest) {
        return precision == Precision::Bf16 ? 1 : constants.unpackingFactor;
    }
    return precision == Precision::Fp8 ? 2 * constants.fp8Efficiency : 4 * constants.fp4Efficiency;
}

double servingEfficiency(const Accelerator& gpu, const InferenceConstants& constants) {
    if (gpu.isCard || gpu.isAmd()) {
        return gpu.isCard ? constants.cardEfficiency : constants.amdEfficiency;
    }
    return gpu.isBlackwell() ? constants.blackwellEfficiency : constants.hopperEfficiency;
}

double expertReadEfficiency(Precision precision, const Accelerator& gpu,
                            const InferenceConstants& constants) {
    return constants.weightReadEfficiency * (precision == Precision::Fp8 ? constants.fp8ExpertFactor : 1) *
           (gpu.isBlackwell() || gpu.isCard ? 1 : constants.earlierExpertFactor);
}

double softwareOverhead(Engine engine, Generation generation, const InferenceConstants& constants) {
    const double ofEngine = engine == Engine::Vllm
                                ? constants.vllmOverhead
                                : (engine == Engine::Sglang ? constants.sglangOverhead : 1);
    return ofEngine * (generation == Generation::Cdna3 ? constants.cdna3Overhead : 1);
}

} // namespace

void checkWorkerLayout(const WorkerLayout& layout, const ModelShape& model) {
    if (layout.tensor % layout.attentionGroups != 0 || layout.tensor % layout.expert != 0 ||
        layout.expert > model.experts) {
        throw InputError(Tr::tr("The expert-parallel and data-parallel sizes must divide the %1 GPUs of a "
                                "stage, and each GPU needs an expert.")
                             .arg(layout.tensor));
    }
    checkTensorParallel(model, layout.gpusForAttention());
    if (layout.pipeline > model.layers) {
        throw InputError(Tr::tr("%1 pipeline stages are more than the model's %2 layers.")
                             .arg(layout.pipeline)
                             .arg(model.layers));
    }
}

ServingWorker::ServingWorker(const ServingSetup& setup, const Cluster& node, const WorkerLayout& layout,
                             const InferenceConstants& constants)
    : m_setup(setup), m_gpu(node.gpu), m_layout(layout), m_constants(constants),
      m_spansDomains(layout.tensor > node.gpusPerDomain()),
      m_slowdown(setup.calibrationOn(m_gpu) * (1 + node.fabric.virtualizationOverhead) *
                 (1 + constants.pipelineImbalance * std::log2(layout.pipeline))),
      m_memoryRate(m_gpu.memoryBytesPerSecond * (m_gpu.isAmd() ? constants.amdReadFactor : 1)),
      m_unpacking(setup.precision > m_gpu.narrowest ? constants.unpackingFactor : 1),
      m_expertReadRate(m_memoryRate * m_unpacking * expertReadEfficiency(setup.precision, m_gpu, constants)),
      m_bf16Rate(m_gpu.flops * m_gpu.rateScale * servingEfficiency(m_gpu, constants)),
      m_attentionRate(m_bf16Rate * constants.attentionEfficiency) {
    const ModelShape& model = setup.model;
    const double layersForGpu = 1.0 * model.layers / layout.tensor;
    m_commonSeconds = 2 * layersForGpu * model.commonLayerParameters() /
                      (m_bf16Rate * arithmeticGain(commonPrecision(setup), m_gpu, constants));
    m_routedSeconds =
        2 * layersForGpu * model.routedPerLayer() * model.expertParameters() /
        (m_bf16Rate * arithmeticGain(setup.precision, m_gpu, constants) * constants.expertEfficiency) *
        (1 + constants.narrowExpertWidth *
                 (1.0 * layout.tensor / layout.expert / model.feedForward + 1.0 / model.hidden));
    const double activations =
        6.0 * model.hidden / layout.attentionGroups + model.innerWidth() / layout.tensor;
    const double copies = 2 * model.routedPerLayer() * model.hidden / layout.expert;
    m_otherSeconds =
        model.layers *
        (2 * (constants.activationPasses * activations + constants.routingPasses * copies) / m_memoryRate +
         trafficSecondsPerToken(node));

    const double input = setup.inputTokens;
    const double cached = input * setup.cachedShare;
    const double pairs =
        input * model.attendedWithin(input) - (cached > 0 ? cached * model.attendedWithin(cached) : 0);
    const double indexed = (input * input - cached * cached) / 2 * model.indexWidth;
    const double attention =
        2 * layersForGpu * (pairs * (model.queryWidth() + model.valueWidth()) + indexed) / m_attentionRate;
    m_prefillSeconds = ((input - cached) * (m_commonSeconds + m_routedSeconds + m_otherSeconds) + attention) *
                       m_slowdown / layout.pipeline;
}

double ServingWorker::trafficSecondsPerToken(const Cluster& node) const {
    const ModelShape& model = m_setup.model;
    const double bytes = 2.0 * model.hidden;
    const double fabricRate = node.fabric.gbpsPerNode * 1e9 / 8 / node.fabric.oversubscription;
    const auto allReduce = [&](int gpus) {
        const double rate = gpus > node.gpusPerDomain() ? std::min(fabricRate, m_gpu.linkBytesPerSecond)
                                                        : m_gpu.linkBytesPerSecond;
        return m_constants.tensorTrafficFactor * 2 * (gpus - 1.0) / gpus * bytes / rate;
    };
    const double afterAttention = allReduce(m_layout.gpusForAttention()) / m_layout.attentionGroups;
    if (m_layout.attentionGroups == 1 || m_layout.expert == 1) {
        return afterAttention + allReduce(m_layout.tensor);
    }
    // Each GPU sends its own tokens to their experts, and gets the results back.
    const double copies = std::min<double>(model.routedPerLayer(), m_layout.expert - 1);
    const double leaving = m_spansDomains ? 1 - 1.0 * node.gpusPerDomain() / m_layout.tensor : 0;
    const double seconds =
        std::max(1 / m_gpu.linkBytesPerSecond, leaving > 0 ? leaving * node.gpusPerNode / fabricRate : 0);
    return afterAttention + m_constants.expertTrafficFactor * 2 * copies * bytes * seconds / m_layout.tensor;
}

double ServingWorker::commonWeightBytes() const {
    const ModelShape& model = m_setup.model;
    // A dense model's feed-forward matrices are divided over the whole stage.
    const double whole = model.hasExperts() ? model.commonLayerParameters() : model.attentionParameters();
    return model.layers * bytesPerWeight(commonPrecision(m_setup)) *
           (whole / m_layout.gpusForAttention() + (model.commonLayerParameters() - whole) / m_layout.tensor);
}

double ServingWorker::routedWeightBytes() const {
    return m_setup.model.routedParameters() * bytesPerWeight(m_setup.precision) / m_layout.tensor;
}

double ServingWorker::weightBytes() const {
    return (commonWeightBytes() + routedWeightBytes() +
            2 * m_setup.model.embeddingParameters() / m_layout.gpusForAttention()) /
           m_layout.pipeline;
}

double ServingWorker::cacheBytes(double tokensPerLayer, double context) const {
    const ModelShape& model = m_setup.model;
    const int gpus = m_layout.gpusForAttention();
    // FP8 and FP4 models keep their cache in FP8. GPUs beyond the KV heads hold copies, as all do of a
    // latent.
    const double bytes = m_setup.precision == Precision::Fp8 || m_setup.precision == Precision::Fp4 ? 1 : 2;
    const double keysAndValues = bytes * model.layers * tokensPerLayer * model.cachedWidth() /
                                 (model.latentRank > 0 ? 1 : std::min(gpus, model.kvHeads));
    const double index = model.sparseTokens > 0 ? model.cachingLayers() * context * indexKeySize : 0;
    return keysAndValues + index + 4 * model.linearState() / gpus;
}

double ServingWorker::cacheBytesPerRequest() const {
    const double context = m_setup.inputTokens + m_setup.outputTokens;
    ModelShape kept = m_setup.model;
    kept.sparseTokens = 0; // any token may be picked later
    return cacheBytes(kept.attendedAfter(context), context) / m_layout.pipeline;
}

double ServingWorker::leastMemoryBytes() const {
    return weightBytes() + runtimeBytes + cacheBytesPerRequest() / cacheShareOfFreeMemory;
}

double ServingWorker::mostRequests() const {
    const double room = (m_gpu.memoryBytes - weightBytes() - runtimeBytes) * cacheShareOfFreeMemory;
    if (room < cacheBytesPerRequest()) {
        return room / cacheBytesPerRequest();
    }
    // Where memory is short, the buffers are made smaller with the batch.
    const double buffers = m_setup.model.hasExperts()
                               ? std::min(m_constants.expertBufferShare * m_gpu.memoryBytes, room / 2)
                               : 0;
    return std::clamp((room - buffers) / cacheBytesPerRequest(), 1.0, largestEngineBatch) *
           m_layout.attentionGroups;
}

double ServingWorker::routedSeconds(double tokens) const {
    const ModelShape& model = m_setup.model;
    if (model.expertLayers() == 0) {
        return 0;
    }
    const double touched = 1 - std::pow(1 - 1.0 * model.activeExperts / model.experts,
                                        std::pow(tokens, m_constants.routingSpread));
    // The step waits for the GPU that has the most of them.
    const double spread =
        std::sqrt(touched * (1 - touched) * m_layout.expert / model.experts * std::log(m_layout.expert));
    const double reading = std::min(touched + spread, 1.0) * routedWeightBytes() / m_expertReadRate;
    return roofline(reading, tokens * m_routedSeconds);
}

double ServingWorker::attentionSeconds(double checkedTokens) const {
    const ModelShape& model = m_setup.model;
    const double context = m_setup.inputTokens + m_setup.outputTokens / 2;
    const double attended = model.attendedAfter(context);
    const double reading = cacheBytes(attended, context) / (m_memoryRate * m_constants.cacheReadEfficiency);
    if (model.latentRank == 0) {
        return reading;
    }
    // Every head works on the whole latent, so arithmetic counts too.
    const double flops = 2.0 * model.layers * attended * model.heads *
                         (2 * model.latentRank + model.ropeSize) / m_layout.gpusForAttention();
    return std::max(
        reading,
        checkedTokens * flops /
            (m_bf16Rate * arithmeticGain(std::min(Precision::Fp8, m_gpu.arithmeticFor(m_setup.precision)),
                                         m_gpu, m_constants)));
}

double ServingWorker::overheadSeconds(double groupBatch) const {
    const ModelShape& model = m_setup.model;
    const InferenceConstants& of = m_constants;
    const double exchange =
        of.exchangeSeconds * std::log2(m_layout.tensor) + (m_spansDomains ? of.fabricExchangeSeconds : 0);
    const double attention = (model.latentRank > 0 ? of.latentLayerSeconds : 0) +
                             (model.sparseTokens > 0 ? of.sparseLayerSeconds : 0);
    // Experts in FP8, or in a format that the GPU lacks, take as many kernels again to convert their numbers.
    return (of.stepSeconds + groupBatch * of.sequenceSeconds +
            model.layers * (of.layerSeconds + 2 * exchange) +
            model.expertLayers() * of.expertLayerSeconds *
                (m_setup.precision == Precision::Fp8 || m_setup.precision > m_gpu.narrowest ? 2 : 1) +
            (m_setup.speculates ? of.draftSeconds : 0) + model.cachingLayers() * attention) *
           softwareOverhead(m_setup.engine, m_gpu.generation, of);
}

double ServingWorker::decodeSeconds(double batch) const {
    const double checked = m_setup.speculates ? m_constants.checkedTokens : 1;
    const double inStage = std::max(batch / m_layout.pipeline, 1.0);
    const double inGroup = std::max(inStage / m_layout.attentionGroups, 1.0) *
                           (1 + m_constants.attentionImbalance * std::log2(m_layout.attentionGroups));
    const double evened = checked * inGroup * m_layout.attentionGroups; // tokens, if all groups were as full
    const double output = 2 * m_setup.model.outputParameters();         // bytes, and operations for a token
    const double reading = (commonWeightBytes() / (m_setup.model.hasExperts() ? 1 : m_unpacking) +
                            output / m_layout.gpusForAttention()) /
                           (m_memoryRate * m_constants.weightReadEfficiency);
    const double step =
        roofline(reading, evened * (m_commonSeconds + output / m_layout.tensor / m_bf16Rate)) +
        routedSeconds(checked * inStage) + evened * m_otherSeconds + inGroup * attentionSeconds(checked) +
        overheadSeconds(inGroup);
    return step * m_slowdown / (m_setup.speculates ? m_constants.acceptedTokens : 1);
}

double ServingWorker::launchSeconds() const {
    const ModelShape& model = m_setup.model;
    return (model.layers + model.expertLayers()) * m_constants.prefillLayerSeconds * m_slowdown;
}

double ServingWorker::lonePrefillSeconds() const {
    return std::hypot(m_prefillSeconds * m_layout.pipeline * m_layout.attentionGroups, launchSeconds());
}

} // namespace waterline
