#pragma once

#include "core/performance/serving_worker.h"

#include <optional>

namespace waterline {

/// How one replica behaves under a load.
struct ServingPoint {
    double batch = 0; ///< requests being decoded; the rest queue
    double outputTokensPerSecond = 0;
    double secondsPerOutputToken = 0;
    double secondsToFirstToken = 0; ///< a mean, with queueing
};

/// Workers that answer requests together. Prefill takes its time from decoding, or has workers of its own.
class Replica {
public:
    /// Throws InputError if engines do not accept the layout.
    Replica(const ServingSetup& setup, const Cluster& node, const ReplicaLayout& layout,
            const InferenceConstants& constants = {});
    /// One worker on `tensor` GPUs of a node.
    Replica(const ServingSetup& setup, const Accelerator& gpu, int tensor);

    /// On each decoding GPU.
    [[nodiscard]] double weightBytes() const { return m_decoding.weightBytes(); }
    [[nodiscard]] double cacheBytesPerRequest() const { return m_decoding.cacheBytesPerRequest(); }
    /// Requests that can be decoded at once. Under 1 if the model and one request do not fit.
    [[nodiscard]] double mostRequests() const;

    /// With clients that each ask again as soon as they have their answer, as in benchmarks.
    [[nodiscard]] ServingPoint at(double requestsInFlight) const;
    [[nodiscard]] ServingPoint saturated() const;
    /// With one batch that is prefilled and then decoded to its end.
    [[nodiscard]] ServingPoint inOneBatch(double requests) const;
    /// With requests that come at random, so many that `batch` are being decoded on average.
    [[nodiscard]] ServingPoint underTraffic(double batch) const;
    /// The same for a rate of requests, or for the most that it can take.
    [[nodiscard]] ServingPoint atRate(double requestsPerSecond) const;
    /// The largest `batch` with which prefill keeps up, and which fits.
    [[nodiscard]] double fullestBatch() const;

private:
    /// Without any wait for the first token.
    [[nodiscard]] ServingPoint decoding(double batch) const;
    [[nodiscard]] double prefillLoad(const ServingPoint& point) const;
    [[nodiscard]] double prefillWait(const ServingPoint& point) const;

    ReplicaLayout m_layout;
    ServingWorker m_decoding;
    std::optional<ServingWorker> m_prefill;
    double m_outputTokens;
    double m_leastInPass; ///< requests that are prefilled together, if there are so many
    double m_interference;
    double m_handoverSeconds;
    double m_groupWait;
    double m_promptsInPass;
};

} // namespace waterline
