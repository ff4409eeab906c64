#include "core/network/fabric.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {
namespace {

Fabric withOneTenant(Fabric fabric) {
    fabric.jitter = {.latencySpread = 0.05, .stallSeconds = 0.05};
    return fabric;
}

// Deliberately mild: nobody has published a comparison of cloud and bare-metal jitter.
Fabric withManyTenants(Fabric fabric) {
    fabric.jitter = {.latencySpread = 0.25, .nodeNoise = 0.002, .stallChance = 0.001, .stallSeconds = 0.05};
    fabric.virtualizationOverhead = 0.01;
    return fabric;
}

} // namespace

std::vector<FabricPreset> fabricPresets() {
    const Provenance estimate{TR_LATER("Waterline's estimate; no measurement of jitter was found"), "undated",
                              Basis::Estimate};
    return {{"on_premises_infiniband", TR_LATER("On-premises InfiniBand"),
             withOneTenant(plainFabric(Transport::InfiniBand, 3200)), estimate},
            {"on_premises_roce", TR_LATER("On-premises lossless RoCE v2"),
             withOneTenant(plainFabric(Transport::Roce, 3200)), estimate},
            {"dedicated_infiniband", TR_LATER("Dedicated bare metal, InfiniBand"),
             withOneTenant(plainFabric(Transport::InfiniBand, 3200)), estimate},
            {"dedicated_roce", TR_LATER("Dedicated bare metal, lossless RoCE v2"),
             withOneTenant(plainFabric(Transport::Roce, 3200)), estimate},
            {"cloud_infiniband", TR_LATER("Multi-tenant cloud, InfiniBand"),
             withManyTenants(plainFabric(Transport::InfiniBand, 3200)), estimate},
            {"cloud_roce", TR_LATER("Multi-tenant cloud, RoCE v2"),
             withManyTenants(plainFabric(Transport::Roce, 3200)), estimate},
            {"cloud_rdma", TR_LATER("Multi-tenant cloud, EFA or similar"),
             withManyTenants(plainFabric(Transport::CloudRdma, 3200)), estimate},
            {"shared_ethernet", TR_LATER("Shared Ethernet with TCP"),
             withManyTenants(plainFabric(Transport::Tcp, 100)), estimate}};
}

FabricPreset fabricPreset(const QString& key) {
    QStringList keys;
    for (const FabricPreset& preset : fabricPresets()) {
        if (preset.key == key) {
            return preset;
        }
        keys << preset.key;
    }
    throw InputError(Tr::tr("“%1” is not a known fabric. The known ones are %2.").arg(key, formatList(keys)));
}

QString transportLabel(Transport transport) {
    switch (transport) {
    case Transport::InfiniBand:
        return "InfiniBand";
    case Transport::Roce:
        return "RoCE v2";
    case Transport::CloudRdma:
        return Tr::tr("EFA or similar");
    case Transport::Tcp:
        return Tr::tr("Ethernet with TCP");
    }
    return {};
}

Transport transportNamed(const QString& name) {
    const QString upper = name.toUpper();
    if (upper.contains("ROCE")) {
        return Transport::Roce;
    }
    if (upper.contains("EFA") || upper.contains("TCPX")) {
        return Transport::CloudRdma;
    }
    return upper.contains("TCP") || upper.contains("ETHERNET") ? Transport::Tcp : Transport::InfiniBand;
}

Fabric plainFabric(Transport transport, double gbpsPerNode) {
    Fabric fabric{.transport = transport, .gbpsPerNode = gbpsPerNode};
    if (transport == Transport::CloudRdma) {
        fabric.latencySeconds = 25e-6;
    } else if (transport == Transport::Tcp) {
        fabric.latencySeconds = 50e-6;
        fabric.isLossless = false;
    }
    return fabric;
}

} // namespace waterline
