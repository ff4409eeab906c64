#include "core/inputs/defaults.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"
#include "tests/support/typical_file.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringEncoder>

using namespace waterline;
using namespace waterline::testing;

class ScenarioFileTest : public QObject {
    Q_OBJECT

    const QByteArray m_small =
        "{\n\"version\": 1,\n\"name\": \"Zürich\",\n"
        "\"workloads\": [{\"kind\": \"steady\", \"gpus\": 8, \"utilization\": 0.5}]\n}\n";

private slots:

    void aFaultNamesKeyLineAndCause_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* key, const char* cause, const QByteArray& members) {
            QTest::addRow("%s: %s", key, cause) << members << key << cause;
        };
        const QByteArray own = "'supplies': {'o': {'kind': 'owned', 'lead_months': 3}}, 'options': ";
        add("discount", "unknown", "'discount': 0.1");
        add("tax_rate", "repeated", "'tax_rate': 0.1, 'tax_rate': 0.2");
        add("tax_rate", "number", "'tax_rate': '21 %'");
        add("tax_rate", "at most 1", "'tax_rate': 21");
        add("horizon_months", "whole", "'horizon_months': 1.5");
        add("horizon_months", "240", "'horizon_months': 100000");
        add("baseline", "nope", "'baseline': 'nope'");
        add("pue", "unknown", "'supplies': {'c': {'kind': 'cloud', 'pue': 1.2}}");
        add("offer", "AWS/p5.48xlarge/us-east-1",
            "'supplies': {'c': {'kind': 'cloud', 'offer': 'AWS/p5.48xlarge/us-east1'}}");
        add("name", "2,000", "'name': '" + QByteArray(100'000, 'x') + "'");
        add("kind", "cloud", "'supplies': {'c': {'kind': 'clod'}}");
        add("egress_tiers", "above the one before",
            "'supplies': {'c': {'kind': 'cloud', 'egress_tiers': [[10, 1], [5, 1]]}}");
        add("blocks", "never",
            own + "[{'id': 'a', 'blocks': [{'supply': 'o', 'nodes': 1, 'order_month': 58}]}]");
        add("overflow", "cloud", own + "[{'id': 'a', 'overflow': 'o'}]");
        add("nodes", "whole", own + "[{'id': 'a', 'blocks': [{'supply': 'o', 'nodes': 1.5}]}]");
    }

    void aFaultNamesKeyLineAndCause() {
        QFETCH(QByteArray, members);
        QFETCH(QString, key);
        QFETCH(QString, cause);
        const QString error = errorOf([&] {
            (void)typicalScenario("\n'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}],\n" +
                                  members);
        });
        VERIFY_CONTAINS(error, "line 3");
        VERIFY_CONTAINS(error, key);
        VERIFY_CONTAINS(error, cause);
    }

    void whatIsNoScenarioIsRefusedWithExitCodeTwo() {
        const QTemporaryDir folder;
        for (const QByteArray& content :
             {QByteArray(), QByteArray("[]"), QByteArray(100000, '['), QByteArray("\x89PNG\0\0\1", 7),
              m_small.left(40), m_small + "{}", QByteArray(m_small).replace("0.5", "1e999")}) {
            const ProgramRun run = runProgram({"evaluate", writeFile(folder, "bad.json", content)});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, "bad.json");
            QVERIFY(run.output.isEmpty());
        }
        QCOMPARE(runProgram({"evaluate", folder.filePath("absent.json")}).exitCode, 2);
    }

    void aNewerFormatSaysSo() {
        VERIFY_CONTAINS(errorOf([] { (void)parseScenario(R"({"version": 99, "later": true})", "new.json"); }),
                        "newer");
    }

    void marksAndLineEndsDoNotMatter() {
        const Scenario plain = parseScenario(m_small, "a");
        QCOMPARE(plain.name, "Zürich");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(parseScenario("\xEF\xBB\xBF" + QByteArray(m_small).replace("\n", "\r\n"), "a") == plain);
        QVERIFY(parseScenario(utf16(QString::fromUtf8(m_small)), "a") == plain);
        VERIFY_CONTAINS(errorOf([&] { (void)parseScenario(QString::fromUtf8(m_small).toLatin1(), "a"); }),
                        "a, line 3: The text is not UTF-8.");
    }

    void aSeriesPastTheLimitIsRefusedBeforeItsEndIsRead() {
        // Each text ends in a fault that only a reader who went on would meet.
        const QByteArray start = R"({"version": 1, "workloads": [{"kind": "measured", )";
        QCOMPARE(errorOf([&] {
                     (void)parseScenario(
                         start + R"("hourly_gpus": [)" + QByteArray("1,").repeated(1'200'000) + '?', "a");
                 }),
                 "a, line 1, workloads[0].hourly_gpus: It may have at most 1,000,000 entries.");
        QByteArray table = "hour,gpus\n";
        for (int hour = 0; hour < 250'000; ++hour) {
            table += QByteArray::number(hour) + ",4\n";
        }
        const QTemporaryDir folder;
        writeFile(folder, "usage.csv", table + "\"open");
        const QString file = writeFile(folder, "s.json", start + R"("file": "usage.csv"}]})");
        VERIFY_CONTAINS(errorOf([&] { (void)readScenarioFile(file); }), "limit of 20 years");
    }

    void whatIsWrittenReadsBackEqual() {
        std::vector<Scenario> scenarios{randomScenario(1), randomScenario(2), parseScenario(m_small, "a")};
        changeCurrency(scenarios.back(), "EUR");
        for (quint32 seed = 1; seed <= 10; ++seed) {
            scenarios.push_back(scenarioOf(typicalFile(seed)));
        }
        for (const QFileInfo& example : QDir(":/examples").entryInfoList({"*.json"})) {
            scenarios.push_back(readScenarioFile(example.filePath()));
        }
        QCOMPARE(scenarios.size(), 16);
        for (const Scenario& scenario : scenarios) {
            QVERIFY2(parseScenario(scenarioJson(scenario), "copy") == scenario, qPrintable(scenario.name));
        }
    }

    void aSavedAssumptionOutlivesTheCatalogue() {
        Scenario older = parseScenario(m_small, "a");
        older.supplies.front().as<OnDemand>().pricePerNodeHour = Money(98.32);
        const Scenario reopened = parseScenario(scenarioJson(older), "copy");
        QCOMPARE(reopened.supplies.front().as<OnDemand>().pricePerNodeHour.amount, 98.32);
        QVERIFY(!reopened.supplies.front().isGiven("price_per_node_hour"));
    }

    void theCommandKeysListsWhatAFileMayHold() {
        const QJsonArray keys = runProgram({"keys", "--json"}).json().array();
        const auto pue = std::find_if(keys.begin(), keys.end(),
                                      [](const QJsonValue& entry) { return entry["key"] == "pue"; });
        QVERIFY(pue != keys.end());
        QCOMPARE(pue->toObject()["in"], "supplies");
        QCOMPARE(pue->toObject()["kinds"].toArray(), QJsonArray{"owned"});
        QCOMPARE(pue->toObject()["minimum"], 1);
        VERIFY_CONTAINS(runProgram({"keys"}).output, "supplies: pue [owned]");
    }

    void aSeriesFileIsFoundBesideTheScenario() {
        const QTemporaryDir folder;
        writeFile(folder, "usage.csv",
                  "time,gpus\n2026-01-01 00:00,4\n2026-01-01 01:00,6\n2026-01-01 02:00,2\n");
        const QString file = writeFile(
            folder, "s.json", R"({"version": 1, "workloads": [{"kind": "measured", "file": "usage.csv"}]})");
        QCOMPARE(readScenarioFile(file).workloads.front().as<MeasuredUse>().hourlyGpus,
                 (QList<double>{4, 6, 2}));
    }
};

WATERLINE_TEST(ScenarioFileTest)
#include "scenario_file_test.moc"
