#include "core/analysis/levers.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/defaults.h"
#include "core/inputs/labels.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/usual_prices.h"
#include "core/io/scenario/scenario_file.h"
#include "core/risk/guesses.h"
#include "core/wording/decision_text.h"
#include "core/wording/verdict.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {

using testing::bareScenario;
using testing::typicalScenario;

class VerdictTest : public QObject {
    Q_OBJECT

    /// 16 GPUs half the time cost 350,400 on demand over two years. Two servers cost 200,000, and their
    /// network 20,000.
    static Scenario
    buyOrNot(const QByteArray& options = "{'id': 'buy', 'plan_from': ['rack'], 'overflow': 'sky'}",
             const QByteArray& growth = "0") {
        return bareScenario(
            "'start_date': '2027-03', 'horizon_months': 24, 'workloads': [{'kind': 'steady', 'name': 'Jobs', "
            "'gpus': 16, 'utilization': 0.5, 'growth_per_year': " +
            growth +
            "}],"
            "'supplies': {'sky': {'kind': 'cloud', 'provider': 'Sky', 'gpus_per_node': 8, "
            "'price_per_node_hour': 20},"
            "'rack': {'kind': 'owned', 'provider': 'Acme', 'gpu': 'H100 SXM', 'gpus_per_node': 8, "
            "'price_per_node': 100000, 'fabric_per_node': 10000, 'life_months': 24}},"
            "'options': [{'id': 'on-demand', 'overflow': 'sky', 'blocks': []}, " +
            options + "]");
    }

    static QString textOf(const Table& table) {
        QStringList cells;
        for (const TableRow& row : table.rows) {
            std::ranges::transform(row.cells, std::back_inserter(cells), &Cell::text);
        }
        return (cells << table.note).join('|');
    }

private slots:

    void oneSentenceSaysWhatWithWhomFromWhenForHowMuchAndWhatItSaves() {
        QCOMPARE(verdictOf(*evaluate(buyOrNot()), QDate(2027, 2, 1)).headline,
                 "Buy 2 H100 servers from Acme for $220k, in service from March 2027: over 2 years that "
                 "costs $130k (37\u00A0%) less than carrying on as today.");
    }

