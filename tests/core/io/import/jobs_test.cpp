#include "tests/core/io/import/importing.h"

namespace waterline {

using testing::imported;
using testing::refusalOf;
using testing::warningsOf;

class JobsTest : public QObject {
    Q_OBJECT

    const QByteArray m_header = "JobID|JobName|Start|End|Elapsed|Suspended|AllocTRES\n";

    static QByteArray job(const QByteArray& id, const QByteArray& resources, const QByteArray& name = "run") {
        return id + '|' + name + "|2025-03-03T00:00:00|2025-03-03T02:00:00|02:00:00|00:00:00|" + resources +
               '\n';
    }

private slots:
    void stepsAreNotJobsButArraysAre() {
        const ImportResult result =
            imported({m_header + job("1_1", "gres/gpu=2") + job("1_1.batch", "gres/gpu=2") +
                      job("1_2", "gres/gpu=2") + "2|waits|Unknown|Unknown|00:00:00|00:00:00|\n"});
        QCOMPARE(result.format, ImportFormat::Slurm);
        QCOMPARE(result.hours.total(), 8);
        QCOMPARE(result.hours.peak(), 4);
        QCOMPARE(result.warnings, QStringList());
    }

    void gpusAreCountedOnce() {
        const QList<std::pair<QByteArray, double>> cases{
            {"cpu=8,gres/gpu:a100=2,gres/gpu=2", 2},
            {"gres/gpu:a100=2,gres/gpu:v100=1", 3},
            {"gres/gpu=1,gres/gpumem=80G,gres/gpuutil=90,gres/shard=4", 1},
            {"gres/gpu:a100_3g.20gb=7,gres/gpu=7", 3},
            {"gpu:tesla:4", 4},
            {"gpu:4", 4}};
        for (const auto& [resources, gpus] : cases) {
            VERIFY_NEAR(imported({m_header + job("1", resources)}).hours.peak(), gpus, 1e-12);
        }
    }

    void namesMayHoldSeparatorsQuotesAndLineBreaks() {
        const ImportResult result =
            imported({m_header + job("1", "gres/gpu=1", "a|b || c") + job("2", "gres/gpu=1", "two\nlines") +
                      job("3", "gres/gpu=1", "\"open")});
        QCOMPARE(result.hours.total(), 6);
        QCOMPARE(imported({QByteArray(m_header + job("1", "cpu=4,gres/gpu=3,mem=1G")).replace('|', ',')})
                     .hours.total(),
                 6);
    }

    void aRunningJobCountsWithItsSuspension() {
        QCOMPARE(imported({m_header + "1|a|2025-03-03T00:00:00|Unknown|1-01:00:00|01:00:00|gres/gpu=2\n"})
                     .hours.total(),
                 52);
    }

    void fixedWidthValuesThatWereCutAreListed() {
        const ImportResult result = imported({"JobID                Start    Elapsed    AllocTRES \n"
                                              "------ ------------------- ---------- ------------ \n"
                                              "1      2025-03-03T00:00:00   01:00:00   gres/gpu=4 \n"
                                              "2      2025-03-03T00:00:00   01:00:00  gres/gpu=1+ \n"});
        QCOMPARE(result.hours.total(), 4);
        QCOMPARE(result.skipped.at(0).line, 4);
        VERIFY_CONTAINS(result.skipped.at(0).reason, "cut short");
    }

