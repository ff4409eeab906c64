#pragma once

#include "core/performance/training_memory.h"
#include "core/performance/training_step.h"

#include <optional>

namespace waterline {

/// A layout with what it achieves.
struct TrainingPlan {
    Layout layout;
    StepTime step;
    TrainingMemory memory;
    double tokensPerSecond = 0;
    double mfu = 0; ///< useful arithmetic over the data sheet's dense BF16 rate
};

[[nodiscard]] TrainingPlan planWithLayout(const TrainingSetup& setup, const Cluster& cluster,
                                          const Layout& layout);

enum class LayoutChoice { Any, FsdpOnly };

struct LayoutSearch {
    std::optional<TrainingPlan> fastest; ///< empty if nothing fits
    double leastMemoryBytes = 0;         ///< of any layout; 0 if the batch cannot be divided over the GPUs
    long long layoutsTimed = 0;
};

/// The layout with the most tokens a second that fits in memory. The batch may grow by up to a quarter so
/// that it divides over the GPUs.
[[nodiscard]] LayoutSearch searchLayouts(const TrainingSetup& setup, const Cluster& cluster,
                                         LayoutChoice choice = LayoutChoice::Any);

} // namespace waterline
