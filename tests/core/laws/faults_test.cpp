#include "core/analysis/levers.h"
#include "core/analysis/offer_ranking.h"
#include "core/demand/demand_summary.h"
#include "core/history/saved_results.h"
#include "core/inputs/own_plans.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/change_tables.h"
#include "core/wording/verdict.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

#include <QTimeZone>

namespace waterline {
using namespace testing;

/// Small scenarios under typical defaults, where features meet.
class FaultsTest : public QObject {
    Q_OBJECT

    static EvaluationPtr typical(const QByteArray& members) { return evaluate(typicalScenario(members)); }

    static const OptionResult& option(const EvaluationPtr& evaluation, const QString& id) {
        return evaluation->options.at(evaluation->scenario.optionIndex(id));
    }

    static double total(const OptionResult& result, Line line) {
        return result.ledger.sum(line, result.ledger.horizon()).amount;
    }

    static QByteArray steady(const QByteArray& gpus, const QByteArray& more = {}) {
        return "'workloads': [{'kind': 'steady', 'utilization': 1, 'gpus': " + gpus + more + "}]";
    }

private slots:

    void aServerThatFitsRentsOnlyForItsDowntime() {
        const EvaluationPtr evaluation = typical(
            steady("16") +
            ", 'supplies': {'c': {'kind': 'cloud', 'price_per_node_hour': 50, 'price_change_per_year': 0}, "
            "'o': {'kind': 'owned', 'lead_months': 0, 'availability': 0.96}}, 'options': [{'id': 'buy', "
            "'overflow': 'c', 'blocks': [{'supply': 'o', 'nodes': 2}]}]");
        VERIFY_NEAR(total(evaluation->options[0], Line::OnDemand), 2 * 0.04 * 730 * 60 * 50, 0.01);
    }

    void anotherOfferLeavesTheRatePaidAndBringsCommitments() {
        Scenario scenario = typicalScenario("'currency': 'EUR', 'workloads': [{'kind': 'spend', "
                                            "'monthly_spend': 9e4, 'rate_per_gpu_hour': 6}]");
        const std::vector<Quote> quotes = quotesOf(scenario.catalog);
        const auto azure = std::ranges::find_if(quotes, [](const Quote& quote) {
            return quote.id.startsWith("Azure") && quote.id.endsWith("westeurope") &&
                   quote.title().contains("8 × H100");
        });
        QVERIFY(azure != quotes.end());
        adoptQuote(scenario, scenario.supplyIndex("cloud"), *azure);
        VERIFY_NEAR(scenario.supply("cloud").as<OnDemand>().pricePerNodeHour.amount, 48, 1e-9);
        for (const char* id : {"cloud-1y", "cloud-3y"}) {
            QVERIFY(scenario.supply(id).as<Commitment>().pricePerNodeHour < Money(48));
            QCOMPARE(originOf(scenario.supply(id), &Commitment::pricePerNodeHour).provenance.basis,
                     Basis::Estimate);
        }
    }

    void theCheapestHourRanksFirst() {
        const Scenario scenario = typicalScenario("'workloads': [{'kind': 'spend', 'monthly_spend': 1e5}]");
        std::vector<Quote> quotes;
        for (const double price : {96, 24, 48}) {
            quotes.push_back(quoteOf(
                {.id = QString::number(price), .provider = "Acme", .gpu = "H100 SXM", .price = Money(price)},
                scenario.catalog));
        }
        Progress progress;
        QStringList ids;
        for (const RankedOffer& entry : rankOffers(scenario, quotes, PeakRule::OverflowToCloud, progress)) {
            ids << (entry.quote ? entry.quote->id : QString());
        }
        ids.removeAll(QString());
        QCOMPARE(ids, (QStringList{"24", "48", "96"}));
    }

    void aRegionOrAListOfCountriesHoldsData() {
        const auto mayHold = [](const QByteArray& allowed, const QByteArray& country) {
            return objectionsToPlace(typicalScenario(steady("8") + ", 'data_country': '" + allowed +
                                                     "', 'supplies': {'d': {'kind': 'dedicated', 'provider': "
                                                     "'Acme', 'price_per_node_month': 9000" +
                                                     country + "}}"),
                                     0)
                .empty();
        };
        QVERIFY(mayHold("EU", ", 'country': 'NL'"));
        QVERIFY(!mayHold("EU", ", 'country': 'NO'"));
        QVERIFY(mayHold("EEA", ", 'country': 'NO'"));
        QVERIFY(mayHold("de, CH", ", 'country': 'CH'"));
        QVERIFY(!mayHold("DE", ""));
    }

    void logsWithDatesKeepTheirPlaceInTime() {
        const QTemporaryDir folder;
        for (const int start : {0, 12}) {
            QByteArray log = "time,gpus\n";
            for (int hour = 0; hour < 24; ++hour) {
                log += QDateTime({2026, 3, 2}, {start, 0}, QTimeZone::utc())
                           .addSecs(hour * 3600LL)
                           .toString(Qt::ISODate)
                           .toUtf8() +
                       (hour < 12 ? ",8\n" : ",0\n");
            }
            writeFile(folder, QString("%1.csv").arg(start), log);
        }
        const Scenario shifts = readScenarioFile(writeFile(
            folder, "s.json",
            R"({"version": 1, "workloads": [{"kind": "measured", "file": "0.csv"}, {"kind": "measured", "file": "12.csv"}]})"));
        QCOMPARE(demandOverHorizon(Demand(shifts)).peakGpus, 8.0);
    }

