#include "core/io/scenario/result_json.h"
#include "core/risk/risk_study.h"
#include "core/wording/confidence_text.h"
#include "core/wording/risk_tables.h"
#include "tests/core/risk/risk_cases.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

class OddsTest : public QObject {
    Q_OBJECT

    static constexpr int draws = 8000;

    static Scenario withCloudPrice(Range range) {
        return withOnlyRanges(rentOrBuy(), {{"supplies.sky.price_per_node_hour", range}});
    }

    static Odds oddsOf(const Scenario& scenario, int count = draws) {
        return simulate(*evaluate(scenario), {count, 1});
    }

    /// Four standard errors.
    static double slackOfChance(double chance) { return 4 * std::sqrt(chance * (1 - chance) / draws); }

private slots:

    // The price is triangular on 30, 40, 50, so under 40 its distribution is (p − 30)² ÷ 200.
    void matchesTheClosedFormForOneInput() {
        const Odds odds = oddsOf(withCloudPrice({30, 50}));
        const OptionOdds& rent = odds.options[0];
        const OptionOdds& buy = odds.options[1];
        const double gap = serverPrice / rentedNodeHours - 30;
        VERIFY_NEAR(rent.chanceCheapest, gap * gap / 200, slackOfChance(0.09));
        VERIFY_NEAR(rent.chanceCheapest + buy.chanceCheapest, 1, 1e-12);
        VERIFY_NEAR(rent.p10.amount / rentedNodeHours, 30 + std::sqrt(20), 0.3);
        VERIFY_NEAR(rent.p50.amount / rentedNodeHours, 40, 0.25);
        VERIFY_NEAR(rent.p90.amount / rentedNodeHours, 50 - std::sqrt(20), 0.3);
        VERIFY_NEAR(buy.p10.amount, serverPrice, 1e-6);
        VERIFY_NEAR(buy.p90.amount, serverPrice, 1e-6);

        const double regretOfBuying = rentedNodeHours * gap * gap * gap / 600;
        VERIFY_NEAR(buy.expectedRegret->amount, regretOfBuying, 200);
        VERIFY_NEAR(rent.expectedRegret->amount, rentCost - serverPrice + regretOfBuying, 1600);
        // Knowing the only uncertain input removes all regret.
        VERIFY_NEAR(odds.inputs.at(0).worth.amount, regretOfBuying, 200);
    }

