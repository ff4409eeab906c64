#include "tests/ui/wizard/wizard_driving.h"
#include "ui/common/table_view.h"
#include "ui/document/document.h"
#include "ui/fit/fit_tab.h"
#include "ui/offers/offers_tab.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QUndoStack>

namespace waterline {

using namespace driving;

class OffersAndFitTabsTest : public QObject {
    Q_OBJECT

    static void chooseCell(const TableView& view, int row, int column) {
        view.grid()->setCurrentIndex(view.grid()->model()->index(row, column));
        QTest::keyClick(view.grid(), Qt::Key_Return);
    }

private slots:

    void aQuoteIsAddedRankedAdoptedAndRemoved() {
        ScratchLibrary scratch;
        Document document;
        document.open(smallScenario());
        OffersTab tab(document, scratch.library);
        tab.show();
        const auto& ranking = control<TableView>(tab, "offers.ranking");

        control<QAction>(tab, "offers.add.cloud").trigger();
        type(tab, "supplies.offer.price_per_node_hour", "0.01");
        press(tab, "quote.save");
        QVERIFY(control<QLabel>(tab, "supplies.offer.price_per_node_hour.problem")
                    .text()
                    .contains("far outside"));
        control<QToolButton>(tab, "supplies.offer.price_per_node_hour.confirm").click();
        type(tab, "supplies.offer.provider", "<b>Cheap</b>");
        press(tab, "quote.save");
        QTRY_VERIFY_WITH_TIMEOUT(!tab.isRanking() && !ranking.table().rows.empty(), patienceMs);
        const TableRow first = ranking.table().rows.front();
        VERIFY_CONTAINS(first.cells[0].text, "<b>Cheap</b>");

        chooseCell(ranking, 0, static_cast<int>(first.cells.size()) - 1);
        VERIFY_NEAR(
            document.scenario().supply("<b>Cheap</b> H100 SXM").as<OnDemand>().pricePerNodeHour.amount, 0.08,
            1e-12);
        const EvaluationPtr adopted = document.finalEvaluation();
        VERIFY_NEAR(adopted->options.back().presentCost.amount, *first.cells[5].value, 0.01);
        document.undoStack()->undo();
        QVERIFY(document.scenario() == smallScenario());

        answerNextQuestion(true);
        chooseCell(control<TableView>(tab, "offers.own"), 0, 5);
        QVERIFY(scratch.library.quotes().empty());
    }

    void aHardRequirementRulesOutAndAWeightChangesNoCost() {
        Document document;
        document.open(smallScenario());
        FitTab tab(document);
        tab.show();
        const auto& summary = control<TableView>(tab, "fit.summary");
        QTRY_VERIFY_WITH_TIMEOUT(!summary.table().rows.empty(), patienceMs);
        const TableRow before = summary.table().rows.front();

        press(tab, "fit.weights");
        enter(tab, "control_weight", "0");
        QTRY_VERIFY_WITH_TIMEOUT(summary.table().rows.front().cells[3].value > before.cells[3].value,
                                 patienceMs);
        QCOMPARE(summary.table().rows.front().cells[2].value, before.cells[2].value);

        press(tab, "fit.requirements");
        press(tab, "needs_single_tenant");
        QTRY_VERIFY_WITH_TIMEOUT(summary.table().rows.front().cells[1].text.startsWith("Ruled out"),
                                 patienceMs);
    }

    void theChecklistIsPartOfTheScenario() {
        Document document;
        document.open(smallScenario());
        FitTab tab(document);
        tab.show();
        press(tab, "checklist.backup");
        enter(tab, "checklist.backup.note", "Nightly");
        QCOMPARE(document.scenario().requirements.checklist["backup"], (ChecklistEntry{true, "Nightly"}));
        document.undoStack()->undo();
        QTRY_COMPARE_WITH_TIMEOUT(control<QLineEdit>(tab, "checklist.backup.note").text(), "", patienceMs);
    }
};

WATERLINE_TEST(OffersAndFitTabsTest)

} // namespace waterline

#include "tabs_test.moc"
