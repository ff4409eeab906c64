#include "core/base/files.h"
#include "core/base/timeline.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace waterline;
using namespace waterline::testing;

class CasesTest : public QObject {
    Q_OBJECT

    static void compareOption(const QJsonObject& actual, const QJsonObject& expected) {
        for (const QString& key : expected.keys()) {
            const double wanted = expected[key].toDouble();
            if (key == "least_present_cost") {
                VERIFY_NEAR(actual["present_cost"].toDouble(), wanted, wanted * 0.005);
            } else if (expected[key].isDouble()) {
                const bool isShare = key == "block_load" || key == "break_even_utilization";
                QVERIFY2(actual[key].isDouble(), qPrintable(key));
                VERIFY_NEAR(actual[key].toDouble(), wanted,
                            isShare ? 0.001 : 0.005 + std::abs(wanted) * 1e-6);
            } else if (key == "fiscal_years") {
                QCOMPARE(actual[key].toArray().size(), expected[key].toArray().size());
                for (int year = 0; year < expected[key].toArray().size(); ++year) {
                    const QJsonValue found = actual[key][year];
                    QCOMPARE(found["first_month"], expected[key][year]["first_month"]);
                    QCOMPARE(found["last_month"], expected[key][year]["last_month"]);
                    VERIFY_NEAR(found["total_cost"].toDouble(), expected[key][year]["total_cost"].toDouble(),
                                0.01);
                }
            } else if (key != "blocks") {
                QCOMPARE(actual[key], expected[key]);
            }
        }
        double lines = 0;
        for (const auto& amount : actual["lines"].toObject()) {
            lines += amount.toDouble();
        }
        VERIFY_NEAR(lines, actual["total_cost"].toDouble(), 1e-3);
    }

    /// Where a case gives proven optima and no winner, any option within the planner's 0.5 % of the least.
    static QStringList rightAnswers(const QJsonObject& expected) {
        if (expected.contains("recommended")) {
            return {expected["recommended"].toString()};
        }
        QMultiMap<double, QString> byCost;
        for (const QJsonValue option : expected["options"].toArray()) {
            byCost.insert(option["least_present_cost"].toDouble(option["present_cost"].toDouble()),
                          option["id"].toString());
        }
        const double least = byCost.firstKey();
        return least > 0 ? QStringList(byCost.begin(), byCost.upperBound(least * 1.005)) : QStringList();
    }

private slots:

    void everySharedCaseMatches() {
        SKIP_WITHOUT_SHARED();
        const QFileInfoList files =
            QDir(sharedPath("cases")).entryInfoList({"*.expected.json"}) +
            QDir(sharedPath("cases/deals")).entryInfoList({"*.expected.json"}) +
            QDir(sharedPath("cases/planning")).entryInfoList({"mixed-fleet.expected.json"});
        QVERIFY(files.size() >= 5);
        for (const QFileInfo& file : files) {
            qInfo() << file.baseName();
            const QJsonObject expected = QJsonDocument::fromJson(readFile(file.filePath(), 1 << 20)).object();
            const QJsonObject actual =
                runProgram({"evaluate", file.dir().filePath(file.baseName() + ".json"), "--json"})
                    .json()
                    .object();
            QCOMPARE(actual["options"].toArray().size(), expected["options"].toArray().size());
            const QString recommended = actual["recommended"].toString();
            QVERIFY2(rightAnswers(expected).contains(recommended), qPrintable(recommended));
            for (qsizetype index = 0; index < expected["options"].toArray().size(); ++index) {
                compareOption(actual["options"][index].toObject(), expected["options"][index].toObject());
            }
        }
    }

    void aCaseWorkedByHand() {
        // Renting is 14,600 a month at half load. The server costs 240,000 and nothing to run.
        const QTemporaryDir folder;
        const QString file =
            writeFile(folder, "case.json", R"({"version": 1, "defaults": "none", "horizon_months": 48,
            "workloads": [{"kind": "steady", "gpus": 8, "utilization": 0.5}],
            "supplies": {"c": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 40},
                         "o": {"kind": "owned", "gpus_per_node": 8, "price_per_node": 240000, "life_months": 48}},
            "options": [{"id": "rent", "overflow": "c"}, {"id": "buy", "blocks": [{"supply": "o", "nodes": 1}]}]})");
        const QJsonDocument result = runProgram({"evaluate", file, "--json"}).json();
        QCOMPARE(result["recommended"], "buy");
        compareOption(result["options"][0].toObject(),
                      {{"total_cost", 700800}, {"payback_month", QJsonValue::Null}});
        compareOption(result["options"][1].toObject(), {{"present_cost", 240000},
                                                        {"gpu_hours", 140160},
                                                        {"block_load", 0.5},
                                                        {"break_even_utilization", 240000.0 / 1401600},
                                                        {"payback_month", 17}});
        const ProgramRun forPeople = runProgram({"evaluate", file});
        VERIFY_CONTAINS(forPeople.output, "$700,800");
        VERIFY_CONTAINS(forPeople.output, Timeline({}, 1, 48).monthName(16));
    }
};

WATERLINE_TEST(CasesTest)
#include "cases_test.moc"
