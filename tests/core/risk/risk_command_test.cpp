#include "tests/core/risk/risk_cases.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace waterline;
using namespace waterline::testing;

class RiskCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ProgramRun risk(const Scenario& scenario, const QStringList& options) {
        return runProgram(QStringList{"risk", writeFile(m_folder, "scenario.json", scenarioJson(scenario))} +
                          options);
    }

private slots:

    void printsTheOddsAsJson() {
        const ProgramRun run =
            risk(withOnlyRanges(rentOrBuy(), {{"supplies.sky.price_per_node_hour", {30, 50}}}),
                 {"--draws", "2000", "--seed", "3", "--json", "--timing"});
        QCOMPARE(run.exitCode, 0);
        const QJsonDocument json = run.json();
        const QJsonValue rent = json["options"][0];
        QCOMPARE(rent["id"].toString(), "rent");
        VERIFY_NEAR(rent["chance_cheapest"].toDouble(), 0.09, 0.03);
        VERIFY_NEAR(rent["p10"].toDouble(), rentedNodeHours * (30 + std::sqrt(20)), 6000);
        VERIFY_NEAR(rent["p50"].toDouble(), rentCost, 5000);
        VERIFY_NEAR(rent["p90"].toDouble(), rentedNodeHours * (50 - std::sqrt(20)), 6000);
        QCOMPARE(json["confidence"].toString(), "high");
        QCOMPARE(json["downsides"].toArray().size(), 7);
        QCOMPARE(json["timing"]["options"][2]["id"].toString(), "wait");
    }

    void usesTheSavedSeedAndDraws() {
        Scenario scenario = rentOrBuy();
        setNumber(scenario, "risk_seed", 42);
        setNumber(scenario, "risk_draws", 100);
        const QString saved = risk(scenario, {"--json"}).output;
        VERIFY_CONTAINS(saved, "chance_cheapest");
        QCOMPARE(risk(rentOrBuy(), {"--json", "--seed", "42", "--draws", "100", "--threads", "5"}).output,
                 saved);
    }

    void printsTablesForPeople() {
        const QString output = risk(rentOrBuy(), {"--draws", "100"}).output;
        for (const char* part : {"9 in 10 outcomes cost less than", "over $350k a server", "Demand stalls"}) {
            VERIFY_CONTAINS(output, part);
        }
    }

    void refusesBadOptions() {
        for (const QStringList& options :
             {QStringList{"--draws", "0"}, {"--draws", "2e9"}, {"--seed", "x"}}) {
            const ProgramRun run = risk(rentOrBuy(), options);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, options.first());
        }
    }

    void refusesAReversedRange() {
        const ProgramRun run =
            risk(withOnlyRanges(rentOrBuy(), {{"supplies.sky.price_per_node_hour", {50, 30}}}), {});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, "price_per_node_hour");
        VERIFY_CONTAINS(run.errors, "reversed");
    }
};

WATERLINE_TEST(RiskCommandTest)
#include "risk_command_test.moc"
