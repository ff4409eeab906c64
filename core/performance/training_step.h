#pragma once

#include "core/performance/training_constants.h"
#include "core/performance/training_setup.h"

#include <array>
#include <numeric>

namespace waterline {

enum class StepPart {
    Compute,
    Tensor,
    Context,
    Expert,
    PipelineTransfer,
    PipelineBubble,
    Data,
    Loading,
    Stragglers
};
constexpr size_t stepPartCount = 9;

[[nodiscard]] QString stepPartLabel(StepPart part);

/// Seconds of one optimizer step. Traffic counts only as far as compute does not hide it.
struct StepTime {
    std::array<double, stepPartCount> parts{};

    [[nodiscard]] double& operator[](StepPart part) { return parts[static_cast<size_t>(part)]; }
    [[nodiscard]] double operator[](StepPart part) const { return parts[static_cast<size_t>(part)]; }
    [[nodiscard]] double seconds() const { return std::accumulate(parts.begin(), parts.end(), 0.0); }
};

/// Times steps of one job on one cluster. Everything that no layout changes is worked out once.
class StepModel {
public:
    StepModel(const TrainingSetup& setup, const Cluster& cluster, const TrainingConstants& constants = {},
              const NetworkConstants& network = {});

    /// For a layout that passes `checkLayout`.
    [[nodiscard]] StepTime step(const Layout& layout) const;

private:
    /// Seconds of one layer's forward pass over a micro-batch.
    struct Forward {
        double matrices = 0;
        double attention = 0;
        double memoryBound = 0;
    };

    [[nodiscard]] double tokensOf(const Layout& layout) const;
    [[nodiscard]] double passesOverActivations() const;
    [[nodiscard]] Forward forward(const Layout& layout) const;
    [[nodiscard]] Forward routedForward(const Layout& layout) const;
    [[nodiscard]] double expertExchange(const Layout& layout) const;
    [[nodiscard]] StepTime microBatch(const Layout& layout, const LocalParameters& local) const;
    [[nodiscard]] double exposedDataTraffic(const Layout& layout, const LocalParameters& local,
                                            double microBatchSeconds) const;

    TrainingSetup m_setup;
    Cluster m_cluster;
    TrainingConstants m_constants;
    Collectives m_collectives;
    StragglerWait m_wait;
    double m_calibration;
    bool m_isQuantized;
    bool m_fusesExperts;
    double m_bf16Rate;
    double m_matrixRate;
    double m_attentionRate;
};

} // namespace waterline
