#include "core/inputs/editing.h"
#include "core/io/scenario/result_json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/risk/signatures.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {

using testing::bareScenario;

class FuturesTest : public QObject {
    Q_OBJECT

    /// Ten busy nodes for two years. One costs 175,200 a year on demand, 120,000 on a year's rent, and 96,000
    /// on two years'.
    static Scenario
    rentals(const QByteArray& more,
            const QByteArray& options = "{'id': 'mix', 'plan_from': ['year', 'two'], 'overflow': 'sky'}") {
        return bareScenario("'horizon_months': 24, 'workloads': [{'kind': 'steady', 'name': 'Jobs', 'gpus': "
                            "80, 'utilization': 1}], 'supplies': {'sky': {'kind': 'cloud', 'gpus_per_node': "
                            "8, 'price_per_node_hour': 20},"
                            "'year': {'kind': 'dedicated', 'gpus_per_node': 8, 'price_per_node_month': "
                            "10000, 'term_months': 12}, 'two': {'kind': 'dedicated', 'gpus_per_node': 8, "
                            "'price_per_node_month': 8000, 'term_months': 24}}, 'options': [" +
                            options + "]" + more);
    }

    static QByteArray ending(const QByteArray& probability) {
        return ", 'no_contract_past_horizon': true, 'cases': [{'name': 'Ends', 'probability': " +
               probability + ", 'changes': {'workloads.Jobs.end_month': 12}}]";
    }

private slots:

    // Two years cost 1,920,000 whatever happens. One costs 1,200,000, and as much again if the work goes on.
    void oneFirstOrderIsBestOverAllFutures() {
        const EvaluationPtr unlikely = evaluate(rentals(ending("0.3")));
        QCOMPARE(blocksOf(unlikely->scenario, unlikely->plans[0]), (std::vector<Block>{{"two", 10, 0}}));
        const EvaluationPtr likely = evaluate(rentals(ending("0.5")));
        VERIFY_NEAR(likely->options[0].expectedCost.amount, 1'800'000, 1);
        const QJsonValue option =
            resultJson(*likely, QDate::currentDate(), true)["options"].toArray().first();
        VERIFY_NEAR(option["present_cost"].toDouble(), 2'400'000, 1);
        VERIFY_NEAR(option["cases"][0]["present_cost"].toDouble(), 1'200'000, 1);
        QCOMPARE(option["cases"][0]["blocks"].toArray().size(), 1);
        QVERIFY(option["lower_bound"].toDouble() <= 1'800'000);
    }

    void expectedCostRanksTheOptions() {
        const QByteArray options = "{'id': 'long', 'blocks': [{'supply': 'two', 'nodes': 10}], 'overflow': "
                                   "'sky'}, {'id': 'cloud', 'overflow': 'sky'}";
        QCOMPARE(evaluate(rentals(ending("0.5"), options))->recommended, 0);
        QCOMPARE(evaluate(rentals(ending("0.95"), options))->recommended, 1);
    }

    void theSharedCaseIsWithinOnePerCent() {
        SKIP_WITHOUT_SHARED();
        const EvaluationPtr evaluation =
            evaluate(readScenarioFile(testing::sharedPath("cases/planning/three-futures.json")));
        qInfo("Expected cost %.0f", evaluation->options[0].expectedCost.amount);
        QVERIFY(evaluation->options[0].expectedCost.amount <= 8'070'851.75 * 1.01);
        for (const auto& [plan, cost] : evaluation->options[0].inCases) {
            QVERIFY(std::ranges::is_permutation(signedToday(plan).orders,
                                                signedToday(evaluation->plans[0]).orders));
        }
    }

    void mistakesAreErrorsAtTheirField() {
        const auto errorWith = [](const QByteArray& cases) {
            return testing::errorOf([&] { std::ignore = rentals(", 'cases': [" + cases + "]"); });
        };
        VERIFY_CONTAINS(errorWith("{'name': 'A', 'probability': 0.6, 'changes': {}}, {'name': 'B', "
                                  "'probability': 0.6, 'changes': {}}"),
                        "cases[1].probability");
        VERIFY_CONTAINS(errorWith("{'name': 'A', 'probability': 0.1, 'changes': {'workloads.Chat.gpus': 1}}"),
                        "“workloads.Chat.gpus” names no input");
        VERIFY_CONTAINS(
            errorWith("{'name': 'A', 'probability': 0.1, 'changes': {'workloads.Jobs.utilization': 2}}"),
            "cases[0].changes");
    }

    void casesAreSavedAndFollowARename() {
        Scenario scenario = rentals(ending("0.5"));
        QVERIFY(parseScenario(scenarioJson(scenario), "saved").cases == scenario.cases);
        renameWorkload(scenario, 0, "Work");
        QCOMPARE(scenario.cases[0].changes.keys(), QStringList("workloads.Work.end_month"));
    }

