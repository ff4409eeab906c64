#include "core/network/collectives.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

double usableBytesPerSecond(const Fabric& fabric, const NetworkConstants& constants) {
    const double lineRate = fabric.gbpsPerNode * 1e9 / 8;
    if (fabric.measuredBusGbPerSecond > 0) {
        // Between two nodes, bus bandwidth can exceed what the cards carry.
        return std::min(fabric.measuredBusGbPerSecond * 1e9, lineRate);
    }
    return lineRate * (fabric.isLossless ? constants.fabricEfficiency : constants.lossyEfficiency) /
           fabric.oversubscription;
}

double othersShare(int members) {
    return (members - 1.0) / members;
}

} // namespace

Collectives::Collectives(const Interconnect& interconnect, const NetworkConstants& constants)
    : m_constants(constants), m_gpus(interconnect.gpus), m_gpusPerDomain(interconnect.gpusPerDomain),
      m_isLossless(interconnect.fabric.isLossless),
      m_linkRate(interconnect.linkBytesPerSecond * constants.linkEfficiency),
      m_reductionRate(m_linkRate * (interconnect.hasSwitchReduction ? constants.switchReductionGain : 1)),
      m_fabricRatePerGpu(usableBytesPerSecond(interconnect.fabric, constants) / interconnect.gpusPerNode),
      m_latency(interconnect.fabric.latencySeconds) {
    if (m_gpus > m_gpusPerDomain && !(m_fabricRatePerGpu > 0)) {
        throw InputError(Tr::tr("The fabric has no bandwidth, so its nodes cannot work together."));
    }
    if (const double spread = interconnect.fabric.jitter.latencySpread; spread > 0) {
        m_latency *= 1 + spread * expectedNormalMaximum(interconnect.nodes());
    }
}

Collectives::Spread Collectives::spreadOf(Group group) const {
    const int perDomain = std::clamp(m_gpusPerDomain / group.stride, 1, group.size);
    return {perDomain, (group.size + perDomain - 1) / perDomain};
}

double Collectives::allGather(double bytes, Group group) const {
    if (group.size < 2) {
        return 0;
    }
    const auto [perDomain, domains] = spreadOf(group);
    const double rate = domains > 1 ? std::min(m_linkRate, m_fabricRatePerGpu * perDomain) : m_linkRate;
    return m_constants.launchSeconds + (group.size - 1) * m_constants.hopSeconds + (domains - 1) * m_latency +
           othersShare(group.size) * bytes / rate;
}

double Collectives::allReduce(double bytes, Group group) const {
    if (group.size < 2) {
        return 0;
    }
    const auto [perDomain, domains] = spreadOf(group);
    const double inside = 2 * othersShare(perDomain) * bytes / m_reductionRate;
    const double insideLatency = m_constants.launchSeconds + 2 * (perDomain - 1) * m_constants.hopSeconds;
    if (domains == 1) {
        return insideLatency + inside;
    }
    const double across = bytes / (m_fabricRatePerGpu * perDomain);
    const double ring = m_constants.launchSeconds + 2 * (group.size - 1) * m_constants.hopSeconds +
                        2 * (domains - 1) * m_latency +
                        std::max(inside, 2 * othersShare(group.size) * across);
    // A tree of two nodes sends the data across once, where a ring sends it nearly twice.
    const double treeAcross = domains == 2 && m_isLossless ? across : 2 * across / m_constants.treeEfficiency;
    const double tree = insideLatency + 2 * std::log2(domains) * m_latency + std::max(inside, treeAcross);
    return std::min(ring, tree);
}

double Collectives::allToAll(double bytes, Group group) const {
    if (group.size < 2) {
        return 0;
    }
    const auto [perDomain, domains] = spreadOf(group);
    const double toEach = bytes / group.size;
    const double inside = toEach * (perDomain - 1) / m_linkRate;
    const double across =
        domains > 1 ? m_latency + toEach * (group.size - perDomain) / m_fabricRatePerGpu : 0;
    return m_constants.launchSeconds + std::max(inside, across);
}

double Collectives::send(double bytes, Group group) const {
    if (group.size < 2) {
        return 0;
    }
    return m_constants.launchSeconds +
           (spreadOf(group).domains > 1 ? m_latency + bytes / m_fabricRatePerGpu : bytes / m_linkRate);
}

double Collectives::busBandwidth(double bytes) const {
    return m_gpus < 2 ? 0 : 2 * othersShare(m_gpus) * bytes / allReduce(bytes, {m_gpus, 1});
}

} // namespace waterline
