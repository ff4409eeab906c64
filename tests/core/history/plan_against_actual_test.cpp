#include "core/history/plan_against_actual.h"
#include "core/history/walk_away_check.h"
#include "core/wording/review_dates.h"
#include "core/wording/variance_tables.h"
#include "tests/core/history/small_scenario.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace waterline {

using namespace testing;

class PlanAgainstActualTest : public QObject {
    Q_OBJECT

    const QDate m_march{2027, 3, 1};

    /// The plan is 2,920 GPU-hours for $3,000 a month.
    [[nodiscard]] WalkAwayCheck check(double gpuHours, double spend, const Scenario& today = smallScenario(),
                                      int option = 1) const {
        const EvaluationPtr decided = evaluate(smallScenario());
        Progress progress;
        return checkWalkAways(*decided, decisionFor(*decided, option, 1, m_march),
                              {{m_march, gpuHours, Money(spend)}}, today, progress);
    }

    static QString said(const WalkAwayCheck& check) {
        return describeCrossings(*evaluate(smallScenario()), check).join(' ');
    }

private slots:

    void thePlanSpreadsPrepaidRentAndLeavesOutSetUp() {
        const Scenario scenario =
            smallScenario({{"3000", R"(3000, "upfront_share": 0.5, "setup_cost": 900)"}});
        const Decision decision = decisionFor(*evaluate(scenario), 1, 4, QDate(2027, 3, 17));
        QCOMPARE(decision.option, "rent");
        QCOMPARE(decision.plan.size(), 12U);
        QCOMPARE(decision.plan.back().month, QDate(2028, 2, 1));
        VERIFY_NEAR(decision.plan[0].gpuHours, 2920, 1e-6);
        VERIFY_NEAR(decision.plan[0].spend.amount, 3000, 1e-6);
    }

    void varianceSplitsIntoVolumeAndRate() {
        // Planned: 1,000 hours at $2. Actual: 1,200 hours at $2.50. Volume 200 × 2; rate 0.50 × 1,200.
        const QDate april = m_march.addMonths(1);
        const Decision decision{1, "cloud", {{m_march, 1000, Money(2000)}, {april, 0, Money(50)}}};
        const std::vector<MonthFigures> actuals{
            {m_march.addMonths(-1), 5, Money(5)}, {m_march, 1200, Money(3000)}, {april, 0, Money(80)}};
        const std::vector<Variance> variances = variancesOf(decision, actuals);
        QCOMPARE(variances.size(), 2U);
        QCOMPARE(variances[0].volume, Money(400));
        QCOMPARE(variances[0].rate, Money(600));
        QCOMPARE(variances[1].rate, Money(30));
        VERIFY_CONTAINS(describeVariance(variances, "USD"),
                        "above plan: +$400 from volume and +$630 from rate");
        const Table table = varianceTable(decision, actuals, "USD");
        QCOMPARE(table.rows.front().cells[1].text, "outside the plan");
        QCOMPARE(table.rows.back().cells[5].text, "+$1,030");
    }

    void demandCrossesItsWalkAwayValue() {
        // The cloud is cheaper below 36,000 / 43,800 = 82 % of the planned demand.
        QVERIFY(check(0.84 * 2920, 3000).crossed.empty());
        const WalkAwayCheck crossed = check(0.8 * 2920, 3000);
        QCOMPARE(crossed.crossed.size(), 1);
        VERIFY_CONTAINS(said(crossed), QRegularExpression("80.%.*82.%.*cloud is the better"));
    }

    void spendCrossesItsWalkAwayValue() {
        // The lead of 7,800 is 21.7 % of the rent, so the limit is $3,650 a month.
        QVERIFY(check(2920, 3640).crossed.empty());
        VERIFY_CONTAINS(said(check(2920, 3660)), QRegularExpression("22.0.%.*21.7.%"));
    }

    void aLaterPriceCrossesItsWalkAwayValue() {
        // 36,000 / (4,380 × 8) = $1.03 a GPU-hour, or $8.22 a node-hour.
        QVERIFY(check(2920, 3000, smallScenario({{"hour\": 10", "hour\": 8.4"}})).crossed.empty());
        VERIFY_CONTAINS(said(check(2920, 3000, smallScenario({{"hour\": 10", "hour\": 8"}}))), "$1.03");
    }

    void anOptionThatWasNotRecommendedHasNone() { QVERIFY(!check(0, 0, smallScenario(), 0).wasMade); }

    void reviewsFallNextQuarterAndBeforeABlockEnds() {
        const Scenario scenario = smallScenario({{"\"horizon_months\": 12", "\"horizon_months\": 24"}});
        const QString occasions = whenToReview(*evaluate(scenario), m_march).join('\n');
        VERIFY_CONTAINS(occasions, "Jun");
        VERIFY_CONTAINS(occasions, "December 2027");
    }
};

WATERLINE_TEST(PlanAgainstActualTest)

} // namespace waterline

#include "plan_against_actual_test.moc"
