#include "core/catalog/gpus.h"

#include "core/catalog/catalog_file.h"

#include <algorithm>
#include <cmath>

namespace waterline {

const std::vector<Gpu>& catalogGpus() {
    static const std::vector<Gpu> gpus = [] {
        std::vector<Gpu> read;
        for (const CatalogRow& row : readCatalogFile("gpus")) {
            read.push_back({.name = row.text("gpu"),
                            .memoryGb = row.required("memory_gb"),
                            .memoryGbPerSecond = row.required("memory_bw_gb_s"),
                            .bf16Tflops = row.required("bf16_dense_tflops"),
                            .fp8Tflops = row.figure("fp8_dense_tflops"),
                            .fp4Tflops = row.figure("fp4_dense_tflops"),
                            .measuredBf16Tflops = row.figure("best_measured_bf16_matmul_tflops"),
                            .watts = row.required("tdp_w"),
                            .link = row.text("scale_up_link"),
                            .linkGbPerSecond = row.required("link_gb_s_per_direction"),
                            .provenance = row.provenance(),
                            .estimatedFields = row.estimatedFields(),
                            .note = row.text("note")});
        }
        return read;
    }();
    return gpus;
}

const Gpu* findGpu(const QString& name) {
    const auto found = std::ranges::find(catalogGpus(), name, &Gpu::name);
    return found == catalogGpus().end() ? nullptr : &*found;
}

double estimatedSpeed(const Gpu& gpu, const Gpu& reference) {
    const double speed = std::sqrt(gpu.bf16Tflops / reference.bf16Tflops * gpu.memoryGbPerSecond /
                                   reference.memoryGbPerSecond);
    return std::round(speed * 100) / 100;
}

} // namespace waterline
