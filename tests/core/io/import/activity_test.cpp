#include "tests/core/io/import/importing.h"

namespace waterline {

using testing::imported;
using testing::refusalOf;
using testing::warningsOf;

class ActivityTest : public QObject {
    Q_OBJECT

    static QByteArray series(const QByteArray& labels, const QList<QByteArray>& values, int firstHour = 0) {
        QList<QByteArray> points;
        for (const QByteArray& value : values) {
            points << '[' + QByteArray::number(1'740'960'000 + 3600 * firstHour++) + ",\"" + value + "\"]";
        }
        return "{\"metric\": {" + labels + "}, \"values\": [" + points.join(',') + "]}";
    }

    static QByteArray answer(const QList<QByteArray>& all) {
        return R"({"status": "success", "data": {"resultType": "matrix", "result": [)" + all.join(',') +
               "]}}";
    }

    const QByteArray m_log =
        "timestamp, index, utilization.memory [%], utilization.gpu [%], memory.used [MiB]\n"
        "2025/03/03 00:00:00.100, 0, 9 %, 100 %, 2048 MiB\n2025/03/03 00:00:00.104, 1, 9 %, 0 %, 0 MiB\n"
        "2025/03/03 00:00:05.400, 0, 9 %, 50 %, 3072 MiB\n2025/03/03 00:00:05.404, 1, 9 %, [N/A], [N/A]\n";

private slots:
    void nvidiaSmiLeavesOutWhatIsMissing() {
        const ImportResult result = imported({m_log});
        QCOMPARE(result.format, ImportFormat::NvidiaSmi);
        QCOMPARE(result.activity->gpus, 2);
        QCOMPARE(result.activity->meanUtilization, 0.5);
        QCOMPARE(result.activity->peakMemoryGib, 3);
        VERIFY_CONTAINS(refusalOf({"timestamp, utilization.gpu [%]\n2025/03/03 00:00:00.100, [N/A]\n"}),
                        "MIG");
    }

    void rowsOfOnePollAreDifferentGpus() {
        const ImportResult result =
            imported({"2025/03/03 00:00:00.100, 80 %, 5 %\n2025/03/03 00:00:00.104, 20 %, 5 %\n"
                      "2025/03/03 00:00:05.100, 80 %, 5 %\n2025/03/03 00:00:05.104, 20 %, 5 %\n"});
        QCOMPARE(result.activity->gpus, 2);
        QCOMPARE(result.activity->meanUtilization, 0.5);
        VERIFY_CONTAINS(warningsOf(result), "no header");
        VERIFY_CONTAINS(refusalOf({"2025/03/03 00:00:00.100, 80, 5\n2025/03/03 00:00:05.100, 80, 5\n"}),
                        "--column utilization=");
    }

    void logsOfOtherServersAddAndCopiesDoNot() {
        QCOMPARE(imported({m_log, m_log}).activity->gpus, 2);
        QCOMPARE(imported({m_log, QByteArray(m_log).replace("03/03", "03/04")}).activity->gpus, 2);
        QCOMPARE(
            imported({m_log, QByteArray(m_log).replace(".10", ".20").replace(".40", ".50")}).activity->gpus,
            4);
    }

    void aNewPodIsNoNewGpu() {
        const QByteArray gpu = R"("__name__": "DCGM_FI_DEV_GPU_UTIL", "UUID": "GPU-1", "pod": )";
        const QList<QByteArray> all{series(gpu + "\"a\"", {"90", "90"}),
                                    series(gpu + "\"b\"", {"90", "NaN", "0", "7000"}, 1)};
        for (const QByteArray& file : {answer(all), QByteArray('[' + all.join(',') + ']')}) {
            const ImportResult result = imported({file});
            QCOMPARE(result.activity->gpus, 1);
            VERIFY_NEAR(result.activity->meanUtilization, 0.6, 1e-12);
            VERIFY_CONTAINS(warningsOf(result), "1 impossible");
        }
    }

    void migSlicesAreSharesOfOneCard() {
        const QByteArray slice =
            R"("__name__": "DCGM_FI_PROF_GR_ENGINE_ACTIVE", "UUID": "GPU-1", "GPU_I_PROFILE": )";
        const ImportResult result =
            imported({answer({series(slice + R"("3g.40gb", "GPU_I_ID": "1")", {"1", "1"}),
                              series(slice + R"("4g.40gb", "GPU_I_ID": "2")", {"0", "0"}),
                              series(R"("__name__": "DCGM_FI_DEV_FB_USED", "UUID": "GPU-1")", {"10240"})})});
        QCOMPARE(result.activity->gpus, 1);
        VERIFY_NEAR(result.activity->meanUtilization, 3.0 / 7, 1e-12);
        QCOMPARE(result.activity->peakMemoryGib, 10);
    }

    void aMetricWithoutANameShowsItsScale() {
        const QByteArray file = answer({series(R"("gpu": "0", "Hostname": "a")", {"0.25", "0.75"}),
                                        series(R"("gpu": "0", "Hostname": "b")", {"0.5", "0.5"})});
        QCOMPARE(imported({file}).activity->gpus, 2);
        QCOMPARE(imported({file}).activity->meanUtilization, 0.5);
        QCOMPARE(imported({file}, {.activityScale = ActivityScale::Percent}).activity->meanUtilization,
                 0.005);
    }

    void unusableAnswersNameTheirCause() {
        VERIFY_CONTAINS(refusalOf({answer({})}), "matched nothing");
        VERIFY_CONTAINS(refusalOf({answer({R"({"metric": {}, "value": [1, "0"]})"})}), "one instant");
        VERIFY_CONTAINS(
            refusalOf({R"({"status": "error", "errorType": "bad_data", "error": "too many points"})"}),
            "too many points");
        VERIFY_CONTAINS(refusalOf({answer({series(R"("__name__": "DCGM_FI_DEV_GPU_TEMP")", {"60"})})}),
                        "not GPU utilization");
    }

    void grafanaColumnsOfOneNameAreOneGpuUnlessTheyRunTogether() {
        const ImportResult one =
            imported({"sep=;\nTime;GPU 0;GPU 0\n2025-03-03 00:00:00;12,5%;\n2025-03-03 01:00:00;;37,5%\n"});
        QCOMPARE(one.format, ImportFormat::Grafana);
        QCOMPARE(one.activity->gpus, 1);
        QCOMPARE(one.activity->meanUtilization, 0.25);
        QCOMPARE(imported({"Time,GPU 0,GPU 0\n1740960000000,10,30\n1740963600000,10,30\n"}).activity->gpus,
                 2);
    }

    void anyTableOfActivityIsRead() {
        for (const char* table :
             {"time,host,gpu,utilization\n2025-03-03 00:00,a,0,20\n2025-03-03 00:00,b,0,60\n",
              "Series;Time;Value\nGPU 0;2025-03-03 00:00;20\nGPU 1;2025-03-03 00:00;60\n"}) {
            const ImportResult result = imported({table});
            QCOMPARE(result.activity->gpus, 2);
            QCOMPARE(result.activity->meanUtilization, 0.4);
        }
    }
};

WATERLINE_TEST(ActivityTest)

} // namespace waterline

#include "activity_test.moc"
