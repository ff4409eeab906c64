#include "core/io/measurements/config_layers.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QVariantList>

namespace waterline {

namespace {

constexpr int mostConfigLayers = 2000;
constexpr int mostConfigHeads = 4096;
constexpr int widestConfigMatrix = 10'000'000;
constexpr int longestConfigWindow = 100'000'000;

/// Some files list the layers for speculation after the model's own.
QVariantList entryForEachLayer(ConfigKeys& config, const QString& key, int layers) {
    const QVariantList list = config.value(key).toArray().toVariantList();
    if (!list.isEmpty() && list.size() < layers) {
        throw InputError(Tr::tr("“%1” has fewer entries than the model has layers.").arg(key));
    }
    return list.mid(0, layers);
}

QSet<int> layerNumbersIn(const QJsonValue& value) {
    QSet<int> numbers;
    for (const QVariant& entry : value.isString() ? QVariant(value.toString().split(',')).toList()
                                                  : value.toArray().toVariantList()) {
        numbers << entry.toInt();
    }
    return numbers;
}

int denseLayersIn(ConfigKeys& config, int layers) {
    const int first =
        config.size({"first_k_dense_replace", "num_dense_layers", "moe_layer_start_index"}, mostConfigLayers)
            .value_or(0);
    const int last = config.value("moe_layer_end_index").toInt(-1);
    const int step = config
                         .size({"interleave_moe_layer_step", "decoder_sparse_step", "moe_layer_interval",
                                "moe_every_n_layer"},
                               mostConfigLayers)
                         .value_or(1);
    const QVariantList flags = entryForEachLayer(config, "moe_layer_freq", layers);
    const int frequency = flags.isEmpty() ? config.size({"moe_layer_freq"}, mostConfigLayers).value_or(1) : 1;
    const QVariantList types = entryForEachLayer(config, "mlp_layer_types", layers);
    const QSet<int> never = layerNumbersIn(config.value("mlp_only_layers"));
    const QSet<int> only =
        layerNumbersIn(config.value("moe_layers")) + layerNumbersIn(config.value("moe_layers_enum"));
    int dense = 0;
    for (int layer = 0; layer < layers; ++layer) {
        const bool isListed = (flags.isEmpty() || flags[layer].toBool()) &&
                              (types.isEmpty() || types[layer] != "dense") && !never.contains(layer) &&
                              (only.isEmpty() || only.contains(layer));
        const bool isInTurn = layer >= first && (last < 0 || layer <= last) && (layer + 1) % step == 0 &&
                              layer % frequency == 0;
        dense += isListed && isInTurn ? 0 : 1;
    }
    return dense;
}

void readLatentAttention(ConfigKeys& config, ModelShape& shape) {
    shape.latentRank = config.size({"kv_lora_rank"}, 1'000'000).value_or(0);
    if (shape.latentRank == 0) {
        return;
    }
    config.pass({"qk_head_dim"});
    shape.queryRank = config.size({"q_lora_rank"}, 1'000'000).value_or(0);
    shape.ropeSize = config.requiredSize({"qk_rope_head_dim"}, mostConfigHeads / 2);
    shape.headSize = config.requiredSize({"qk_nope_head_dim"}, mostConfigHeads / 2) + shape.ropeSize;
    shape.kvHeads = shape.heads;
    shape.sparseTokens = config.size({"index_topk"}, longestConfigWindow).value_or(0);
    if (shape.sparseTokens > 0) {
        shape.indexWidth = config.requiredSize({"index_n_heads"}, mostConfigHeads) *
                           config.requiredSize({"index_head_dim"}, mostConfigHeads);
    }
}

void countListedLayers(const QVariantList& types, ModelShape& shape) {
    for (const QVariant& entry : types) {
        const QString type = entry.toString();
        if (type == "sliding_attention" || type == "chunked_attention") {
            ++shape.windowLayers;
        } else if (type == "linear_attention") {
            ++shape.linearLayers;
        } else if (type != "full_attention" && type != "attention" &&
                   !(shape.sparseTokens > 0 && type.contains("sparse"))) {
            throw InputError(Tr::tr("“%1” shows an architecture that Waterline does not model. Enter the "
                                    "nearest shape by hand, and calibrate it with a measured run.")
                                 .arg("layer_types: " + type.left(60)));
        }
    }
}

void countLayerKinds(ConfigKeys& config, ModelShape& shape) {
    const int layers = shape.layers;
    const bool usesWindow = config.value("use_sliding_window").toBool(!config.isOfFamily("qwen"));
    const int window =
        config.size({"sliding_window", "sliding_window_size", "attention_chunk_size"}, longestConfigWindow)
            .value_or(0);
    const QVariantList types = entryForEachLayer(config, "layer_types", layers);
    const QVariantList softmaxFlags = entryForEachLayer(config, "attn_type_list", layers);
    const QVariantList windowFlags = entryForEachLayer(config, "hybrid_layer_pattern", layers);
    const std::optional<int> softmaxEvery = config.size({"full_attention_interval"}, mostConfigLayers);
    const int fullBefore = config.size({"max_window_layers"}, mostConfigLayers).value_or(0);
    config.pass({"sliding_window_pattern", "_sliding_window_pattern", "layer_switch"});
    if (!types.isEmpty()) {
        countListedLayers(types, shape);
    } else if (softmaxEvery || !softmaxFlags.isEmpty()) {
        shape.linearLayers =
            softmaxEvery ? layers - layers / *softmaxEvery : static_cast<int>(softmaxFlags.count(0));
    } else if (!windowFlags.isEmpty()) {
        shape.windowLayers = static_cast<int>(windowFlags.count(1));
    } else if (window > 0 && usesWindow) {
        const std::optional<int> fullEvery = config.size({"sliding_window_pattern"}, mostConfigLayers);
        shape.windowLayers = fullEvery ? layers - layers / *fullEvery : std::max(layers - fullBefore, 0);
    }
    shape.windowTokens = shape.windowLayers > 0 ? window : 0;
}

void readLinearSizes(ConfigKeys& config, ModelShape& shape) {
    if (shape.linearLayers == 0) {
        return;
    }
    config.pass({"linear_conv_kernel_dim", "block_size", "full_attn_alpha_factor", "full_attn_beta_factor",
                 "linear_attn_alpha_factor", "linear_attn_beta_factor", "mlp_alpha_factor",
                 "mlp_beta_factor"});
    shape.linearHeadSize = config.size({"linear_key_head_dim"}, mostConfigHeads).value_or(shape.headSize);
    shape.linearKeyWidth =
        config.size({"linear_num_key_heads"}, mostConfigHeads).value_or(shape.heads) * shape.linearHeadSize;
    shape.linearValueWidth = config.size({"linear_num_value_heads"}, mostConfigHeads).value_or(shape.heads) *
                             config.size({"linear_value_head_dim"}, mostConfigHeads).value_or(shape.headSize);
}

/// The width that layers with heads of their own add to the mean layer's projections.
double widthOfOtherHeads(ConfigKeys& config, const ModelShape& shape) {
    const int global = config.size({"global_head_dim"}, mostConfigHeads).value_or(shape.headSize);
    const int globalKv = config.size({"num_global_key_value_heads"}, mostConfigHeads).value_or(shape.kvHeads);
    const double kvMatrices = config.value("attention_k_eq_v").toBool() ? 1 : 2;
    const double inFull = 2.0 * shape.heads * (global - shape.headSize) + kvMatrices * globalKv * global -
                          2.0 * shape.kvHeads * shape.headSize;

    ModelShape windowed = shape;
    windowed.heads = config.size({"swa_num_attention_heads"}, mostConfigHeads).value_or(shape.heads);
    windowed.kvHeads = config.size({"swa_num_key_value_heads"}, mostConfigHeads).value_or(shape.kvHeads);
    windowed.headSize = config.size({"swa_head_dim"}, mostConfigHeads).value_or(shape.headSize);
    windowed.valueSize = config.size({"swa_v_head_dim"}, mostConfigHeads).value_or(shape.valueSize);
    const auto width = [](const ModelShape& of) {
        return of.queryWidth() + of.valueWidth() + 2 * of.kvWidth();
    };
    return (inFull * (shape.cachingLayers() - shape.windowLayers) +
            (width(windowed) - width(shape)) * shape.windowLayers) /
           shape.layers;
}

} // namespace

void readConfigExperts(ConfigKeys& config, ModelShape& shape) {
    const int dense = config.size({"intermediate_size_mlp", "dense_intermediate_size"}, widestConfigMatrix)
                          .value_or(shape.feedForward);
    const QJsonValue isEnabled = config.value("enable_moe_block");
    const int experts = config
                            .size({"num_local_experts", "num_experts", "n_routed_experts", "moe_num_experts"},
                                  mostConfigHeads)
                            .value_or(1);
    const QStringList activeKeys{
        "num_experts_per_tok", "experts_per_token", "num_experts_per_token", "top_k_experts", "moe_k",
        "moe_top_k",           "moe_topk"};
    const QStringList sizeKeys{"moe_intermediate_size", "expert_intermediate_size"};
    if (isEnabled == false) {
        config.pass(activeKeys + sizeKeys);
    }
    if (experts == 1 || isEnabled == false) {
        return;
    }
    config.pass({"use_moe"});
    shape.experts = experts;
    shape.activeExperts = config.requiredSize(activeKeys, mostConfigHeads);
    shape.feedForward = config.size(sizeKeys, widestConfigMatrix).value_or(shape.feedForward);
    const int shared =
        config
            .size({"n_shared_experts", "num_shared_experts", "moe_num_shared_experts", "num_shared_expert"},
                  96)
            .value_or(0);
    // Gemma keeps its dense feed-forward beside the experts.
    shape.sharedFeedForward =
        config
            .size({"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size",
                   "shared_intermediate_size", "share_expert_dim"},
                  widestConfigMatrix)
            .value_or(isEnabled.toBool() ? dense : shared * shape.feedForward);
    shape.denseLayers = denseLayersIn(config, shape.layers);
    shape.denseFeedForward = shape.denseLayers > 0 ? dense : 0;
}

void readConfigAttention(ConfigKeys& config, ModelShape& shape, QStringList& warnings) {
    readLatentAttention(config, shape);
    const int valueSize = config.size({"v_head_dim"}, mostConfigHeads).value_or(0);
    shape.valueSize = valueSize == shape.headSize && shape.latentRank == 0 ? 0 : valueSize;
    countLayerKinds(config, shape);
    readLinearSizes(config, shape);
    const double other = widthOfOtherHeads(config, shape);
    const double gate = config.value("attn_output_gate").toBool() ? shape.valueWidth() : 0;
    shape.gateWidth = static_cast<int>(std::clamp(gate + other, 0.0, 2.0 * widestConfigMatrix));
    if (other != 0) {
        warnings << Tr::tr("Its layers differ in their heads, so the size of the KV cache is approximate.");
    }
}

} // namespace waterline
