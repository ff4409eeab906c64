#include "core/inputs/model_work_parts.h"

#include "core/base/tr.h"

namespace waterline {

const std::vector<ShapeInput>& shapeInputs() {
    static const std::vector<ShapeInput> inputs{
        {"layers", &ModelWork::layers, &ModelShape::layers, TR_LATER("Layers"), 1, 2000},
        {"hidden_size", &ModelWork::hidden, &ModelShape::hidden, TR_LATER("Hidden size"), 1, 1e6},
        {"heads", &ModelWork::heads, &ModelShape::heads, TR_LATER("Attention heads"), 1, 4096},
        {"kv_heads", &ModelWork::kvHeads, &ModelShape::kvHeads, TR_LATER("KV heads"), 1, 4096},
        {"head_size", &ModelWork::headSize, &ModelShape::headSize, TR_LATER("Head size"), 1, 4096},
        {"feed_forward_size", &ModelWork::feedForward, &ModelShape::feedForward,
         TR_LATER("Feed-forward size"), 1, 1e7},
        {"vocabulary", &ModelWork::vocabulary, &ModelShape::vocabulary, TR_LATER("Vocabulary"), 1, 1e7},
        {"experts", &ModelWork::experts, &ModelShape::experts, TR_LATER("Experts"), 1, 4096},
        {"active_experts", &ModelWork::activeExperts, &ModelShape::activeExperts,
         TR_LATER("Experts for each token"), 1, 4096},
        {"shared_feed_forward_size", &ModelWork::sharedFeedForward, &ModelShape::sharedFeedForward,
         TR_LATER("Size of the shared experts"), 0, 1e7},
        {"dense_layers", &ModelWork::denseLayers, &ModelShape::denseLayers,
         TR_LATER("Layers without experts"), 0, 2000},
        {"dense_feed_forward_size", &ModelWork::denseFeedForward, &ModelShape::denseFeedForward,
         TR_LATER("Feed-forward size without experts"), 0, 1e7},
        {"value_size", &ModelWork::valueSize, &ModelShape::valueSize, TR_LATER("Head size of values"), 0,
         4096},
        {"attention_gate_size", &ModelWork::gateWidth, &ModelShape::gateWidth,
         TR_LATER("Size of attention's gate"), 0, 2e7},
        {"latent_rank", &ModelWork::latentRank, &ModelShape::latentRank,
         TR_LATER("Latent rank of keys and values"), 0, 1e6},
        {"query_rank", &ModelWork::queryRank, &ModelShape::queryRank, TR_LATER("Latent rank of queries"), 0,
         1e6},
        {"rope_size", &ModelWork::ropeSize, &ModelShape::ropeSize, TR_LATER("Rotary part of a latent head"),
         0, 4096},
        {"sparse_tokens", &ModelWork::sparseTokens, &ModelShape::sparseTokens,
         TR_LATER("Tokens that sparse attention picks"), 0, 1e8},
        {"index_size", &ModelWork::indexWidth, &ModelShape::indexWidth,
         TR_LATER("Size of sparse attention's index"), 0, 2e7},
        {"window_layers", &ModelWork::windowLayers, &ModelShape::windowLayers,
         TR_LATER("Layers with a window"), 0, 2000},
        {"window_tokens", &ModelWork::windowTokens, &ModelShape::windowTokens,
         TR_LATER("Tokens in the window"), 0, 1e8},
        {"linear_layers", &ModelWork::linearLayers, &ModelShape::linearLayers,
         TR_LATER("Layers with linear attention"), 0, 2000},
        {"linear_key_size", &ModelWork::linearKeyWidth, &ModelShape::linearKeyWidth,
         TR_LATER("Linear attention: size of keys"), 0, 2e7},
        {"linear_value_size", &ModelWork::linearValueWidth, &ModelShape::linearValueWidth,
         TR_LATER("Linear attention: size of values"), 0, 2e7},
        {"linear_head_size", &ModelWork::linearHeadSize, &ModelShape::linearHeadSize,
         TR_LATER("Linear attention: head size"), 0, 4096},
        {"context_tokens", &ModelWork::contextTokens, &ModelShape::contextTokens, TR_LATER("Longest context"),
         0, 1e8}};
    return inputs;
}

const std::vector<RunInputs>& runInputs() {
    static const std::vector<RunInputs> inputs{
        {&ModelWork::measuredGpu,
         &ModelWork::measuredGpus,
         &ModelWork::measuredTokensPerSecond,
         {"measured_gpu", "measured_gpus", "measured_tokens_per_second"},
         {TR_LATER("Measured run: GPU"), TR_LATER("Measured run: GPUs"),
          TR_LATER("Measured run: throughput")}},
        {&ModelWork::secondGpu,
         &ModelWork::secondGpus,
         &ModelWork::secondTokensPerSecond,
         {"measured_gpu_2", "measured_gpus_2", "measured_tokens_per_second_2"},
         {TR_LATER("Second run: GPU"), TR_LATER("Second run: GPUs"), TR_LATER("Second run: throughput")}},
        {&ModelWork::thirdGpu,
         &ModelWork::thirdGpus,
         &ModelWork::thirdTokensPerSecond,
         {"measured_gpu_3", "measured_gpus_3", "measured_tokens_per_second_3"},
         {TR_LATER("Third run: GPU"), TR_LATER("Third run: GPUs"), TR_LATER("Third run: throughput")}},
        {&ModelWork::fourthGpu,
         &ModelWork::fourthGpus,
         &ModelWork::fourthTokensPerSecond,
         {"measured_gpu_4", "measured_gpus_4", "measured_tokens_per_second_4"},
         {TR_LATER("Fourth run: GPU"), TR_LATER("Fourth run: GPUs"), TR_LATER("Fourth run: throughput")}}};
    return inputs;
}

} // namespace waterline
