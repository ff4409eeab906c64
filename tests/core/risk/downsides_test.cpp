#include "core/risk/exit_costs.h"
#include "core/risk/risk_study.h"
#include "core/wording/risk_tables.h"
#include "tests/core/risk/risk_cases.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

class DownsidesTest : public QObject {
    Q_OBJECT

    static double costUnder(const QString& key, const Scenario& scenario, int option) {
        const std::vector<Downside> downsides = downsidesOf(*evaluate(scenario));
        const auto place =
            std::ranges::find(downsides, key, [](const Downside& downside) { return downside.ready.key; }) -
            downsides.begin();
        return downsides.at(place).standings[option].presentCost.amount;
    }

private slots:

    void demandStallsOrDoubles() {
        Scenario scenario = rentOrBuy();
        VERIFY_NEAR(costUnder("demand_doubles", scenario, 0), 2 * rentCost, 1e-3);
        VERIFY_NEAR(costUnder("demand_doubles", scenario, 1), serverPrice + rentCost, 1e-3);
        scenario.workloads[0].growth = YearlyRate(0.4);
        VERIFY_NEAR(costUnder("demand_stalls", scenario, 0), rentCost, 1e-3);
    }

    void rentsFall() {
        const double monthly = std::pow(0.8, 1.0 / 12);
        VERIFY_NEAR(costUnder("rents_fall", rentOrBuy(), 0), rentCost / 24 * (1 - 0.64) / (1 - monthly),
                    1e-3);
    }

    void risingRentsSpareWhatIsSignedToday() {
        constexpr double yearOfCommitment = 10 * 8760 * 20;

        VERIFY_NEAR(costUnder("rents_rise", yearlyCommitments(), 1), yearOfCommitment * (1 + 1.1 + 1.21),
                    1e-3);
    }

    // Six months of cloud, less the resale of a quarter of the life, squared.
    void deliverySlips() {
        VERIFY_NEAR(costUnder("delivery_slips", rentOrBuy(), 1), serverPrice * (1 - 0.0625) + rentCost / 4,
                    1e-3);
    }

    void costsOverrunButRentsDoNot() {
        Scenario scenario = rentOrBuy();
        addOption(scenario, "private", {{"hall", 1, 0}}, "sky");
        setNumber(scenario, "supplies.hall.setup_cost", 10'000);
        VERIFY_NEAR(costUnder("costs_overrun", scenario, 0), rentCost, 1e-3);
        VERIFY_NEAR(costUnder("costs_overrun", scenario, 1), serverPrice * 1.15, 1e-3);
        VERIFY_NEAR(costUnder("costs_overrun", scenario, 2), 384'000 + 11'500, 1e-3);
    }

    void noResaleAtTheEndOfLife() {
        Scenario scenario = rentOrBuy();
        setNumber(scenario, "supplies.rack.residual_share", 0.2);
        VERIFY_NEAR(evaluate(scenario)->options[1].presentCost.amount, serverPrice * 0.8, 1e-3);
        VERIFY_NEAR(costUnder("no_resale", scenario, 1), serverPrice, 1e-3);
    }

    void tableNamesTheCheapestAndExplainsItself() {
        const EvaluationPtr evaluation = evaluate(rentOrBuy());
        const std::vector<Downside> downsides = downsidesOf(*evaluation);
        const Table table = downsidesTable(evaluation, downsides);
        QCOMPARE(table.rows.size(), 8U);
        const TableRow& slip = table.rows[5];
        QCOMPARE(slip.cells[1].text, "rent");
        QCOMPARE(slip.cells[3].explain().terms.front().value, "$368,850");
        VERIFY_NEAR(slip.cells[4].value.value(), 368'850 - rentCost, 1e-3);
        VERIFY_CONTAINS(describeDownsides(*evaluation, downsides), "in 5 of the 7");
    }

    void gettingOutOfHardware() {
        Scenario scenario = rentOrBuy();
        scenario.horizonMonths = 48;
        setNumber(scenario, "supplies.rack.life_months", 48);
        for (const Financing financing : {Financing::Cash, Financing::Loan}) {
            scenario.supplies[scenario.supplyIndex("rack")].as<Purchase>().financing = financing;
            const std::vector<ExitCost> costs = exitCostsOf(*evaluate(scenario), 1);
            QCOMPARE(costs.size(), 3U);

            VERIFY_NEAR(costs[0].total().amount, serverPrice * (1 - 0.75 * 0.75), 1e-3);
            VERIFY_NEAR(costs[1].total().amount, serverPrice * (1 - 0.5 * 0.5), 1e-3);
        }
    }

    void gettingOutIncludesTheSiteContract() {
        Scenario scenario = rentOrBuy();
        setNumber(scenario, "supplies.rack.max_kw", 10);
        setNumber(scenario, "supplies.rack.space_per_kw_month", 200);
        setNumber(scenario, "supplies.rack.space_term_months", 18);
        VERIFY_NEAR(exitCostsOf(*evaluate(scenario), 1).front().stillOwed.amount, 6 * 10 * 200, 1e-6);
    }

    void gettingOutOfAContract() {
        Scenario scenario = rentOrBuy();
        addOption(scenario, "private", {{"hall", 1, 0}, {"hall", 5, 12}}, "sky");
        setNumber(scenario, "supplies.hall.upfront_share", 0.25);
        const std::vector<ExitCost> costs = exitCostsOf(*evaluate(scenario), 2);
        QCOMPARE(costs.size(), 1U);
        VERIFY_NEAR(costs[0].stillOwed.amount, 12 * 16'000 * 0.75, 1e-3);
        VERIFY_NEAR(costs[0].prepaidLost.amount, 12 * 16'000 * 0.25, 1e-3);
    }

    void gettingOutOfTheCloud() {
        Scenario scenario = rentOrBuy();
        QCOMPARE(exitCostsOf(*evaluate(scenario), 0).front().total(), Money());
        scenario.objectStorageGb = 10'000;
        scenario.supplies[scenario.supplyIndex("sky")].as<Hardware>().egressTiers = {{0, 0.1}, {4000, 0.05}};
        VERIFY_NEAR(exitCostsOf(*evaluate(scenario), 0).front().total().amount, 400 + 300, 1e-6);
    }
};

WATERLINE_TEST(DownsidesTest)
#include "downsides_test.moc"