    void sacctJsonIsRead() {
        const ImportResult result = imported({R"({"meta": {}, "errors": [], "jobs": [{"job_id": 7,
            "time": {"start": 1740960000, "end": 1740967200, "elapsed": 7200, "suspended": 0},
            "tres": {"allocated": [{"type": "cpu", "name": "", "id": 1, "count": 8},
                                   {"type": "gres", "name": "gpu", "id": 1001, "count": 4}]}}]})"});
        QCOMPARE(result.hours.total(), 8);
    }

    void sacctWithoutGpusSaysWhatToDo() {
        VERIFY_CONTAINS(
            refusalOf(
                {"JobID|JobName|Partition|Account|AllocCPUS|State|ExitCode\n1|a|p|x|4|COMPLETED|0:0\n"}),
            "sacct -a -X");
        VERIFY_CONTAINS(refusalOf({m_header + job("1", "cpu=8")}), "does not record GPUs");
    }

    void overlappingExportsKeepTheFinishedRun() {
        const QByteArray running =
            m_header + "1|a|2025-03-03T00:00:00|Unknown|00:30:00|00:00:00|gres/gpu=2\n";
        const QByteArray later = m_header + job("1", "gres/gpu=2") +
                                 "1|a|2025-03-03T05:00:00|2025-03-03T06:00:00|01:00:00|00:00:00|gres/gpu=2\n";
        QCOMPARE(imported({running, later}).hours.total(), 6);
        QCOMPARE(imported({later, running}).hours.total(), 6);
    }

    void theTimeBetweenExportsIsAGap() {
        const ImportResult result = imported(
            {"start,hours,gpus\n2025-03-03 00:00,2,4\n", "start,hours,gpus\n2025-03-03 05:00,1,4\n"});
        QCOMPARE(result.hours.gaps(), (std::vector<HourRange>{{2, 5}}));
    }

    void likeJobsInOneTableAllCountButNotAgainInAnother() {
        const QByteArray table =
            "start,end,gpus\n" + QByteArray("2025-03-03 00:00,2025-03-03 01:00,1\n").repeated(3);
        QCOMPARE(imported({table}).hours.total(), 3);
        QCOMPARE(imported({table, table}).hours.total(), 3);
    }

    void jobTablesComeInManyShapes() {
        for (const char* table :
             {("Job ID,Submitted,Started,Finished,Num GPUs\n"
               "a,2025-03-01,2025-03-03 00:00,2025-03-03 01:30,4\n"),
              "start_time,runtime_minutes,gpu_type,gpu_count\n2025-03-03 00:00,90,H100,4\n",
              "end,elapsed,nodes,gpus_per_node\n2025-03-03 01:30,01:30:00,2,2\n",
              "start,duration (hours),gpus\n2025-03-03 00:00,1:30,4\n",
              "JobID,start,duration,gpus\n1,0,5400,4\n1.batch,0,5400,4\n"}) {
            QVERIFY2(imported({table}).hours.total() == 6, table);
        }
    }

    void aJobThatEndsAsAnotherStartsMakesNoPeak() {
        const ImportResult result = imported({"submit_time,duration,gpus\n3600,1800,4\n5400,3600,2\n"});
        QCOMPARE(result.hours.peak(), 4);
        QCOMPARE(result.hours.filled(), (std::vector<double>{0, 3, 1}));
        VERIFY_CONTAINS(warningsOf(result), "submission time");
    }

    void clockChangesDoNotChangeAJob() {
        const QByteArray row = "2025-11-02 00:00,2025-11-02 03:00,";
        QCOMPARE(imported({"start,end,gpus\n" + row + "1\n"},
                          {.table = {.timeZone = QTimeZone("America/New_York")}})
                     .hours.total(),
                 4);
        QCOMPARE(imported({"start,end,duration,gpus\n" + row + "14400,1\n"}).hours.total(), 4);
    }

    void badJobsAreListedOrRefused() {
        const QByteArray good = "start,end,gpus\n2025-03-03 00:00,2025-03-03 01:00,1\n";
        VERIFY_CONTAINS(imported({good + "2025-03-03 02:00,2025-03-03 01:00,1\n"}).skipped.at(0).reason,
                        "ends before");
        VERIFY_CONTAINS(refusalOf({good + "2025-03-03 02:00,9999-12-31 00:00,1\n"}), "20 years");
        VERIFY_CONTAINS(refusalOf({"job_id,start,gpus\na,2025-03-03 00:00,1\n"}), "--column end=NAME");
    }
};

WATERLINE_TEST(JobsTest)

} // namespace waterline

#include "jobs_test.moc"
