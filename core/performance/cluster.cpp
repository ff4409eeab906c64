#include "core/performance/cluster.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"

#include <QRegularExpression>

#include <algorithm>

namespace waterline {
namespace {

QString gpuSpelling(const QString& name) {
    static const QRegularExpression noise(
        "[\\s_-]|nvidia|amd|sxm[45]?(?!\\d\\dgb)|sxm|\\(pergpu\\)|\\(per gpu\\)|server|hbm3e?");
    const QString spelling = name.toLower().remove(noise);
    if (spelling == "a100" || spelling == "h10080gb") {
        return spelling == "a100" ? "a10080gb" : "h100";
    }
    return spelling;
}

Generation generationOf(const Gpu& gpu) {
    if (!gpu.fp8Tflops) {
        return Generation::Ampere;
    }
    if (gpu.link.startsWith("NVLink 5")) {
        return gpu.name.contains("300") ? Generation::BlackwellUltra : Generation::Blackwell;
    }
    return Generation::Hopper;
}

/// Only for GPUs outside the fit: the fitted efficiencies already hold this for the others.
double rateScaleOf(const Gpu& gpu, Generation generation) {
    const Gpu& fitted = *findGpu(generation == Generation::Ampere ? "A100 80GB SXM" : "H100 SXM");
    const auto share = [](const Gpu& of) { return *of.measuredBf16Tflops / of.bf16Tflops; };
    return gpu.measuredBf16Tflops ? share(gpu) / share(fitted) : 1;
}

Accelerator acceleratorOf(const Gpu& gpu) {
    const Generation generation = generationOf(gpu);
    const bool isBridged = gpu.link.contains("bridge");
    const bool isSwitched = gpu.link.startsWith("NVLink") && !isBridged;
    // Data sheets say GB and mean GiB. Part of the B300's memory is not available to programs.
    const double gibibytes = gpu.name == "B300 SXM" ? 268 : gpu.memoryGb;
    // A bridge joins only pairs, so a node's collectives go at the rate of PCIe 5.
    const double link = isBridged ? findGpu("H100 PCIe")->linkGbPerSecond : gpu.linkGbPerSecond;
    return {.name = gpu.name,
            .generation = generation,
            .flops = gpu.bf16Tflops * 1e12,
            .rateScale = isSwitched ? 1 : rateScaleOf(gpu, generation),
            .isPowerCapped = generation == Generation::Hopper && gpu.watts <= 500,
            .narrowest = gpu.fp4Tflops ? Precision::Fp4 : (gpu.fp8Tflops ? Precision::Fp8 : Precision::Bf16),
            .memoryBytes = gibibytes * (1 << 30),
            .memoryBytesPerSecond = gpu.memoryGbPerSecond * 1e9,
            .linkBytesPerSecond = link * 1e9,
            .rackDomain = gpu.link.contains("72") ? 72 : 0,
            .hasSwitchReduction = isSwitched && generation != Generation::Ampere,
            .hasMeasurements = isSwitched};
}

/// The variant on which Meta publishes torchtitan's benchmarks.
Accelerator cappedH100() {
    Accelerator capped = acceleratorOf(*findGpu("H100 SXM"));
    capped.name = "H100-500W-HBM2e";
    capped.isPowerCapped = true;
    capped.memoryBytesPerSecond = 2.4e12;
    return capped;
}

} // namespace

Accelerator acceleratorNamed(const QString& name) {
    static const std::vector<Accelerator> known = [] {
        std::vector<Accelerator> all;
        std::ranges::transform(catalogGpus(), std::back_inserter(all), acceleratorOf);
        all.push_back(cappedH100());
        return all;
    }();
    auto found = std::ranges::find(known, name, &Accelerator::name);
    if (found == known.end()) {
        found = std::ranges::find(known, gpuSpelling(name),
                                  [](const Accelerator& gpu) { return gpuSpelling(gpu.name); });
    }
    if (found == known.end()) {
        QStringList names;
        std::ranges::transform(known, std::back_inserter(names), &Accelerator::name);
        throw InputError(
            Tr::tr("“%1” is not a known GPU. The known ones are %2.").arg(name, names.join(", ")));
    }
    return *found;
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
