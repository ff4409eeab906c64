#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace waterline {

class PerformanceCommandsTest : public QObject {
    Q_OBJECT

    static testing::ProgramRun allReduce(const QString& nodes, const QString& bandwidth) {
        return testing::runProgram({"allreduce", "--nodes", nodes, "--bytes", "1e9", "--bytes-per-second",
                                    bandwidth, "--latency-seconds", "5e-6", "--json"});
    }

    static testing::ProgramRun predict(const QString& kind, const QByteArray& table) {
        const QTemporaryDir folder;
        return testing::runProgram(
            {"predict", kind, testing::writeFile(folder, "runs.csv", table), "--json"});
    }

private slots:
    void allReduceGivesBothTerms() {
        const QJsonDocument result = allReduce("32", "400e9").json();
        QCOMPARE(result["latency_seconds"].toDouble(), 310e-6);
        QCOMPARE(result["transfer_seconds"].toDouble(), 4.84375e-3);
        QCOMPARE(result["seconds"].toDouble(), 5.15375e-3);
    }

    void allReduceRefusesWhatCannotBe() {
        QCOMPARE(allReduce("32", "0").exitCode, 2);
        VERIFY_CONTAINS(allReduce("32", "0").errors, "--bytes-per-second");
        VERIFY_CONTAINS(allReduce("2.5", "1").errors, "--nodes");
    }

    void trainingIsPredictedWithoutMeasurements() {
        const QJsonValue run =
            predict("training", "id,model,gpu,gpus,seq,gbs\n007,Llama 3 8B,H100 SXM,8,4096,64\n")
                .json()["runs"][0];
        QCOMPARE(run["id"].toString(), "007");
        // 1.3e16 operations on 8 × 989 TFLOPS, at an MFU between 35 and 65 %.
        VERIFY_NEAR(run["step_seconds"].toDouble(), 3.6, 1.1);
    }

    void inferenceGivesThroughputAndLatency() {
        const QJsonValue run =
            predict("inference",
                    "id,model,gpu,input_tokens,output_tokens,concurrency\na,Llama-3.1-8B,H200,1,1000,10\n")
                .json()["runs"][0];
        // With hardly any prefill, ten requests get ten tokens in each token's time.
        VERIFY_NEAR(run["output_tokens_per_second"].toDouble() * run["ms_per_output_token"].toDouble() / 1000,
                    10, 0.01);
    }

    void badRunsExitWithTwo() {
        const testing::ProgramRun run =
            predict("training", "id,model,gpu,gpus,seq,gbs\na,Llama 3 8B,Z900,8,4096,64\n");
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, "Z900");
        QVERIFY(run.output.isEmpty());
        QCOMPARE(predict("serving", "id\n").exitCode, 2);
    }
};

WATERLINE_TEST(PerformanceCommandsTest)

} // namespace waterline

#include "performance_commands_test.moc"
