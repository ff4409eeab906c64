#include "ui/report/full_report.h"

#include "core/io/scenario/scenario_file.h"
#include "tests/support/testing.h"
#include "tests/ui/report/printed_text.h"

using namespace waterline;
using namespace waterline::testing;

namespace {

ReportSource sourceOf(const QString& name) {
    Scenario scenario = readScenarioFile(reportScenarioPath(name));
    scenario.riskDraws = 100;
    return {.evaluation = evaluate(scenario), .date = QDate(2027, 1, 4)};
}

} // namespace

class FullReportTest : public QObject {
    Q_OBJECT

private slots:

    void everyOutcomeIsToldTrulyAndLaidOutCleanly_data() {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("notSaid");
        // 3 × $900 of rent against 3 × 182.5 hours at $1.
        QTest::newRow("cloud wins") << "cloud-wins" << "$2.15k" << "Purchase of";
        QTest::newRow("a tie") << "tie" << "costs the same" << "Purchase of";
        QTest::newRow("nothing serves") << "nothing-serves" << "What stands in the way" << "Signature";
        QTest::newRow("typical") << "typical" << "What you sign" << "What stands in the way";
        QTest::newRow("awkward") << "awkward" << "& <i>Müller</i>" << "What stands in the way";
    }

    void everyOutcomeIsToldTrulyAndLaidOutCleanly() {
        QFETCH(const QString, scenario);
        QFETCH(const QString, said);
        QFETCH(const QString, notSaid);
        Progress progress;
        const Report report = composeReport(sourceOf(scenario), reportSectionKeys(), progress);
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const PagedReport pages(report, {.paper = paper});
            QCOMPARE(layoutFault(pages), "");
            VERIFY_CONTAINS(wordsOnPage(pages, 0), said);
            QVERIFY(!wordsOnPage(pages, 0).contains(notSaid));
            VERIFY_CONTAINS(wordsOnPage(pages, 1), "Contents 1. The options side by side 2");
            for (int page = 0; page < pages.pageCount(); ++page) {
                static const QRegularExpression ours(
                    R"(\b((?<!a |first )[Mm]onths? \d{1,3}\b(?![,.]\d| [a-z×])|Year \d\b|[Bb]locks?\b|[Ss]uppl(y|ies)\b))");
                QCOMPARE(ours.match(wordsOnPage(pages, page)).captured(), "");
            }
        }
        const PagedReport board(composeReport(sourceOf(scenario), boardPaperKeys(), progress), {});
        QCOMPARE(board.pageCount(), 4);
        QCOMPARE(layoutFault(board), "");
    }

    void anUnsavedScenarioIsToldApartByItsInputs() {
        ReportSource source = sourceOf("tie");
        QVERIFY(revisionText(source) != revisionText(sourceOf("cloud-wins")));
        source.revision = 3;
        QCOMPARE(revisionText(source), "Revision 3");
        source.isModified = true;
        VERIFY_CONTAINS(revisionText(source), "unsaved changes");
    }
};

WATERLINE_TEST(FullReportTest)
#include "full_report_test.moc"
