#pragma once

#include "core/performance/cluster.h"

namespace waterline {

enum class TrainingMethod { PreTraining, FineTuning, Lora };
enum class Stack { MegatronCore, Torchtitan, HuggingFace, LlmFoundry, MegatronLegacy };
enum class AttentionKernel { Unfused, Triton, Flash, Cudnn };

/// What a training stack does, as far as it changes the time of a step.
struct Software {
    AttentionKernel attention = AttentionKernel::Cudnn;
    bool fusesOperations = true; ///< by its own kernels or by torch.compile
    bool isMegatron = true;      ///< little Python between kernels; selective recomputation redoes attention
    bool splitsLayers = true;    ///< offers tensor, pipeline, context and expert parallelism
    bool hasSequenceParallel = true;
    bool overlapsTensorTraffic = true;
    bool overlapsDataTraffic = true;
    bool keepsRanksInStep = true; ///< collects garbage on all ranks at once
    bool fusesExperts = true;     ///< in low precision on Blackwell: fused kernels, replayed without the host
    bool scalesBlocks = false;    ///< MXFP8 in place of one scale for a tensor

    friend bool operator==(const Software&, const Software&) = default;
};

/// With the settings that the stack's own recipes use.
[[nodiscard]] Software softwareOf(Stack stack);

/// What is trained, whatever it runs on.
struct TrainingSetup {
    ModelShape model;
    TrainingMethod method = TrainingMethod::PreTraining;
    int loraRank = 16;
    int sequenceTokens = 8192;
    int batchSequences = 512;
    int accumulationSteps = 0; ///< micro-batches in a step; 0 leaves it to the search
    Precision precision = Precision::Bf16;
    Software software;
    double dataBytesPerToken = 4;
    double calibration = 1;      ///< measured over predicted time of the GPUs' own work
    Corrections corrections;     ///< on top of `calibration`
    bool hasEvenRouting = false; ///< forced, as in benchmarks

    [[nodiscard]] double calibrationOn(const Accelerator& gpu) const {
        return calibration * corrections.value(gpu.name, 1);
    }

    [[nodiscard]] double trainedParameters() const;
    /// Useful arithmetic, with causal attention and without recomputation: the numerator of MFU.
    [[nodiscard]] double flopsPerToken() const;

    friend bool operator==(const TrainingSetup&, const TrainingSetup&) = default;
};

/// What data-parallel GPUs divide among them: ZeRO stages 0 to 3, and stage 3 inside each node.
enum class Sharding { None, Optimizer, Gradients, Full, Hybrid };
enum class Recompute { None, Selective, Half, Full };

/// How the work is divided. Ranks are ordered tensor, context, data, pipeline.
struct Layout {
    int tensor = 1;
    int context = 1;
    int data = 1;
    int pipeline = 1;
    int expert = 1;     ///< with `expertTensor`, taken out of tensor × context × data
    int interleave = 1; ///< chunks of layers in each pipeline stage
    int microBatch = 1; ///< sequences
    double microBatches = 1;
    Sharding sharding = Sharding::Optimizer;
    Recompute recompute = Recompute::None;
    int expertTensor = 0; ///< the GPUs that share one expert; 0 for `tensor`

    [[nodiscard]] int gpusForAnExpert() const {
        return expertTensor > 0 && expert > 1 ? expertTensor : tensor;
    }

    [[nodiscard]] double batchSequences() const { return microBatches * microBatch * data; }
    [[nodiscard]] bool shardsWeights() const {
        return sharding == Sharding::Full || sharding == Sharding::Hybrid;
    }

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// Throws InputError, naming the cause, if the model cannot be divided in this way over `gpus`.
void checkLayout(const Layout& layout, const ModelShape& model, int gpus);
/// "Tensor 8 × pipeline 4 × data 16"
[[nodiscard]] QString describeParallelism(const Layout& layout);
[[nodiscard]] QString shardingLabel(Sharding sharding);
[[nodiscard]] QString recomputeLabel(Recompute recompute);

/// The parameters that one GPU works with, before data-parallel GPUs shard them.
struct LocalParameters {
    double shared = 0;  ///< the same on all of context × data
    double experts = 0; ///< the same on a part of them
    double trainedShare = 1;
    int shardedOver = 1;

    LocalParameters(const TrainingSetup& setup, const Layout& layout, int gpusPerNode);

    [[nodiscard]] double all() const { return shared + experts; }
    [[nodiscard]] int expertsShardedOver(const Layout& layout) const {
        return std::max(shardedOver * layout.tensor / (layout.expert * layout.gpusForAnExpert()), 1);
    }
    [[nodiscard]] double shard(const Layout& layout) const {
        return shared / shardedOver + experts / expertsShardedOver(layout);
    }
};

} // namespace waterline
