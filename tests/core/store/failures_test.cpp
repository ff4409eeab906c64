#include "core/store/history_file.h"
#include "core/store/scenario_store.h"
#include "tests/core/history/small_scenario.h"
#include "tests/core/store/sample_library.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace waterline {

using namespace testing;

/// Real processes, real files and real refusals by the system: nothing here is simulated.
class FailuresTest : public QObject {
    Q_OBJECT

    /// A scenario with a series of its own that does not compress, so that saving it writes many pages.
    static QString bulkyScenario(const QTemporaryDir& folder, quint32 seed) {
        QRandomGenerator random(seed);
        QByteArrayList hours;
        while (hours.size() < 4000) {
            hours << QByteArray::number(random.bounded(8.0), 'f', 12);
        }
        return writeFile(folder, QString("bulky-%1.json").arg(seed),
                         smallScenarioJson({{R"("steady", "name": "Main", "gpus": 8, "utilization": 0.5)",
                                             R"("measured", "hourly_gpus": [)" + hours.join(',') + ']'}}));
    }

    /// The notes of all revisions, each of which must open, in a file that SQLite finds sound.
    static QStringList soundNotes(const QString& path) {
        Library library(path);
        QStringList notes;
        const ScenarioId id = library.find("Small").value();
        for (const Revision& revision : library.revisions(id)) {
            if (revision.number == notes.size() + 1 &&
                !loadScenario(library, {id, revision.number}).workloads.empty()) {
                notes << revision.note;
            }
        }
        return askFile(path, "PRAGMA integrity_check") == "ok" ? notes : QStringList();
    }

private slots:
    void acknowledgedSavesSurviveKills() {
        SampleLibrary sample;
        const QString journal = sample.path + "-journal";
        QStringList acknowledged;
        int killedWhileWriting = 0;
        for (quint32 round = 0; round < 12 || (killedWhileWriting < 3 && round < 60); ++round) {
            QProcess save;
            const QString note = QString::number(round);
            save.start(programPath(),
                       {"save", bulkyScenario(sample.folder, round), "--db", sample.path, "--note", note});
            QVERIFY(save.waitForStarted());
            if (round % 4 != 3) {
                // The journal exists from the first change of a transaction to its commit.
                while (!QFile::exists(journal) && save.state() != QProcess::NotRunning) {
                    save.waitForFinished(0);
                }
                QThread::usleep(round % 4 * (round % 12) * 500UL);
                save.kill();
            }
            save.waitForFinished(-1);
            killedWhileWriting += QFile::exists(journal) ? 1 : 0;
            if (save.readAllStandardOutput().startsWith("Saved")) {
                acknowledged << note;
            }
            // Taking the write lock clears whatever the kill left behind.
            sample.library.saveOffer({.id = note});
            QVERIFY(!QFile::exists(journal));
        }
        QVERIFY(killedWhileWriting >= 3);
        QVERIFY(acknowledged.size() >= 3);
        const QStringList notes = soundNotes(sample.path);
        for (const QString& note : std::as_const(acknowledged)) {
            QVERIFY2(notes.contains(note), qPrintable(note));
        }
    }

    void instancesThatSaveAtOnceLoseNothing() {
        SampleLibrary sample;
        const QString file = writeFile(sample.folder, "small.json", smallScenarioJson());
        std::array<QProcess, 8> saves;
        QStringList expected;
        for (QProcess& save : saves) {
            expected << QString::number(expected.size());
            save.start(programPath(), {"save", file, "--db", sample.path, "--note", expected.last()});
        }
        for (QProcess& save : saves) {
            QVERIFY(save.waitForFinished(-1));
            QVERIFY2(save.exitCode() == 0, save.readAllStandardError());
        }
        QStringList notes = soundNotes(sample.path);
        notes.sort();
        QCOMPARE(notes, expected);
    }

