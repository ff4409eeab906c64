#include "core/base/files.h"
#include "core/catalog/catalog.h"
#include "core/io/measurements/model_config.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace waterline {

class ModelConfigTest : public QObject {
    Q_OBJECT

    static QByteArray llama(const QByteArray& more = {}) {
        return R"({"model_type": "llama", "hidden_act": "silu", "num_hidden_layers": 32, "hidden_size": 4096,
            "num_attention_heads": 32, "num_key_value_heads": 8, "intermediate_size": 14336, "vocab_size": 128256,
            "tie_word_embeddings": false)" +
               more + '}';
    }

    static QString refusal(const QByteArray& content) {
        return testing::errorOf([&] { (void)parseModelConfig(content); });
    }

private slots:

    void aDenseModelIsRead() {
        const ModelConfig config = parseModelConfig(llama());
        QCOMPARE(parseModelConfig(llama(R"(, "max_position_embeddings": 131072)")).shape,
                 builtInCatalog()->modelNamed("Llama 3 8B").shape);
        QCOMPARE(config.name, "llama 8.0B");
        QVERIFY(config.warnings.isEmpty());
        QCOMPARE(parseModelConfig(llama(R"(, "head_dim": 256)")).shape.headSize, 256);
        QCOMPARE(parseModelConfig(llama(R"(, "head_dim": null)")).shape.headSize, 128);
    }

    void gptNamesAreRead() {
        const ModelShape shape =
            parseModelConfig(
                R"({"n_layer": 96, "n_embd": 12288, "n_head": 96, "n_inner": null, "vocab_size": 50257})")
                .shape;
        QCOMPARE(shape, builtInCatalog()->modelNamed("GPT-3 175B").shape);
    }

    void expertsAreRead() {
        const ModelConfig config = parseModelConfig(llama(
            R"(, "num_experts": 60, "num_experts_per_tok": 4, "moe_intermediate_size": 1408, "shared_expert_intermediate_size": 5632)"));
        QCOMPARE(config.shape.feedForward, 1408);
        QCOMPARE(config.shape.experts, 60);
        QCOMPARE(config.shape.activeExperts, 4);
        QCOMPARE(config.shape.sharedFeedForward, 5632);
        const QByteArray experts = R"(, "moe_num_experts": 8, "moe_k": 2, )";
        for (const auto& [keys, dense] : {std::pair{R"("first_k_dense_replace": 3)", 3},
                                          {R"("decoder_sparse_step": 2)", 16},
                                          {R"("mlp_only_layers": [0, 31])", 2},
                                          {R"("moe_layers_enum": "4,5,6")", 29}}) {
            QCOMPARE(parseModelConfig(llama(experts + keys)).shape.denseLayers, dense);
        }
    }

    void latentAttentionIsRead() {
        const ModelShape shape =
            parseModelConfig(R"({"model_type": "deepseek_v3", "num_hidden_layers": 61, "hidden_size": 7168,
            "num_attention_heads": 128, "intermediate_size": 18432, "moe_intermediate_size": 2048, "vocab_size": 129280,
            "n_routed_experts": 256, "num_experts_per_tok": 8, "n_shared_experts": 1, "first_k_dense_replace": 3,
            "kv_lora_rank": 512, "q_lora_rank": 1536, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128,
            "n_group": 8, "topk_group": 4, "moe_layer_freq": 1, "num_nextn_predict_layers": 1, "ep_size": 1, "seq_aux": true,
            "norm_topk_prob": true, "routed_scaling_factor": 2.5, "topk_method": "noaux_tc", "top_k": 50,
            "max_position_embeddings": 163840})")
                .shape;
        QCOMPARE(shape, builtInCatalog()->modelNamed("DeepSeek V3").shape);
    }

    void layersWithoutAFullCacheAreCounted() {
        const QByteArray eight = QByteArray(R"("linear_attention", )").repeated(7) + R"("full_attention")";
        QCOMPARE(parseModelConfig(llama(R"(, "layer_types": [)" + QByteArrayList(4, eight).join(',') + ']'))
                     .shape.cachingLayers(),
                 4);
        QCOMPARE(parseModelConfig(llama(R"(, "sliding_window": 4096)")).shape.windowLayers, 32);
        QCOMPARE(parseModelConfig(llama(R"(, "sliding_window": 512, "sliding_window_pattern": 4)"))
                     .shape.windowLayers,
                 24);
        QCOMPARE(parseModelConfig(llama(R"(, "sliding_window": 4096, "use_sliding_window": false)"))
                     .shape.windowLayers,
                 0);
    }

    void quantizationAndContextAreRead() {
        const auto quantized = [](const QByteArray& keys) {
            return parseModelConfig(llama(R"(, "quantization_config": {)" + keys + '}'));
        };
        QCOMPARE(quantized(R"("quant_method": "awq", "bits": 4)").precision, Precision::Int4);
        QCOMPARE(quantized(R"("quant_method": "mxfp4")").precision, Precision::Fp4);
        QCOMPARE(
            quantized(R"("config_groups": {"a": {"weights": {"num_bits": 8, "type": "float"}}})").precision,
            Precision::Fp8);
        VERIFY_CONTAINS(quantized(R"("bits": 3)").warnings.join(' '), "quantization_config");
        QCOMPARE(
            parseModelConfig(
                llama(R"(, "max_position_embeddings": 8192, "rope_scaling": {"type": "yarn", "factor": 4})"))
                .shape.contextTokens,
            32'768);
    }

    void theSharedConfigsGiveTheirParameters() {
        SKIP_WITHOUT_SHARED();
        const QString folder = testing::sharedPath("data/configs") + '/';
        QJsonObject expected = QJsonDocument::fromJson(readFile(folder + "expected.json", 1 << 20)).object();
        expected["ernie.config.json"] = QJsonObject{{"parameters", 66.9e9}};
        for (const QString& name : expected.keys()) {
            const testing::ProgramRun run = testing::runProgram({"import", folder + name, "--json"});
            VERIFY_NEAR(run.json()["parameters"].toDouble() /
                            expected[name].toObject()["parameters"].toDouble(),
                        1, 0.025);
        }
        const ModelShape step = readModelConfig(folder + "step.config.json").shape;
        QCOMPARE(step.experts, 64);
        QCOMPARE(step.kvHeads, 8);
    }

    void aMultimodalModelGivesItsLanguageModel() {
        const ModelConfig config = parseModelConfig(R"({"text_config": )" + llama() + '}');
        QCOMPARE(config.shape.layers, 32);
        VERIFY_CONTAINS(config.warnings.join(' '), "Only the language model");
    }

    void byteOrderMarksAreRead() {
        QCOMPARE(parseModelConfig("\xEF\xBB\xBF" + llama()).shape.layers, 32);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE,
                                               QStringEncoder::Flag::WriteBom)(QString::fromUtf8(llama()));
        QCOMPARE(parseModelConfig(wide).shape.layers, 32);
    }

    void whatCannotBeModelledIsNamed() {
        VERIFY_CONTAINS(refusal(llama(R"(, "mamba_d_state": 128)")), "mamba_d_state");
        VERIFY_CONTAINS(refusal(llama(R"(, "zero_expert_count": 64)")), "zero_expert_count");
        VERIFY_CONTAINS(refusal(llama(R"(, "is_encoder_decoder": true)")), "is_encoder_decoder");
        VERIFY_CONTAINS(refusal(llama(R"(, "layer_types": ["full_attention"])")), "fewer entries");
        VERIFY_CONTAINS(refusal(llama(R"(, "head_dim": "big")")), "head_dim");
        VERIFY_CONTAINS(refusal(llama(R"(, "num_experts": 8)")), "num_experts_per_tok");
        VERIFY_CONTAINS(refusal(R"({"name": "scenario"})"), "num_hidden_layers");
        VERIFY_CONTAINS(refusal(llama().chopped(20)), "Line 3");
    }
};

WATERLINE_TEST(ModelConfigTest)

} // namespace waterline

#include "model_config_test.moc"
