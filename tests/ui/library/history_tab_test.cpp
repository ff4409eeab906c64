#include "core/history/saved_results.h"
#include "core/inputs/input_rows.h"
#include "tests/ui/library/driving.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/table_view.h"
#include "ui/history/actuals_dialogs.h"
#include "ui/history/history_tab.h"
#include "ui/history/revision_notice.h"

#include <QComboBox>
#include <QDialog>

namespace waterline {

using namespace testing;

class HistoryTabTest : public QObject {
    Q_OBJECT

    struct Tab : SampleLibrary {
        Document document;
        HistoryTab tab{document, library};
        TableView& table = *partOf<TableView>(tab, "revisionTable");
        ScenarioId id;

        void open(RevisionRef revision) {
            id = revision.scenario;
            tab.show();
            document.open(loadScenario(library, revision), revision);
            QTRY_VERIFY(document.isSettled());
        }

        /// The cloud wins in the first, and renting in the other two.
        void openThree() {
            saveAtPrice(library, "Small", 5);
            saveAtPrice(library, "Small", 10);
            open(saveAtPrice(library, "Small", 20));
        }

        [[nodiscard]] double cloudPrice() const {
            return document.scenario().supply("sky").as<OnDemand>().pricePerNodeHour.amount;
        }
    };

private slots:

