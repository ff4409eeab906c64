#include "core/performance/inference.h"

#include "core/performance/queueing.h"

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

constexpr double emptiestBatch = 1e-6;
constexpr double tokensInPass = 8192;

const ServingSetup& checkedFor(const ServingSetup& setup, const ReplicaLayout& layout) {
    checkShape(setup.model);
    checkWorkerLayout(layout.decoding, setup.model);
    checkWorkerLayout(layout.prefill, setup.model);
    return setup;
}

} // namespace

Replica::Replica(const ServingSetup& setup, const Cluster& node, const ReplicaLayout& layout,
                 const InferenceConstants& constants)
    : m_layout(layout), m_decoding(checkedFor(setup, layout), node, layout.decoding, constants),
      m_outputTokens(setup.outputTokens),
      m_leastInPass(setup.lengthsVary ? 1 : tokensInPass / setup.inputTokens),
      m_interference(setup.lengthsVary ? 1 : constants.prefillInterference),
      m_handoverSeconds(constants.handoverSeconds),
      m_groupWait(1 + constants.groupWait * std::log2(layout.decoding.attentionGroups)),
      m_promptsInPass(constants.promptsInPass) {
    if (layout.prefillWorkers > 0) {
        m_prefill.emplace(setup, node, layout.prefill, constants);
    }
}

Replica::Replica(const ServingSetup& setup, const Accelerator& gpu, int tensor)
    : Replica(setup, Cluster{gpu}, ReplicaLayout{{tensor}}) {}

double Replica::mostRequests() const {
    const double least =
        std::min(m_decoding.mostRequests(), m_prefill ? m_prefill->mostRequests() : HUGE_VAL);
    return least < 1 ? least : m_decoding.mostRequests() * m_layout.decodingWorkers;
}

ServingPoint Replica::decoding(double batch) const {
    const double own = std::max(batch / m_layout.decodingWorkers, 1.0);
    const double decode = m_decoding.decodeSeconds(own);
    if (m_prefill) {
        return {batch, batch / decode, decode,
                m_promptsInPass * m_prefill->lonePrefillSeconds() + m_handoverSeconds + decode};
    }
    // Requests that arrive within one step share a pass, which costs at least its launch.
    const double arrivals = own / m_outputTokens;
    const double together = std::max(arrivals / -std::expm1(-arrivals), std::min(own, m_leastInPass));
    const double work = together * m_decoding.prefillSeconds() * m_groupWait;
    const double prefill =
        std::max(work, std::hypot(work + decode, m_decoding.launchSeconds()) - decode) / together;
    const double others = (own - 1) * prefill;
    return {.batch = batch,
            .outputTokensPerSecond = batch / (decode + arrivals * prefill),
            .secondsPerOutputToken = decode + m_interference * others / m_outputTokens,
            .secondsToFirstToken = m_decoding.lonePrefillSeconds() + decode};
}

double Replica::prefillLoad(const ServingPoint& point) const {
    const double requests = point.outputTokensPerSecond / m_outputTokens;
    return m_prefill ? requests * m_prefill->prefillSeconds() / m_layout.prefillWorkers
                     : requests * m_decoding.prefillSeconds() / m_layout.decodingWorkers;
}

double Replica::prefillWait(const ServingPoint& point) const {
    // Prompts take about the same time each, which halves the wait.
    return queueingFactor(prefillLoad(point), 1) / 2 * (m_prefill ? *m_prefill : m_decoding).prefillSeconds();
}

double Replica::fullestBatch() const {
    const double most = std::max(mostRequests(), 1.0);
    return m_prefill ? largestThat(emptiestBatch, most,
                                   [this](double batch) { return prefillLoad(decoding(batch)) <= 1; })
                     : most;
}

ServingPoint Replica::at(double requestsInFlight) const {
    const double clients = std::max(requestsInFlight, 1.0);
    double batch = std::min(clients, std::max(mostRequests(), 1.0));
    if (m_prefill) {
        // By Little's law, the clients that are not being decoded are those that wait for their first token.
        batch = largestThat(emptiestBatch, batch, [&](double tried) {
            const ServingPoint point = decoding(tried);
            const double waiting = (point.secondsToFirstToken + prefillWait(point)) *
                                   point.outputTokensPerSecond / m_outputTokens;
            return prefillLoad(point) <= 1 && tried + waiting <= clients;
        });
    }
    ServingPoint point = decoding(batch);
    const double cycle = clients * m_outputTokens / point.outputTokensPerSecond;
    point.secondsToFirstToken =
        std::max(point.secondsToFirstToken, cycle - m_outputTokens * point.secondsPerOutputToken);
    return point;
}

ServingPoint Replica::saturated() const {
    return decoding(fullestBatch());
}

ServingPoint Replica::inOneBatch(double requests) const {
    const double batch = std::min(requests, std::max(mostRequests(), 1.0));
    const double own = std::max(batch / m_layout.decodingWorkers, 1.0);
    const double decode = m_decoding.decodeSeconds(own);
    const double prefill = std::hypot(own * m_decoding.prefillSeconds(), m_decoding.launchSeconds());
    return {batch, batch / (decode + prefill / m_outputTokens), decode, prefill};
}

ServingPoint Replica::underTraffic(double batch) const {
    ServingPoint point = decoding(batch);
    const double duration = batch * m_outputTokens / point.outputTokensPerSecond;
    point.secondsToFirstToken +=
        prefillWait(point) + queueingFactor(batch, std::max(std::floor(mostRequests()), 1.0)) * duration;
    return point;
}

ServingPoint Replica::atRate(double requestsPerSecond) const {
    return underTraffic(largestThat(emptiestBatch, fullestBatch(), [&](double batch) {
        return decoding(batch).outputTokensPerSecond <= requestsPerSecond * m_outputTokens;
    }));
}

} // namespace waterline
