#include "core/inputs/labels.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/record_upgrade.h"
#include "core/store/scenario_store.h"
#include "core/store/schema.h"
#include "tests/core/store/sample_library.h"

#include <QJsonArray>
#include <QJsonObject>

namespace waterline {

using namespace testing;

/// The files under kept/ were written by a release and never change. Each folder's results.json has what that
/// release's `evaluate --json` gave, under the name of a scenario file, which is kept for some revisions.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QString kept(const QString& file) { return sourcePath("tests/core/store/kept/4c553d2/" + file); }

    /// A copy, since opening may migrate it.
    struct KeptLibrary : SampleLibrary {
        explicit KeptLibrary(const QString& set) {
            writeFileAtomically(path, bytesOf(kept(set + "/library.sqlite")));
        }

        RevisionRef revision(const QString& name, int number) { return {library.find(name).value(), number}; }

        Scenario load(const QString& name, int number) {
            return loadScenario(library, revision(name, number));
        }
    };

    static void addResultRows(bool needsRevision) {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QJsonValue>("released");
        for (const QString set : {"examples", "records"}) {
            const QJsonObject results =
                QJsonDocument::fromJson(bytesOf(kept(set + "/results.json"))).object();
            for (const QString& file : results.keys()) {
                if (!needsRevision || results[file]["revision"].isDouble()) {
                    QTest::newRow(qPrintable(file)) << set << kept(set + '/' + file) << results[file];
                }
            }
        }
    }

    /// The release took downtime off every hour and then rounded up to a node. It also let work that could go
    /// anywhere take the servers that placed work needed. The laws' tests have the right figures for both.
    static bool wasMispriced(const Scenario& scenario, const Option& option) {
        QStringList supplies = option.planFrom.value_or(QStringList());
        std::ranges::transform(option.blocks, std::back_inserter(supplies), &Block::supply);
        std::ranges::transform(scenario.existing, std::back_inserter(supplies), &ExistingBlock::supply);
        const auto hasDowntime = [&](const QString& id) {
            return scenario.supply(id).delivery().availability < Share(1);
        };
        return !option.placements.isEmpty() || (scenario.supply(option.cloud()).as<OnDemand>().wholeNodes &&
                                                std::ranges::any_of(supplies, hasDowntime));
    }

    static QStringList notesOf(Library& library, const QString& name) {
        QStringList notes;
        for (const Revision& revision : library.revisions(library.find(name).value())) {
            notes << revision.note;
        }
        return notes;
    }

    static void verifyDecided(Library& library) {
        QCOMPARE(notesOf(library, "Decided"), (QStringList{"First look", "Für den Vorstand"}));
        const ScenarioHistory history = library.history(library.find("Decided").value());
        QCOMPARE(history.tags, (QStringList{"board", "2027"}));
        QCOMPARE(history.entries[1].revision.savedAt.toString(Qt::ISODate), "2026-12-02T09:30:00Z");
        QCOMPARE(loadScenario(library, {history.id, 1}).workloads.at(0).as<SteadyUse>().gpus, 48);
        QCOMPARE(loadScenario(library, {history.id, 2}).workloads.at(0).as<SteadyUse>().gpus, 64);
        QCOMPARE(history.actuals, (std::vector<MonthFigures>{{QDate(2027, 1, 1), 41'000, Money(250'000.5)},
                                                             {QDate(2027, 2, 1), 43'500, Money(198'000)}}));
        const Decision decision = history.decision.value();
        QCOMPARE(decision.revision, 2);
        QCOMPARE(decision.option, "hybrid");
        QCOMPARE(decision.plan.size(), 36U);
        QCOMPARE(decision.plan[0].month, QDate(2027, 1, 1));
        QCOMPARE(decision.plan[0].gpuHours, 64 * 0.9 * 730);
        QCOMPARE(decision.plan[0].spend.amount, 306'653.5794);
    }

