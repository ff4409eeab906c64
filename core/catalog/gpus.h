#pragma once

#include "core/base/provenance.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

/// The performance model's constants are fitted by generation. A GPU without measurements has the nearest.
enum class Generation { Ampere, Hopper, Blackwell, BlackwellUltra, Cdna3, Cdna4 };
enum class GpuMaker { Nvidia, Amd };

/// What joins the GPUs of one node.
enum class LinkKind { Pcie, Bridge, Mesh, Switch };

/// A GPU's data sheet. FLOP rates are dense.
struct Gpu {
    QString name;
    Generation generation = Generation::Hopper;
    double memoryGb = 0;
    double usableMemoryGb = 0;
    double memoryGbPerSecond = 0;
    double bf16Tflops = 0;
    std::optional<double> fp8Tflops;
    std::optional<double> fp4Tflops;
    std::optional<double> measuredBf16Tflops; ///< the best matrix multiplication that anyone has published
    double watts = 0;
    LinkKind link = LinkKind::Pcie;
    int domainGpus = 0; ///< on one fast link, where that spans nodes

    double linkGbPerSecond = 0; ///< each way
    Provenance provenance;
    QStringList estimatedFields;
    QString note;

    [[nodiscard]] GpuMaker maker() const { return name.startsWith("MI") ? GpuMaker::Amd : GpuMaker::Nvidia; }
};

[[nodiscard]] std::vector<Gpu> readGpus();

/// The geometric mean of the two GPUs' ratios of BF16 rate and memory bandwidth. It tells which GPU is
/// nearest to another; typicalSpeed() tells how fast one is.
[[nodiscard]] double dataSheetRatio(const Gpu& gpu, const Gpu& reference);

} // namespace waterline
