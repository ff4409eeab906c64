#include "core/catalog/catalog_file.h"
#include "core/catalog/gpus.h"
#include "core/performance/cluster.h"
#include "tests/support/testing.h"

namespace waterline {

class ModelShapeTest : public QObject {
    Q_OBJECT

private slots:

    void parametersMatchTheCatalogueCounts() {
        for (const CatalogRow& row : readCatalogFile("models")) {
            VERIFY_NEAR(builtInCatalog()->modelNamed(row.text("model")).shape.parameters() /
                            row.required("total_params"),
                        1, 0.001);
        }
    }

    void theCacheGoesByKvHeadsAndHeadSize() {
        QCOMPARE(builtInCatalog()->modelNamed("Llama 3 8B").shape.kvBytesPerToken(2), 131'072.0);
        QCOMPARE((ModelShape{.layers = 36, .hidden = 2560, .heads = 32, .kvHeads = 8, .headSize = 128}
                      .kvBytesPerToken(2)),
                 147'456.0);
    }

    void eachKindOfLayerCachesItsOwn() {
        const auto shape = [](const char* name) { return builtInCatalog()->modelNamed(name).shape; };
        QCOMPARE(shape("deepseek-ai/DeepSeek-R1").kvBytesPerToken(1), 61.0 * 576);
        QCOMPARE(shape("Qwen3.5-397B-A17B").kvBytesPerToken(1), 15.0 * 1024);
        // Half of the layers see 128 tokens.
        QCOMPARE(shape("gpt-oss-120b").attendedAfter(10'000), 5064.0);
        QCOMPARE(shape("GLM-5").attendedAfter(10'000), 2048.0);
        QCOMPARE(shape("GLM-5").attendedWithin(4096), (1024.0 + 2048) / 2);
    }

    void activeParametersMatchTheCatalogueCounts() {
        for (const CatalogRow& row : readCatalogFile("models")) {
            const ModelShape shape = builtInCatalog()->modelNamed(row.text("model")).shape;
            VERIFY_NEAR((shape.layers * shape.activeLayerParameters() + shape.embeddingParameters()) /
                            row.required("active_params"),
                        1, 0.002);
        }
    }

    void usualSpellingsOfModelsAreKnown() {
        for (const char* name :
             {"Llama 3 70B", "Llama-3.3-70B", "llama3.1-70b", "meta-llama/Meta-Llama-3-70B-Instruct"}) {
            QCOMPARE(builtInCatalog()->modelNamed(name).name, "Llama 3/3.1 70B");
        }
        QCOMPARE(builtInCatalog()->modelNamed("Llama-3.2-1B").name, "Llama 3.2 1B");
        QCOMPARE(builtInCatalog()->modelNamed("Mixtral-8x7B-v0.1").name, "Mixtral 8x7B");
        QCOMPARE(builtInCatalog()->modelNamed("Qwen/Qwen3-32B-FP8").name, "Qwen3 32B");
        VERIFY_CONTAINS(testing::errorOf([] { (void)builtInCatalog()->modelNamed("Llama 9"); }), "Llama 9");
    }

    void usualSpellingsOfGpusAreKnown() {
        for (const Gpu& gpu : builtInCatalog()->gpus) {
            QCOMPARE(acceleratorNamed(*builtInCatalog(), gpu.name.toLower()).name, gpu.name);
        }
        for (const auto& [given, name] : {std::pair{"H100", "H100 SXM"},
                                          {"A100-40GB", "A100 40GB SXM"},
                                          {"A100", "A100 80GB SXM"},
                                          {"GB200", "GB200 (per GPU)"},
                                          {"B300", "B300 SXM"},
                                          {"NVIDIA A100-SXM4-80GB", "A100 80GB SXM"},
                                          {"NVIDIA H100 80GB HBM3", "H100 SXM"}}) {
            QCOMPARE(acceleratorNamed(*builtInCatalog(), given).name, name);
        }
        VERIFY_CONTAINS(testing::errorOf([] { (void)acceleratorNamed(*builtInCatalog(), "Z900"); }), "Z900");
    }

    void impossibleShapesAreNamed() {
        ModelShape shape = builtInCatalog()->modelNamed("Llama 3 8B").shape;
        VERIFY_CONTAINS(testing::errorOf([&] { checkTensorParallel(shape, 3); }), "32 heads");
        shape.kvHeads = 5;
        VERIFY_CONTAINS(testing::errorOf([&] { checkShape(shape); }), "5 KV heads");
    }
};

WATERLINE_TEST(ModelShapeTest)

} // namespace waterline

#include "model_shape_test.moc"
