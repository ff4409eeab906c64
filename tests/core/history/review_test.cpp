#include "core/history/plan_against_actual.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/review_text.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {

class ReviewTest : public QObject {
    Q_OBJECT

    /// Two busy servers' worth, from January 2027. A server comes two months after its order and lasts four
    /// years.
    static EvaluationPtr decided(const QByteArray& lead = "2") {
        return evaluate(testing::bareScenario(
            "'start_date': '2027-01', 'horizon_months': 36, 'order_every_months': 36, 'workloads': [{'kind': "
            "'steady', 'name': 'Jobs', 'gpus': 16, 'utilization': 1}],"
            "'supplies': {'sky': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 20, 'credits': "
            "20000}, 'rack': {'kind': 'owned', 'provider': 'Acme', 'gpus_per_node': 8, 'price_per_node': "
            "200000, 'life_months': 48, 'lead_months': " +
            lead +
            "}},"
            "'options': [{'id': 'on-demand', 'overflow': 'sky'}, {'id': 'buy', 'plan_from': ['rack'], "
            "'overflow': 'sky'}]"));
    }

    static std::vector<MonthFigures> quarterAt(double gpus) {
        std::vector<MonthFigures> months;
        for (QDate month(2027, 1, 1); month.month() <= 3; month = month.addMonths(1)) {
            months.push_back({month, gpus * 24 * month.daysInMonth(), Money(1)});
        }
        return months;
    }

private slots:

    void whatWasSignedIsHeldAndNotAdvisedAgain() {
        const EvaluationPtr then = decided();
        const Decision decision = decisionFor(*then, 1, 1, {2027, 1, 1});
        const EvaluationPtr now =
            evaluate(reviewedScenario(*then, decision, then->scenario, {quarterAt(16)}, {2027, 4, 1}));
        QCOMPARE(now->scenario.startDate, "2027-04");
        QCOMPARE(now->scenario.existing.at(0).nodes, 2);
        QCOMPARE(now->scenario.existing.at(0).monthsLeft, 47);
        QCOMPARE(now->scenario.supply("sky").as<OnDemand>().credits, Money());
        QVERIFY(now->plans[1].orders.empty());
        VERIFY_NEAR(now->options[0].presentCost.amount, 0, 1e-6);
    }

    void serversOnOrderComeWhenTheyWerePromised() {
        const EvaluationPtr then = decided("5");
        const EvaluationPtr now = evaluate(reviewedScenario(*then, decisionFor(*then, 1, 1, {2027, 1, 1}),
                                                            then->scenario, {}, {2027, 4, 1}));
        VERIFY_NEAR(now->options[0].presentCost.amount, 2 * 2 * 730 * 20, 1e-6);
        QCOMPARE(parseScenario(scenarioJson(now->scenario), "saved").existing.at(0).monthsUntilLive, 2);
    }

    void actualsChangeTheForecastAndTheAccountSaysSo() {
        const EvaluationPtr then = decided();
        const Decision decision = decisionFor(*then, 1, 1, {2027, 1, 1});
        const EvaluationPtr now =
            evaluate(reviewedScenario(*then, decision, then->scenario, {quarterAt(24)}, {2027, 4, 1}));
        QCOMPARE(blocksOf(now->scenario, now->plans[1]), (std::vector<Block>{{"rack", 1, 0}}));
        Progress progress;
        const ReviewAccount account = accountOfReview(then, decision, quarterAt(24), now, progress);
        VERIFY_CONTAINS(describeWhatWasSigned(account), "In January 2027 you decided: Buy 2");
        VERIFY_CONTAINS(describeReview(account).join(' '), "The change in demand is what changed it.");

        // A second review goes on from the first, and holds the servers once.
        const Scenario again =
            reviewedScenario(*then, decision, now->scenario, {quarterAt(24)}, {2027, 7, 1});
        QCOMPARE(again.existing, (std::vector<ExistingBlock>{{now->scenario.existing[0].supply, 2, 44}}));
        VERIFY_NEAR(again.workloads[0].demandFactor, 1.5, 1e-9);
    }

    void aComparisonSaysWhyTheChoiceChanged() {
        const Scenario before = decided()->scenario;
        Scenario after = before;
        after.supplies[after.supplyIndex("sky")].as<OnDemand>().pricePerNodeHour = Money(2);
        after.wageChange = YearlyRate(0.05);
        Progress progress;
        const QString why = describeWhyChoiceChanged(ScenarioChange(before, after, progress), progress);
        VERIFY_CONTAINS(why, "sky: On-demand price, from $20");
        QVERIFY(!why.contains("age"));
    }
};

WATERLINE_TEST(ReviewTest)

} // namespace waterline

#include "review_test.moc"
