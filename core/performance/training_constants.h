#pragma once

namespace waterline {

/// Fitted to published runs by `waterline_fit`. Efficiencies are shares of the data sheet's BF16 rate.
struct TrainingConstants {
    // Matrix multiplication
    double ampereEfficiency = 0.897;
    double hopperEfficiency = 0.728;
    double blackwellEfficiency = 0.635;
    double blackwellUltraGain = 1.19;
    double powerCapFactor = 0.8;
    double fp8Efficiency = 0.907;   ///< of the doubled rate
    double narrowMatrixWidth = 387; ///< a matrix this narrow runs at half speed
    double fewTokens = 227;         ///< and so does a micro-batch of this many tokens

    // Attention
    double tritonAttention = 0.329;
    double flashAttention = 0.529;
    double cudnnAttention = 0.521;
    double olderKernelFactor = 0.563; ///< for kernels written for Ampere, on later GPUs
    double shortSequenceTokens = 303;
    double bytesPerScore = 13.6;     ///< memory traffic of unfused attention
    double contextImbalance = 0.219; ///< extra attention time with PyTorch's context parallelism

    // Work bound by memory: passes over the activations, and bytes moved
    double eagerPasses = 2.13;
    double fusedPasses = 1.63;
    double bytesPerLogit = 15.2;
    double optimizerBytesPerParameter = 39.6;
    double shardingBytesPerParameter = 14.5;

    // Overheads
    double layerSeconds = 0.000709;      ///< for a micro-batch's way through a layer and back
    double exposedTensorTraffic = 0.484; ///< where the stack overlaps it
    double gpuNoise = 0.0278;
    double gpuNoiseInStep = 0.0108; ///< where the stack keeps its ranks in step
};

} // namespace waterline
