#pragma once

#include "core/base/provenance.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

/// A GPU's data sheet. FLOP rates are dense.
struct Gpu {
    QString name;
    double memoryGb = 0;
    double memoryGbPerSecond = 0;
    double bf16Tflops = 0;
    std::optional<double> fp8Tflops;
    std::optional<double> fp4Tflops;
    std::optional<double> measuredBf16Tflops; ///< the best matrix multiplication that anyone has published
    double watts = 0;
    QString link;               ///< between the GPUs of one node
    double linkGbPerSecond = 0; ///< each way
    Provenance provenance;
    QStringList estimatedFields;
    QString note;
};

[[nodiscard]] const std::vector<Gpu>& catalogGpus();
/// By its exact catalogue name; null if there is none.
[[nodiscard]] const Gpu* findGpu(const QString& name);

/// How many `reference` GPUs one `gpu` replaces when nothing is known of the work: the geometric mean of
/// the ratios of BF16 rate and memory bandwidth, since real work is bound by some of each. An estimate.
[[nodiscard]] double estimatedSpeed(const Gpu& gpu, const Gpu& reference);

} // namespace waterline
