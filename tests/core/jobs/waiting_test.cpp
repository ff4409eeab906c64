#include "core/io/jobs/step_log.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/scenario_store.h"
#include "core/wording/queue_tables.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <random>

namespace waterline {

using namespace testing;

class WaitingTest : public QObject {
    Q_OBJECT

    /// Each morning for 73 days, two teams submit four and two jobs of an hour on eight GPUs. A node costs
    /// $730 a month.
    Scenario sharedCluster(const QByteArray& more) {
        QByteArray log = "job_name,user,team,submit_seconds,duration_seconds,gpus\n";
        for (int job = 0; job < 73 * 6; ++job) {
            log += "secret,ann," + QByteArray(job % 6 < 4 ? "vision," : "speech,") +
                   QByteArray::number(job / 6 * 86400) + ",3600,8\n";
        }
        writeFile(m_folder, "jobs.csv", log);
        return readScenarioFile(writeFile(m_folder, "shared.json",
                                          R"({"version": 2, "defaults": "none", "horizon_months": 12,
            "workloads": [{"kind": "measured", "jobs_file": "jobs.csv")" +
                                              more + R"(}],
            "supplies": {"cloud": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 16},
                         "rent": {"kind": "dedicated", "gpus_per_node": 8, "price_per_node_month": 730, "term_months": 12}},
            "options": [{"id": "rent", "plan_from": ["rent"]}]})"));
    }

    QTemporaryDir m_folder;

private slots:

    void thePlannerBuysWhatTheWaitNeeds() {
        const auto nodes = [this](const QByteArray& more) {
            return evaluate(sharedCluster(more))->plans[0].orders.at(0).nodes;
        };
        QCOMPARE(nodes({}), 6);
        QCOMPARE(nodes(R"(, "start_within_hours": 1)"), 3);
        QCOMPARE(nodes(R"(, "start_within_hours": 2, "can_wait_hours": 12)"), 2);
        QCOMPARE(nodes(R"(, "start_within_hours": 1, "start_within_share": 0.6)"), 2);
    }

    void jobsThatWaitGoToTheCloudOfTheAdvisedPlan() {
        Scenario scenario = sharedCluster({});
        Supply other = scenario.supply("cloud");
        other.id = "other";
        other.as<OnDemand>().pricePerNodeHour = Money(4);
        scenario.supplies.push_back(other);
        scenario.options[0].overflow = "other";
        const QueueStudy study = studyQueue(evaluate(scenario), 0, scenario.supplyIndex("rent"), 1.5);
        // Two jobs of a node-hour on each of 73 days, in a log of 72 days and an hour.
        VERIFY_NEAR(queueDetail(study, 2).point.cloudCost.amount, 2 * 73 * 4 * 730.0 / (72 * 24 + 1), 1e-6);
    }

    void teamsShareTheCostAndTheCloudTakesWhatWaits() {
        const EvaluationPtr evaluation = evaluate(sharedCluster(R"(, "start_within_hours": 2)"));
        const int rent = evaluation->scenario.supplyIndex("rent");
        const QueueStudy study = studyQueue(evaluation, 0, rent, {});
        QCOMPARE(study.required.value().nodes, 2);
        QCOMPARE(study.curve.front().waitHours, 5.0);
        QCOMPARE(study.curve.back().waitHours, 0.0);
        const Table teams = teamCostsTable(study, queueDetail(study, 3));
        QCOMPARE(teams.rows[0].cells[0].text, "vision");
        QCOMPARE(teams.rows[0].cells[3].value, 0.25);
        QCOMPARE(teams.rows[1].cells[3].value, 1.0);
        QCOMPARE(teams.rows[0].cells[5].value, 3 * 730 * 4.0 / 6);

        // On two nodes the last two jobs of a day would wait two hours. The log spans 72 days and an hour.
        const QueueDetail detail = queueDetail(studyQueue(evaluation, 0, rent, 1.5), 2);
        QCOMPARE(detail.teams[0].cloudJobs, 0);
        QCOMPARE(detail.teams[1].cloudJobs, 2 * 73);
        VERIFY_NEAR(detail.point.cloudCost.amount, 2 * 73 * 16 * 730.0 / (72 * 24 + 1), 1e-6);
    }

    void aSavedScenarioStandsAloneWithoutNames() {
        const Scenario scenario = sharedCluster(R"(, "start_within_hours": 1)");
        const QByteArray json = scenarioJson(scenario);
        QVERIFY(!json.contains("secret") && !json.contains("\"ann") && json.contains("vision, speech"));
        QCOMPARE(parseScenario(json, "saved"), scenario);
        QCOMPARE(unpackScenario(packScenario(scenario), "saved"), scenario);
    }

    void aWaitNeedsASoundLog() {
        const auto refusal = [](const QByteArray& more) {
            return errorOf([&] {
                (void)parseScenario(
                    R"({"version": 2, "workloads": [{"kind": "measured", "hourly_gpus": [8], )" + more +
                        "}]}",
                    "test");
            });
        };
        VERIFY_CONTAINS(refusal(R"("start_within_hours": 4)"), "needs a job log");
        VERIFY_CONTAINS(refusal(R"("jobs": [9, 60, 1, 0, 0, -1, 0, 60, 1, 0, 0, -1])"), "Job 2");
    }

    void loggedStepsGiveBackTheirJitter() {
        // Sixteen nodes with 2 % of noise each, and a chance of 0.5 % that one stalls for two seconds.
        QRandomGenerator random(17);
        std::normal_distribution<double> noise(0, 0.02);
        QByteArray log = "step,loss,step_time_ms\n";
        for (int step = 1; step <= 4000; ++step) {
            double slowest = -1;
            bool stalls = false;
            for (int node = 0; node < 16; ++node) {
                slowest = std::max(slowest, noise(random));
                stalls = stalls || random.generateDouble() < 0.005;
            }
            const double seconds = step % 500 == 0 ? 90 : 10 * (1 + slowest) + (stalls ? 2 : 0);
            log += QByteArray::number(step) + ",2.5," + QByteArray::number(seconds * 1000, 'f', 1) + '\n';
        }
        const MeasuredJitter jitter = jitterOfSteps(readStepTimes(writeFile(m_folder, "steps.csv", log)), 16);
        VERIFY_NEAR(jitter.nodeNoise.fraction, 0.02, 0.001);
        VERIFY_NEAR(jitter.stallChance.fraction, 0.005, 0.001);
        VERIFY_NEAR(jitter.stallSeconds, 2, 0.1);
        QCOMPARE(jitter.pauses, 8);
    }

    void megatronsLogMustHaveEveryStep() {
        const auto read = [this](int interval) {
            QByteArray log = "> initializing\n";
            for (int line = 1; line <= 40; ++line) {
                log += " [2026-03-02 10:00:00] iteration      " + QByteArray::number(line * interval) +
                       "/  900 | consumed samples: 512 | elapsed time per iteration (ms): 1250.5 | lm loss: "
                       "2.5 |\n";
            }
            return readStepTimes(writeFile(m_folder, "train.log", log));
        };
        QCOMPARE(read(1), std::vector(40, 1.2505));
        VERIFY_CONTAINS(errorOf([&] { (void)read(10); }), "--log-interval 1");
    }
};

WATERLINE_TEST(WaitingTest)

} // namespace waterline

#include "waiting_test.moc"
