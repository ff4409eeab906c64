#include "core/base/files.h"
#include "tests/ui/small_scenario.h"
#include "tests/ui/window/window_driver.h"
#include "ui/common/table_view.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace waterline {

class MainJobTest : public QObject {
    Q_OBJECT

    void saveAs(const QString& name) {
        m_driver->whenAsked("saveDialog", [this, name] { m_driver->type("saveName", name); });
        m_driver->click("saveButton");
    }

    void exportPdf() {
        m_driver->click("exportReportButton");
        m_driver->click("savePdf");
        const QString path = m_folder->filePath("report.pdf");
        m_driver->chooseFile("exportFileDialog", path);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
        QVERIFY(readFile(path, 1 << 26).startsWith("%PDF"));
    }

    void openChanged() {
        m_driver->open(testing::smallScenario());
        m_driver->type("utilization:Jobs", "25");
        m_driver->click("keepWhatIf");
    }

    std::unique_ptr<testing::WindowDriver> m_driver;
    std::unique_ptr<QTemporaryDir> m_folder;

private slots:

    void init() {
        m_driver = std::make_unique<testing::WindowDriver>();
        m_folder = std::make_unique<QTemporaryDir>();
    }

    void cleanup() { m_driver.reset(); }

    void wizardSliderSaveReopenExport() {
        m_driver->click("newScenario");
        m_driver->type("workload.monthly_spend", "$190k");
        m_driver->click("wizard.finish");
        m_driver->settle();
        QCOMPARE(m_driver->document().scenario().workloads[0].as<Spend>().monthlySpend, Money(190'000));
        const QString first = m_driver->text("verdict");

        m_driver->drag("growth.slider", 0.5, 0.9);
        m_driver->click("keepWhatIf");
        m_driver->settle();
        const QString verdict = m_driver->text("verdict");
        QVERIFY(verdict != first);
        saveAs("Budget");
        QCOMPARE(m_driver->text("savedState"), "Saved as revision 1");
        const Scenario saved = m_driver->document().scenario();

        m_driver->click("showLibraryButton");
        QVERIFY(!m_driver->document().isOpen());
        auto* list = m_driver->find<QTableView>("scenarioList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        m_driver->click("openScenario");
        m_driver->settle();
        QVERIFY(m_driver->document().scenario() == saved);
        QCOMPARE(m_driver->text("verdict"), verdict);
        exportPdf();
    }

    void aRealClustersDemandGoesFromFileToReport() {
        SKIP_WITHOUT_SHARED();
        m_driver->trigger("openFile");
        m_driver->chooseFile("fileDialog", testing::sharedPath("cases/real-trace-planned.json"));
        m_driver->settle();
        QVERIFY(m_driver->document().evaluation()->recommended.has_value());
        m_driver->click("moreSliders");
        m_driver->type("discount_rate", "12");
        m_driver->click("keepWhatIf");
        saveAs("Cluster");
        QVERIFY(!m_driver->window().isWindowModified());
        exportPdf();
    }

    void anExportedFileOpensAgainFromTheRecentList() {
        openChanged();
        m_driver->trigger("exportScenario");
        m_driver->chooseFile("fileDialog", m_folder->filePath("small.json"));
        m_driver->trigger("showLibrary");
        QVERIFY(!m_driver->document().isOpen());

        auto* recents = m_driver->window().findChild<QMenu*>("recentMenu");
        emit recents->aboutToShow();
        QCOMPARE(recents->actions().first()->text(), "small.json");
        recents->actions().first()->trigger();
        m_driver->settle();
        QCOMPARE(m_driver->text("presentCost", "card0"), "$87.6k");
    }

    void aDroppedFileOpens() {
        QMimeData dropped;
        dropped.setUrls(
            {QUrl::fromLocalFile(testing::writeFile(*m_folder, "small.json", testing::smallScenarioJson()))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_driver->window(), &enter);
        QCoreApplication::sendEvent(&m_driver->window(), &drop);
        m_driver->settle();
        QCOMPARE(m_driver->text("scenarioName"), "Small");
    }

    void aBadFileNamesKeyAndLineAndLosesNothing() {
        openChanged();
        const QByteArray json = testing::smallScenarioJson().replace("horizon_months", "horizon_moons");
        m_driver->window().commands().openFile(testing::writeFile(*m_folder, "bad.json", json));
        VERIFY_CONTAINS(m_driver->text("message"), "horizon_moons");
        VERIFY_CONTAINS(m_driver->text("message"), "line 2");
        QVERIFY(m_driver->document().isModified());
    }

    void closingWithUnsavedChangesAsks() {
        openChanged();
        m_driver->whenAsked("unsavedChanges", [this] { m_driver->click("keepWorking"); });
        QVERIFY(!m_driver->window().close());
        QVERIFY(m_driver->document().isModified());

        m_driver->whenAsked("unsavedChanges", [this] { m_driver->click("saveChanges"); });
        m_driver->whenAsked("saveDialog", [this] { m_driver->click("formAccept"); });
        QVERIFY(m_driver->window().close());
        QVERIFY(Library().find("Small").has_value());
    }

    void discardedChangesAreNotOfferedAgain() {
        openChanged();
        QTRY_VERIFY(!QDir(defaultDraftFolder()).isEmpty());
        m_driver->whenAsked("unsavedChanges", [this] { m_driver->click("discardChanges"); });
        QVERIFY(m_driver->window().close());
        m_driver.reset();
        QVERIFY(Drafts().abandoned().empty());
    }

    void theGlossaryCanBeSearched() {
        QTest::keyClick(&m_driver->window(), Qt::Key_F1);
        m_driver->type("helpSearch", "power usage");
        const Table& found = m_driver->find<TableView>("glossary")->table();
        QCOMPARE(found.rows.size(), 1U);
        QCOMPARE(found.rows[0].cells[0].text, "PUE");
    }
};

WATERLINE_TEST(MainJobTest)

} // namespace waterline

#include "main_job_test.moc"
