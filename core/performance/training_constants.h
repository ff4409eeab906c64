#pragma once

namespace waterline {

/// Fitted to published runs by `waterline_fit`. Efficiencies are shares of the data sheet's BF16 rate.
struct TrainingConstants {
    // Matrix multiplication
    double ampereEfficiency = 0.9;
    double hopperEfficiency = 0.72;
    double blackwellEfficiency = 0.66;
    double blackwellUltraGain = 1.1;
    double powerCapFactor = 0.8;
    double fp8Efficiency = 0.9;     ///< of the doubled rate
    double narrowMatrixWidth = 400; ///< a matrix this narrow runs at half speed
    double fewTokens = 230;         ///< and so does a micro-batch of this many tokens

    // Attention
    double tritonAttention = 0.33;
    double flashAttention = 0.55;
    double cudnnAttention = 0.56;
    double olderKernelFactor = 0.56; ///< for kernels written for Ampere, on later GPUs
    double shortSequenceTokens = 290;
    double bytesPerScore = 15;      ///< memory traffic of unfused attention
    double contextImbalance = 0.23; ///< extra attention time with PyTorch's context parallelism

    // Work bound by memory: passes over the activations, and bytes moved
    double eagerPasses = 2;
    double fusedPasses = 1.5;
    double bytesPerLogit = 16;
    double optimizerBytesPerParameter = 42;
    double shardingBytesPerParameter = 13;

    // Overheads
    double layerSeconds = 7.5e-4;      ///< for a micro-batch's way through a layer and back
    double exposedTensorTraffic = 0.5; ///< where the stack overlaps it
    double gpuNoise = 0.03;
    double gpuNoiseInStep = 0.011; ///< where the stack keeps its ranks in step
};

} // namespace waterline
