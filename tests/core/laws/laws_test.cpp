#include "core/analysis/allocation.h"
#include "core/analysis/cautions.h"
#include "core/base/rounding.h"
#include "core/demand/demand_summary.h"
#include "core/history/saved_results.h"
#include "core/inputs/defaults.h"
#include "core/inputs/own_plans.h"
#include "core/io/export/ledger_csv.h"
#include "core/io/scenario/result_json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"
#include "tests/support/testing.h"
#include "tests/support/typical_file.h"

#include <QJsonArray>

namespace waterline {
using namespace testing;

/// The laws in docs/validation.md. They hold exactly for given blocks, and to 0.5 % where the planner
/// chooses.
class LawsTest : public QObject {
    Q_OBJECT

    static double demandOf(const Scenario& scenario) { return demandOverHorizon(Demand(scenario)).gpuHours; }

    static Lever leverNamed(const Evaluation& evaluation, const QString& key) {
        const std::vector<Lever> levers = leversOf(evaluation.scenario, evaluation.demand);
        return *std::ranges::find(levers, key, &Lever::key);
    }

    void verifySameCosts(const Scenario& changed, double factor = 1) const {
        const EvaluationPtr other = evaluate(changed);
        for (const OptionResult& option : m_evaluation->options) {
            const int index = changed.optionIndex(option.id);
            const double cost = option.presentCost.amount * factor;
            QCOMPARE(other->options[index].isEligible(), option.isEligible());
            const bool isPlanned = changed.options[index].planFrom.has_value();
            for (const Line line : allLines()) {
                const double amount = option.ledger.sum(line, option.ledger.horizon()).amount * factor;
                const double now = other->options[index].ledger.sum(line, option.ledger.horizon()).amount;
                QVERIFY2(isPlanned || std::abs(now - amount) < 0.01,
                         describeGap(qPrintable(option.id + ' ' + lineKey(line)), now, amount));
            }
            if (!isPlanned || option.isComplete()) {
                VERIFY_NEAR(other->options[index].presentCost.amount, cost,
                            1e-6 + std::abs(cost) * (isPlanned ? 0.005 : 1e-9));
            }
        }
    }

    [[nodiscard]] const Scenario& scenario() const { return m_evaluation->scenario; }

    QJsonObject m_file;
    EvaluationPtr m_evaluation;
    std::map<int, EvaluationPtr> m_evaluations;

private slots:

    void initTestCase_data() {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("WATERLINE_SEEDS"), 16);
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void init() {
        QFETCH_GLOBAL(int, seed);
        m_file = typicalFile(seed);
        EvaluationPtr& known = m_evaluations[seed];
        m_evaluation = known = known ? known : evaluate(scenarioOf(m_file));
    }

    void everyOptionAndOfferServesTheSameDemand() {
        QFETCH_GLOBAL(int, seed);
        const double demand = demandOf(scenario());
        for (const OptionResult& option : m_evaluation->options) {
            VERIFY_NEAR(option.gpuHours + option.unservedGpuHours, demand, demand * 1e-9);
        }
        const std::vector<Quote> quotes = quotesOf(scenario().catalog);
        for (size_t index = seed % 20; index < quotes.size(); index += 20) {
            if (const Quote& quote = quotes[index]; whyNotAdoptable(scenario(), quote).isEmpty()) {
                Scenario tried = scenario();
                putQuoteInScenario(tried, quote);
                QCOMPARE(demandOf(tried), demand);
                Scenario adopted = scenario();
                adoptQuote(adopted, adopted.supplyIndex(adopted.supplyIds(quote.supply().kind()).last()),
                           quote);
                QCOMPARE(demandOf(repriced(adopted)), demand);
            }
        }
    }

    void aPriceMeansTheSameInSliderFormAndFile() {
        Scenario slid = scenario();
        leverNamed(*m_evaluation, "cloud_price").apply(slid, 5.7);
        Scenario typed = slid;
        refreshAssumed(typed);
        const Scenario written = scenarioOf(withSupplyKey(m_file, "cloud", "price_per_node_hour", 5.7 * 8));
        const std::vector<PlanCost> expected = presentCosts(Model(written), m_evaluation->plans);
        for (const Scenario& other : {slid, typed}) {
            QCOMPARE(demandOf(other), demandOf(scenario()));
            const std::vector<PlanCost> costs = presentCosts(Model(other), m_evaluation->plans);
            for (size_t option = 0; option < costs.size(); ++option) {
                VERIFY_NEAR(costs[option].presentCost.amount, expected[option].presentCost.amount, 0.01);
            }
        }
    }

    void theOrderOfListsChangesNothing() {
        Scenario reversed = scenario();
        reversed.baseline = reversed.options.front().id;
        std::ranges::reverse(reversed.workloads);
        std::ranges::reverse(reversed.supplies);
        std::ranges::reverse(reversed.options);
        for (Option& option : reversed.options) {
            std::ranges::reverse(option.blocks);
            if (option.planFrom) {
                std::ranges::reverse(*option.planFrom);
            }
        }
        verifySameCosts(reversed);
    }

