#pragma once

namespace waterline {

/// Fitted to published runs by `waterline_fit`. Efficiencies are shares of the data sheet's rates.
struct InferenceConstants {
    // Arithmetic
    double hopperEfficiency = 0.854;
    double blackwellEfficiency = 0.61;
    double cardEfficiency = 0.839;   ///< on PCIe
    double amdEfficiency = 0.599;    ///< after scaling by the best published matrix multiplication
    double fp8Efficiency = 0.88;     ///< of the doubled rate
    double fp4Efficiency = 0.769;    ///< of the fourfold rate
    double expertEfficiency = 0.637; ///< of grouped matrix products against plain ones
    double attentionEfficiency = 0.691;

    double narrowExpertWidth = 405; ///< an expert this narrow runs at half speed

    // Memory
    double weightReadEfficiency = 0.834;
    double fp8ExpertFactor = 0.723;     ///< on that, for experts in FP8
    double earlierExpertFactor = 0.791; ///< and for experts on Hopper and on AMD's GPUs

    double cacheReadEfficiency = 0.853;
    double amdReadFactor = 0.892;
    double unpackingFactor = 0.786;   ///< for weights that must be widened before they are multiplied
    double expertBufferShare = 0.148; ///< of memory, for tokens on their way to experts
    double activationPasses = 1.32;
    double routingPasses = 2.07;  ///< over each token's copies, to sort them by expert and back
    double routingSpread = 0.851; ///< n tokens touch as many experts as n to this power would at random

    // Traffic, against the line rate
    double tensorTrafficFactor = 2.07;
    double expertTrafficFactor = 1.28;
    double exchangeSeconds = 2.5e-6; ///< for each doubling of the GPUs
    double fabricExchangeSeconds = 5.72e-5;

    // Overheads of a step
    double stepSeconds = 0.000297;
    double sequenceSeconds = 1.05e-5;
    double layerSeconds = 4.01e-5;
    double expertLayerSeconds = 9.26e-6;
    double latentLayerSeconds = 1.86e-5;
    double sparseLayerSeconds = 5.2e-5;
    double vllmOverhead = 1.12;
    double sglangOverhead = 1.42;
    double cdna3Overhead = 1.53;

    double pipelineImbalance = 0.0739; ///< added time for each doubling of the stages
    double attentionImbalance = 0.109; ///< the same for GPUs that have their own requests

    // Prefill
    double prefillLayerSeconds = 0.000308; ///< the host's time for a layer in a pass that is not replayed
    double prefillInterference =
        0.934; ///< share of the others' prefill that delays a token, at equal lengths
    double groupWait =
        0.106; ///< added prefill time for each doubling of the groups that wait for one another
    double promptsInPass = 2.2; ///< of a prefill pool, which all get their first token at its end

    double handoverSeconds = 0.27; ///< from a prefill pool to a decoding one

    // Speculative decoding
    double draftSeconds = 0.000983;
    double checkedTokens = 2.58; ///< in a step, for each request
    double acceptedTokens = 2.01;
};

} // namespace waterline
