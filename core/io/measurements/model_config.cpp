#include "core/io/measurements/model_config.h"

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/io/measurements/config_layers.h"
#include "core/io/table/text_stream.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace waterline {
namespace {

constexpr qint64 largestConfigBytes = 4 << 20;

/// The object that describes the language model, which a model for images or sound holds within its own.
QJsonObject languageModelIn(const QJsonObject& whole) {
    const QJsonObject outer = whole["thinker_config"].toObject(whole);
    for (const char* key : {"text_config", "llm_config", "language_config"}) {
        if (outer[QLatin1String(key)].isObject()) {
            return outer[QLatin1String(key)].toObject();
        }
    }
    return outer;
}

/// Transformers leaves out of a file what is the default of the model's own class.
void assumeFamilyDefaults(ConfigKeys& config) {
    struct Default {
        const char* families;
        const char* key;
        QJsonValue value;
    };

    constexpr const char* likeLlama =
        "llama|mistral|mixtral|qwen|deepseek|phi3|glm|gpt_oss|minimax|olmo|granite|kimi|step";
    const std::vector<Default> defaults{{likeLlama, "tie_word_embeddings", false},
                                        {likeLlama, "hidden_act", "silu"},
                                        {"gpt_neox|gptj|phi|nemotron", "tie_word_embeddings", false},
                                        {"mistral|mixtral|llama4", "num_key_value_heads", 8},
                                        {"gemma", "head_dim", 256},
                                        {"gemma3", "vocab_size", 262'208},
                                        {"gemma2|gemma3", "num_attention_heads", 8},
                                        {"gemma2|gemma3", "num_key_value_heads", 4},
                                        {"gemma2|gpt_oss", "sliding_window_pattern", 2},
                                        {"gemma3", "sliding_window_pattern", 6},
                                        {"llama4|cohere2", "sliding_window_pattern", 4},
                                        {"llama4", "n_shared_experts", 1},
                                        {"qwen3_next|qwen3_5", "attn_output_gate", true},
                                        {"qwen3_next|qwen3_5", "full_attention_interval", 4}};
    for (const Default& usual : defaults) {
        if (config.isOfFamily(usual.families)) {
            config.assume(usual.key, usual.value);
        }
    }
    if (config.family() == "llama" || config.family() == "mistral") {
        config.assume("num_hidden_layers", 32);
        config.assume("hidden_size", 4096);
        config.assume("num_attention_heads", 32);
        config.assume("intermediate_size", config.family() == "llama" ? 11'008 : 14'336);
        config.assume("vocab_size", 32'000);
    }
}

bool hasGatedFeedForward(ConfigKeys& config) {
    const QString activation =
        config.value("hidden_act").toString(config.value("hidden_activation").toString());
    return activation == "silu" || activation == "swish" || activation.contains("glu") ||
           config.family().contains("gemma") || config.isOfFamily("chatglm") ||
           (activation.isEmpty() && config.value("rms_norm_eps").isDouble());
}

ModelShape denseShapeIn(ConfigKeys& config) {
    ModelShape shape{
        .layers = config.requiredSize({"num_hidden_layers", "n_layer", "n_layers", "num_layers"}, 2000),
        .hidden = config.requiredSize({"hidden_size", "n_embd", "d_model", "n_embed"}, 1'000'000),
        .heads = config.requiredSize({"num_attention_heads", "n_head", "n_heads"}, 4096)};
    config.pass({"multi_query_attention", "vocab_size_per_layer_input", "no_rope_layers",
                 "use_bidirectional_attention"});
    const std::optional<int> kvHeads = config.size(
        {"num_key_value_heads", "num_kv_heads", "n_head_kv", "multi_query_group_num", "num_attention_groups"},
        4096);
    const bool hasOneKvHead =
        config.value("multi_query").toBool() && !config.value("new_decoder_architecture").toBool();
    shape.kvHeads = hasOneKvHead ? 1 : kvHeads.value_or(shape.heads);
    shape.headSize = config.size({"head_dim", "kv_channels", "attention_head_dim"}, 4096)
                         .value_or(shape.hidden / shape.heads);
    shape.feedForward =
        config.size({"intermediate_size", "n_inner", "ffn_dim", "ffn_hidden_size"}, 10'000'000)
            .value_or(4 * shape.hidden);
    shape.isGated = hasGatedFeedForward(config);
    shape.vocabulary = config.requiredSize({"vocab_size", "padded_vocab_size"}, 10'000'000);
    shape.hasTiedEmbeddings = config.value("tie_word_embeddings").toBool(true);
    return shape;
}

int contextIn(ConfigKeys& config) {
    constexpr int longest = 100'000'000;
    const double stated =
        config.size({"max_position_embeddings", "n_positions", "max_seq_len", "seq_length", "n_ctx"}, longest)
            .value_or(0);
    const QJsonObject scaling =
        config.value("rope_scaling").toObject(config.value("rope_parameters").toObject());
    // YaRN stretches the length of training, whatever the stated one.
    const bool isYarn = scaling["rope_type"].toString(scaling["type"].toString()) == "yarn";
    const double stretched =
        isYarn ? scaling["factor"].toDouble() * scaling["original_max_position_embeddings"].toDouble(stated)
               : 0;
    return static_cast<int>(std::clamp<double>(stretched, stated, longest));
}

std::optional<Precision> precisionIn(const QJsonObject& quantization) {
    const QJsonObject groups = quantization["config_groups"].toObject();
    const QJsonObject weights = groups.isEmpty()
                                    ? quantization["global_quant_config"].toObject()["weight"].toObject()
                                    : groups.begin()->toObject()["weights"].toObject();
    const QString names = (quantization["quant_method"].toString() + quantization["quant_algo"].toString() +
                           weights["dtype"].toString())
                              .toLower();
    const int bits = quantization["bits"].toInt(quantization["w_bit"].toInt(weights["num_bits"].toInt()));
    if (names.contains("fp4") || (bits == 4 && weights["type"] == "float")) {
        return Precision::Fp4;
    }
    if (bits == 4 || names.contains("int4") || quantization["load_in_4bit"].toBool()) {
        return Precision::Int4;
    }
    return bits == 8 || names.contains("fp8") || quantization["load_in_8bit"].toBool()
               ? std::optional(Precision::Fp8)
               : std::nullopt;
}

void readQuantization(const QJsonValue& quantization, ModelConfig& model) {
    if (!quantization.isObject()) {
        return;
    }
    model.precision = precisionIn(quantization.toObject());
    if (!model.precision) {
        model.warnings << Tr::tr(
            "Its quantization_config is not understood. Choose the precision of the weights yourself.");
    }
}

} // namespace

ModelConfig parseModelConfig(const QByteArray& content) {
    const QByteArray utf8 = decodedText(content)->take();
    QJsonParseError error{};
    const QJsonObject whole = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw InputError(Tr::tr("Line %1 is not valid JSON: %2.")
                             .arg(utf8.left(error.offset).count('\n') + 1)
                             .arg(error.errorString()));
    }
    const QJsonObject language = languageModelIn(whole);
    ConfigKeys config(language);
    if (whole["tie_word_embeddings"].isBool()) {
        config.assume("tie_word_embeddings", whole["tie_word_embeddings"]);
    }
    assumeFamilyDefaults(config);

    ModelConfig model{.shape = denseShapeIn(config)};
    readConfigExperts(config, model.shape);
    readConfigAttention(config, model.shape, model.warnings);
    model.shape.contextTokens = contextIn(config);
    readQuantization(whole.contains("quantization_config") ? whole["quantization_config"]
                                                           : language["quantization_config"],
                     model);
    config.askAboutOtherSizes();
    checkShape(model.shape);
    if (language != whole || whole.contains("vision_config")) {
        model.warnings << Tr::tr("Only the language model is counted, not the encoders for images or sound.");
    }
    model.name = whole["_name_or_path"].toString().section('/', -1).left(100);
    if (model.name.isEmpty()) {
        model.name = QString("%1 %2B")
                         .arg(whole["model_type"].toString("model").left(100))
                         .arg(model.shape.parameters() / 1e9, 0, 'f', 1);
    }
    return model;
}

ModelConfig readModelConfig(const QString& path) {
    protectFromExports(path);
    const QByteArray content = readFile(path, largestConfigBytes);
    try {
        return parseModelConfig(content);
    } catch (const InputError& error) {
        throw errorAt(QFileInfo(path).fileName(), error.message());
    }
}

bool isModelConfig(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() > largestConfigBytes ||
        file.suffix().compare("json", Qt::CaseInsensitive) != 0) {
        return false;
    }
    static const QRegularExpression key("\"(model_type|architectures|num_hidden_layers|n_layers?)\" *:");
    const QByteArray text = decodedText(readFile(path, largestConfigBytes))->take().trimmed();
    // A log may have such a field in its rows, so a file that parses must have it at the top.
    const QJsonObject top = QJsonDocument::fromJson(text).object();
    const QString searched = top.isEmpty()
                                 ? QString::fromUtf8(text)
                                 : '"' + (top.keys() + languageModelIn(top).keys()).join("\":\"") + "\":";
    return text.startsWith('{') && key.match(searched).hasMatch() &&
           (!top.isEmpty() || searched.contains("\"vocab_size\""));
}

} // namespace waterline
