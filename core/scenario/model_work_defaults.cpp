#include "core/base/tr.h"
#include "core/performance/training_run.h"
#include "core/scenario/assumptions.h"
#include "core/scenario/model_work_setup.h"

namespace waterline {
namespace {

void assumeForTraining(Assumptions& assume, const TrainingJob& job) {
    const bool isPreTraining = job.method == TrainingMethod::PreTraining;
    const Provenance usual = ownEstimate(TR_LATER("Usual for this kind of training"));
    const Provenance placeholder = ownEstimate(TR_LATER("A starting point; enter your own"));
    assume.always("model", QString("Llama 3/3.1 8B"), placeholder);
    assume.always("method", QString("pre_training"), placeholder);
    assume.always("tokens", isPreTraining ? 1e12 : 1e9, placeholder);
    assume.typical("runs_per_year", isPreTraining ? 1.0 : 12.0, placeholder);
    assume.always("deadline_days", isPreTraining ? 30.0 : 3.0, placeholder);
    assume.always("precision", QString("bf16"), usual);
    assume.always("sequence_tokens", isPreTraining ? 8192.0 : 4096.0, usual);
    assume.always("lora_rank", 16.0, usual);
    assume.always("software", QString(isPreTraining ? "megatron_core" : "hugging_face"), usual);

    const std::optional<ModelShape> shape = shapeIfValid(job);
    const double batchTokens =
        !isPreTraining ? 1 << 19 : (shape && shape->parameters() > 5e10 ? 1 << 24 : 1 << 22);
    assume.always("batch_sequences", std::ceil(batchTokens / std::max(job.sequenceTokens, 1)), usual);

    const Reliability published;
    assume.always("gpu_hours_per_failure", published.gpuHoursPerFailure,
                  {"Llama 3, arXiv 2407.21783", "2024-07", Basis::Derived});
    assume.typical("restart_minutes", published.restartSeconds / 60,
                   {"MegaScale, arXiv 2402.15627", "2024-02", Basis::Published});
    assume.always("data_bytes_per_token", 4.0, derivedBy(TR_LATER("Text, as 32-bit token numbers")));
    assume.typical("checkpoints_kept", 5.0, usual);
    if (shape) {
        const TrainingSetup setup{.model = *shape, .method = job.method, .loraRank = job.loraRank};
        assume.typical("egress_gb_per_run", std::min(std::ceil(2 * setup.trainedParameters() / 1e9), 1e9),
                       derivedBy(TR_LATER("The trained weights, once")));
    }
}

void assumeForInference(Assumptions& assume) {
    const Provenance usual = ownEstimate(TR_LATER("Usual for a chat service"));
    const Provenance placeholder = ownEstimate(TR_LATER("A starting point; enter your own"));
    assume.always("model", QString("Llama 3/3.1 70B"), placeholder);
    assume.always("requests_per_second", 10.0, placeholder);
    assume.always("input_tokens", 1000.0, usual);
    assume.always("output_tokens", 300.0, usual);
    assume.typical("traffic", QString("consumer"), usual);
    assume.always("target_ms_per_token", 50.0, usual);
    assume.always("precision", QString("fp8"), usual);
    assume.always("engine", QString("vllm"), usual);
    assume.typical("spare_replicas", 1.0, usual);
    assume.typical("target_load", 0.8, usual);
    assume.typical("seconds_between_requests", 30.0, usual);
}

QString presetFor(const Supply& supply, const Offer* offer) {
    const Transport transport = offer ? transportNamed(offer->fabric) : Transport::InfiniBand;
    if (transport == Transport::Tcp) {
        return "shared_ethernet";
    }
    if (transport == Transport::CloudRdma) {
        return "cloud_rdma";
    }
    const QString place = supply.kind == SupplyKind::Cloud
                              ? "cloud"
                              : (supply.kind == SupplyKind::Owned ? "on_premises" : "dedicated");
    return place + (transport == Transport::Roce ? "_roce" : "_infiniband");
}

} // namespace

void assumeForModelWork(Assumptions& assume, const Workload& workload) {
    if (workload.kind == WorkloadKind::Training) {
        assumeForTraining(assume, workload.training);
    } else if (workload.kind == WorkloadKind::Inference) {
        assumeForInference(assume);
    }
}

void assumeForFabric(Assumptions& assume, const Supply& supply, const Offer* offer) {
    if (supply.kind == SupplyKind::Committed || supply.kind == SupplyKind::Api) {
        return;
    }
    const QString offered = presetFor(supply, offer);
    assume.always("fabric", offered,
                  offer && !offer->fabric.isEmpty() ? offer->provenance
                                                    : ownEstimate(TR_LATER("Usual for this kind of supply")));
    const auto [key, label, fabric, estimate] = fabricPreset(supply.fabric.preset);
    if (offer && offer->networkGbps.value_or(0) > 0 && transportNamed(offer->fabric) == fabric.transport) {
        assume.always("network_gbps_per_node", *offer->networkGbps, offer->provenance);
    } else {
        // The RDMA presets have one card for each of eight GPUs.
        const double cards = fabric.transport == Transport::Tcp ? 1 : supply.gpusPerNode / 8.0;
        assume.always("network_gbps_per_node", fabric.gbpsPerNode * cards,
                      ownEstimate(TR_LATER("Usual for this kind of fabric")));
    }
    const Provenance usual = ownEstimate(TR_LATER("Usual for this kind of fabric"));
    assume.always("network_latency_us", std::round(fabric.latencySeconds * 1e6), usual);
    assume.always("oversubscription", fabric.oversubscription, usual);
    assume.always("lossless", fabric.isLossless, usual);
    assume.always("storage_gb_per_second", 1.0, ownEstimate(TR_LATER("Usual for this kind of supply")));
    assume.typical("latency_jitter", fabric.jitter.latencySpread, estimate);
    assume.typical("step_jitter", fabric.jitter.nodeNoise, estimate);
    assume.typical("stall_chance", fabric.jitter.stallChance, estimate);
    assume.typical("stall_ms", std::round(fabric.jitter.stallSeconds * 1e3), estimate);
    assume.typical("virtualization_overhead", fabric.virtualizationOverhead, estimate);
}

} // namespace waterline
