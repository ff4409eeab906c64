#include "core/analysis/offer_ranking.h"
#include "core/base/rounding.h"
#include "core/inputs/defaults.h"
#include "core/io/scenario/scenario_file.h"
#include "core/market/shortlist.h"
#include "core/planning/limits.h"
#include "core/wording/verdict.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace waterline {

using namespace testing;

class MarketTest : public QObject {
    Q_OBJECT

    static Scenario bill(const QByteArray& more = {}) {
        return typicalScenario("'workloads': [{'kind': 'spend', 'monthly_spend': 190000}]" + more);
    }

    static const OptionResult& option(const EvaluationPtr& evaluation, const QString& id) {
        return evaluation->options.at(evaluation->scenario.optionIndex(id));
    }

    static double total(const OptionResult& result, Line line) {
        return result.ledger.sum(line, result.ledger.horizon()).amount;
    }

    /// Two years, and three supplies with small print, so that every plan can be tried.
    static Scenario smallDeal(quint32 seed) {
        QRandomGenerator random(seed);
        const auto number = [&random](int low, int high) {
            return QByteArray::number(random.bounded(low, high));
        };
        const auto maybe = [&random](const QByteArray& members) {
            return random.bounded(2) == 0 ? ", " + members : QByteArray();
        };
        QByteArray text = "'horizon_months': 24, 'discount_rate': 0.1, 'tax_rate': 0.2";
        text += maybe("'grant': 300000");
        text += maybe("'capital_budget_by_year': [[1, 500000], [2, 0]]");
        text += maybe("'operating_budget_by_year': [[2, 550000]]");
        text += ", 'workloads': [{'kind': 'hours', 'peak_gpus': 24, 'gpu_hours_per_month': " +
                number(7000, 16000) + "}]";
        text += ", 'supplies': {'c': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 40";
        text += maybe("'credits_months': 12, 'credits': " + number(100000, 900000));
        text += maybe("'spend_commitment_per_year': 400000, 'spend_commitment_years': 2");
        text += maybe("'support_tiers': [[0, 0.1], [20000, 0.04]]");
        text += "}, 'y': {'kind': 'committed', 'cloud': 'c', 'term_months': 12, 'price_per_node_hour': " +
                number(20, 34);
        text += "}, 'd': {'kind': 'dedicated', 'gpus_per_node': 8, 'term_months': 24, 'free_months': 1, "
                "'setup_cost': 30000, 'price_per_node_month': " +
                number(12000, 22000);
        text += "}, 'o': {'kind': 'owned', 'gpus_per_node': 8, 'life_months': 48, 'max_kw': 10, "
                "'space_per_kw_month': 200, 'staff_per_year': 40000, 'price_per_node': " +
                number(200000, 350000);
        text += maybe("'space_minimum_kw': 25, 'space_term_months': 24");
        return bareScenario(text +
                            "}}, 'options': [{'id': 'mix', 'overflow': 'c', 'plan_from': ['y', 'd', 'o']}]");
    }

private slots:

    void theLadderFallsFromTodayToTheBestMixWithAProof() {
        const EvaluationPtr evaluation = evaluate(bill());
        const auto cost = [&](const char* id) { return option(evaluation, id).presentCost; };
        QVERIFY(cost("best-cloud") < cost("on-demand"));
        for (const char* id : {"best-cloud", "move", "dedicated", "on-premises", "same-gpu"}) {
            QVERIFY2(!isCheaper(cost(id), cost("hybrid")), id);
        }
        QVERIFY(evaluation->provedGap().value_or(Share(1)) < Share(0.01));
        for (const Supply& supply : evaluation->scenario.supplies) {
            const Offer* offer = supply.is<Hardware>()
                                     ? evaluation->scenario.catalog->findOffer(supply.as<Hardware>().offer)
                                     : nullptr;
            QVERIFY2(!offer || (offer->isForSale && sellerOf(*offer) != Seller::Marketplace),
                     qPrintable(supply.id));
        }
        const QString advice = verdictOf(*evaluation, QDate(2027, 1, 4)).advice.join(' ');
        VERIFY_CONTAINS(advice, "worth it up to");
        VERIFY_CONTAINS(advice, "proved to be within 0.");
        QCOMPARE(parseScenario(scenarioJson(evaluation->scenario), "saved"), evaluation->scenario);
    }

