#include "core/analysis/placed_runs.h"
#include "core/analysis/run_comparison.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/run_tables.h"
#include "core/wording/training_tables.h"
#include "core/wording/verdict.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {

using namespace testing;

class RunsTest : public QObject {
    Q_OBJECT

    /// Two runs of some 40 days on some 56 nodes in a year. A node-hour costs $40 on demand and $20 by the
    /// month.
    static EvaluationPtr twoRuns(const QByteArray& option, const QByteArray& cloud = {},
                                 const QByteArray& work = {}) {
        return evaluate(bareScenario(
            " 'horizon_months': 12, "
            "'workloads': [{'name': 'runs', 'kind': 'training', 'model': 'Llama 3 70B', 'tokens': 2e12, "
            "'runs_per_year': 2, 'deadline_days': 45" +
            work +
            "}], "
            "'supplies': {'cloud': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 40" +
            cloud +
            "}, "
            "'month': {'kind': 'dedicated', 'gpus_per_node': 8, 'price_per_node_month': 14600, "
            "'term_months': 1}, "
            "'own': {'kind': 'owned', 'gpus_per_node': 8, 'price_per_node': 200000, 'life_months': 60}, "
            "'year': {'kind': 'committed', 'cloud': 'cloud', 'price_per_node_hour': 30, 'term_months': 12}}, "
            "'options': [{'id': 'tried', " +
            option + "}]"));
    }

    static QByteArray holding(const QByteArray& supply, int nodes, const QByteArray& cloud = "overflow") {
        return "'blocks': [{'supply': '" + supply + "', 'nodes': " + QByteArray::number(nodes) + "}], '" +
               cloud + "': 'cloud'";
    }

    static std::vector<PlacedRun> runsOf(const EvaluationPtr& evaluation) {
        return placedRunsOf(evaluation->model, evaluation->plans[0]);
    }

    static double onDemand(const EvaluationPtr& evaluation) {
        return evaluation->options[0]
            .ledger.sum(Line::OnDemand, evaluation->options[0].ledger.horizon())
            .amount;
    }

    /// As the performance model has it in the cloud.
    static TrainingRun modelled(const QByteArray& cloud = {}) {
        return studyTraining(twoRuns("'overflow': 'cloud'", cloud), 0).sites[0].run.value();
    }

private slots:

    void aFixedSizeIsAsManyGpusOnSmallerNodes() {
        const EvaluationPtr evaluation = evaluate(bareScenario(
            "'horizon_months': 12, 'workloads': [{'kind': 'training', 'model': 'Llama 3 8B', 'tokens': 1e11, "
            "'nodes': 4}], 'supplies': {'cloud': {'kind': 'cloud', 'gpus_per_node': 4, "
            "'price_per_node_hour': 20}}, 'options': [{'id': 'it', 'overflow': 'cloud'}]"));
        QCOMPARE(runsOf(evaluation).at(0).nodes, 8);
    }

    void nodesThatCannotHoldARunStayIdle() {
        const EvaluationPtr one = twoRuns(holding("own", 1));
        QCOMPARE(one->options[0].blockLoad, Share(0));
        VERIFY_NEAR(onDemand(one), 2 * modelled().gpuHours() * 5, 0.01);
    }

    void twoPlacesDoNotAddUp() {
        const EvaluationPtr split = twoRuns(holding("own", 40), ", 'max_on_demand_nodes': 40");
        QCOMPARE(split->options[0].gpuHours, 0.0);
        VERIFY_CONTAINS(placedRunsTable(split, 0).rows[0].cells[2].text, "No place");
        const EvaluationPtr planned =
            twoRuns("'plan_from': ['own'], 'overflow': 'cloud'", ", 'max_on_demand_nodes': 40");
        QVERIFY(planned->options[0].isComplete());
        QCOMPARE(onDemand(planned), 0.0);
        QVERIFY(planned->plans[0].orders.at(0).nodes <= modelled().cluster.nodes());
    }

