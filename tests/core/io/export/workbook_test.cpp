#include "core/io/export/workbook.h"

#include "core/io/export/ledger_csv.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/core/io/export/workbook_file.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

namespace {

EvaluationPtr evaluated(const QString& name) {
    return evaluate(readScenarioFile(sourcePath("tests/scenarios/report/" + name + ".json")));
}

WorkbookFile workbookOf(const EvaluationPtr& evaluation) {
    const QTemporaryDir folder;
    return WorkbookFile(
        writeFile(folder, "book.xlsx", workbookBytes(*evaluation, QDate(2027, 1, 4), "Revision 1")));
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void storedResultsNeedNoRecalculation() {
        // A quarter of 730 hours at $1, and a rent of $900, for three months.
        const WorkbookFile workbook = workbookOf(evaluated("cloud-wins"));
        QCOMPARE(workbook.value("cloud_present_cost"), 547.5);
        QCOMPARE(workbook.value("rent_total_cost"), 2700);
        QCOMPARE(workbook.partNames().filter("xl/charts/chart").size(), 2);
    }

    void onlyWhatTheFormulasFollowLooksLikeAnInput() {
        const WorkbookFile workbook = workbookOf(evaluated("cloud-wins"));
        QVERIFY(workbook.isInputCell("discount_rate"));
        QVERIFY(workbook.isInputCell("cloud_price_per_node_hour"));
        QCOMPARE(workbook.value("rent_term_months"), 3);
        QVERIFY(!workbook.isInputCell("rent_term_months"));
        QVERIFY(!workbook.isInputCell("cloud_present_cost"));
    }

    void namesStayText() {
        const WorkbookFile workbook = workbookOf(evaluated("awkward"));
        VERIFY_CONTAINS(workbook.part("xl/sharedStrings.xml"), "<t>=1+1</t>");
        VERIFY_CONTAINS(workbook.part("xl/sharedStrings.xml"), "<t>&lt;b&gt;R&amp;D&lt;/b&gt;</t>");
        QVERIFY(!workbook.part("xl/worksheets/sheet1.xml").contains("<f>1+1"));
        for (const QString& name : workbook.names()) {
            QVERIFY2(QRegularExpression("^[a-z_][a-z0-9_]*$").match(name).hasMatch(), qPrintable(name));
        }
        QVERIFY(workbook.names().contains("_3y_price_per_node_hour"));
    }

    void theCsvHasARowForEachOptionAndMonth() {
        const QStringList rows =
            QString::fromUtf8(ledgerCsv(*evaluated("cloud-wins"))).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 7);
        QVERIFY(rows[0].startsWith("option,name,month,currency,gpu_hours,unserved_gpu_hours,total_cost,tax_"
                                   "saved,present_cost,on_demand,"));
        VERIFY_CONTAINS(rows[3], ",2,USD,182.5,0,182.5,0,182.5,182.5,");
    }

    void theCsvAddsUpAndGuardsItsText() {
        const EvaluationPtr evaluation = evaluated("awkward");
        const QString text = QString::fromUtf8(ledgerCsv(*evaluation));
        VERIFY_CONTAINS(text, "\n'=1+1,'=1+1,0,EUR,");
        VERIFY_CONTAINS(text, R"("Commit, then ""wait""")");
        double presentCost = 0;
        for (const QString& row : text.split('\n').filter("option-5,")) {
            presentCost += row.section(',', 8, 8).toDouble();
        }
        VERIFY_NEAR(presentCost, evaluation->options[5].presentCost.amount, 0.005);
    }
};

WATERLINE_TEST(WorkbookTest)
#include "workbook_test.moc"
