#include "core/io/measurements/run_tables.h"
#include "tests/support/testing.h"

namespace waterline {

class RunTablesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString training(const QByteArray& row) {
        return testing::writeFile(m_folder, "runs.csv",
                                  "id,model,seq,gpu,gpus,net_gbps_node,tp,pp,gbs,stack\n" + row + '\n');
    }

    QString refusal(const QByteArray& row) {
        return testing::errorOf([&] { (void)readTrainingRuns(training(row)); });
    }

    template <typename Row, typename ErrorOf>
    static double meanError(const std::vector<Row>& rows, const ErrorOf& errorOf) {
        double total = 0;
        int count = 0;
        for (const Row& row : rows) {
            if (const std::optional<double> ratio = errorOf(row)) {
                total += std::abs(*ratio - 1);
                ++count;
            }
        }
        return total / count;
    }

private slots:

    void emptyCellsTakeTheStacksDefaults() {
        const auto rows = readTrainingRuns(training("a,Llama 3 70B,8192,H100,64,,8,4,128,megatron-core\n"
                                                    "b,Llama 3 8B,8192,A100,16,,,,32,torchtitan"))
                              .rows;
        QCOMPARE(rows[0].layout,
                 (Layout{.tensor = 8, .data = 2, .pipeline = 4, .interleave = 4, .microBatches = 64}));
        QCOMPARE(rows[1].layout.microBatch, 2);
        QCOMPARE(rows[1].layout.sharding, Sharding::Full);
        QCOMPARE(rows[1].cluster.fabric.gbpsPerNode, 1600.0);
    }

    void impossibleRunsAreNamed() {
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,8192,H100,24,,3,,32,"),
                        "line 2 (a): A tensor-parallel size of 3 does not divide the model's 32 heads");
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,8192,Z900,8,,,,32,"), "Z900");
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,8192,H100,16,0,,,32,"), "net_gbps_node");
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,8192,H100,12,,8,,32,"), "there are 12");
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,,H100,8,,,,32,"), "seq");
        VERIFY_CONTAINS(refusal("a,Llama 3 8B,8192,H100,64,,,,32,"), "batch is too small");
    }

    void anUnknownStackIsWarnedOf() {
        VERIFY_CONTAINS(
            readTrainingRuns(training("a,Llama 3 8B,8192,H100,8,,,,32,home-made")).warnings.join(' '),
            "home-made");
    }

    void weightsThatDoNotFitAreRefused() {
        const QString path = testing::writeFile(
            m_folder, "serve.csv",
            "id,model,gpu,tp,input_tokens,output_tokens\nx,Llama-3.1-70B,H100,1,128,128\n");
        VERIFY_CONTAINS(testing::errorOf([&] { (void)readInferenceRuns(path); }),
                        "It would fit on 2 such GPUs");
    }

    void whatEnginesWouldRefuseIsRefused() {
        const auto refusalOf = [this](const QByteArray& row) {
            const QString path = testing::writeFile(
                m_folder, "serve.csv", "gpu,model,tp,precision,input_tokens,output_tokens\n" + row + '\n');
            return testing::errorOf([&] { (void)readInferenceRuns(path); });
        };
        // 72.7 GB of weights fit in 80 GiB, but not with 19.7 GB of cache.
        VERIFY_CONTAINS(refusalOf("H100,Llama 3 70B,1,fp8,120000,300"), "does not fit");
        VERIFY_CONTAINS(refusalOf("H100,Phi-4,4,bf16,1000,200"), "10 KV heads");
        QCOMPARE(refusalOf("H100,Phi-4,2,bf16,1000,200"), QString());
    }

    void poolsAndExpertsAreRead() {
        const InferenceRow row =
            readInferenceRuns(
                testing::writeFile(
                    m_folder, "pools.csv",
                    "model,gpu,precision,engine,tp,expert_parallel,attention_dp,disaggregated,prefill_gpus,"
                    "prefill_workers,decode_gpus,"
                    "input_tokens,mean_input_tokens,output_tokens,concurrency,speculative\n"
                    "Kimi-K2.5,GB200,fp4,dynamo-sglang,16,16,16,1,12,3,32,1024,921.6,1024,512,1\n"))
                .rows.at(0);
        QCOMPARE(row.layout, (ReplicaLayout{{16, 1, 16, 16}, 2, {4}, 3}));
        QCOMPARE(row.setup.inputTokens, 921.6);
        QCOMPARE(row.setup.engine, Engine::Sglang);
        QVERIFY(row.setup.speculates);
    }

    void runsOfTodaysModelsAreMet() {
        SKIP_WITHOUT_SHARED();
        const auto steps = readTrainingRuns(testing::sharedPath("data/measured/training_2026.csv"));
        QVERIFY(meanError(steps.rows, [](const TrainingRow& row) {
                    return row.flags.contains("superseded")
                               ? std::nullopt
                               : std::optional(row.predictedSeconds() / *row.measuredSeconds);
                }) < 0.15);
        const auto served = readInferenceRuns(testing::sharedPath("data/measured/inference_2026.csv"));
        QCOMPARE(served.warnings, QStringList());
        QVERIFY(meanError(served.rows, [](const InferenceRow& row) {
                    return row.measuredTokensPerSecond ? std::optional(row.predicted().outputTokensPerSecond /
                                                                       *row.measuredTokensPerSecond)
                                                       : std::nullopt;
                }) < 0.18);
        QVERIFY(meanError(served.rows, [](const InferenceRow& row) {
                    return row.measuredMsPerToken ? std::optional(row.predicted().secondsPerOutputToken *
                                                                  1000 / *row.measuredMsPerToken)
                                                  : std::nullopt;
                }) < 0.2);
    }

    void publishedStepsAreMet() {
        SKIP_WITHOUT_SHARED();
        const auto rows = readTrainingRuns(testing::sharedPath("data/measured/training.csv")).rows;
        const auto ratio = [](const TrainingRow& row) {
            return std::optional(row.predictedSeconds() / *row.measuredSeconds);
        };
        QVERIFY(meanError(rows, ratio) < 0.05);
        int overTcp = 0;
        for (const TrainingRow& row : rows) {
            if (row.cluster.fabric.transport == Transport::Tcp) {
                ++overTcp;
                VERIFY_NEAR(*ratio(row), 1, 0.25);
            }
        }
        QCOMPARE(overTcp, 6);
    }

    void publishedThroughputAndLatencyAreMet() {
        SKIP_WITHOUT_SHARED();
        const auto rows = readInferenceRuns(testing::sharedPath("data/measured/inference.csv")).rows;
        QVERIFY(meanError(rows, [](const InferenceRow& row) {
                    return row.concurrency ? std::nullopt
                                           : std::optional(row.predicted().outputTokensPerSecond /
                                                           *row.measuredTokensPerSecond);
                }) < 0.08);
        QVERIFY(meanError(rows, [](const InferenceRow& row) {
                    return row.concurrency ? std::optional(row.predicted().secondsPerOutputToken * 1000 /
                                                           *row.measuredMsPerToken)
                                           : std::nullopt;
                }) < 0.15);
    }
};

WATERLINE_TEST(RunTablesTest)

} // namespace waterline

#include "run_tables_test.moc"
