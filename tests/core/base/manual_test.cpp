#include "core/base/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QRegularExpression>

namespace waterline {

class ManualTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() {
        return QDir(testing::sourcePath({})).entryInfoList({"*.md"}) +
               QDir(testing::sourcePath("docs")).entryInfoList({"*.md"});
    }

    static QString textOf(const QString& path) { return QString::fromUtf8(readFile(path, 1 << 20)); }

    /// As GitHub makes them from headings.
    static QStringList anchorsOf(const QString& path) {
        QStringList anchors;
        for (const QString& line : textOf(path).split('\n').filter(QRegularExpression("^#+ "))) {
            anchors
                << line.section(' ', 1).toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
        }
        return anchors;
    }

private slots:

    void everyCommandRuns() {
        const QTemporaryDir folder;
        QVERIFY(QFile::link(testing::sourcePath("resources"), folder.filePath("resources")));
        const QRegularExpression command(R"(^(?:waterline|\./dev run) ((?!resources)\w.*)$)",
                                         QRegularExpression::MultilineOption);
        int commands = 0;
        for (const QFileInfo& page : pages()) {
            for (const QRegularExpressionMatch& match : command.globalMatch(textOf(page.filePath()))) {
                QProcess shell;
                shell.setWorkingDirectory(folder.path());
                shell.start("sh", {"-c", "\"$0\" " + match.captured(1), testing::programPath()});
                QVERIFY(shell.waitForFinished(600'000));
                QVERIFY2(shell.exitCode() == 0,
                         qPrintable(match.captured() + ": " + shell.readAllStandardError()));
                ++commands;
            }
        }
        QVERIFY(commands > 10);
    }

    void everyLinkLeadsSomewhere() {
        const QRegularExpression link(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
        QStringList broken;
        for (const QFileInfo& page : pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page.filePath()))) {
                const QString target =
                    match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1));
                if (!QFile::exists(target) ||
                    (!match.captured(2).isEmpty() && !anchorsOf(target).contains(match.captured(2)))) {
                    broken << page.fileName() + match.captured();
                }
            }
        }
        QCOMPARE(broken.join(' '), "");
    }
};

WATERLINE_TEST(ManualTest)

} // namespace waterline

#include "manual_test.moc"
