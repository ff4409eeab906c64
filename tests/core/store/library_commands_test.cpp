#include "core/store/history_file.h"
#include "tests/core/history/small_scenario.h"
#include "tests/core/store/sample_library.h"

#include <QJsonArray>
#include <QJsonObject>

namespace waterline {

using namespace testing;

class LibraryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void savesAreListedAndShownStandingAlone() {
        SampleLibrary sample;
        const auto run = [&](const QStringList& words) {
            return runProgram(words + QStringList{"--db", sample.path});
        };
        const QString usage =
            writeFile(sample.folder, "usage.csv",
                      "time,gpus\n2026-01-05 00:00,8\n2026-01-05 01:00,0.25\n2026-01-05 02:00,3\n");
        const std::pair<QByteArray, QByteArray> measured{
            R"("steady", "name": "Main", "gpus": 8, "utilization": 0.5)",
            R"("measured", "file": "usage.csv")"};
        const QString first = writeFile(sample.folder, "1.json", smallScenarioJson({measured}));
        const QString second =
            writeFile(sample.folder, "2.json", smallScenarioJson({measured, {"3000", "2000"}}));
        const Scenario expected = readScenarioFile(first);
        QCOMPARE(run({"list", "--json"}).json(), QJsonDocument(QJsonArray()));
        QCOMPARE(run({"save", first}).exitCode, 0);
        QCOMPARE(run({"save", second, "--json", "--note", "A quote"}).json()["revision"], 2);
        QVERIFY(QFile::remove(usage));

        QCOMPARE(run({"list", "--json"}).json(),
                 QJsonDocument::fromJson(R"([{"name": "Small", "revisions": 2}])"));
        VERIFY_CONTAINS(run({"list", "--search", "quote"}).output, "Small");
        QVERIFY(parseScenario(run({"show", "Small", "--revision", "1"}).output.toUtf8(), {}) == expected);
        QCOMPARE(run({"show", "Small"}).json()["supplies"]["rack"]["price_per_node_month"], 2000);
        QCOMPARE(askFile(sample.path, "SELECT count(*) FROM series"), 1);
        QCOMPARE(
            sample.library.revisions(*sample.library.find("Small")).at(1).results.options.at(1).totalCost,
            Money(24'000));

        QCOMPARE(run({"show", "Small", "--revision", "3"}).exitCode, 2);
        QCOMPARE(run({"show", "Small", "--revision", "0"}).exitCode, 2);
        QCOMPARE(run({"show", "Large"}).exitCode, 2);
        QCOMPARE(run({"save", first}).exitCode, 2);
    }

    void aHistoryFileWithAnUnreadableRevisionIsRefused() {
        SampleLibrary sample;
        const QString file = sample.folder.filePath("q1.waterline");
        writeHistoryFile(file, sample.library.history(sample.save("Q1", "{\"version\": 99}").scenario));
        const ProgramRun run = runProgram({"save", file, "--db", sample.folder.filePath("other.sqlite")});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, "revision 1");
    }

    void diffPrintsEachOptionsCauses() {
        const QTemporaryDir folder;
        const QString before = writeFile(folder, "old.json", smallScenarioJson());
        const QString after =
            writeFile(folder, "new.json", smallScenarioJson({{"hour\": 10", "hour\": 20"}}));
        const QJsonValue cloud = runProgram({"diff", before, after, "--json"}).json()["options"][0];
        QCOMPARE(cloud["id"], "cloud");
        VERIFY_NEAR(cloud["change"].toDouble(), 43'800, 1e-6);
        QCOMPARE(cloud["causes"], (QJsonArray{QJsonObject{{"input", "supplies.sky.price_per_node_hour"},
                                                          {"amount", cloud["change"]}}}));
        VERIFY_CONTAINS(runProgram({"diff", before, after}).output, "+$43,800");
    }
};

WATERLINE_TEST(LibraryCommandsTest)

} // namespace waterline

#include "library_commands_test.moc"
