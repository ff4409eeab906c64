#include "ui/report/export_dialog.h"

#include "core/base/files.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/support/testing.h"
#include "tests/ui/report/printed_text.h"
#include "ui/common/notice.h"
#include "ui/report/page_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

using namespace waterline;
using namespace waterline::testing;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:

    void init() {
        QSettings().remove("report");
        open();
    }

    void cleanup() { m_dialog.reset(); }

    void thePreviewFollowsTheChoices() {
        VERIFY_CONTAINS(wordsOnPage(pages(), 1), "5. Demand");
        child<QCheckBox>("section:demand")->click();
        QTRY_VERIFY(!wordsOnPage(pages(), 1).contains("5. Demand"));
        child<QComboBox>("length")->setCurrentIndex(1);
        child<QComboBox>("paper")->setCurrentIndex(1);
        QTest::keyClicks(child<QLineEdit>("company"), "<b>R&D</b>");
        QTest::keyClicks(child<QLineEdit>("author"), "Ada");
        QTest::keyClicks(child<QPlainTextEdit>("comment"), "For the board");
        QTRY_VERIFY(wordsOnPage(pages(), 0).contains("For the board"));
        QCOMPARE(pages().pageCount(), 4);
        QCOMPARE(pages().pageSize().width(), 816);
        VERIFY_CONTAINS(wordsOnPage(pages(), 0), "<b>R&D</b>");
        VERIFY_CONTAINS(wordsOnPage(pages(), 0), "Prepared by Ada");

        m_dialog->reject();
        open();
        QCOMPARE(child<QLineEdit>("author")->text(), "Ada");
    }

    void savesEachKindOfFile() {
        const QList<QStringList> kinds{{"savePdf", "a.pdf", "%PDF"},
                                       {"saveWorkbook", "a.xlsx", "PK"},
                                       {"saveLedger", "a.csv", "option,"}};
        for (const QStringList& kind : kinds) {
            QTRY_VERIFY(child<QPushButton>(kind[0])->isEnabled());
            choose(kind[0], m_folder.filePath(kind[1]));
            QTRY_VERIFY(child<Notice>("exportStatus")->text().contains(kind[1]));
            QVERIFY(readFile(m_folder.filePath(kind[1]), 1 << 24).startsWith(kind[2].toUtf8()));
        }
    }

    void anUnwritablePathIsReportedAndTheDialogStays() {
        choose("savePdf", m_folder.filePath("missing/a.pdf"));
        QTRY_VERIFY(child<QMessageBox>("message"));
        QVERIFY(m_dialog->isVisible());
    }

    void aBadLogoIsRefusedAndTheGoodOneKept() {
        QImage logo(40, 20, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QVERIFY(logo.save(m_folder.filePath("logo.png")));
        choose("chooseLogo", m_folder.filePath("logo.png"));
        choose("chooseLogo", writeFile(m_folder, "bad.png", "not a picture"));
        VERIFY_CONTAINS(child<Notice>("logoError")->text(), "bad.png");
        QTRY_VERIFY(pages().pdf().contains("/Subtype /Image"));
    }

    void tooLongACommentIsKeptButNotExported() {
        child<QPlainTextEdit>("comment")->setPlainText(QString(1001, 'x'));
        QTRY_VERIFY(!child<QPushButton>("savePdf")->isEnabled());
        VERIFY_CONTAINS(child<Notice>("exportStatus")->text(), "1,000");
    }

private:
    void open() {
        m_dialog.reset(showExportDialog(
            nullptr, ReportSource{evaluate(readScenarioFile(reportScenarioPath("cloud-wins")))}));
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>("savePdf")->isEnabled(), 60'000);
    }

    template <typename Widget>
    Widget* child(const QString& name) const {
        return m_dialog->findChild<Widget*>(name);
    }

    [[nodiscard]] const PagedReport& pages() const { return *child<PagePreview>("preview")->pages(); }

    void choose(const QString& button, const QString& path) {
        child<QPushButton>(button)->click();
        const std::unique_ptr<QFileDialog> picker(m_dialog->findChild<QFileDialog*>());
        QVERIFY(picker);
        emit picker->fileSelected(path);
    }

    QTemporaryDir m_folder;
    std::unique_ptr<QDialog> m_dialog;
};

WATERLINE_TEST(ExportDialogTest)
#include "export_dialog_test.moc"
