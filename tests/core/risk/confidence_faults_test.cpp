#include "core/io/scenario/scenario_file.h"
#include "core/risk/exit_costs.h"
#include "core/risk/risk_study.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {

/// Scenarios that once got a confidence that they had not earned.
class ConfidenceFaultsTest : public QObject {
    Q_OBJECT

    static Scenario faultNamed(const QString& name) {
        return readScenarioFile(testing::sharedPath("faults/" + name + ".json"));
    }

    static RiskStudy studyOf(const QString& name) { return studyRisk(evaluate(faultNamed(name)), {1000, 1}); }

private slots:

    void threeHoursAreTooShortToJudge() {
        SKIP_WITHOUT_SHARED();
        QCOMPARE(studyOf("three-hour-log").confidence.level, Confidence::Level::TooShort);
    }

    void aSpeedFromADataSheetIsUncertainAndHasAWalkAwayValue() {
        SKIP_WITHOUT_SHARED();
        const RiskStudy study = studyOf("three-quotes");
        QVERIFY(study.odds.duel.value().chance < 0.97);
        QVERIFY(std::ranges::any_of(study.walkAways, [](const WalkAway& value) {
            return value.input.key.contains("speed") && value.below;
        }));
    }

    void aRangeOfSpeedCountsForTraining() {
        SKIP_WITHOUT_SHARED();
        VERIFY_NEAR(studyOf("speed-range").odds.duel.value().chance, 0.77, 0.15);
    }

    void twoOptionsThatSignTheSameAreNoRivals() {
        SKIP_WITHOUT_SHARED();
        QCOMPARE(studyOf("quote-against-itself").confidence.level, Confidence::Level::High);
    }

    void noWayToSignComesBeforeTheRecommendedDate() {
        SKIP_WITHOUT_SHARED();
        const EvaluationPtr variants = studyOf("two-dates").ways.variants;
        for (const Plan& plan : variants->plans) {
            QVERIFY(std::ranges::all_of(plan.orders, [](const Order& order) { return order.month >= 6; }));
        }
    }

    // Five years of space are signed with the servers, and a year-old server fetches well under its price.
    void leavingAPurchaseLosesCashAndTheSiteContract() {
        const EvaluationPtr evaluation = evaluate(parseScenario(
            R"({"version": 2, "workloads": [{"kind": "steady", "gpus": 64, "utilization": 1}],
                "supplies": {"cloud": {"kind": "cloud"}, "owned": {"kind": "owned", "space_term_months": 60}},
                "options": [{"id": "buy", "blocks": [{"supply": "owned", "nodes": 8}], "overflow": "cloud"}]})",
            "purchase"));
        const ExitCost afterAYear = exitCostsOf(*evaluation, 0).front();
        const Money spaceForAMonth = evaluation->options[0].ledger.sum(Line::Space, {11, 12});
        QVERIFY(afterAYear.stillOwed >= spaceForAMonth * 48);
        QVERIFY(afterAYear.total() > afterAYear.stillOwed + afterAYear.paid * 0.1);
    }
};

WATERLINE_TEST(ConfidenceFaultsTest)

} // namespace waterline

#include "confidence_faults_test.moc"