    void hybridCanImitateAnyOption() {
        const EvaluationPtr evaluation =
            typical(steady("120", ", 'placement': 'private', 'growth_per_year': 0.2"));
        for (const char* id : {"on-premises", "dedicated"}) {
            QVERIFY(option(evaluation, "hybrid").presentCost <= option(evaluation, id).presentCost * 1.005);
        }
    }

    void workWaitsAbroadOnlyIfTheUserSaysSo() {
        const QByteArray german =
            steady("14") +
            ", 'market': false, 'region': 'DE', 'data_country': 'DE', 'reference_gpu': 'A100 80GB SXM'";
        const EvaluationPtr strict = typical(german);
        const EvaluationPtr lenient = typical(german + ", 'may_stay_until_delivery': true");
        for (const char* id : {"on-premises", "hybrid"}) {
            QVERIFY(option(strict, id).isEligible() && option(lenient, id).isEligible());
            QCOMPARE(total(option(strict, id), Line::OnDemand), 0.0);
            VERIFY_NEAR(option(strict, id).unservedGpuHours, 14 * 730 * 3, 1e-6);
            QCOMPARE(option(lenient, id).unservedGpuHours, 0.0);
        }
        QVERIFY(!strict->isComparable(strict->scenario.optionIndex("hybrid")));
    }

    void hoursThatNoPlanCanServeAreNoSaving() {
        const QByteArray restricted = steady("40", ", 'restricted': true");
        const Scenario late = typicalScenario(restricted + ", 'earliest_order_month': 12");
        const EvaluationPtr evaluation = evaluate(late);
        VERIFY_NEAR(option(evaluation, "on-premises").unservedGpuHours, 40 * 730 * 15, 1e-6);
        VERIFY_CONTAINS(verdictOf(*evaluation, {}).headline, "No plan can serve 25");
        Progress progress;
        VERIFY_CONTAINS(describeWaterfall(ScenarioChange(typicalScenario(restricted), late, progress)
                                              .waterfall("on-premises", progress)),
                        "no saving");
    }

    void smallDemandUsesSmallInstances() {
        const EvaluationPtr evaluation = typical(
            steady("1") + ", 'supplies': {'c': {'kind': 'cloud', 'price_per_node_hour': 56, "
                          "'price_change_per_year': 0}}, 'options': [{'id': 'rent', 'overflow': 'c'}]");
        VERIFY_NEAR(total(evaluation->options[0], Line::OnDemand), 7 * 730 * 60, 0.01);
    }

    void serversInOneRoomShareItsStaffAndItsLimit() {
        const auto twoKinds = [](const QByteArray& second) {
            return typical(steady("8") +
                           ", 'horizon_months': 12, 'wage_change_per_year': 0, 'supplies': {'a': {'kind': "
                           "'owned', 'lead_months': 0, 'max_kw': 10, 'site_kw': 25, 'staff_per_year': 1200, "
                           "'setup_cost': 70}, 'b': {'kind': 'owned', 'lead_months': 0, 'max_kw': 10" +
                           second +
                           "}}, 'options': [{'id': 'both', 'blocks': [{'supply': 'a', 'nodes': 2}, "
                           "{'supply': 'b', 'nodes': 1}]}]")
                ->options[0];
        };
        VERIFY_NEAR(total(twoKinds(""), Line::Staff), 1200, 1e-6);
        VERIFY_NEAR(total(twoKinds(""), Line::Setup), 70, 1e-6);
        QCOMPARE(twoKinds("").objections.at(0).id, Obstacle::SiteFull);
        const OptionResult apart = twoKinds(", 'staff_per_year': 600");
        VERIFY_NEAR(total(apart, Line::Staff), 1800, 1e-6);
        QVERIFY(apart.isEligible());
    }

    void eachQuoteHasASupplyASliderAndAPlaceInHybrid() {
        Scenario scenario = typicalScenario(steady("64") + ", 'market': false");
        QStringList ids;
        for (const char* vendor : {"Acme", "Bolt"}) {
            ids << putQuoteInScenario(scenario, quoteOf({.kind = OfferKind::Dedicated,
                                                         .provider = vendor,
                                                         .gpu = "H100 SXM",
                                                         .price = Money(12'000)},
                                                        scenario.catalog));
        }
        QStringList labels;
        for (const Lever& lever : leversOf(scenario, Demand(scenario))) {
            labels << lever.label;
        }
        QCOMPARE(labels.filter(QRegularExpression("^Price of (Acme|Bolt)")),
                 (QStringList{"Price of Acme", "Price of Bolt H100 SXM"}));
        QVERIFY(scenario.options[scenario.optionIndex("hybrid")]
                    .planFrom.value_or(QStringList())
                    .contains(ids[1]));
    }

    void aDecisionKeepsItsOrdersWhateverThePlannerWouldSay() {
        const Scenario scenario = typicalScenario(steady("64"));
        SavedResults saved = resultsToSave(*evaluate(scenario));
        saved.options.back().orders = {savedOrderOf(scenario, {"dedicated", 3, 12})};
        QCOMPARE(blocksOf(scenario, evaluateAsSaved(scenario, saved)->plans.back()),
                 (std::vector<Block>{{"dedicated", 3, 12}}));
    }
};

WATERLINE_TEST(FaultsTest)

} // namespace waterline

#include "faults_test.moc"
