#include "core/analysis/levers.h"
#include "tests/support/testing.h"
#include "tests/ui/small_scenario.h"
#include "ui/figures/capacity_charts.h"
#include "ui/figures/cost_charts.h"

namespace waterline {

class FiguresTest : public QObject {
    Q_OBJECT

    /// The second option rents one node of the two that the peak needs.
    static Scenario withOneNode() {
        Scenario scenario = testing::smallScenario();
        scenario.options[1].planFrom.reset();
        scenario.options[1].blocks = {{"rack", 1}};
        return scenario;
    }

private slots:

    void theCrossingAndTheMarkerAreWhereTheyBelong() {
        const ChartDescription chart = breakEvenChart(*evaluate(testing::smallScenario()));
        QCOMPARE(chart.marks.size(), 1U);
        VERIFY_NEAR(chart.marks[0].position.x(), 5000.0 / (730 * 20), 1e-4);
        VERIFY_NEAR(chart.marks[0].position.y(), 120'000, 50);
        VERIFY_NEAR(chart.marker->position.x(), 0.5, 1e-9);
        VERIFY_NEAR(chart.series[0].points.last().y(), 350'400, 0.01);
    }

    void aLineBreaksOffWhereDemandIsUnserved() {
        Scenario scenario = withOneNode();
        scenario.options[1].overflow.clear();
        QVERIFY(std::isnan(breakEvenChart(*evaluate(scenario)).series[1].points.last().y()));
    }

    void theGhostAppearsOnlyAfterAChange() {
        Scenario scenario = testing::smallScenario();
        const EvaluationPtr saved = evaluate(scenario);
        QCOMPARE(cumulativeCashChart(*saved, saved.get()).series.size(), 2U);
        scenario.supplies[scenario.supplyIndex("sky")].as<OnDemand>().pricePerNodeHour = Money(40);
        const ChartDescription chart = cumulativeCashChart(*evaluate(scenario), saved.get());
        QVERIFY(chart.series[1].ghost);
        VERIFY_NEAR(chart.series[0].points.last().y(), 350'400, 0.01);
        VERIFY_NEAR(chart.series[1].points.last().y(), 175'200, 0.01);
    }

    void equalPlansShareALine() {
        Scenario scenario = testing::smallScenario();
        scenario.workloads[0].utilization = Share(0.25);
        const ChartDescription chart = cumulativeCashChart(*evaluate(scenario));
        QCOMPARE(chart.series.size(), 1U);
        QCOMPARE(chart.series[0].name, "cloud = rent");
        VERIFY_NEAR(chart.series[0].points[12].y(), 87'600, 0.01);
    }

    void barsAddUpToTheTotalCost() {
        double total = 0;
        for (const ChartSeries& bars : costGroupsChart(evaluate(withOneNode())).series) {
            total += bars.points[1].y();
        }
        VERIFY_NEAR(total, 60'000 + 87'600, 0.01);
    }

    void theWaterlineIsTheBlocksCapacity() {
        const ChartDescription chart = durationChart(*evaluate(withOneNode()), 1, 3);
        QCOMPARE(chart.referenceLines[0].value, 8);
        QCOMPARE(chart.series.back().points.first().y(), 16);
        VERIFY_CONTAINS(chart.finding, "50\u00A0% of hours");
    }
};

WATERLINE_TEST(FiguresTest)

} // namespace waterline

#include "figures_test.moc"
