#include "core/base/files.h"
#include "core/io/import/import_adoption.h"
#include "core/io/import/importer.h"
#include "core/store/scenario_store.h"
#include "tests/core/io/export/workbook_file.h"
#include "tests/ui/small_scenario.h"
#include "tests/ui/window/window_driver.h"

#include <QAction>
#include <QFileDialog>
#include <QProcess>

namespace waterline {

class StoredWorkTest : public QObject {
    Q_OBJECT

    static RevisionRef openSaved(testing::WindowDriver& driver) {
        Library library;
        const RevisionRef saved = saveScenario(library, {}, "Small", *evaluate(testing::smallScenario()), {});
        driver.document().open(loadScenario(library, saved), saved);
        driver.settle();
        return saved;
    }

    /// The text of the scenario file, of the workbook and of the PDF.
    static QStringList exportsOf(const Scenario& scenario) {
        const QTemporaryDir folder;
        const QString file = folder.filePath("plan.json");
        writeScenarioFile(file, scenario);
        std::ignore = testing::runProgram({"report", file, "-o", folder.filePath("a.xlsx")});
        std::ignore = testing::runProgram(
            {"report", file, "-o", folder.filePath("a.pdf"), "--sections", "decision,demand,assumptions"});
        QProcess::execute("pdftotext", {"-raw", folder.filePath("a.pdf")});
        return {readFile(file, 1 << 24),
                testing::WorkbookFile(folder.filePath("a.xlsx")).part("xl/sharedStrings.xml"),
                readFile(folder.filePath("a.txt"), 1 << 24)};
    }

private slots:

    void workRecoveredFromEditInputsRejoinsItsHistory() {
        testing::WindowDriver driver;
        const RevisionRef origin = openSaved(driver);
        driver.trigger("editInputs");
        driver.type("workload.gpus", "24");
        const QDir drafts(defaultDraftFolder());
        QTRY_COMPARE(drafts.entryList({"*.wizard"}).size(), 1);
        // What a kill would leave: the draft, with nobody holding its lock.
        QVERIFY(QFile::copy(drafts.filePath(drafts.entryList({"*.wizard"}).first()),
                            drafts.filePath("killed.wizard")));
        driver.click("wizard.finish");
        driver.document().close();

        driver.click("recoverDraft");
        driver.click("wizard.finish");
        driver.settle();
        driver.whenAsked("saveDialog", [&] { driver.click("formAccept"); });
        driver.trigger("save");
        Library library;
        QCOMPARE(library.entries().size(), 1U);
        QCOMPARE(loadScenario(library, {origin.scenario, 2}).workloads[0].as<SteadyUse>().gpus, 24);
    }

    void exportingTheHistorySaysThatUnsavedChangesAreLeftOut() {
        testing::WindowDriver driver;
        openSaved(driver);
        driver.type("utilization:Jobs", "25");
        driver.click("keepWhatIf");
        QString told;
        driver.whenAsked("message", [&] {
            told = driver.text("message");
            driver.find("message")->close();
        });
        driver.window().findChild<QAction*>("exportHistory")->setEnabled(true); // as opening the menu does
        driver.trigger("exportHistory");
        VERIFY_CONTAINS(told, "without your unsaved changes");
    }

    void theExportDialogSparesTheLibrary() {
        testing::WindowDriver driver;
        openSaved(driver);
        driver.trigger("exportReport");
        driver.click("saveLedger");
        driver.find<QFileDialog>("exportFileDialog")->setOption(QFileDialog::DontConfirmOverwrite);
        driver.chooseFile("exportFileDialog", defaultLibraryPath());
        VERIFY_CONTAINS(driver.text("message"), "is a library");
        QCOMPARE(Library().entries().size(), 1U);
    }

    void renamingASourceTakesItsNameOutOfEveryExport() {
        const QTemporaryDir folder;
        const QString bill = testing::writeFile(
            folder, "210987654321-bill.csv",
            "ChargePeriodStart,ChargePeriodEnd,ChargeCategory,ChargeDescription,ConsumedQuantity,BilledCost,"
            "EffectiveCost,BillingCurrency\n2025-03-03,2025-03-04,Usage,p5.48xlarge,12,480,480,USD\n");
        testing::WindowDriver driver;
        driver.open(withImport({}, importFiles({bill}, {}), {.name = "Cluster", .usesRatePaid = true}));
        QCOMPARE(exportsOf(driver.document().scenario()).filter("210987654321").size(), 3);
        driver.whenAsked("sourcesDialog", [&] { driver.type("source1", "MarchBill"); });
        driver.trigger("renameSources");
        const QStringList exports = exportsOf(driver.document().scenario());
        QCOMPARE(exports.filter("210987654321").size(), 0);
        QCOMPARE(exports.filter("MarchBill").size(), 3);
    }

    void aScenarioFileCanNameTheSourceOfItsSeries() {
        const QTemporaryDir folder;
        testing::writeFile(folder, "210987654321.csv", "hour,gpus\n0,8\n1,4\n");
        const QByteArray exported = scenarioJson(readScenarioFile(testing::writeFile(
            folder, "plan.json",
            R"({"version": 1, "workloads": [{"kind": "measured", "file": "210987654321.csv",
                "origins": {"hourly_gpus": {"origin": "measured", "source": "March bill"}}}]})")));
        QVERIFY(exported.contains("March bill"));
        QVERIFY(!exported.contains("210987654321"));
    }
};

WATERLINE_TEST(StoredWorkTest)

} // namespace waterline

#include "stored_work_test.moc"
