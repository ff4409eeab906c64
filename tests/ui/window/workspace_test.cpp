#include "core/wording/verdict.h"
#include "tests/ui/small_scenario.h"
#include "tests/ui/window/window_driver.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"

#include <QLineEdit>
#include <QListWidget>
#include <QUndoStack>

namespace waterline {

class WorkspaceTest : public QObject {
    Q_OBJECT

    QString cost(int option) {
        m_driver->settle();
        return m_driver->text("presentCost", QString("card%1").arg(option));
    }

    void editOption(int option) {
        m_driver->showTab("decision", "options");
        m_driver->find<QListWidget>("optionList")->setCurrentRow(option);
    }

    std::unique_ptr<testing::WindowDriver> m_driver;

private slots:

    void init() {
        m_driver = std::make_unique<testing::WindowDriver>();
        m_driver->open(testing::smallScenario());
    }

    void cleanup() { m_driver.reset(); }

    void theVerdictAndCardsGiveTheAnswer() {
        VERIFY_CONTAINS(m_driver->text("verdict"), "$55.2k");
        QCOMPARE(cost(0), "$175k");
        QCOMPARE(cost(1), "$120k");
        QCOMPARE(m_driver->text("saving", "card1"), "$55.2k below baseline");
    }

    void aCardsAmountShowsItsFormula() {
        QTest::mouseClick(m_driver->find("presentCost", m_driver->find("card0")), Qt::LeftButton);
        QCOMPARE(m_driver->text("explanationResult"), "$175,200.00");
    }

    void aDragIsUndoneInOneStep() {
        m_driver->drag("utilization:Jobs.slider", 0.5, 0.999);
        QCOMPARE(cost(0), "$350k");
        m_driver->trigger("undo");
        QCOMPARE(cost(0), "$175k");
        QCOMPARE(m_driver->text("utilization:Jobs"), "50\u00A0%");
        m_driver->trigger("redo");
        QCOMPARE(cost(0), "$350k");
        m_driver->click("dropWhatIf");
        QCOMPARE(cost(0), "$175k");
    }

    void aMistypedValueStaysInItsField() {
        m_driver->type("utilization:Jobs", "half");
        QCOMPARE(m_driver->text("utilization:Jobs"), "half");
        QVERIFY(!m_driver->document().isModified());
    }

    // A rent of 120,000 against 350,400 on demand at full use breaks even at 34 %.
    void theBreakEvenStaysAndTheVerdictTurnsAsTheMarkerCrossesIt() {
        const auto crossing = [this] {
            return m_driver->find<ChartWidget>("breakEvenChart")->chart().marks.at(0).position.x();
        };
        VERIFY_NEAR(crossing(), 120'000 / 350'400.0, 1e-6);
        m_driver->type("utilization:Jobs", "35");
        VERIFY_CONTAINS(m_driver->text("verdict"), "Rent 2");
        m_driver->type("utilization:Jobs", "34");
        VERIFY_CONTAINS(m_driver->text("verdict"), "Sign nothing");
        VERIFY_NEAR(crossing(), 120'000 / 350'400.0, 1e-6);
        QCOMPARE(cost(1), "$120k");
        QVERIFY(!m_driver->document().isModified());
        m_driver->click("keepWhatIf");
        m_driver->settle();
        QVERIFY(m_driver->document().isModified());
        QVERIFY(m_driver->document().evaluation()->plans[1].orders.empty());
    }

    void theStripSaysWhoWouldWinWithPlansMadeAnew() {
        const ChartDescription& chart = m_driver->find<ChartWidget>("breakEvenChart")->chart();
        QTRY_VERIFY(!chart.strip->isStale);
        QCOMPARE(chart.strip->stretches.size(), 2U);
        VERIFY_NEAR(chart.strip->stretches[1].from, 0.3425, 0.01);
    }

    void oneSliderMovesAllWorkloads() {
        Scenario scenario = testing::smallScenario();
        scenario.workloads.emplace_back(Workload(scenario.workloads[0])).name = "More";
        scenario.workloads[1].utilization = Share(0.3);
        m_driver->open(scenario);
        m_driver->type("utilization", "20");
        QCOMPARE(m_driver->text("utilization:Jobs"), "25\u00A0%");
        QCOMPARE(m_driver->text("utilization:More"), "15\u00A0%");
    }

    void thereAreAtMostSevenTabsAndHistoryWaitsForASave() {
        const auto* tabs = m_driver->find<QTabWidget>("tabs");
        QCOMPARE(tabs->count(), 7);
        QVERIFY(!tabs->isTabVisible(6));
    }