    void theAmountIsGivenInItsParts() {
        const QString text = textOf(signatureTable(evaluate(buyOrNot()), 1));
        for (const char* part : {"Acme|Mar 2027 to Feb 2029|$220,000", "at $100,000 each|||$200,000",
                                 "at $10,000 a server|||$20,000"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    // 14,600 a month on demand passes 220,000 in the sixteenth month.
    void paybackIsAMonthOfTheCalendar() { QCOMPARE(describePayback(*evaluate(buyOrNot()), 1), "June 2028"); }

    void laterOrdersAreAnOutlookAndAreNotSigned() {
        const EvaluationPtr evaluation =
            evaluate(buyOrNot("{'id': 'steps', 'overflow': 'sky', 'blocks': [{'supply': 'rack', 'nodes': 1}, "
                              "{'supply': 'rack', 'nodes': 3, 'order_month': 12}]}"));
        VERIFY_CONTAINS(describePlan(*evaluation, 1), "Buy 1 H100 server from Acme for $110k");
        const Table signature = signatureTable(evaluation, 1);
        QVERIFY(!textOf({.rows = signature.rows}).contains("3 servers"));
        VERIFY_CONTAINS(signature.note, "not signed now: buy 3 H100 servers from Acme in March 2028");
    }

    void theWinnerChangesWhereTheCostsCross() {
        const Scenario scenario = buyOrNot("{'id': 'buy', 'plan_from': ['rack'], 'overflow': 'sky'}, {'id': "
                                           "'same', 'plan_from': ['rack'], 'overflow': 'sky'}");
        const QTemporaryDir folder;
        const QJsonArray winners =
            testing::runProgram({"evaluate", testing::writeFile(folder, "s.json", scenarioJson(scenario)),
                                 "--sweep", "--json"})
                .json()["winners"]
                .toArray();
        QCOMPARE(winners.size(), 2);
        QCOMPARE(winners[0]["from"].toDouble(), 0);
        QCOMPARE(winners[0]["option"].toString(), "on-demand");
        VERIFY_NEAR(winners[1]["from"].toDouble(), 220'000 / 700'800.0, 0.01);
        QCOMPARE(winners[1]["to"].toDouble(), 1);
        QCOMPARE(winners[1]["option"].toString(), "buy");
    }

    void laterOrdersFollowDemandInAWhatIf() {
        const EvaluationPtr entered =
            evaluate(buyOrNot("{'id': 'buy', 'plan_from': ['rack'], 'overflow': 'sky'}", "1"));
        const auto nodesIn = [](const Evaluation& evaluation, bool isLater) {
            int nodes = 0;
            for (const Order& order : evaluation.plans[1].orders) {
                nodes += (order.month > 0) == isLater ? order.nodes : 0;
            }
            return nodes;
        };
        QVERIFY(nodesIn(*entered, true) > 0);
        Scenario stalled = entered->scenario;
        stalled.workloads[0].growth = YearlyRate(0);
        const EvaluationPtr whatIf = evaluateWhatIf(entered, stalled, nullptr, Detail::Quick);
        QCOMPARE(nodesIn(*whatIf, false), nodesIn(*entered, false));
        QVERIFY(nodesIn(*whatIf, true) < nodesIn(*entered, true));
    }

    void aPeakierBillKeepsItsHours() {
        const EvaluationPtr entered =
            evaluate(typicalScenario("'market': false, 'workloads': [{'kind': 'spend', 'name': 'Bill', "
                                     "'monthly_spend': 7300, 'rate_per_gpu_hour': 1}]"),
                     nullptr, Thoroughness::Quick);
        Scenario peakier = entered->scenario;

        for (const Lever& lever : allSliders(*entered)) {
            if (lever.key == "peak:Bill") {
                lever.apply(peakier, 4);
            }
        }
        const MonthOfDemand month = demandByMonth(Demand(peakier)).front();
        VERIFY_NEAR(month.gpuHours, 7300, 0.01);
        VERIFY_NEAR(month.peakGpus, 40, 0.01);
    }

    void onlyWhatWasEnteredIsMarkedSo() {
        const Scenario scenario = typicalScenario("'workloads': [{'kind': 'spend', 'name': 'Bill', "
                                                  "'monthly_spend': 190000, 'growth_per_year': 0.3}]");
        QStringList own;
        for (const InputRef input : allInputs(scenario)) {
            if (inputOrigin(scenario, input).isOwn()) {
                own << input.spec->key;
            }
        }
        QCOMPARE(own, QStringList({"monthly_spend", "growth_per_year"}));
    }

    void namesFollowTheirInputsUnlessTheUserGaveThem() {
        Scenario scenario = typicalScenario(
            "'market': false, 'workloads': [{'kind': 'steady', 'gpus': 64, 'utilization': 0.8}]");
        const int supply = scenario.supplyIndex("cloud-1y");
        setSizeInMind(scenario, supply, 32);
        changeInput(scenario, inputAt(scenario, &Term::termMonths, supply), 24.0);
        QCOMPARE(optionLabel(scenario, scenario.options.back()), "Commit 32 GPUs × 24 months");
        QCOMPARE(supplyLabel(scenario.supplies[supply]), "Commitment for 24 months");
        scenario.options.back().name = "Mine";
        setSizeInMind(scenario, supply, 40);
        QCOMPARE(optionLabel(scenario, scenario.options.back()), "Mine");
    }

    void aStepWithoutItsHardwareIsNotNamedForIt() {
        Scenario scenario = buyOrNot("{'id': 'on-premises', 'plan_from': ['rack'], 'overflow': 'sky'}");
        QCOMPARE(evaluate(scenario)->options[1].label, "Own");
        scenario.workloads[0].utilization = Share(0.1);
        QCOMPARE(evaluate(scenario)->options[1].label, "No purchase");
    }

    void aPriceAThousandTimesTheUsualIsDoubted() {
        const Scenario scenario = buyOrNot();
        const InputRef price = priceInputOf(scenario, scenario.supplyIndex("sky"));
        QCOMPARE(doubtAboutPrice(scenario, price, 8 * 3.125), "");
        VERIFY_CONTAINS(doubtAboutPrice(scenario, price, 8 * 3125), "$3,125 a GPU-hour is far outside");
    }

    void theRateAndTheGrowthAreAmongTheFirstGuessesToReplace() {
        const EvaluationPtr evaluation = evaluate(
            typicalScenario(
                "'market': false, 'workloads': [{'kind': 'spend', 'name': 'Bill', 'monthly_spend': 190000}]"),
            nullptr, Thoroughness::Quick);
        QStringList keys;
        for (const Guess& guess : guessesWorthReplacing(*evaluation)) {
            keys << guess.input.spec->key;
        }
        QCOMPARE(keys.size(), 3);
        QVERIFY2(keys.contains("rate_per_gpu_hour") && keys.contains("growth_per_year"),
                 qPrintable(keys.join(' ')));
    }

    void todaysProviderSetsTheRateThatIsAssumed() {
        Scenario scenario =
            typicalScenario("'workloads': [{'kind': 'spend', 'name': 'Bill', 'monthly_spend': 190000}]");
        setTodaysProvider(scenario, "Azure");
        const auto& cloud = scenario.supply(scenario.todaysCloud()).as<OnDemand>();
        QCOMPARE(scenario.catalog->findOffer(cloud.offer)->provider, "Azure");
        VERIFY_NEAR(scenario.workloads[0].as<Spend>().ratePerGpuHour.amount,
                    cloud.pricePerNodeHour.amount / cloud.gpusPerNode, 1e-9);
    }
};

WATERLINE_TEST(VerdictTest)

} // namespace waterline

#include "verdict_test.moc"