    void plotsEachOptionAndMarksWhereTheRecommendationChanged() {
        Tab history;
        history.openThree();
        const ChartDescription& costs = partOf<ChartWidget>(history.tab, "costHistoryChart")->chart();
        QCOMPARE(costs.series.at(0).points, (QList<QPointF>{{0, 21'900}, {1, 43'800}, {2, 87'600}}));
        QCOMPARE(costs.referenceLines.size(), 1U);
        QCOMPARE(costs.referenceLines[0].value, 1.0);
        // 36,000 of rent against 175,200 for the cloud at full use.
        const ChartDescription& breakEvens =
            partOf<ChartWidget>(history.tab, "breakEvenHistoryChart")->chart();
        VERIFY_NEAR(breakEvens.series.at(0).points.last().y(), 36'000.0 / 175'200, 1e-4);
    }

    void revisionsAreOpenedRestoredAndBranched() {
        Tab history;
        history.openThree();
        selectRows(*history.table.grid(), {2});
        press(history.tab, "openRevision");
        QCOMPARE(history.cloudPrice(), 5.0);
        QTRY_VERIFY(history.document.isSettled());
        selectRows(*history.table.grid(), {1});
        press(history.tab, "restoreRevision");
        QCOMPARE(history.document.origin(), (RevisionRef{history.id, 4}));
        QCOMPARE(history.cloudPrice(), 10.0);
        QTRY_COMPARE(history.table.table().rows.size(), 4U);
        selectRows(*history.table.grid(), {1});
        answerNext([](QWidget& dialog) { press(dialog, "formAccept"); });
        press(history.tab, "branchRevision");
        QCOMPARE(history.document.origin(), (RevisionRef{history.library.find("Small (2)").value(), 3}));
    }

    void openingARevisionAsksBeforeItDropsChanges() {
        Tab history;
        history.openThree();
        history.document.edit("Horizon", [](Scenario& scenario) { scenario.horizonMonths = 7; });
        QTRY_VERIFY(history.document.isSettled());
        answerNext([](QWidget&) {});
        press(history.tab, "openRevision");
        QCOMPARE(history.document.scenario().horizonMonths, 7);
    }

    void twoRevisionsGetAWaterfallAndAPaper() {
        Tab history;
        history.openThree();
        selectRows(*history.table.grid(), {0, 2});
        press(history.tab, "compareRevisions");
        QTRY_VERIFY(history.tab.findChild<TableView*>("waterfallTable"));
        partOf<QComboBox>(history.tab, "comparedOption")->setCurrentText("cloud");
        QTRY_VERIFY_WITH_TIMEOUT(partOf<QPushButton>(history.tab, "exportComparison")->isEnabled(), 60'000);
        QCOMPARE(partOf<TableView>(history.tab, "waterfallTable")->table().rows.at(1).cells.back().text,
                 "+$65,700");
        QCOMPARE(partOf<ChartWidget>(history.tab, "comparedCash")->chart().series.size(), 2U);
        press(history.tab, "exportComparison");
        QVERIFY(partOf<QDialog>(history.tab, "exportDialog")->isVisible());
    }

    void resultsOfAnotherVersionAreShownBesideTodays() {
        Tab history;
        const RevisionNotice notice(history.document, history.library);
        SavedResults earlier = resultsToSave(*evaluate(smallScenario()), {});
        earlier.options[0].presentCost = Money(40'000);
        history.open(history.library.saveByName("Small", packScenario(smallScenario()), earlier, {}));
        const auto* both = partOf<TableView>(history.tab, "recomputedTable");
        QTRY_VERIFY(both->isVisible());
        QCOMPARE(both->table().rows.at(3).cells[1].text, "$40,000");
        QCOMPARE(both->table().rows.at(3).cells[2].text, "$43,800");
        VERIFY_CONTAINS(notice.text(), "results differ");
        history.open(saveAtPrice(history.library, "Small", 10));
        QVERIFY(notice.text().isEmpty());
    }

    void repricingPreviewsAndThenSaves() {
        Tab history;
        Scenario old = parseScenario(R"({"version": 1, "horizon_months": 12,
            "workloads": [{"kind": "steady", "gpus": 8, "utilization": 1}]})",
                                     {});
        const InputRef price = findInput(old, "supplies.cloud.price_per_node_hour").value();
        const InputValue today = inputValue(old, price);
        overrideInput(old, price, 98.0);
        history.open(saveScenario(history.library, {}, "Old", *evaluate(old), {}));
        press(history.tab, "reprice");
        QTRY_VERIFY_WITH_TIMEOUT(partOf<QPushButton>(history.tab, "saveRepriced")->isEnabled(), 60'000);
        VERIFY_CONTAINS(partOf<TableView>(history.tab, "repricedInputs")->table().rows.at(0).cells[1].text,
                        "$98");
        QCOMPARE(history.library.latest(history.id).number, 1);
        press(history.tab, "saveRepriced");
        QVERIFY(inputValue(loadScenario(history.library, {history.id, 2}), price) == today);
        QCOMPARE(std::get<double>(inputValue(loadScenario(history.library, {history.id, 1}), price)), 98.0);
    }

    void actualsAreEnteredImportedAndChecked() {
        Tab history;
        history.open(saveAtPrice(history.library, "Small", 10));
        answerNext([](QWidget& dialog) { press(dialog, "formAccept"); });
        press(history.tab, "markDecision");
        QCOMPARE(history.library.decision(history.id).value().option, "rent");

        const QString file =
            writeFile(history.folder, "months.csv", "month,gpu_hours,spend\n2027-02,1460,3000\n");
        answerNext([](QWidget& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(partOf<QPushButton>(dialog, "formAccept")->isEnabled(), 60'000);
            press(dialog, "formAccept");
        });
        QVERIFY(importMonths(&history.tab, history.library, history.id, "USD", file));
        answerNext([](QWidget& dialog) {
            typeInto(dialog, "actualGpuHours", "1,460");
            typeInto(dialog, "actualSpend", "$3.1k");
            press(dialog, "formAccept");
        });
        press(history.tab, "enterMonth");

        // January has half of 2,920 hours, so volume is half of $3,000.
        const Table& variances = partOf<TableView>(history.tab, "varianceTable")->table();
        QCOMPARE(variances.rows.size(), 3U);
        QCOMPARE(variances.rows[0].cells[6].text, "−$1,500");
        QCOMPARE(variances.rows[0].cells[7].text, "+$1,600");
        QTRY_VERIFY(partOf<Notice>(history.tab, "walkAwayNotice")->text().contains("Demand so far is 50"));
    }
};

WATERLINE_TEST(HistoryTabTest)

} // namespace waterline

#include "history_tab_test.moc"