    void theWinnerOfManyOptionsIsInView() {
        Scenario scenario = testing::smallScenario();
        for (int nodes = 14; nodes > 2; --nodes) {
            Option option = scenario.options.back();
            option.id = QString::number(nodes);
            option.planFrom.reset();
            option.blocks = {{scenario.options.back().planFrom->first(), nodes}};
            scenario.options.insert(scenario.options.begin() + 1, option);
        }
        m_driver->open(scenario);
        const QWidget* winner = m_driver->find("card13");
        QCOMPARE(winner->visibleRegion().boundingRect(), winner->rect());
        m_driver->click("moreOptions");
        QCOMPARE(m_driver->find<TableView>("optionsTable")->table().rows.size(), 14U);
    }

    void slowPagesAreMarkedWhileTheyAreOutOfDate() {
        m_driver->showTab("decision", "summary");
        m_driver->document().beginGesture("Drag");
        m_driver->document().moveGesture(
            [](Scenario& scenario) { scenario.workloads[0].utilization = Share(1); });
        const QWidget* mark = m_driver->find("outOfDate");
        m_driver->document().endGesture();
        QVERIFY(!mark->isVisible());
    }

    void theMarkerSetsUtilization() {
        auto* chart = m_driver->find<ChartWidget>("breakEvenChart");
        chart->repaint();
        QTest::mousePress(chart->plot(), Qt::LeftButton, {}, chart->positionOf({0.5, 100'000}));
        QTest::mouseMove(chart->plot(), chart->positionOf({0.75, 100'000}));
        QTest::mouseRelease(chart->plot(), Qt::LeftButton, {}, chart->positionOf({0.75, 100'000}));
        QCOMPARE(cost(0), "$263k");
        QCOMPARE(m_driver->document().undoStack()->count(), 1);
    }

    void usersSizeBlocksThemselves() {
        editOption(1);
        m_driver->click("sizedByUser");
        QCOMPARE(m_driver->text("block0.nodes"), "2");
        m_driver->type("block0.nodes", "1");
        QCOMPARE(cost(1), "$148k"); // 60,000 of rent and half of the cloud's 175,200
        m_driver->click("sizedByPlanner");
        QCOMPARE(cost(1), "$120k");
    }

    void aBlockThatIsNeverLiveIsRefusedWithTheReason() {
        editOption(1);
        m_driver->click("sizedByUser");
        m_driver->type("block0.orderMonth", "12");
        VERIFY_CONTAINS(m_driver->find<Notice>("optionRefusal")->text(), "in service");
        QCOMPARE(cost(1), "$120k");
    }

    void optionsAreAddedRenamedComparedAndRemoved() {
        editOption(1);
        m_driver->trigger("copyOption");
        m_driver->settle();
        m_driver->type("optionName", "<b>R&D</b>");
        m_driver->settle();
        QCOMPARE(m_driver->text("remark", "card1"), "= <b>R&D</b>");
        m_driver->click("optionBaseline");
        m_driver->settle();
        QCOMPARE(m_driver->text("saving", "card0"), "$55.2k above baseline");
        m_driver->click("removeOption");
        QCOMPARE(m_driver->document().scenario().options.size(), 2U);
    }

    void anOptionThatIsCheaperOnlyAtLowUseSaysBelowWhat() {
        editOption(1);
        m_driver->click("optionBaseline");
        m_driver->settle();
        // A rent of 120,000 against 350,400 on demand at full use.
        VERIFY_CONTAINS(describeBreakEven(*m_driver->document().evaluation(), 0), "Cheaper below about 34");
    }

    void aReportAsksWhatToDoWithAWhatIf() {
        m_driver->type("utilization:Jobs", "25");
        m_driver->whenAsked("whatIfQuestion", [this] { m_driver->click("useEntered"); });
        m_driver->trigger("exportReport");
        QVERIFY(!m_driver->document().isWhatIf());
        QCOMPARE(cost(0), "$175k");
    }

    void contradictoryRulesAreExplained() {
        m_driver->document().edit("Restrict",
                                  [](Scenario& scenario) { scenario.workloads[0].restricted = true; });
        m_driver->settle();
        VERIFY_CONTAINS(m_driver->find<Notice>("reasons")->text(), "rent");
        QCOMPARE(m_driver->text("saving", "card0"), "Ruled out");
    }

    void tablesFollowTheSliders() {
        m_driver->showTab("money", "lines");
        m_driver->type("utilization:Jobs", "100 %");
        VERIFY_CONTAINS(spreadsheetText(m_driver->find<TableView>("costLinesTable")->table()), "350400");
    }
};

WATERLINE_TEST(WorkspaceTest)

} // namespace waterline

#include "workspace_test.moc"