    void noEligibleOfferIsCheaperThanTheRecommendation_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::newRow("small") << QByteArray(
            "'workloads': [{'kind': 'spend', 'monthly_spend': 9000}], 'horizon_months': 24");
        QTest::newRow("project") << QByteArray(
            "'workloads': [{'kind': 'steady', 'gpus': 64, 'utilization': 0.9, 'end_month': 6}], "
            "'horizon_months': 12, 'gpu_change': 'any'");
        QTest::newRow("choosy") << QByteArray(
            "'workloads': [{'kind': 'spend', 'monthly_spend': 300000, 'growth_per_year': 0.3}], "
            "'horizon_months': 36, 'excluded_providers': 'gcore, Civo'");
        QTest::newRow("too small to pay for a new account")
            << QByteArray("'workloads': [{'kind': 'inference', 'model': 'Llama 3 8B', 'requests_per_second': "
                          "5}], 'horizon_months': 36");
        QTest::newRow("runs that fill a month on one GPU")
            << QByteArray("'workloads': [{'kind': 'training', 'model': 'Llama 3 70B', 'tokens': 3e11, "
                          "'runs_per_year': 2, 'start_month': 2}], 'horizon_months': 24");
        QTest::newRow("more unbeaten offers than places") << QByteArray(
            "'workloads': [{'kind': 'inference', 'model': 'Llama 3 70B', 'requests_per_second': 13, "
            "'growth_per_year': 1}, {'kind': 'training', 'model': 'Llama 3 70B', 'tokens': 3e11, 'nodes': "
            "32, 'runs_per_year': 0, 'start_month': 2}], 'horizon_months': 24");
    }

    void noEligibleOfferIsCheaperThanTheRecommendation() {
        QFETCH(QByteArray, members);
        const EvaluationPtr evaluation = evaluate(typicalScenario(members), nullptr, Thoroughness::Quick);
        const Money best = evaluation->options.at(evaluation->recommended.value_or(0)).presentCost;
        Progress progress;
        int eligible = 0;
        for (const RankedOffer& offer :
             rankOffers(evaluation->scenario, quotesOf(evaluation->scenario.catalog),
                        PeakRule::OverflowToCloud, progress)) {
            eligible += offer.isEligible ? 1 : 0;
            QVERIFY2(!offer.isEligible || best <= offer.presentCost * 1.005, qPrintable(offer.title));
        }
        QVERIFY(eligible > 30);
    }

    void aStepThatJoinsTheLadderPlansFromTheUsersOwnSupplies() {
        const Scenario scenario =
            bill(", 'market': true, 'supplies': {'c': {'kind': 'cloud'}, 'y': {'kind': 'committed', 'cloud': "
                 "'c'}}, 'options': [{'id': 'on-demand', 'overflow': 'c'}]");
        QVERIFY(scenario.options.at(scenario.optionIndex("hybrid"))
                    .planFrom.value_or(QStringList())
                    .contains("y"));
    }

    void aRunOfFixedSizeDoesNotMoveToAGpuThatMissesItsDeadline() {
        // 70B on 300B tokens is 1.3e23 FLOP: at their peak rates, 12 days on 128 H100s and 37 on A100s.
        const auto speedWithin = [](const QByteArray& days) {
            const Model model(
                typicalScenario("'market': true, 'workloads': [{'kind': 'training', 'model': 'Llama 3 70B', "
                                "'tokens': 3e11, 'nodes': 16, 'deadline_days': " +
                                days +
                                "}], 'supplies': {'c': {'kind': 'cloud'}, 'old': {'kind': 'dedicated', "
                                "'gpu': 'A100 80GB SXM'}}"));
            return model.speed(0, model.scenario().supplyIndex("old"));
        };
        QCOMPARE(speedWithin("30"), 0.0);
        QVERIFY(speedWithin("90") > 0.3);
    }

    void whatTheUserWouldNotBuyIsNotPlanned() {
        const EvaluationPtr evaluation = evaluate(bill(", 'gpu_change': 'no', 'buy_from_dedicated': false"));
        for (const Plan& plan : evaluation->plans) {
            for (const Order& order : plan.orders) {
                const Supply& supply = evaluation->scenario.supplies[order.supply];
                QVERIFY2(!supply.is<Rental>() &&
                             evaluation->scenario.hardwareOf(supply).as<Hardware>().gpu == "H100 SXM",
                         qPrintable(supply.id));
            }
        }
    }

    void theFirstAnswerIsNearTheProvedOne() {
        Scenario scenario = bill();
        const QString held = "held";
        Supply servers = scenario.supply("owned");
        servers.id = held;
        scenario.supplies.push_back(servers);
        scenario.existing.push_back({held, 2, 30});
        setInput(scenario, findInput(scenario, "supplies.cloud.credits").value(), 500'000.0);
        refreshAssumed(scenario);
        refreshMarket(scenario);
        const EvaluationPtr first = evaluate(scenario, nullptr, Thoroughness::Quick);
        const EvaluationPtr proved = evaluate(scenario);
        for (size_t index = 0; index < first->options.size(); ++index) {
            const double ratio = first->options[index].presentCost / proved->options[index].presentCost;
            QVERIFY2(ratio < 1.07, qPrintable(first->options[index].id + ": " + QString::number(ratio)));
        }
    }

    void whenNoOfferFitsTheRuleIsNamed() {
        const QString cautions =
            verdictOf(*evaluate(bill(", 'data_country': 'CH'")), QDate(2027, 1, 4)).cautions.join(' ');
        VERIFY_CONTAINS(cautions, "No offer in the catalogue meets your rules");
    }

    void aWorkloadKeepsToItsOwnRules() {
        const Model model(typicalScenario(
            "'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1, 'data_country': 'EU'}, {'kind': "
            "'steady', 'gpus': 8, 'utilization': 1, 'gpu_maker': 'amd'}], 'supplies': {'us': {'kind': "
            "'cloud', 'gpu': 'MI300X'}, 'eu': {'kind': 'cloud', 'offer': 'AWS/p5.48xlarge/eu-central-1'}}"));
        const int europe = model.scenario().supplyIndex("eu");
        QVERIFY(model.speed(0, europe) > 0 && model.speed(0, 1 - europe) == 0);
        QVERIFY(model.speed(1, europe) == 0 && model.speed(1, 1 - europe) > 0);
    }

    void aContractIsRenewedWhenItEnds() {
        const EvaluationPtr evaluation = evaluate(bareScenario(
            "'horizon_months': 31, 'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}], "
            "'supplies': {'c': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 40}, 'y': "
            "{'kind': 'committed', 'cloud': 'c', 'term_months': 6, 'price_per_node_hour': 20}}, 'existing': "
            "[{'supply': 'y', 'nodes': 1, 'months_left': 7}], 'options': [{'id': 'it', 'overflow': 'c', "
            "'plan_from': ['y']}]"));
        VERIFY_NEAR(evaluation->options[0].totalCost.amount, 31 * 730 * 20, 1e-6);
    }

    void anUnneededTailIsACost() {
        const auto tailWith = [](const QByteArray& work, const QByteArray& cloud) {
            return total(
                evaluate(bareScenario("'horizon_months': 12, 'mark_down_contracts': true, 'workloads': "
                                      "[{'kind': 'steady', 'gpus': 8, 'utilization': 1" +
                                      work + "}], 'supplies': {'c': {'kind': 'cloud', 'gpus_per_node': 8" +
                                      cloud +
                                      "}, 'y': {'kind': 'committed', 'cloud': 'c', 'term_months': 36, "
                                      "'price_per_node_hour': 10}}, 'options': [{'id': 'it', 'overflow': "
                                      "'c', 'blocks': [{'supply': 'y', 'nodes': 1}]}]"))
                    ->options[0],
                Line::ContractTail);
        };
        VERIFY_NEAR(tailWith("", ""), 0, 1e-6);
        VERIFY_NEAR(tailWith(", 'end_month': 30", ""), 6 * 7300, 1e-6);
        VERIFY_NEAR(tailWith("", ", 'price_change_per_year': -0.25"), 24 * 7300 * 0.25, 1e-6);
    }

    void serversThatCostTooMuchToRunAreRetired() {
        const EvaluationPtr evaluation = evaluate(bareScenario(
            "'horizon_months': 24, 'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}], "
            "'supplies': {'old': {'kind': 'owned', 'gpus_per_node': 8, 'life_months': 60, "
            "'other_per_node_month': 9000}, 'new': {'kind': 'owned', 'gpus_per_node': 8, 'life_months': 24, "
            "'price_per_node': 100000}}, 'existing': [{'supply': 'old', 'nodes': 1, 'months_left': 24}], "
            "'options': [{'id': 'it', 'plan_from': ['new'], 'may_retire': true}]"));
        QCOMPARE(evaluation->plans[0].saleMonth, 0);
        VERIFY_NEAR(evaluation->options[0].totalCost.amount, 100000, 1e-6);
    }

    void payingTwiceIsAtTheContractThatIsLeft() {
        const EvaluationPtr evaluation = evaluate(bareScenario(
            "'horizon_months': 12, 'workloads': [{'kind': 'steady', 'gpus': 16, 'utilization': 1}], "
            "'supplies': {'c': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 55}, 'a': "
            "{'kind': 'dedicated', 'gpus_per_node': 8, 'term_months': 24, 'price_per_node_month': 13000}, "
            "'b': {'kind': 'dedicated', 'gpus_per_node': 8, 'term_months': 24, 'parallel_months': 1}}, "
            "'existing': [{'supply': 'a', 'nodes': 2, 'months_left': 6}], 'options': [{'id': 'it', "
            "'overflow': 'c', 'blocks': [{'supply': 'b', 'nodes': 2, 'order_month': 6}]}]"));
        VERIFY_NEAR(total(evaluation->options[0], Line::ParallelRunning), 26000, 1e-6);
    }

    void planAndBoundHoldAgainstExhaustiveSearch() {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            const Model model(smallDeal(seed));
            std::optional<Money> least;
            for (int code = 0; code < 4096; ++code) {
                Plan plan;
                int rest = code;
                for (const auto& [id, month, most] : {std::tuple("y", 0, 4),
                                                      {"y", 12, 4},
                                                      {"d", 0, 4},
                                                      {"o", 0, 4},
                                                      {"d", 12, 4},
                                                      {"o", 12, 4}}) {
                    plan.orders.push_back(
                        {model.scenario().supplyIndex(id), std::exchange(rest, rest / most) % most, month});
                }
                const PricedPlan priced = pricePlan(model, plan);
                least = breachesOfBudgets(model.scenario(), priced.ledger).empty()
                            ? std::min(least.value_or(priced.presentCost), priced.presentCost)
                            : least;
            }
            const Plan plan = planOptions(model).front();
            const double optimum = least.value_or(Money(-1)).amount;
            VERIFY_NEAR(pricePlan(model, plan).presentCost.amount, optimum, 0.01 * std::abs(optimum));
            QVERIFY2(plan.lowerBound.value_or(Money(1e99)).amount <= optimum + 0.01,
                     qPrintable(QString::number(seed)));
        }
    }
};

WATERLINE_TEST(MarketTest)

} // namespace waterline

#include "market_test.moc"