    void aFullDiskRefusesTheSaveAndKeepsTheRest() {
        const QTemporaryDir folder;
        const QTemporaryDir disk;
        // A small file system that only this shell and its children can see.
        const QString script = R"(mount -t tmpfs -o size=256k small "$1" || exit 77
            "$0" save "$3" --db "$1/l.sqlite" --note before || exit 1
            cat /dev/zero > "$1/filler" 2> /dev/null
            "$0" save "$4" --db "$1/l.sqlite" --note full; echo "exit $?"
            "$0" list --db "$1/l.sqlite" --json || exit 1
            rm "$1/filler"
            "$0" save "$4" --db "$1/l.sqlite" --note after && cp "$1/l.sqlite" "$2")";
        if (QProcess::execute("unshare", {"-rm", "true"}) != 0) {
            QSKIP("This system gives tests no file system of their own.");
        }
        QProcess shell;
        shell.start("unshare", {"-rm", "sh", "-c", script, programPath(), disk.path(), folder.path(),
                                bulkyScenario(folder, 1), bulkyScenario(folder, 2)});
        QVERIFY(shell.waitForFinished(-1));
        if (shell.exitCode() == 77) {
            QSKIP("This system gives tests no file system of their own.");
        }
        VERIFY_CONTAINS(shell.readAllStandardError(), "the disk is full");
        VERIFY_CONTAINS(shell.readAllStandardOutput(), "exit 1");
        QCOMPARE(soundNotes(folder.filePath("l.sqlite")), (QStringList{"before", "after"}));
    }

    void writesThatStopHalfwayChangeNothing() {
#ifdef Q_OS_UNIX
        SampleLibrary sample;
        const EvaluationPtr bulky = evaluate(readScenarioFile(bulkyScenario(sample.folder, 1)));
        const ScenarioId id =
            saveScenario(sample.library, {}, "Small", *evaluate(smallScenario()), "before").scenario;
        const QString exported = writeFile(sample.folder, "export", "an earlier export");
        {
            rlimit original{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &original), 0);
            const auto handler = signal(SIGXFSZ, SIG_IGN);
            const auto lift = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &original);
                signal(SIGXFSZ, handler);
            });
            rlimit limit{static_cast<rlim_t>(QFileInfo(sample.path).size()) + 6000, original.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
            const auto problem =
                problemIn([&] { saveScenario(sample.library, id, "Small", *bulky, "full"); });
            limit.rlim_cur = 500;
            setrlimit(RLIMIT_FSIZE, &limit);
            const QStringList refusals{
                errorOf<Error>([&] { writeHistoryFile(exported, sample.library.history(id)); }),
                errorOf<Error>([&] { writeScenarioFile(exported, bulky->scenario); }),
                errorOf<Error>([&] { sample.library.backUp(exported); })};
            setrlimit(RLIMIT_FSIZE, &original);
            QCOMPARE(problem, LibraryProblem::DiskFull);
            QCOMPARE(refusals.filter("Cannot write").size(), 3);
        }
        QCOMPARE(bytesOf(exported), "an earlier export");
        saveScenario(sample.library, id, "Small", *bulky, "after");
        QCOMPARE(soundNotes(sample.path), (QStringList{"before", "after"}));
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    void aReadOnlyFolderCanBeReadAndSaysWhyNotWritten() {
#ifdef Q_OS_UNIX
        SampleLibrary sample;
        sample.save("Q1");
        const QByteArray before = bytesOf(sample.path);
        const auto permissions = QFile::permissions(sample.folder.path());
        QFile::setPermissions(sample.path, QFile::permissions(sample.path) | QFile::ReadGroup |
                                               QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther);
        QFile::setPermissions(sample.folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                                        QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther);
        // Permissions do not bind root, so root acts as nobody for this test.
        const uid_t user = geteuid();
        const auto undo = qScopeGuard([&] {
            QCOMPARE(seteuid(user), 0);
            QFile::setPermissions(sample.folder.path(), permissions);
        });
        if (user == 0 && seteuid(65534) != 0) {
            QSKIP("This system has no user but root.");
        }
        sample.library.switchTo(sample.path);
        QCOMPARE(problemIn([&] { sample.save("Q1"); }), LibraryProblem::ReadOnly);
        QCOMPARE(sample.names(), QStringList{"Q1"});
        QCOMPARE(bytesOf(sample.path), before);
        sample.library.switchTo(sample.folder.filePath("new.sqlite"));
        QCOMPARE(problemIn([&] { sample.save("Q1"); }), LibraryProblem::ReadOnly);
#else
        QSKIP("Needs Unix permissions.");
#endif
    }

    void badFilesAreNeverOverwritten_data() {
        SampleLibrary sample;
        sample.save("Small");
        const QByteArray good = bytesOf(sample.path);
        askFile(sample.path, "PRAGMA user_version = 999");
        askFile(sample.folder.filePath("other"), "CREATE TABLE accounts (name)");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << bytesOf(sample.path) << "newer version";
        QTest::newRow("truncated") << good.left(good.size() / 2) << "is damaged and";
        QTest::newRow("last page") << good.chopped(4096) + QByteArray(4096, 'x') << "is damaged and";
        QTest::newRow("header") << QByteArray(100, 0) + good.mid(100) << "not a Waterline library";
        QTest::newRow("another program's")
            << bytesOf(sample.folder.filePath("other")) << "not a Waterline library";
        QTest::newRow("text") << QByteArray("notes") << "not a Waterline library";
        QTest::newRow("one byte") << QByteArray("x") << "not a Waterline library";
    }

    void badFilesAreNeverOverwritten() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = writeFile(folder, "library.sqlite", content);
        const ProgramRun run =
            runProgram({"save", writeFile(folder, "small.json", smallScenarioJson()), "--db", path});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, message);
        VERIFY_CONTAINS(run.errors, "use another library");
        QCOMPARE(bytesOf(path), content);
    }
};

WATERLINE_TEST(FailuresTest)

} // namespace waterline

#include "failures_test.moc"