    void splittingAWorkloadChangesNothing() {
        Scenario split = scenario();
        const auto part = std::ranges::find_if_not(split.workloads, &Workload::is<ModelWork>);
        if (part == split.workloads.end()) {
            QSKIP("A run or a service is one thing.");
        }
        Workload rest = *part;
        rest.name += " too";
        rest.demandFactor *= 0.75;
        part->demandFactor *= 0.25;
        split.workloads.push_back(rest);
        verifySameCosts(split);
    }

    void theCurrencyChangesNothing() {
        Scenario francs = scenario();
        changeCurrency(francs, "CHF", 0.8, "2026-12-01");
        verifySameCosts(francs, 0.8);
    }

    void moreChoiceNeverCostsMore() {
        const OptionResult& mix = m_evaluation->options.back();
        for (const QStringList& fewer : {QStringList{"year", "years"}, {"owned"}, {"dedicated", "year"}}) {
            Scenario narrow = scenario();
            narrow.options = {narrow.options.back()};
            narrow.options[0].planFrom = fewer;
            if (const OptionResult other = evaluate(narrow)->options[0]; other.isEligible()) {
                QVERIFY(mix.isEligible());
                QVERIFY2(mix.presentCost <=
                             other.presentCost + magnitude(other.presentCost) * 0.005 + Money(1e-6),
                         describeGap("mix", mix.presentCost.amount, other.presentCost.amount));
            }
        }
    }

    void aHigherPriceNeverCostsLess() {
        int rises = 0;
        for (int supply = 0; supply < std::ssize(scenario().supplies); ++supply) {
            Scenario dearer = scenario();
            const InputRef price = priceInputOf(dearer, supply);
            changeInput(dearer, price, inputNumber(dearer, price) * 1.2);
            const std::vector<PlanCost> costs = presentCosts(Model(dearer), m_evaluation->plans);
            for (size_t option = 0; option < costs.size(); ++option) {
                QVERIFY(!isCheaper(costs[option].presentCost, m_evaluation->options[option].presentCost));
                rises +=
                    isCheaper(m_evaluation->options[option].presentCost, costs[option].presentCost) ? 1 : 0;
            }
        }
        QVERIFY(rises > 0);
    }

    void aPlanFedBackCostsTheSame() {
        Scenario fixed = scenario();
        for (const Plan& plan : m_evaluation->plans) {
            fixed.options[plan.option] = fixedOption(fixed, plan);
        }
        verifySameCosts(parseScenario(scenarioJson(fixed), "again"));
    }

    void aFigureIsTheSameOnTheChartInTheTablesAndInTheLedger() {
        const BreakEvenSweep& sweep = m_evaluation->sweep();
        const size_t here = std::ranges::find(sweep.utilizations, m_evaluation->demand.utilization()) -
                            sweep.utilizations.begin();
        const QJsonValue json = resultJson(*m_evaluation);
        const Table table = optionsTable(m_evaluation);
        QMap<QString, double> ledger;
        for (const QByteArray& row : ledgerCsv(*m_evaluation).trimmed().split('\n').mid(1)) {
            ledger[row.split(',')[0]] += row.split(',')[8].toDouble();
        }
        for (int index = 0; const OptionResult& option : m_evaluation->options) {
            const double cost = option.presentCost.amount;
            VERIFY_NEAR(sweep.costs[index].at(here).presentCost.amount, cost, 0.01);
            VERIFY_NEAR(json["options"][index]["present_cost"].toDouble(), cost, 0.01);
            VERIFY_NEAR(table.rows[index].cells[1].value.value_or(0), cost, 0.01);
            VERIFY_NEAR(ledger[option.id], cost, 0.01);
            const std::vector<Money> shares = costByWorkload(*m_evaluation, index++);
            VERIFY_NEAR(std::reduce(shares.begin(), shares.end()).amount, option.totalCost.amount, 0.01);
        }
    }

    // A node more, or work that moves to another place, makes a step. So the lead need only change its sign.
    void atAWalkAwayValueTheLeadIsZero() {
        for (const WalkAway& walkAway : walkAwayValues(*m_evaluation)) {
            for (const std::optional<Flip>& flip : {walkAway.below, walkAway.above}) {
                if (!flip || flip->fallsShort || walkAway.input.type == InputType::Whole) {
                    continue;
                }
                const auto at = [&](double value) {
                    Scenario world = scenario();
                    walkAway.input.apply(world, value);
                    return evaluateWhatIf(m_evaluation, world, nullptr, Detail::Quick);
                };
                const auto leadIn = [&](const Evaluation& there) {
                    return (there.options[standInFor(*m_evaluation, *flip->winner)].presentCost -
                            there.options[standInFor(*m_evaluation, walkAway.option)].presentCost)
                        .amount;
                };
                const EvaluationPtr on = at(flip->value);
                const EvaluationPtr past =
                    at(flip->value + std::copysign(1e-5 * (walkAway.searched.high - walkAway.searched.low),
                                                   flip->value - walkAway.input.value));
                const double tolerance = 1e-4 * std::abs(on->options[walkAway.option].presentCost.amount) + 1;
                QVERIFY2(leadIn(*on) >= -tolerance || !on->options[*flip->winner].isEligible(),
                         describeGap(qPrintable(walkAway.input.key), leadIn(*on), 0));
                QVERIFY2(leadIn(*past) <= tolerance,
                         describeGap(qPrintable(walkAway.input.key), leadIn(*past), 0));
            }
        }
    }

