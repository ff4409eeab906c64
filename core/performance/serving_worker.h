#pragma once

#include "core/performance/inference_constants.h"
#include "core/performance/serving_setup.h"

namespace waterline {

/// One copy of a model on its GPUs: a roofline for each kind of layer, with the traffic between the GPUs.
class ServingWorker {
public:
    /// For a layout that passes `checkWorkerLayout`, on nodes like `node`.
    ServingWorker(const ServingSetup& setup, const Cluster& node, const WorkerLayout& layout,
                  const InferenceConstants& constants);

    /// On each GPU.
    [[nodiscard]] double weightBytes() const;
    /// On each GPU that holds a part of the request.
    [[nodiscard]] double cacheBytesPerRequest() const;
    /// With the runtime and one request.
    [[nodiscard]] double leastMemoryBytes() const;
    /// Requests whose KV cache fits beside the weights, up to the engine's limit. Under 1 if none does.
    [[nodiscard]] double mostRequests() const;

    /// For each output token of a request while `batch` are decoded, and nothing is prefilled.
    [[nodiscard]] double decodeSeconds(double batch) const;
    /// The time for which one request's prefill occupies the whole worker, in a full pass.
    [[nodiscard]] double prefillSeconds() const { return m_prefillSeconds; }
    /// A pass that prefills one request alone.
    [[nodiscard]] double lonePrefillSeconds() const;
    /// What a pass with any prefill takes at the least.
    [[nodiscard]] double launchSeconds() const;

private:
    [[nodiscard]] double commonWeightBytes() const;
    [[nodiscard]] double routedWeightBytes() const;
    [[nodiscard]] double cacheBytes(double tokensPerLayer, double context) const;
    [[nodiscard]] double trafficSecondsPerToken(const Cluster& node) const;
    [[nodiscard]] double routedSeconds(double tokens) const;
    [[nodiscard]] double attentionSeconds(double checkedTokens) const;
    [[nodiscard]] double overheadSeconds(double groupBatch) const;

    ServingSetup m_setup;
    Accelerator m_gpu;
    WorkerLayout m_layout;
    InferenceConstants m_constants;
    bool m_spansDomains;
    double m_slowdown;
    double m_memoryRate;
    double m_unpacking;
    double m_expertReadRate;
    double m_bf16Rate;
    double m_attentionRate;
    // Seconds for a token on its way through all layers, in a full stage.
    double m_commonSeconds;
    double m_routedSeconds;
    double m_otherSeconds;
    double m_prefillSeconds;
};

} // namespace waterline