    void drawsFallInEachFutureByItsProbability() {
        Scenario scenario =
            testing::withOnlyRanges(rentals(ending("0.25"), "{'id': 'cloud', 'overflow': 'sky'}"), {});
        const Odds odds = simulate(*evaluate(scenario), {4000, 1});
        VERIFY_NEAR(odds.options[0].mean.amount, 1'752'000 * 1.75, 30'000);
        QCOMPARE(simulate(*evaluate(scenario), {4000, 1, 1}).options[0].mean, odds.options[0].mean);
    }

    void swingsInRentsLeaveTheMeanAndSpareWhatIsSigned() {
        const Scenario scenario =
            testing::withOnlyRanges(rentals(", 'rent_volatility': 0.2",
                                            "{'id': 'cloud', 'overflow': 'sky'}, {'id': 'long', 'blocks': "
                                            "[{'supply': 'two', 'nodes': 10}], 'overflow': 'sky'}"),
                                    {});
        const Odds odds = simulate(*evaluate(scenario), {4000, 1});
        VERIFY_NEAR(odds.options[0].mean.amount, 3'504'000, 35'000);
        QVERIFY(odds.options[0].p90 > odds.options[0].p10 * 1.3);
        QCOMPARE(odds.options[1].p90, odds.options[1].p10);
    }

    // With one option, the two-year rent's price decides between two signatures, which cost the same at
    // 10,000.
    void confidenceHasNoJumpWhereTheSignatureChanges() {
        const auto chanceAt = [](double rent) {
            Scenario scenario = rentals({});
            testing::setNumber(scenario, "supplies.two.price_per_node_month", rent);
            return simulate(*evaluate(testing::withOnlyRanges(
                                scenario, {{"supplies.year.price_per_node_month", {9000, 11'000}}})),
                            {2000, 1})
                .duel.value()
                .chance;
        };
        VERIFY_NEAR(chanceAt(9990), 0.5, 0.05);
        VERIFY_NEAR(chanceAt(10'010), 0.5, 0.05);
        VERIFY_NEAR(chanceAt(9500), 0.875, 0.03);
    }

    void aQuoteIsNoRivalToItself() {
        const EvaluationPtr evaluation = evaluate(rentals(
            {}, "{'id': 'cloud', 'overflow': 'sky'}, {'id': 'planned', 'plan_from': ['two'], 'overflow': "
                "'sky'}, {'id': 'sized', 'blocks': [{'supply': 'two', 'nodes': 9}], 'overflow': 'sky'}"));
        const Odds odds = simulate(*evaluation, {200, 1});
        QCOMPARE(signatureOf(odds.duel->field->model, odds.duel->field->plans[odds.duel->rival]).supply, -1);
        QCOMPARE(confidenceOf(*evaluation, odds).level, Confidence::Level::High);
    }

    void aRangeForSpeedCountsForTrainingAndHasAWalkAwayValue() {
        const EvaluationPtr evaluation = evaluate(testing::typicalScenario(
            "'horizon_months': 12, 'workloads': [{'kind': 'training', 'model': 'Llama 3 8B', 'tokens': 1e12, "
            "'runs_per_year': 12}], 'supplies': {'cloud': {'kind': 'cloud'},"
            "'other': {'kind': 'cloud', 'gpu': 'B200 SXM', 'price_per_node_hour': 70, 'ranges': {'speed': "
            "[0.5, 3]}}}, 'options': [{'id': 'stay', 'overflow': 'cloud'}, {'id': 'move', 'overflow': "
            "'other'}]"));
        const double chance = simulate(*evaluation, {300, 1}).duel.value().chance;
        QVERIFY2(chance > 0.5 && chance < 0.95, qPrintable(QString::number(chance)));
        QVERIFY(std::ranges::any_of(walkAwayValues(*evaluation), [](const WalkAway& value) {
            return value.input.key == "supplies.other.speed" && value.flips();
        }));
    }

    // With the cloud at 240,000 a node, each node less costs 48,000 more: one is within 3 % of 1,920,000.
    void theSmallestSafeSignatureStaysWithinItsMargin() {
        const WaysToSign ways =
            waysToSign(*evaluate(rentals({}, "{'id': 'mix', 'plan_from': ['two'], 'overflow': 'sky'}")));
        QCOMPARE(ways.variants->plans[WaysToSign::Smallest].orders.front().nodes, 10);
        Scenario cheap = rentals(", 'no_contract_past_horizon': true",
                                 "{'id': 'mix', 'plan_from': ['two'], 'overflow': 'sky'}");
        testing::setNumber(cheap, "supplies.sky.price_per_node_hour", 240'000 / 17'520.0);
        const WaysToSign smaller = waysToSign(*evaluate(cheap));
        QCOMPARE(signedToday(smaller.variants->plans[WaysToSign::Smallest]).orders.front().nodes, 9);
    }

    void waitingIsJudgedOnTheRecommendedOptionAlone() {
        const WaysToSign ways = waysToSign(*evaluate(rentals({})));
        VERIFY_NEAR(ways.variants->options[WaysToSign::Stages].presentCost.amount, 1'920'000, 1);
        VERIFY_NEAR(ways.variants->options[WaysToSign::Wait].presentCost.amount, 1'752'000 + 960'000, 1);
        // 68 GPUs need eight rented nodes and half of one on demand.
        VERIFY_NEAR(ways.worthOfUsingLess.amount, 1'920'000 - 8 * 192'000 - 175'200, 1);
    }
};

WATERLINE_TEST(FuturesTest)

} // namespace waterline

#include "futures_test.moc"
