#include "tests/support/testing.h"
#include "ui/common/job_runner.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace waterline {

class JobRunnerTest : public QObject {
    Q_OBJECT

    /// Starts jobs 1, 2 and 3 while the first is held up, and returns the results that arrive.
    static QList<int> resultsOfThreeRequests(JobRunner::Overtaking overtaking) {
        QSemaphore gate;
        QList<int> results;
        JobRunner runner(nullptr, overtaking);
        for (const int number : {1, 2, 3}) {
            runner.start(
                [&gate, number](Progress&) {
                    gate.acquire();
                    return number;
                },
                [&results](int result) { results << result; });
        }
        gate.release(3);
        return QTest::qWaitFor([&runner] { return !runner.isBusy(); }) ? results : QList<int>();
    }

private slots:
    void onlyTheLatestRequestDelivers() {
        QCOMPARE(resultsOfThreeRequests(JobRunner::Overtaking::Cancels), QList<int>{3});
    }

    void aRunningJobMayFinishFirst() {
        QCOMPARE(resultsOfThreeRequests(JobRunner::Overtaking::Waits), (QList<int>{1, 3}));
    }

    void errorsArriveAsMessages() {
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.start([](Progress&) -> int { throw InputError("Line 3 is wrong."); }, [](int) {});
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures.first().first().toString(), "Line 3 is wrong.");
    }

    void nothingArrivesAfterCancel() {
        QList<int> results;
        JobRunner runner;
        runner.start([](Progress&) { return 1; }, [&results](int result) { results << result; });
        runner.cancel();
        QVERIFY(!runner.isBusy());
        runner.start([](Progress&) { return 2; }, [&results](int result) { results << result; });
        QTRY_COMPARE(results, QList<int>{2});
    }

    void destructionStopsTheJob() {
        std::atomic<bool> stopped = false;
        bool delivered = false;
        {
            JobRunner runner;
            runner.start(
                [&stopped](Progress& progress) {
                    while (!progress.isCancelled()) {
                        QThread::msleep(1);
                    }
                    return stopped = true;
                },
                [&delivered](bool) { delivered = true; });
        }
        QCoreApplication::processEvents();
        QVERIFY(stopped);
        QVERIFY(!delivered);
    }
};

WATERLINE_TEST(JobRunnerTest)

} // namespace waterline

#include "job_runner_test.moc"