    // Each cost is symmetric about $350,400, and the two are independent.
    void evenOddsAreTooCloseToCall() {
        Scenario scenario = rentOrBuy();
        setNumber(scenario, "supplies.rack.price_per_node", rentCost - 1);
        scenario = withOnlyRanges(scenario,
                                  {{"supplies.sky.price_per_node_hour", {39, 41}},
                                   {"supplies.rack.price_per_node", {rentCost - 80'001, rentCost + 79'999}}});
        const EvaluationPtr evaluation = evaluate(scenario);
        const Odds odds = simulate(*evaluation, {draws, 1});
        VERIFY_NEAR(odds.options[1].chanceCheapest, 0.5, slackOfChance(0.5));
        QCOMPARE(odds.inputs.front().path, "supplies.rack.price_per_node");
        // The mean of the positive half of a symmetric triangle of half-width w is w ÷ 6.
        VERIFY_NEAR(odds.inputs.front().worth.amount, 80'000.0 / 6, 900);
        const ConfidenceText confidence = describeConfidence(*evaluation, odds);
        QCOMPARE(confidence.level, Confidence::Level::TooClose);
        VERIFY_CONTAINS(confidence.sentence, "Too close to call");
        VERIFY_CONTAINS(confidence.advice, "Server price");
    }

    void aRivalThatDiffersOnlyInItsTermSaysSo() {
        const EvaluationPtr evaluation = evaluate(withOnlyRanges(
            bareScenario(
                "'horizon_months': 24, 'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}], "
                "'supplies': {'c': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 40}, 'one': "
                "{'kind': 'committed', 'cloud': 'c', 'term_months': 12, 'price_per_node_hour': 21}, 'two': "
                "{'kind': 'committed', 'cloud': 'c', 'term_months': 24, 'price_per_node_hour': 20}}, "
                "'options': ["
                "{'id': 'short', 'overflow': 'c', 'plan_from': ['one']}, "
                "{'id': 'long', 'overflow': 'c', 'plan_from': ['two']}]"),
            {{"supplies.one.price_per_node_hour", {19, 23}}}));
        VERIFY_CONTAINS(describeConfidence(*evaluation, simulate(*evaluation, {100, 1})).sentence,
                        "on a 12-month contract");
    }

    void confidenceFollowsTheOdds_data() {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<QString>("level");
        // Buying wins above $34.25.
        QTest::newRow("91 %") << 30.0 << 50.0 << "high";
        QTest::newRow("66 %") << 20.0 << 50.0 << "fair";
        QTest::newRow("27 %") << 0.0 << 40.0 << "doubtful";
    }

    void confidenceFollowsTheOdds() {
        QFETCH(double, low);
        QFETCH(double, high);
        const EvaluationPtr evaluation = evaluate(withCloudPrice({low, high}));
        QTEST(confidenceKey(confidenceOf(*evaluation, simulate(*evaluation, {1500, 1})).level), "level");
    }

    void claimsNoConfidenceWithoutRanges() {
        const EvaluationPtr evaluation = evaluate(withOnlyRanges(rentOrBuy(), {}));
        const Odds odds = simulate(*evaluation, {1, 1});
        VERIFY_NEAR(odds.options[0].p10.amount, rentCost, 1e-6);
        QCOMPARE(confidenceOf(*evaluation, odds).level, Confidence::Level::None);
    }

    void usesTheTableSpreadUnderDefaultsNone() {
        const OptionOdds rent = oddsOf(rentOrBuy(), 300).options[0];
        QVERIFY(rent.p10.amount < rentCost * 0.95 && rent.p90.amount > rentCost * 1.05);
    }

    void doesNotDependOnThreadsOrPreviews() {
        const EvaluationPtr evaluation = evaluate(yearlyCommitments());
        const auto asJson = [&](const Odds& odds) { return riskJson({evaluation, odds}); };
        const QJsonObject alone = asJson(simulate(*evaluation, {700, 5, 1}));
        std::vector<Odds> previews;
        const auto keep = [&](const Odds& odds) { previews.push_back(odds); };
        QCOMPARE(asJson(simulate(*evaluation, {700, 5, 7}, nullptr, keep)), alone);
        QVERIFY(!previews.empty() && previews.front().draws < 700);
        QVERIFY(asJson(simulate(*evaluation, {700, 6, 1}))["options"] != alone["options"]);
    }

    void twinsNeitherSplitNorSteal() {
        Scenario scenario = withCloudPrice({20, 50});
        const Odds before = oddsOf(scenario, 500);
        addOption(scenario, "buy again", scenario.options[1].blocks, "sky");
        const EvaluationPtr evaluation = evaluate(scenario);
        const Odds after = simulate(*evaluation, {500, 1});
        QCOMPARE(after.options[1].chanceCheapest, before.options[1].chanceCheapest);
        QCOMPARE(after.options[2].chanceCheapest, 0.0);
        QCOMPARE(after.options[2].p90, after.options[1].p90);
        const Table table = oddsTable(evaluation, after);
        QCOMPARE(table.rows.size(), 2U);
        QCOMPARE(table.rows[1].cells[0].text, "buy = buy again");
        QVERIFY(!table.rows[1].cells[4].explain().terms.empty());
    }

    void twinsShareAnOverflow() {
        Scenario scenario = withOnlyRanges(rentOrBuy(), {{"workloads.work.demand_factor", {0.9, 1.3}}});
        addOption(scenario, "buy and burst", scenario.options[1].blocks, "sky");
        scenario.options[1].bridge = std::exchange(scenario.options[1].overflow, {});
        QCOMPARE(oddsOf(scenario, 200).options[1].chanceCheapest, 1.0);
    }

    // Without a cloud, the one server falls short whenever demand is over the forecast: 3 draws in 4.
    void unservedDemandIsNeverCheapest() {
        Scenario scenario = rentOrBuy();
        scenario.options[1].overflow.clear();
        const Odds odds = oddsOf(withOnlyRanges(scenario, {{"workloads.work.demand_factor", {0.9, 1.3}}}));
        VERIFY_NEAR(odds.options[1].chanceIneligible, 0.75, slackOfChance(0.75));
        VERIFY_NEAR(odds.options[1].chanceCheapest, 1 - odds.options[1].chanceIneligible, 1e-12);
    }

    void aBrokenRuleIsNeverCheapest() {
        Scenario scenario =
            withOnlyRanges(rentOrBuy(), {{"supplies.rack.price_per_node", {280'000, 320'000}}});
        scenario.capitalBudget = Money(310'000);
        // Over $310,000 lies (10 ÷ 20)² ÷ 2 of the triangle.
        VERIFY_NEAR(oddsOf(scenario, 2000).options[1].chanceCheapest, 0.875, 0.03);

        scenario.capitalBudget.reset();
        scenario.requirements.needsPhysicalControl = true;
        scenario.options[1].overflow.clear();
        scenario.supplies[0].as<OnDemand>().pricePerNodeHour = Money(1);
        QCOMPARE(oddsOf(withOnlyRanges(scenario, {}), 50).options[0].chanceCheapest, 0.0);
    }

    void stopsWhenCancelled() {
        Progress progress;
        const auto cancel = [&](const Odds&) { progress.cancel(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 (void)simulate(*evaluate(rentOrBuy()), {maxDraws, 1}, &progress, cancel));
    }
};

WATERLINE_TEST(OddsTest)
#include "odds_test.moc"
