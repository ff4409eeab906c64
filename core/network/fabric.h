#pragma once

#include "core/base/provenance.h"
#include "core/network/stragglers.h"

#include <vector>

namespace waterline {

enum class Transport { InfiniBand, Roce, CloudRdma, Tcp };

/// The network between nodes.
struct Fabric {
    Transport transport = Transport::InfiniBand;
    double gbpsPerNode = 3200; ///< line rate of all of a node's cards, in gigabits a second
    double latencySeconds = 5e-6;
    double oversubscription = 1;
    bool isLossless = true;            ///< false where dropped packets wait for the host to send them again
    double virtualizationOverhead = 0; ///< share added to the GPUs' own work
    double measuredBusGbPerSecond = 0; ///< from nccl-tests across nodes; 0 if not measured
    Jitter jitter;

    friend bool operator==(const Fabric&, const Fabric&) = default;
};

struct FabricPreset {
    QString key;       ///< how a scenario names it
    const char* label; ///< untranslated
    Fabric fabric;
    Provenance provenance;
};

[[nodiscard]] std::vector<FabricPreset> fabricPresets();
/// Throws InputError, listing the keys, if there is none with this one.
[[nodiscard]] FabricPreset fabricPreset(const QString& key);

[[nodiscard]] QString transportLabel(Transport transport);
/// From a name such as "IB NDR", "RoCE", "EFA" or "Ethernet". Unnamed RDMA counts as InfiniBand.
[[nodiscard]] Transport transportNamed(const QString& name);
/// A quiet fabric with the latency and loss that are usual for the transport.
[[nodiscard]] Fabric plainFabric(Transport transport, double gbpsPerNode);

} // namespace waterline
