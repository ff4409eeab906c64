#pragma once

#include "core/catalog/catalog.h"
#include "core/network/collectives.h"

#include <QMap>

#include <algorithm>

namespace waterline {

/// `Int4` is for weights alone: the arithmetic is in 16 bits.
enum class Precision { Bf16, Fp8, Fp4, Int4 };

/// A GPU as the performance model sees it.
struct Accelerator {
    QString name;
    Generation generation = Generation::Hopper;
    double flops = 0;     ///< dense BF16, by the data sheet
    double rateScale = 1; ///< its best measured share of that rate, against its generation's
    bool isPowerCapped = false;
    Precision narrowest = Precision::Bf16;
    double memoryBytes = 0;
    double memoryBytesPerSecond = 0;
    double linkBytesPerSecond = 0;
    int rackDomain = 0; ///< GPUs on one fast link where that spans nodes
    bool hasSwitchReduction = false;
    bool isCard = false;          ///< on PCIe, with no fast link
    bool hasMeasurements = false; ///< whether published training runs on its kind were used in the fit

    /// The precision in which it multiplies when asked for `wanted`.
    [[nodiscard]] Precision arithmeticFor(Precision wanted) const {
        return wanted == Precision::Int4 ? Precision::Bf16 : std::min(wanted, narrowest);
    }
    [[nodiscard]] bool isAmd() const {
        return generation == Generation::Cdna3 || generation == Generation::Cdna4;
    }
    [[nodiscard]] bool isBlackwell() const {
        return generation == Generation::Blackwell || generation == Generation::BlackwellUltra;
    }

    friend bool operator==(const Accelerator&, const Accelerator&) = default;
};

/// Measured over predicted time, by the name of each GPU on which the user measured the work.
using Corrections = QMap<QString, double>;

/// By its catalogue name or a usual short one, such as "H100" or "A100-80GB". Throws InputError if unknown.
[[nodiscard]] Accelerator acceleratorNamed(const Catalog& catalog, const QString& name);

struct Cluster {
    Accelerator gpu;
    int gpus = 8;
    int gpusPerNode = 8;
    Fabric fabric;
    double storageBytesPerSecond = 1e9; ///< for each node, reading data or writing checkpoints

    [[nodiscard]] Interconnect interconnect() const;
    [[nodiscard]] int nodes() const { return (gpus + gpusPerNode - 1) / gpusPerNode; }
    [[nodiscard]] int gpusPerDomain() const {
        return gpu.rackDomain > gpusPerNode ? gpu.rackDomain : gpusPerNode;
    }
    [[nodiscard]] Cluster withNodes(int count) const;

    friend bool operator==(const Cluster&, const Cluster&) = default;
};

} // namespace waterline