    void aCommitmentAndItsCloudAreOnePlace() {
        const TrainingRun run = modelled();
        VERIFY_NEAR(onDemand(twoRuns(holding("year", 20))),
                    2 * (run.cluster.nodes() - 20) * run.seconds() / 3600 * 40, 0.01);
    }

    void aRunDoesNotOutlastItsRent() {
        // The usual nodes are too few for one month, and half as many more are enough.
        const int usual = modelled().cluster.nodes();
        QCOMPARE(twoRuns(holding("month", usual))->options[0].blockLoad, Share(0));
        const PlacedRun first = runsOf(twoRuns(holding("month", usual * 2))).front();
        QVERIFY(first.isHeld && first.end <= 730 && first.nodes > usual);
    }

    void thePlannerRentsForEachRun() {
        const EvaluationPtr planned = twoRuns("'plan_from': ['month'], 'overflow': 'cloud'");
        QCOMPARE(onDemand(planned), 0.0);
        // No plan pays for fewer node-hours than the runs take, and sizes come in steps of an eighth.
        const double least = 2 * modelled().gpuHours() / 8 * 20;
        QVERIFY(planned->options[0].totalCost.amount > 0.97 * least &&
                planned->options[0].totalCost.amount < 1.15 * least);
        QVERIFY(!planned->plans[0].lowerBound);
    }

    void thePlannerHoldsHardwareForRunsThatComeOften() {
        // Owned nodes cost $72,000 each for the year after resale: less than six months' rent, and more than
        // three.
        const QByteArray option = "'plan_from': ['month', 'own'], 'overflow': 'cloud'";
        const EvaluationPtr seldom = twoRuns(option);
        QCOMPARE(blocksOf(seldom->scenario, seldom->plans[0]).at(0).supply, "month");
        Scenario scenario = seldom->scenario;
        scenario.workloads[0].as<TrainingJob>().runsPerYear = 8;
        QCOMPARE(blocksOf(scenario, evaluate(scenario)->plans[0]).at(0).supply, "own");
    }

    void aRunWaitsForNodesWithinItsDeadline() {
        const EvaluationPtr late =
            twoRuns("'blocks': [{'supply': 'own', 'nodes': 64, 'order_month': 1}], 'overflow': 'cloud'", {},
                    ", 'can_wait_hours': 729");
        QCOMPARE(runsOf(late).front().start, 730);
        QCOMPARE(onDemand(late), 0.0);
    }

    void aRunThatStartsOnABridgeEndsThere() {
        const EvaluationPtr bridged =
            twoRuns("'blocks': [{'supply': 'own', 'nodes': 64, 'order_month': 1}], 'bridge': 'cloud'");
        QVERIFY(bridged->options[0].isComplete());
        VERIFY_NEAR(onDemand(bridged), modelled().gpuHours() * 5, 0.01);
    }

    void aRunIsNotPaidForTwiceWhileMoving() {
        Scenario scenario = twoRuns(holding("own", 64))->scenario;
        auto& own = scenario.supplies[scenario.supplyIndex("own")].as<Hardware>();
        own.parallelShare = Share(0.25);
        own.parallelMonths = 1;
        const EvaluationPtr moved = evaluate(scenario);
        QCOMPARE(moved->options[0].ledger.sum(Line::ParallelRunning, {0, 12}), Money());
    }

    void eachFabricHasItsOwnCost() {
        double previous = 0;
        for (const QByteArray gbps : {"3200", "800", "400"}) {
            const QByteArray cloud = ", 'whole_nodes': true, 'network_gbps_per_node': " + gbps;
            const double cost = onDemand(twoRuns("'overflow': 'cloud'", cloud));
            VERIFY_NEAR(cost, 2 * modelled(cloud).gpuHours() * 5, 0.01);
            QVERIFY(cost > std::exchange(previous, cost));
        }
    }

    void largeRunsMustBeReserved() {
        const auto cautions = [](const QByteArray& option) {
            return verdictOf(*twoRuns(option), {}).cautions.filter("must be reserved").size();
        };
        QCOMPARE(cautions("'overflow': 'cloud'"), 1);
        QCOMPARE(cautions(holding("own", 64)), 0);
    }

