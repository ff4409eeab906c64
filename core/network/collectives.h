#pragma once

#include "core/network/fabric.h"

namespace waterline {

/// Fitted to published nccl-tests sweeps by `waterline_fit`.
struct NetworkConstants {
    double linkEfficiency = 0.702;
    double switchReductionGain = 1.27; ///< for an all-reduce where NVLink switches add the numbers up
    double fabricEfficiency = 0.953;
    double lossyEfficiency = 0.568;
    double treeEfficiency = 0.291; ///< of a tree's bandwidth against a ring's
    double launchSeconds = 9.08e-6;
    double hopSeconds = 3.49e-6; ///< from one GPU to the next
};

/// How the GPUs of a cluster are joined.
struct Interconnect {
    int gpus = 8;
    int gpusPerNode = 8;
    int gpusPerDomain = 8;         ///< joined by the fast link: a node, or a rack of 72
    double linkBytesPerSecond = 0; ///< for each GPU, each way
    bool hasSwitchReduction = false;
    Fabric fabric;

    [[nodiscard]] int nodes() const { return (gpus + gpusPerNode - 1) / gpusPerNode; }
};

/// The GPUs that take part in a collective: `size` of them, `stride` ranks apart.
struct Group {
    int size = 1;
    int stride = 1;
};

/// Seconds that collectives take while every group of the cluster runs the same one.
class Collectives {
public:
    /// Throws InputError if there are several nodes and no bandwidth between them.
    explicit Collectives(const Interconnect& interconnect, const NetworkConstants& constants = {});

    /// Also a reduce-scatter. `bytes` is the size of the whole.
    [[nodiscard]] double allGather(double bytes, Group group) const;
    /// By ring or tree, whichever is faster.
    [[nodiscard]] double allReduce(double bytes, Group group) const;
    /// `bytes` is what each GPU holds.
    [[nodiscard]] double allToAll(double bytes, Group group) const;
    /// To the next member of the group.
    [[nodiscard]] double send(double bytes, Group group) const;

    /// The figure that nccl-tests prints as busbw for an all-reduce over all GPUs, in bytes a second.
    [[nodiscard]] double busBandwidth(double bytes) const;

private:
    struct Spread {
        int perDomain;
        int domains;
    };
    [[nodiscard]] Spread spreadOf(Group group) const;

    NetworkConstants m_constants;
    int m_gpus;
    int m_gpusPerDomain;
    bool m_isLossless;
    double m_linkRate;
    double m_reductionRate;
    double m_fabricRatePerGpu;
    double m_latency;
};

} // namespace waterline
