#include "core/base/files.h"
#include "tests/support/testing.h"
#include "tests/ui/report/printed_text.h"

#include <QProcess>
#include <QStandardPaths>

using namespace waterline;
using namespace waterline::testing;

class ReportCommandTest : public QObject {
    Q_OBJECT

private slots:

    void writesTheFullReportAsVectorsWithEmbeddedFonts() {
        QCOMPARE(report("full.pdf").exitCode, 0);
        const QByteArray pdf = contentOf("full.pdf");
        QVERIFY(pdf.count("/Type /Page\n") > 4);
        QVERIFY(pdf.contains("/FontFile2"));
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void copiedTextEqualsPrintedText() {
        const QString reader = QStandardPaths::findExecutable("pdftotext");
        if (reader.isEmpty()) {
            QSKIP("pdftotext is not installed.");
        }
        const QString comment = "=1+1 <b>R&D</b> −5 -> 3x4 (A-B) office, Łódź, €9";
        QCOMPARE(
            report("brief.pdf", {"--brief", "--comment", comment, "--revision", "4", "--date", "2027-01-04"})
                .exitCode,
            0);
        QCOMPARE(QProcess::execute(reader, {"-enc", "UTF-8", m_folder.filePath("brief.pdf")}), 0);
        const QString text = QString::fromUtf8(contentOf("brief.txt"));
        VERIFY_CONTAINS(text, comment);
        VERIFY_CONTAINS(text, "4 Jan 2027 · Revision 4");
        VERIFY_CONTAINS(text, "Page 1 of 4");
    }

    void writesTheFormatThatTheNameAsksFor() {
        QCOMPARE(report("book.XLSX", {"--json"}).json()["format"].toString(), "xlsx");
        QVERIFY(contentOf("book.XLSX").startsWith("PK"));
        QCOMPARE(report("ledger.csv").exitCode, 0);
        QVERIFY(contentOf("ledger.csv").startsWith("option,"));
        QCOMPARE(report("paper.docx").exitCode, 2);
    }

    void badChoicesLeaveAnExistingFileAsItWas() {
        writeFile(m_folder, "kept.pdf", "earlier");
        const QList<QStringList> choices{{"--logo", writeFile(m_folder, "logo.png", "\x89PNG\r\n")},
                                         {"--sections", "gossip"},
                                         {"--paper", "a3"},
                                         {"--date", "soon"}};
        for (const QStringList& choice : choices) {
            const ProgramRun run = report("kept.pdf", choice);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, choice.last());
            QCOMPARE(contentOf("kept.pdf"), "earlier");
        }
    }

    void anUnwritablePathIsNamed() {
        const ProgramRun run = report("missing/ledger.csv");
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "missing/ledger.csv");
    }

    void aFullDiskLeavesAnExistingFileAsItWas() {
        if (!QFile::exists("/bin/sh")) {
            QSKIP("This needs a shell that can limit the size of files.");
        }
        for (const QString name : {"kept.pdf", "kept.xlsx", "kept.csv"}) {
            const QString path = writeFile(m_folder, name, "earlier");
            QProcess shell;
            shell.start("/bin/sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$@")", "sh", programPath(),
                                    "report", reportScenarioPath("cloud-wins"), "-o", path});
            QVERIFY(shell.waitForFinished(-1));
            QCOMPARE(shell.exitCode(), 1);
            VERIFY_CONTAINS(QString::fromUtf8(shell.readAllStandardError()), "Cannot ");
            QCOMPARE(contentOf(name), "earlier");
        }
    }

private:
    ProgramRun report(const QString& output, const QStringList& more = {}) {
        return runProgram(
            QStringList{"report", reportScenarioPath("cloud-wins"), "-o", m_folder.filePath(output)} + more);
    }

    QByteArray contentOf(const QString& name) { return readFile(m_folder.filePath(name), 1 << 24); }

    QTemporaryDir m_folder;
};

WATERLINE_TEST(ReportCommandTest)
#include "report_command_test.moc"