    void smallInstancesWithoutAFabricHoldNoRun() {
        const QByteArray option = "'overflow': 'cloud'";
        Scenario scenario = twoRuns(option)->scenario;
        auto& cloud = scenario.supplies[scenario.supplyIndex("cloud")].as<OnDemand>();
        cloud.offer = "Crusoe/per GPU H100 SXM/global";
        cloud.gpu = "H100 SXM";
        cloud.gpusPerNode = 1;
        const EvaluationPtr evaluation = evaluate(scenario);
        QVERIFY(!evaluation->options[0].isEligible());
        VERIFY_CONTAINS(trainingRemarks(studyTraining(evaluation, 0)).join(' '), "no network");
    }

    void workThatCanWaitFillsTheGapAfterARun() {
        const auto with = [](const QByteArray& more) {
            return twoRuns(holding("own", 56), {},
                           ", 'nodes': 56}, {'name': 'other', 'kind': 'steady', 'gpus': 8, 'utilization': 1" +
                               more);
        };
        // One node's work is in the cloud while a run holds them all.
        const EvaluationPtr prompt = with({});
        const int hours = runsOf(prompt).front().end;
        VERIFY_NEAR(onDemand(prompt), 2 * hours * 40, 0.01);
        // Of the work of d hours before the end, the share 1 − d/100 can wait until then: 49.5 hours' work in
        // all.
        VERIFY_NEAR(onDemand(with(", 'can_wait_hours': 99")), 2 * (hours - 49.5) * 40, 0.01);
    }

    void aRunLeavesNodesToWorkThatHasNoOtherPlace() {
        const EvaluationPtr shared = twoRuns(holding("own", 56), {},
                                             ", 'nodes': 56}, {'name': 'other', 'kind': 'steady', 'gpus': 8, "
                                             "'utilization': 1, 'restricted': true");
        QVERIFY(shared->options[0].isComplete());
        QVERIFY(!runsOf(shared).front().isHeld);
    }

    void aFabricIsWorthTheHoursThatItSaves() {
        const auto worthOn = [](const QByteArray& cloud) {
            const TrainingStudy study =
                studyTraining(twoRuns("'overflow': 'cloud'", cloud, ", 'nodes': 56"), 0);
            return std::pair(fabricWorths(study, study.sites[0]).front(), study);
        };
        const QByteArray ethernet = ", 'fabric': 'shared_ethernet'";
        const auto [worth, study] = worthOn(ethernet);
        VERIFY_NEAR((5 + worth.perGpuHour.amount) * worth.run.gpuHours(), study.sites[0].runCost().amount,
                    0.01);
        VERIFY_CONTAINS(fabricFinding(study, 0), "InfiniBand is worth up to $");
        QVERIFY(worthOn(ethernet + ", 'measured_bus_gb_per_second': 1").first.perGpuHour > worth.perGpuHour);
        QVERIFY(worthOn(ethernet + ", 'step_jitter': 0.05").first.perGpuHour > worth.perGpuHour);
    }

    void movingDataIsPricedAtEachPlace() {
        const QByteArray prices = ", 'egress_tiers': [[0, 0.09]], 'cross_zone_price_per_gb': 0.02";
        const std::vector<RunAtPlace> places = runSideBySide(
            studyTraining(twoRuns("'overflow': 'cloud'", prices, ", 'checkpoints_kept': 2"), 0), 0);
        QCOMPARE(places.size(), 3U);
        // 2e12 tokens of 4 bytes are 8,000 GB, and a checkpoint has 14 bytes for each of 70.55e9 parameters.
        VERIFY_NEAR(places[0].datasetMove.amount, 160, 1e-6);
        VERIFY_NEAR(places[2].datasetMove.amount, 720, 1e-6);
        VERIFY_NEAR(places[0].checkpointsOut.amount, 2 * 14 * 70.55 * 0.09, 0.1);
        QCOMPARE(places[2].checkpointsOut, Money());
    }
};

WATERLINE_TEST(RunsTest)

} // namespace waterline

#include "runs_test.moc"
