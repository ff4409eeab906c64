#include "core/analysis/evaluation.h"
#include "core/base/rounding.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/quote.h"
#include "core/inputs/standard.h"
#include "core/inputs/validation.h"
#include "core/wording/objection_text.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

class DefaultsTest : public QObject {
    Q_OBJECT

    static Scenario twoTeams() {
        return typicalScenario(
            "'workloads': [{'kind': 'steady', 'name': 'Inference', 'gpus': 96, 'utilization': 0.95},"
            "{'kind': 'steady', 'name': 'Development', 'gpus': 32, 'utilization': 0.3}]");
    }

private slots:

    void workloadsAloneGetTheStandardOptions() {
        const EvaluationPtr evaluation = evaluate(twoTeams());
        QStringList ids;
        for (const OptionResult& option : evaluation->options) {
            ids << option.id;
            QVERIFY2(option.isEligible(), qPrintable(option.id));
            QVERIFY(!isCheaper(option.presentCost,
                               evaluation->options[evaluation->scenario.optionIndex("hybrid")].presentCost));
        }
        QCOMPARE(ids, (QStringList{"on-demand", "best-cloud", "move", "on-premises", "dedicated", "hybrid",
                                   "same-gpu"}));
        QCOMPARE(evaluation->baseline, 1);
    }

    void everyAssumptionNamesItsSource() {
        const Scenario scenario = twoTeams();
        int assumed = 0;
        for (const InputRef input : allInputs(scenario)) {
            if (const Origin origin = inputOrigin(scenario, input); origin.kind == Origin::Kind::Assumed) {
                QVERIFY2(!origin.provenance.source.isEmpty(), qPrintable(inputPath(scenario, input)));
                ++assumed;
            }
        }
        QVERIFY(assumed > 50);
    }

    void theRatePaidBecomesTheOnDemandPrice() {
        const Scenario scenario =
            typicalScenario("'workloads': [{'kind': 'spend', 'monthly_spend': 1e5, 'rate_per_gpu_hour': 4}]");
        QCOMPARE(scenario.supply("cloud").as<OnDemand>().pricePerNodeHour.amount, 32.0);
        QVERIFY(scenario.supply("cloud-3y").as<Commitment>().pricePerNodeHour < Money(32));
    }

    void anotherCurrencyScalesEveryCost() {
        Scenario francs = twoTeams();
        changeCurrency(francs, "CHF", 0.8, "2026-12-01");
        const EvaluationPtr before = evaluate(twoTeams());
        const EvaluationPtr after = evaluatePlans(Model(francs), before->plans, Detail::Quick);
        for (size_t option = 0; option < before->options.size(); ++option) {
            VERIFY_NEAR(after->options[option].presentCost / before->options[option].presentCost, 0.8, 1e-6);
        }
    }

    void everyCatalogueOfferIsDatedAndCanBeAdoptedOrSaysWhyNot() {
        const Scenario scenario = twoTeams();
        QVERIFY(builtInCatalog()->offers.size() > 100);
        for (const Offer& offer : builtInCatalog()->offers) {
            QVERIFY2(!offer.provenance.source.isEmpty() && !offer.provenance.asOf.isEmpty(),
                     qPrintable(offer.id));
            if (const Quote quote = quoteOf(offer, scenario.catalog);
                whyNotAdoptable(scenario, quote).isEmpty()) {
                Scenario changed = scenario;
                adoptQuote(changed, changed.supplyIndex(changed.supplyIds(quote.supply().kind()).first()),
                           quote);
                QVERIFY2(findProblems(changed).empty(), qPrintable(offer.id));
            }
        }
    }

    void everyReadyMadeHybridServesAllDemand() {
        for (const Hybrid hybrid : readyMadeHybrids()) {
            Scenario scenario = twoTeams();
            scenario.options.clear();
            scenario.baseline.clear();
            addHybrid(scenario, hybrid,
                      hybrid == Hybrid::RestrictedData ? QStringList{"Development"} : QStringList());
            const EvaluationPtr evaluation = evaluate(scenario);
            QCOMPARE(evaluation->options.size(), 1);
            const OptionResult& option = evaluation->options.front();
            QVERIFY2(option.isEligible(), qPrintable(option.id + describeObjections(*evaluation, 0)));
            for (const Block& block : blocksOf(scenario, evaluation->plans.front())) {
                QVERIFY(option.id != "buy-later" || block.supply != "owned" || block.orderMonth >= 12);
            }
        }
    }

    void aMonthOnDemandCostsWhatWasSpent() {
        for (const int spend : {3'000, 190'000}) {
            const EvaluationPtr evaluation = evaluate(typicalScenario(
                "'workloads': [{'kind': 'spend', 'monthly_spend': " + QByteArray::number(spend) + "}]"));
            const Ledger& onDemand = evaluation->options.front().ledger;
            VERIFY_NEAR(onDemand.sum(Line::OnDemand, {0, 1}).amount, spend, spend * 1e-3);
        }
        QVERIFY(twoTeams().supply("cloud").as<OnDemand>().wholeNodes);
    }

    void renamingAndRemovingLeaveNoLooseName() {
        Scenario scenario = twoTeams();
        addHybrid(scenario, Hybrid::LocalDevelopment);
        renameSupply(scenario, scenario.supplyIndex("cloud"), "AWS");
        renameWorkload(scenario, 1, "Labs");
        removeSupply(scenario, scenario.supplyIndex("dedicated"));
        QVERIFY(findProblems(scenario).empty());
        QCOMPARE(scenario.supply("cloud-3y").as<Commitment>().cloud, "AWS");
        QVERIFY(scenario.options.back().placements.contains("Labs"));
    }
};

WATERLINE_TEST(DefaultsTest)
#include "defaults_test.moc"
