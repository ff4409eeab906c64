#pragma once

#include "core/performance/training_setup.h"

namespace waterline {

/// Bytes on the fullest GPU.
struct TrainingMemory {
    double weights = 0;
    double gradients = 0;
    double optimizer = 0;
    double activations = 0;
    double reserve = 0; ///< the runtime, NCCL's buffers and fragmentation

    [[nodiscard]] double total() const { return weights + gradients + optimizer + activations + reserve; }
};

/// Mixed-precision Adam takes 2, 2 and 12 bytes for each parameter (arXiv 1910.02054). Activations follow
/// arXiv 2205.05198, with the model's own widths.
[[nodiscard]] TrainingMemory trainingMemory(const TrainingSetup& setup, const Layout& layout,
                                            int gpusPerNode);

} // namespace waterline
