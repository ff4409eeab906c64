#include "core/io/jobs/job_log_reader.h"
#include "core/jobs/queue_sizing.h"
#include "core/jobs/waits.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace waterline {

using namespace testing;

class ReplayTest : public QObject {
    Q_OBJECT

    using Hours = std::vector<double>;

    /// Each job is its submit time, duration, GPUs and time limit, with the times in hours.
    static JobLog logOf(const std::vector<std::array<double, 4>>& jobs) {
        JobLog log;
        for (const auto& [submit, hours, gpus, limit] : jobs) {
            log.jobs.push_back({.submit = submit * 3600,
                                .seconds = hours * 3600,
                                .limit = static_cast<float>(limit * 3600),
                                .gpus = static_cast<int>(gpus)});
        }
        return log;
    }

    static Hours waitsIn(const JobLog& log, int gpus, const ReplayRules& rules = {}) {
        Hours waits = replay(log, gpus, rules).waits;
        std::ranges::transform(waits, waits.begin(), [](double seconds) { return seconds / 3600; });
        return waits;
    }

    /// EASY as it is usually stated, hour by hour and with no index.
    static Hours plainBackfill(const JobLog& log, int gpus) {
        const std::vector<Job>& jobs = log.jobs;
        Hours starts(jobs.size(), -1);
        for (int hour = 0; std::ranges::count(starts, -1) > 0; ++hour) {
            const auto freeAt = [&](double time) {
                int free = gpus;
                for (size_t job = 0; job < jobs.size(); ++job) {
                    const bool runs = starts[job] >= 0 && starts[job] + jobs[job].seconds / 3600 > hour;
                    free -= runs && starts[job] + jobs[job].limit / 3600 > time ? jobs[job].gpus : 0;
                }
                return free;
            };
            const Job* first = nullptr;
            for (size_t job = 0; job < jobs.size() && jobs[job].submit <= hour * 3600; ++job) {
                double shadow = hour;
                while (first && freeAt(shadow) < first->gpus) {
                    ++shadow;
                }
                const bool isHarmless = !first ||
                                        static_cast<float>(hour) + jobs[job].limit / 3600 <= shadow ||
                                        freeAt(shadow) - first->gpus >= jobs[job].gpus;
                if (starts[job] < 0 && jobs[job].gpus <= freeAt(hour) && isHarmless) {
                    starts[job] = hour;
                }
                first = !first && starts[job] < 0 ? &jobs[job] : first;
            }
        }
        std::ranges::transform(starts, jobs, starts.begin(),
                               [](double start, const Job& job) { return start - job.submit / 3600; });
        return starts;
    }

    JobLogFile read(const QByteArray& content) {
        return readJobLog({writeFile(m_folder, "jobs.csv", content)});
    }

    QTemporaryDir m_folder;

private slots:

    void aJobWaitsForEveryEarlierOne() {
        const JobLog log = logOf({{0, 10, 6}, {1, 2, 4}, {1, 1, 9}, {2, 1, 1}});
        QCOMPARE(waitsIn(log, 8), (Hours{0, 9, 0, 8}));
        const JobTotals totals = totalsOf(log, replay(log, 8, {}));
        QCOMPARE(totals.jobs, 3);
        QCOMPARE(totals.tooLarge, 1);
        QCOMPARE(totals.waits.mean, 17.0 / 3);
        QCOMPARE(totals.waits.p95, 9.0);
    }

    void backfillGoesByTimeLimits() {
        // The second job is promised hour 10. The third asks for too long, and the fourth fits before it.
        const JobLog log = logOf({{0, 10, 6}, {1, 2, 8}, {2, 1, 2, 9}, {3, 1, 2, 7}});
        QCOMPARE(waitsIn(log, 8, {Scheduler::Backfill}), (Hours{0, 9, 10, 0}));
    }

    void backfillMatchesThePlainRule() {
        QRandomGenerator random(17);
        for (int trial = 0; trial < 30; ++trial) {
            std::vector<std::array<double, 4>> jobs;
            for (double submit = 0; jobs.size() < 40; submit += random.bounded(3)) {
                const double hours = random.bounded(1, 8);
                jobs.push_back({submit, hours, 1.0 * random.bounded(1, 13), hours + random.bounded(6)});
            }
            QCOMPARE(waitsIn(logOf(jobs), 16, {Scheduler::Backfill}), plainBackfill(logOf(jobs), 16));
        }
    }

    void nodesLeaveGpusThatNoJobCanUse() {
        const JobLog log = logOf({{0, 5, 3}, {0, 7, 3}, {0, 1, 1}, {1, 1, 2}});
        QCOMPARE(waitsIn(log, 8), (Hours{0, 0, 0, 0}));
        QCOMPARE(waitsIn(log, 8, {.gpusPerNode = 4}), (Hours{0, 0, 0, 4}));
        QCOMPARE(waitsIn(log, 8, {.gpusPerNode = 4, .takesWholeNodes = true}), (Hours{0, 0, 5, 5}));
    }

