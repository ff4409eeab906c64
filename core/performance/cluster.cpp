#include "core/performance/cluster.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"

#include <QRegularExpression>

#include <algorithm>

namespace waterline {
namespace {

/// For cards and AMD's GPUs: the fitted efficiencies already hold this for the others.
double rateScaleOf(const Catalog& catalog, const Gpu& gpu) {
    const Gpu& fitted = *catalog.findGpu(gpu.generation == Generation::Ampere ? "A100 80GB SXM" : "H100 SXM");
    const auto share = [](const Gpu& of) { return *of.measuredBf16Tflops / of.bf16Tflops; };
    return gpu.measuredBf16Tflops ? share(gpu) / share(fitted) : 1;
}

Accelerator acceleratorOf(const Catalog& catalog, const Gpu& gpu) {
    const Generation generation = gpu.generation;
    const bool isSwitched = gpu.link == LinkKind::Switch;
    // A bridge joins only pairs, so a node's collectives go at the rate of PCIe 5.
    const double link =
        gpu.link == LinkKind::Bridge ? catalog.findGpu("H100 PCIe")->linkGbPerSecond : gpu.linkGbPerSecond;
    return {.name = gpu.name,
            .generation = generation,
            .flops = gpu.bf16Tflops * 1e12,
            .rateScale = isSwitched ? 1 : rateScaleOf(catalog, gpu),
            .isPowerCapped = generation == Generation::Hopper && gpu.watts <= 500,
            .narrowest = gpu.fp4Tflops ? Precision::Fp4 : (gpu.fp8Tflops ? Precision::Fp8 : Precision::Bf16),
            .memoryBytes = gpu.usableMemoryGb * (1 << 30), // data sheets say GB and mean GiB

            .memoryBytesPerSecond = gpu.memoryGbPerSecond * 1e9,
            .linkBytesPerSecond = link * 1e9,
            .rackDomain = gpu.domainGpus,
            .hasSwitchReduction = isSwitched && generation != Generation::Ampere,
            .isCard = !isSwitched && gpu.link != LinkKind::Mesh,
            .hasMeasurements = isSwitched || gpu.link == LinkKind::Mesh};
}

/// The variant on which Meta publishes torchtitan's benchmarks.
Accelerator cappedH100(const Catalog& catalog) {
    Accelerator capped = acceleratorOf(catalog, *catalog.findGpu("H100 SXM"));
    capped.name = "H100-500W-HBM2e";
    capped.isPowerCapped = true;
    capped.memoryBytesPerSecond = 2.4e12;
    return capped;
}

} // namespace

Accelerator acceleratorNamed(const Catalog& catalog, const QString& name) {
    if (const Gpu* gpu = catalog.findGpu(name)) {
        return acceleratorOf(catalog, *gpu);
    }
    if (Accelerator capped = cappedH100(catalog); name.compare(capped.name, Qt::CaseInsensitive) == 0) {
        return capped;
    }
    QStringList names;
    std::ranges::transform(catalog.gpus, std::back_inserter(names), &Gpu::name);
    throw InputError(Tr::tr("“%1” is not a known GPU. The known ones are %2.").arg(name, names.join(", ")));
}

Interconnect Cluster::interconnect() const {
    return {gpus, gpusPerNode, gpusPerDomain(), gpu.linkBytesPerSecond, gpu.hasSwitchReduction, fabric};
}

Cluster Cluster::withNodes(int count) const {
    Cluster resized = *this;
    resized.gpus = count * gpusPerNode;
    return resized;
}

} // namespace waterline
