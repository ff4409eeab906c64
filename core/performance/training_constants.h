#pragma once

namespace waterline {

/// Fitted to published runs by `waterline_fit`. Efficiencies are shares of the data sheet's BF16 rate.
struct TrainingConstants {
    // Matrix multiplication
    double ampereEfficiency = 0.907;
    double hopperEfficiency = 0.727;
    double blackwellEfficiency = 0.572;
    double blackwellUltraGain = 1.21;
    double amdFactor = 0.874; ///< on Hopper's, after scaling by the best published matrix multiplication
    double powerCapFactor = 0.793;
    double fp8Efficiency = 0.98;       ///< of the doubled rate
    double fp4Efficiency = 0.805;      ///< of the fourfold rate
    double blockScalingFactor = 0.933; ///< for MXFP8
    double narrowMatrixWidth = 337;    ///< a matrix this narrow runs at half speed
    double fewTokens = 234;            ///< and so does a micro-batch of this many tokens

    // Attention
    double tritonAttention = 0.328;
    double flashAttention = 0.533;
    double cudnnAttention = 0.702;
    double olderKernelFactor = 0.571; ///< for kernels written for Ampere, on later GPUs
    double shortSequenceTokens = 255;
    double bytesPerScore = 13.5;     ///< memory traffic of unfused attention
    double contextImbalance = 0.236; ///< extra attention time with PyTorch's context parallelism

    // Work bound by memory: passes over the activations, and bytes moved
    double eagerPasses = 2.04;
    double fusedPasses = 1.86;
    double bytesPerLogit = 18.2;
    double optimizerBytesPerParameter = 33.7;
    double shardingBytesPerParameter = 26.7;

    // Experts
    double narrowExpertWidth = 1060;
    double quantizedExpertFactor = 0.852; ///< on the gain from FP8 or FP4, without fused kernels

    double routingPasses = 3.75; ///< over each token's copies, to sort them by expert and back
    double fusedRoutingPasses = 0.906;

    double exposedExpertTraffic = 0.752; ///< between nodes

    double expertLaunchSeconds = 0.00772; ///< the host's time for a micro-batch in a layer of experts
    /// Not fitted: with real routing, published runs reached 80 to 92 % of their speed under an even load.
    double realRoutingSpeed = 0.86;

    // Overheads
    double layerSeconds = 0.00114;       ///< for a micro-batch's way through a layer and back
    double exposedTensorTraffic = 0.597; ///< where the stack overlaps it
    double gpuNoise = 0.0274;
    double gpuNoiseInStep = 0.0125; ///< where the stack keeps its ranks in step
};

} // namespace waterline