    void aSliderMovesNothingElseThatWasEntered() {
        for (const Lever& lever : leversOf(scenario(), m_evaluation->demand)) {
            Scenario moved = scenario();
            lever.apply(moved, lever.type == InputType::Whole ? lever.value + 1 : lever.value * 0.8 + 0.003);
            QVERIFY(inputValue(moved, lever.input) != inputValue(scenario(), lever.input));
            for (const InputRef input : allInputs(moved)) {
                const bool mayMove =
                    input == lever.input ||
                    (lever.key == "cloud_price" && inputOrigin(moved, input).kind == Origin::Kind::Assumed &&
                     input.spec->key.contains("price_per_node_hour"));
                QVERIFY2(mayMove || inputValue(moved, input) == inputValue(scenario(), input),
                         qPrintable(lever.key + " moves " + inputPath(moved, input)));
            }
        }
    }

    void aNameIsMatchedAndSaidSoOrRefused() {
        for (const char* key : {"gpu", "offer", "country", "fabric"}) {
            VERIFY_CONTAINS(errorOf([&] { (void)scenarioOf(withSupplyKey(m_file, "owned", key, "Zork")); }),
                            key);
        }
        const EvaluationPtr brief = evaluate(scenarioOf(withSupplyKey(m_file, "owned", "gpu", "b200")));
        const EvaluationPtr full = evaluate(scenarioOf(withSupplyKey(m_file, "owned", "gpu", "B200 SXM")));
        QCOMPARE(brief->options.back().presentCost, full->options.back().presentCost);
        VERIFY_CONTAINS(verdictOf(*brief, {}).cautions.join(' '), "“b200” was taken for the B200 SXM");
    }

    void aWarningReachesTheVerdictAndOutlivesSaving() {
        Scenario warned = scenario();
        warned.workloads.back().warnings << "Rows were skipped.";
        const EvaluationPtr again = evaluatePlans(Model(parseScenario(scenarioJson(warned), "again")),
                                                  m_evaluation->plans, Detail::Quick);
        const QStringList cautions = verdictOf(*again, QDate::currentDate()).cautions;
        QCOMPARE(cautions.filter("Rows were skipped.").size(), 1);
        QCOMPARE(resultJson(*again)["cautions"].toArray().size(), cautions.size());
    }

    void downtimeCostsNoMoreThanTheHoursThatItLasts() {
        const auto givenAt = [this](double availability) {
            QJsonObject file = m_file;
            for (const char* supply : {"dedicated", "owned", "old"}) {
                file = withSupplyKey(file, supply, "availability", availability);
            }
            return pricePlan(Model(scenarioOf(file)), m_evaluation->plans[1]);
        };
        const auto nodeHours = [](const PricedPlan& priced) {
            double sum = 0;
            for (const MonthUse& month : priced.use) {
                sum += month.supplies[0].onDemandNodeHours + month.supplies[0].spotNodeHours;
            }
            return sum;
        };
        const Model& model = m_evaluation->model;
        const PricedPlan whole = givenAt(1);
        double lostGpuHours = 0;
        for (const LiveBlock& block : whole.liveBlocks) {
            lostGpuHours += 0.01 * block.nodes * 8 * speedsOf(model, block.supply).high *
                            block.live().size() * hoursPerMonth;
        }
        QVERIFY(nodeHours(givenAt(0.99)) - nodeHours(whole) <=
                lostGpuHours / 8 / speedsOf(model, 0).low + 1e-6);
    }

    void aFewMoreHoursMakeNoCliff() {
        Scenario more = scenario();
        more.workloads.push_back(blankWorkload(WorkloadKind::Steady, "a little more"));
        more.workloads.back().work = SteadyUse{1};
        more.workloads.back().utilization = Share(0.01);
        const std::vector<PlanCost> costs = presentCosts(Model(more), m_evaluation->plans);
        // At most a whole node, with its support, for each of the eight hours that it touches in a month.
        const double most =
            8 * more.horizonMonths * more.supply("cloud").as<OnDemand>().pricePerNodeHour.amount * 1.5;
        for (size_t option = 0; option < costs.size(); ++option) {
            VERIFY_NEAR(costs[option].presentCost.amount, m_evaluation->options[option].presentCost.amount,
                        most);
        }
    }
};

WATERLINE_TEST(LawsTest)

} // namespace waterline

#include "laws_test.moc"
