#include "core/risk/decision_map.h"
#include "core/risk/held_plans.h"
#include "core/risk/tornado.h"
#include "core/risk/walk_away.h"
#include "core/wording/walk_away_text.h"
#include "tests/core/risk/risk_cases.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

class WalkAwayTest : public QObject {
    Q_OBJECT

    static WalkAway valueOf(const std::vector<WalkAway>& values, const QString& key) {
        const auto found = std::ranges::find(values, key, [](const WalkAway& one) { return one.input.key; });
        return found != values.end() ? *found : throw Error("No walk-away value for " + key);
    }

    /// "Server price|$300k a server|over $350k a server|rent", then the note.
    static QString flipText(const Evaluation& evaluation, const WalkAway& value) {
        const Table table = walkAwayTable(evaluation, {value});
        QStringList cells;
        for (const TableRow& row : table.rows) {
            std::ranges::transform(row.cells, std::back_inserter(cells), &Cell::text);
        }
        return (cells << table.note).join('|');
    }

private slots:

    void findsWhereTheCostsCross() {
        const std::vector<WalkAway> values = walkAwayValues(*evaluate(rentOrBuy()));
        const WalkAway server = valueOf(values, "server_price");
        VERIFY_NEAR(server.above.value().value, rentCost, 1);
        QCOMPARE(server.above->winner, 0);
        QVERIFY(!server.below);
        VERIFY_CONTAINS(flipText(*evaluate(rentOrBuy()), server), "over $350k a server|rent");
        QVERIFY(server.crossedBy(351'000) && !server.crossedBy(350'000));

        VERIFY_NEAR(valueOf(values, "cloud_price").below.value().value, serverPrice / rentedNodeHours / 8,
                    1e-4);
        VERIFY_NEAR(valueOf(values, "utilization").below.value().value, 0.5 * serverPrice / rentCost, 1e-5);
        VERIFY_NEAR(valueOf(values, "demand").below.value().value, serverPrice / rentCost, 1e-5);
        // A delay of d months costs 14,600 d and is credited 300,000 (d/24)²: $50,067 for four, $59,979 for
        // five.
        VERIFY_CONTAINS(flipText(*evaluate(rentOrBuy()), valueOf(values, "delivery")), "over 4 months|rent");

        const WalkAway resale = valueOf(values, "resale");
        QVERIFY(!resale.flips());
        VERIFY_CONTAINS(flipText(*evaluate(rentOrBuy()), resale), "These flip nothing");
        QVERIFY(values.front().flips() && !values.back().flips());
    }

    void givesAPriceAtWhichToTakeAnotherOffer() {
        Scenario scenario = rentOrBuy();
        addOption(scenario, "private", {{"hall", 1, 0}}, "sky");
        const EvaluationPtr evaluation = evaluate(scenario);
        // $300,000 over 24 months of 8 GPUs.
        VERIFY_CONTAINS(flipText(*evaluation, valueOf(walkAwayValues(*evaluation), "dedicated_price")),
                        "under $2.14 a GPU-hour|private");
        // For "rent", only "private" at $384,000 is dearer today.
        VERIFY_NEAR(valueOf(walkAwayValues(*evaluation, 0), "cloud_price").above.value().value,
                    384'000 / rentedNodeHours / 8, 1e-4);
    }

    void saysWhereThePlanFallsShort() {
        Scenario scenario = rentOrBuy();
        scenario.workloads[0].as<SteadyUse>().gpus = 7;
        scenario.options[1].overflow.clear();
        const WalkAway demand = valueOf(walkAwayValues(*evaluate(scenario)), "demand");
        VERIFY_NEAR(demand.above.value().value, 8.0 / 7, 1e-4);
        QVERIFY(demand.above->fallsShort);
    }

    void hasNoneWithoutARecommendation() {
        Scenario scenario = rentOrBuy();
        scenario.workloads[0].as<SteadyUse>().gpus = 100;
        scenario.options.erase(scenario.options.begin());
        scenario.options[0].overflow.clear();
        const EvaluationPtr evaluation = evaluate(scenario);
        QVERIFY(walkAwayValues(*evaluation).empty());
        QVERIFY(tornadoOf(*evaluation).bars.empty());
    }

    void everyInputAtItsOwnValueChangesNothing() {
        Scenario scenario = rentOrBuy();
        scenario.workloads.push_back(scenario.workloads.front());
        scenario.workloads[1].name = "more";
        scenario.workloads[1].utilization = Share(0.9);
        const EvaluationPtr evaluation = evaluate(scenario);
        const HeldPlans plans(*evaluation);
        for (const Lever& input : mappableInputs(*evaluation)) {
            Scenario world = scenario;
            input.apply(world, input.value);
            VERIFY_NEAR(plans.standingsIn(world)[1].presentCost.amount,
                        evaluation->options[1].presentCost.amount, 1e-3);
        }
    }

    void tornadoPutsEachInputAtItsEnds() {
        const Tornado tornado = tornadoOf(
            *evaluate(withOnlyRanges(rentOrBuy(), {{"supplies.sky.price_per_node_hour", {38, 41}},
                                                   {"supplies.rack.price_per_node", {250'000, 400'000}},
                                                   {"supplies.hall.price_per_node_month", {1, 90'000}}})));
        VERIFY_NEAR(tornado.lead.amount, 50'400, 1e-6);
        QCOMPARE(tornado.bars.size(), 2U);
        QCOMPARE(tornado.bars[0].path, "supplies.rack.price_per_node");
        VERIFY_NEAR(tornado.bars[0].low.lead.amount, 100'400, 1e-6);
        VERIFY_NEAR(tornado.bars[0].high.lead.amount, -49'600, 1e-6);
        VERIFY_NEAR(tornado.bars[1].low.lead.amount, 50'400 - 2 * rentedNodeHours, 1e-6);
    }

    // Buying wins above the hyperbola utilization × price × 8 × 17,520 = 300,000.
    void mapMatchesTheClosedFormInEveryCell() {
        const EvaluationPtr evaluation = evaluate(rentOrBuy());
        const DecisionMap map = mapDecisions(*evaluation, mapAxes(mappableInputs(*evaluation)), 38, 23);
        QCOMPARE(map.across.key, "utilization");
        QCOMPARE(map.up.key, "cloud_price");
        for (int row = 0; row < map.rows; ++row) {
            for (int column = 0; column < map.columns; ++column) {
                const bool buys = map.valueOfColumn(column) * map.valueOfRow(row) * 8 * 17'520 > serverPrice;
                QCOMPARE(map.winners[row * map.columns + column], buys ? 1 : 0);
            }
        }
    }

    void mapAxesAlwaysDiffer() {
        const std::vector<Lever> inputs = mappableInputs(*evaluate(rentOrBuy()));
        const auto [across, up] = mapAxes(inputs, "cloud_price", "cloud_price");
        QCOMPARE(across.key, "cloud_price");
        QCOMPARE(up.key, "utilization");
        QCOMPARE(mapAxes(inputs, "gone", "supplies.rack.pue").second.key, "supplies.rack.pue");
    }
};

WATERLINE_TEST(WalkAwayTest)
#include "walk_away_test.moc"