private slots:

    void revisionsKeepTheirInputsAndSavedResults_data() { addResultRows(true); }

    void revisionsKeepTheirInputsAndSavedResults() {
        QFETCH(QString, set);
        QFETCH(QString, file);
        QFETCH(QJsonValue, released);
        KeptLibrary sample(set);
        const RevisionRef revision =
            sample.revision(released["name"].toString(), released["revision"].toInt());
        const Scenario scenario = loadScenario(sample.library, revision);
        QVERIFY(!QFile::exists(file) || scenario == readScenarioFile(file));
        const SavedResults saved = sample.library.revision(revision).results;
        const QJsonArray options = released["evaluate"]["options"].toArray();
        QCOMPARE(saved.outcome.recommended, released["evaluate"]["recommended"].toString());
        QCOMPARE(std::ssize(saved.options), options.size());
        for (int index = 0; index < options.size(); ++index) {
            QCOMPARE(saved.options[index].id, options[index]["id"].toString());
            const QJsonArray blocks = options[index]["blocks"].toArray();
            QCOMPARE(std::ssize(saved.options[index].orders), blocks.size());
            for (int place = 0; place < blocks.size(); ++place) {
                QCOMPARE(saved.options[index].orders[place].block,
                         (Block{blocks[place]["supply"].toString(), blocks[place]["nodes"].toInt(),
                                blocks[place]["order_month"].toInt(), blocks[place]["renew"].toBool()}));
            }
            QCOMPARE(saved.options[index].presentCost.amount, options[index]["present_cost"].toDouble());
        }
    }

    void scenariosEvaluateAsReleased_data() { addResultRows(false); }

    void scenariosEvaluateAsReleased() {
        QFETCH(QString, set);
        QFETCH(QString, file);
        QFETCH(QJsonValue, released);
        KeptLibrary sample(set);
        if (!QFile::exists(file)) {
            file = sample.folder.filePath("revision.json");
            writeScenarioFile(file, sample.load(released["name"].toString(), released["revision"].toInt()));
        }
        const QJsonArray now = runProgram({"evaluate", file, "--json"}).json()["options"].toArray();
        const QJsonArray then = released["evaluate"]["options"].toArray();
        QCOMPARE(now.size(), then.size());
        const Scenario scenario = readScenarioFile(file);
        for (int index = 0; index < then.size(); ++index) {
            QCOMPARE(now[index]["id"], then[index]["id"]);
            const double cost = then[index]["present_cost"].toDouble();
            const bool isCorrected = wasMispriced(scenario, scenario.options[index]);
            // The planner may now order when a contract ends, which can only be cheaper.
            if (scenario.options[index].planFrom && now[index]["present_cost"].toDouble() < cost - 1) {
                QVERIFY(now[index]["present_cost"].toDouble() > 0.9 * cost);
                continue;
            }
            QVERIFY(isCorrected || now[index]["blocks"] == then[index]["blocks"]);
            VERIFY_NEAR(now[index]["present_cost"].toDouble(), cost, isCorrected ? 0.03 * cost : 0.01);
        }
    }

    void everyScenarioAndNoteIsThere() {
        KeptLibrary examples("examples");
        QCOMPARE(examples.names(), (QStringList{"Cloud bill", "Every cost", "Three teams"}));
        QCOMPARE(notesOf(examples.library, "Cloud bill"), (QStringList{"note 1", "note 2"}));
        QCOMPARE(notesOf(examples.library, "Every cost"), QStringList{"note 1"});
        QCOMPARE(notesOf(examples.library, "Three teams"), QStringList{"note 1"});
        KeptLibrary records("records");
        QCOMPARE(records.names(), (QStringList{"Decided", "Imported", "Quoted"}));
        QCOMPARE(notesOf(records.library, "Imported"), QStringList{"Two weeks of usage"});
        QCOMPARE(notesOf(records.library, "Quoted"), QStringList{"Both quotes"});
    }

    void aLibraryKeepsItsDecisionAndActuals() {
        KeptLibrary sample("records");
        verifyDecided(sample.library);
    }

    void aHistoryFileKeepsItsDecisionAndActuals() {
        SampleLibrary sample;
        importHistory(sample.library, kept("records/decided.waterline"));
        verifyDecided(sample.library);
    }

    void aHistoryFileIsKnownToTheLibraryThatWroteIt() {
        KeptLibrary sample("records");
        QCOMPARE(importHistory(sample.library, kept("records/decided.waterline")),
                 sample.library.find("Decided").value());
        verifyDecided(sample.library);
    }

    void anImportedSeriesKeepsItsHoursAndSource() {
        const Workload workload = KeptLibrary("records").load("Imported", 1).workloads.at(0);
        QCOMPARE(workload.origins["hourly_gpus"].provenance.source, "usage.csv");
        QCOMPARE(workload.as<MeasuredUse>().hourlyGpus.size(), 14 * 24);
        for (int hour = 0; hour < workload.as<MeasuredUse>().hourlyGpus.size(); ++hour) {
            QCOMPARE(workload.as<MeasuredUse>().hourlyGpus[hour], 16 + hour % 24);
        }
    }

    void quotesStayInTheLibraryAndInTheScenarioThatTookThem() {
        KeptLibrary sample("records");
        const std::vector<Quote> quotes = sample.library.quotes();
        QCOMPARE(quotes.size(), 2U);
        const auto& rental = quotes[0].supply().as<Rental>();
        QCOMPARE(rental.provider, "Acme Hosting");
        QCOMPARE(rental.pricePerNodeMonth, Money(11'000));
        QCOMPARE(rental.termMonths, 24);
        QCOMPARE(rental.minimumNodes, 2);
        QCOMPARE(rental.note, "Valid for 30 days");
        const auto& server = quotes[1].supply().as<Purchase>();
        QCOMPARE(server.gpu, "H200 SXM");
        QCOMPARE(server.pricePerNode, Money(235'000));
        QCOMPARE(server.maxKw, 10.2);
        QCOMPARE(quotes[1].source(), (Provenance{"Quote 18", "2026-12-03", Basis::Published}));

        const Scenario scenario = sample.load("Quoted", 1);
        QCOMPARE(scenario.supply("dedicated").as<Rental>().pricePerNodeMonth, Money(11'000));
        QCOMPARE(scenario.supply("owned").as<Purchase>().pricePerNode, Money(235'000));
        QCOMPARE(supplyLabel(scenario.supply("owned")), "Quote 18");
    }

    void readingChangesNoByteAndWritingKeepsACopy() {
        KeptLibrary sample("records");
        verifyDecided(sample.library);
        QCOMPARE(bytesOf(sample.path), bytesOf(kept("records/library.sqlite")));
        sample.save("New");
        QCOMPARE(askFile(sample.path, "PRAGMA user_version"), 3);
        QCOMPARE(askFile(migrationBackupPath(sample.path, 1), "PRAGMA user_version"), 1);
        verifyDecided(sample.library);
    }

    void ordersAreReadFromASentenceInEachLanguage() {
        const auto document = [] {
            return QByteArray(
                R"({"version": 1, "workloads": [{"kind": "steady", "gpus": 8, "utilization": 1}]})");
        };
        for (const char* sentence :
             {"1,200 × Own servers in month 0 and 3 × One-year commitment in month 12",
              "1.200 × Eigene Server in Monat 0 und 3 × Reservierung für ein Jahr in Monat 12",
              "1\u202f200 × Serveurs propres au mois 0 et 3 × Engagement d’un an au mois 12"}) {
            const QJsonObject old{{"options", QJsonArray{QJsonObject{{"id", "hybrid"}, {"plan", sentence}}}}};
            const QJsonValue orders = QJsonValue(upgradedResults(old, document))["options"][0]["orders"];
            QCOMPARE(orders[0]["nodes"], 1200);
            QCOMPARE(orders[1]["supply"], "cloud-1y");
            QCOMPARE(orders[1]["order_month"], 12);
        }
    }

    void existingHardwareAndCommitmentsStay() {
        QCOMPARE(readScenarioFile(kept("records/existing-hardware.json")).existing,
                 (std::vector<ExistingBlock>{{"owned", 2, 20}, {"cloud-1y", 1, 7}}));
    }
};

WATERLINE_TEST(ReleasedTest)

} // namespace waterline

#include "released_test.moc"
