#include "core/catalog/gpus.h"

#include "core/catalog/catalog.h"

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

template <typename Enum>
Enum enumeratorIn(const CatalogRow& row, const char* key, const QStringList& keys) {
    return static_cast<Enum>(std::max<qsizetype>(keys.indexOf(row.text(key)), 0));
}
} // namespace

std::vector<Gpu> readGpus() {
    std::vector<Gpu> read;
    for (const CatalogRow& row : readCatalogFile("gpus")) {
        read.push_back(
            {.name = row.text("gpu"),
             .generation = enumeratorIn<Generation>(
                 row, "generation", {"ampere", "hopper", "blackwell", "blackwell_ultra", "cdna3", "cdna4"}),
             .memoryGb = row.required("memory_gb"),
             .usableMemoryGb = row.figure("usable_memory_gb").value_or(row.required("memory_gb")),
             .memoryGbPerSecond = row.required("memory_bw_gb_s"),
             .bf16Tflops = row.required("bf16_dense_tflops"),
             .fp8Tflops = row.figure("fp8_dense_tflops"),
             .fp4Tflops = row.figure("fp4_dense_tflops"),
             .measuredBf16Tflops = row.figure("best_measured_bf16_matmul_tflops"),
             .watts = row.required("tdp_w"),
             .link = enumeratorIn<LinkKind>(row, "link_kind", {"pcie", "bridge", "mesh", "switch"}),
             .domainGpus = static_cast<int>(row.figure("domain_gpus").value_or(0)),
             .linkGbPerSecond = row.required("link_gb_s_per_direction"),
             .provenance = row.provenance(),
             .estimatedFields = row.estimatedFields(),
             .note = row.text("note")});
    }
    return read;
}

const Gpu* Catalog::findGpu(const QString& name) const {
    auto found = std::ranges::find(gpus, name, &Gpu::name);
    if (found == gpus.end() && !name.isEmpty()) {
        found =
            std::ranges::find(gpus, gpuSpelling(name), [](const Gpu& gpu) { return gpuSpelling(gpu.name); });
    }
    return found == gpus.end() ? nullptr : &*found;
}

double dataSheetRatio(const Gpu& gpu, const Gpu& reference) {
    const double speed = std::sqrt(gpu.bf16Tflops / reference.bf16Tflops * gpu.memoryGbPerSecond /
                                   reference.memoryGbPerSecond);
    return std::round(speed * 100) / 100;
}

} // namespace waterline
