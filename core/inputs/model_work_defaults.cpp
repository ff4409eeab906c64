#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/model_work_setup.h"

namespace waterline {

namespace {
void assumeForTraining(Assumptions& assume, const TrainingJob& job) {
    const bool isPreTraining = job.method == TrainingMethod::PreTraining;
    const Provenance usual = ownEstimate(TR_LATER("Usual for this kind of training"));
    const Provenance placeholder = ownEstimate(TR_LATER("A starting point; enter your own"));
    assume.always(&ModelWork::model, "Llama 3/3.1 8B", placeholder);
    assume.always(&TrainingJob::method, TrainingMethod::PreTraining, placeholder);
    assume.always(&TrainingJob::tokens, isPreTraining ? 1e12 : 1e9, placeholder);
    assume.typical(&TrainingJob::runsPerYear, isPreTraining ? 1 : 12, placeholder);
    assume.always(&TrainingJob::deadlineDays, isPreTraining ? 30 : 3, placeholder);
    assume.always(&ModelWork::precision, Precision::Bf16, usual);
    assume.always(&TrainingJob::sequenceTokens, isPreTraining ? 8192 : 4096, usual);
    assume.always(&TrainingJob::loraRank, 16, usual);
    assume.always(&TrainingJob::software, isPreTraining ? Stack::MegatronCore : Stack::HuggingFace, usual);

    const std::optional<ModelShape> shape = shapeIfValid(assume.catalog(), job);
    const double batchTokens =
        !isPreTraining ? 1 << 19 : (shape && shape->parameters() > 5e10 ? 1 << 24 : 1 << 22);
    assume.always(&TrainingJob::batchSequences,
                  static_cast<int>(std::ceil(batchTokens / std::max(job.sequenceTokens, 1))), usual);
    const Reliability published;
    assume.always(&TrainingJob::gpuHoursPerFailure, published.gpuHoursPerFailure,
                  {"Llama 3, arXiv 2407.21783", "2024-07", Basis::Derived});
    assume.typical(&TrainingJob::restartMinutes, published.restartSeconds / 60,
                   {"MegaScale, arXiv 2402.15627", "2024-02", Basis::Published});
    assume.always(&TrainingJob::dataBytesPerToken, 4, derivedBy(TR_LATER("Text, as 32-bit token numbers")));
    assume.typical(&TrainingJob::checkpointsKept, 5, usual);
    if (shape) {
        const TrainingSetup setup{.model = *shape, .method = job.method, .loraRank = job.loraRank};
        assume.typical(&TrainingJob::egressGbPerRun,
                       std::min(std::ceil(2 * setup.trainedParameters() / 1e9), 1e9),
                       derivedBy(TR_LATER("The trained weights, once")));
    }
}

/// Two seconds and one more for each 10,000 tokens of a prompt, or twice a request's own time.
double usualFirstTokenSeconds(const InferenceService& service) {
    const double seconds = service.gpuSecondsPerRequest
                               ? 2 * *service.gpuSecondsPerRequest / service.tensorParallel.value_or(1)
                               : 2 + std::floor(service.inputTokens / 10'000);
    return std::max(std::ceil(seconds), 2.0);
}

void assumeForInference(Assumptions& assume, const InferenceService& service) {
    const Provenance usual = ownEstimate(TR_LATER("Usual for a chat service"));
    const Provenance placeholder = ownEstimate(TR_LATER("A starting point; enter your own"));
    if (!service.gpuSecondsPerRequest) {
        assume.always(&ModelWork::model, "Llama 3/3.1 70B", placeholder);
    }
    assume.always(&InferenceService::requestsPerSecond, 10, placeholder);
    assume.always(&InferenceService::inputTokens, 1000, usual);
    assume.always(&InferenceService::outputTokens, 300, usual);
    assume.typical(&InferenceService::traffic, Traffic::Consumer, usual);
    assume.always(&InferenceService::targetMsPerToken, 50, usual);
    assume.always(&ModelWork::precision, Precision::Fp8, usual);
    assume.always(&InferenceService::engine, Engine::Vllm, usual);
    assume.typical(&InferenceService::targetFirstTokenSeconds, usualFirstTokenSeconds(service), placeholder);
    assume.typical(&InferenceService::spareReplicas, 1, usual);
    assume.typical(&InferenceService::targetLoad, Share(0.8), usual);
    assume.typical(&InferenceService::secondsBetweenRequests, 30, usual);
}
} // namespace

QString fabricPresetFor(const Supply& supply, const Offer* offer) {
    const Transport transport = offer ? transportNamed(offer->fabric) : Transport::InfiniBand;
    if (transport == Transport::Tcp) {
        return "shared_ethernet";
    }
    if (transport == Transport::CloudRdma) {
        return "cloud_rdma";
    }
    const QString place =
        supply.is<OnDemand>() ? "cloud" : (supply.is<Purchase>() ? "on_premises" : "dedicated");
    return place + (transport == Transport::Roce ? "_roce" : "_infiniband");
}

void assumeForModelWork(Assumptions& assume, const Workload& workload) {
    if (const auto* job = workload.find<TrainingJob>()) {
        assumeForTraining(assume, *job);
    } else if (workload.is<InferenceService>()) {
        assumeForInference(assume, workload.as<InferenceService>());
    }
}

void assumeForFabric(Assumptions& assume, const Supply& supply, const Offer* offer) {
    const auto& hardware = supply.as<Hardware>();
    const Provenance usualHere = ownEstimate(TR_LATER("Usual for this kind of offer"));
    const Provenance usual = ownEstimate(TR_LATER("Usual for this kind of fabric"));
    assume.always(&FabricInputs::preset, fabricPresetFor(supply, offer),
                  offer && !offer->fabric.isEmpty() ? offer->provenance : usualHere);
    const auto [key, label, fabric, estimate] = fabricPreset(hardware.fabric.preset);
    if (offer && offer->networkGbps > 0 && transportNamed(offer->fabric) == fabric.transport) {
        assume.always(&FabricInputs::gbpsPerNode, offer->networkGbps.value_or(0), offer->provenance);
    }
    // The RDMA presets have one card for each of eight GPUs.
    assume.always(&FabricInputs::gbpsPerNode,
                  fabric.gbpsPerNode * (fabric.transport == Transport::Tcp ? 1 : hardware.gpusPerNode / 8.0),
                  usual);
    assume.always(&FabricInputs::latencyMicroseconds, std::round(fabric.latencySeconds * 1e6), usual);
    assume.always(&FabricInputs::oversubscription, fabric.oversubscription, usual);
    assume.always(&FabricInputs::isLossless, fabric.isLossless, usual);
    assume.always(&FabricInputs::storageGbPerSecond, 1, usualHere);
    assume.typical(&FabricInputs::latencyJitter, Share(fabric.jitter.latencySpread), estimate);
    assume.typical(&FabricInputs::stepJitter, Share(fabric.jitter.nodeNoise), estimate);
    assume.typical(&FabricInputs::stallChance, Share(fabric.jitter.stallChance), estimate);
    assume.typical(&FabricInputs::stallMs, std::round(fabric.jitter.stallSeconds * 1e3), estimate);
    assume.typical(&FabricInputs::virtualizationOverhead, Share(fabric.virtualizationOverhead), estimate);
}

} // namespace waterline