    void aJobGoesToTheCloudAfterItsWait() {
        const JobLog log = logOf({{0, 10, 6}, {1, 2, 4}, {2, 1, 1}, {3, 1, 16}});
        const ReplayRules rules{.cloudAfterHours = 4};
        QCOMPARE(waitsIn(log, 8, rules), (Hours{0, 4, 3, 0}));
        QCOMPARE(totalsOf(log, replay(log, 8, rules)).cloudGpuHours, 2.0 * 4 + 16);
    }

    void theSmallestClusterMeetsTheWait() {
        // Six jobs of an hour at once: three at a time start within one hour, two at a time within two.
        const JobLog log = logOf(std::vector<std::array<double, 4>>(6, {0, 1, 8}));
        QCOMPARE(gpusForWait(log, {}, Share(1), 0), 48);
        QCOMPARE(gpusForWait(log, {}, Share(1), 1), 24);
        QCOMPARE(gpusForWait(log, {}, Share(1), 2), 16);
        QCOMPARE(hourlyGpusHeld(logOf({{0.5, 2, 4}, {1, 1, 1}})), (QList<double>{2, 5, 2}));
    }

    void slurmsAccountingIsReadWithoutNames() {
        const JobLogFile file = read(
            "JobID|User|Account|Submit|Start|End|ElapsedRaw|Timelimit|AllocTRES\n"
            "2|bob|speech|2026-03-02T10:30:00|2026-03-02T12:00:00|2026-03-02T13:00:00|3600|UNLIMITED|cpu=8,"
            "gres/gpu=2\n"
            "1|ann|vision|2026-03-02T10:15:00|2026-03-02T10:15:00|2026-03-02T12:15:00|7200|1-00:00:00|cpu=8,"
            "gres/gpu=8\n"
            "1|ann|vision|2026-03-02T10:15:00|2026-03-02T10:15:00|2026-03-02T12:15:00|7200|1-00:00:00|cpu=8,"
            "gres/gpu=8\n"
            "1.batch||vision|2026-03-02T10:15:00|2026-03-02T10:15:00|2026-03-02T12:15:00|7200||cpu=8,gres/"
            "gpu=8\n"
            "3|bob|speech|2026-03-02T11:00:00|None|2026-03-02T11:05:00|0|01:00:00|\n"
            "4|bob|speech|2026-03-02T11:00:00|2026-03-02T11:00:00|2026-03-02T11:05:00|300|01:00:00|cpu=2\n");
        QCOMPARE(packedJobs(file.log), (QList<double>{900, 7200, 8, 0, 86400, 0, 1800, 3600, 2, 1, 0, 5400}));
        QCOMPARE(file.log.teams, (QStringList{"vision", "speech"}));
        QCOMPARE(file.firstHour, "2026-03-02T10:00:00Z");
        QVERIFY(read("user,submit,duration_seconds,gpus\nann,0,60,1\n").log.teams.isEmpty());
    }

    void aLogWithoutSubmitTimesSaysHowToExportThem() {
        const ProgramRun run = runProgram(
            {"replay",
             writeFile(m_folder, "starts.csv", "start,end,gpus\n2026-03-02 10:00,2026-03-02 11:00,4\n"),
             "--gpus", "8"});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, "no column of submit times");
        VERIFY_CONTAINS(run.errors, "sacct -a -X -P");
    }

    void publishedTracesGiveTheirExpectedWaits() {
        SKIP_WITHOUT_SHARED();
        QFile expected(sharedPath("data/traces/expected.json"));
        QVERIFY(expected.open(QIODevice::ReadOnly));
        const QJsonObject traces = QJsonDocument::fromJson(expected.readAll()).object();
        QVERIFY(!traces.isEmpty());
        for (const QString& name : traces.keys()) {
            for (const QString& gpus : traces[name].toObject().keys()) {
                const QJsonDocument result = runProgram({"replay", sharedPath("data/traces/" + name),
                                                         "--gpus", gpus, "--policy", "fifo", "--json"})
                                                 .json();
                for (const QString& key : traces[name][gpus].toObject().keys()) {
                    VERIFY_NEAR(result[key].toDouble(-1), traces[name][gpus][key].toDouble(), 1e-4);
                }
            }
        }
    }

    void theUsableShareIsFittedToTheLoggedWaits() {
        SKIP_WITHOUT_SHARED();
        const ReplayCheck check =
            checkReplay(readJobLog({sharedPath("data/traces/tacc_lonestar6_a100.csv.gz")}).log, {}).value();
        VERIFY_NEAR(check.logged.mean, 4.5, 0.05);
        VERIFY_NEAR(check.logged.p95, 22.5, 0.05);
        QCOMPARE(check.peakGpus, 240);
        QCOMPARE(check.usableGpus / 3, 228 / 3); // it has nodes of three
    }
};

WATERLINE_TEST(ReplayTest)

} // namespace waterline

#include "replay_test.moc"
