#include "core/demand/demand_summary.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/ui/wizard/wizard_driving.h"
#include "ui/forms/input_field.h"
#include "ui/wizard/wizard.h"

#include <QAction>
#include <QLabel>
#include <QTabBar>

namespace waterline {

using namespace driving;

class WizardTest : public QObject {
    Q_OBJECT

    ScratchLibrary m_scratch;

    static void answerFromTheBill(const Wizard& wizard) {
        enter(wizard, "workload.monthly_spend", "$190k");
        enter(wizard, "workload.rate_per_gpu_hour", "4");
        enter(wizard, "workload.peak_to_mean", "2");
        enter(wizard, "workload.growth_per_year", "30 %");
    }

private slots:

    void theFirstPageIsEnoughForAnAnswer() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        const auto questions = wizard.findChildren<QWidget*>().toList();
        QVERIFY(std::ranges::count_if(questions, [](const QWidget* widget) {
                    return widget->isVisible() && widget->inherits("waterline::FormRow");
                }) <= 10);

        answerFromTheBill(wizard);
        QTRY_VERIFY_WITH_TIMEOUT(control<QLabel>(wizard, "estimate.status").text().contains("60 month"),
                                 patienceMs);
        press(wizard, "wizard.finish");

        QCOMPARE(wizard.result(), QDialog::Accepted);
        const MonthOfDemand first = demandByMonth(Demand(wizard.scenario())).front();
        VERIFY_NEAR(first.gpuHours, 190'000 / 4.0, 1);
        VERIFY_NEAR(first.peakGpus, 2 * first.meanGpus, 0.01);
        QCOMPARE(wizard.scenario().workloads.front().growth, YearlyRate(0.3));
    }

    void theCursorStartsInTheOneFieldThatNeedsAnAnswer() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        QTRY_COMPARE(wizard.focusWidget(), &control<QLineEdit>(wizard, "workload.monthly_spend"));
    }

    void aSizeInMindAndAQuoteByTheGpuHourJoinTheComparison() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        answerFromTheBill(wizard);
        press(wizard, "wizard.next");
        enter(wizard, "supplies.cloud-3y.size", "60");
        QCOMPARE(control<QLineEdit>(wizard, "supplies.cloud-3y.size").text(), "64");
        press(wizard, "wizard.next");
        choose(wizard, "supplies.owned.offer", "Lenovo SR680a V3/H200 SXM");
        enter(wizard, "supplies.owned.size", "64");
        press(wizard, "wizard.next");
        enter(wizard, "supplies.dedicated.price_per_node_month", "$3.20");
        press(wizard, "wizard.finish");

        QCOMPARE(wizard.result(), QDialog::Accepted);
        const Scenario& scenario = wizard.scenario();
        QCOMPARE(scenario.supply("owned").as<Hardware>().gpu, "H200 SXM");
        QCOMPARE(scenario.options.back().blocks, (std::vector<Block>{{"owned", 8, 0, true}}));
        QCOMPARE(scenario.options.back().overflow, "cloud");
        VERIFY_NEAR(scenario.supply("dedicated").as<Rental>().pricePerNodeMonth.amount, 3.2 * 8 * 730, 1e-6);
    }

    void aMissingAnswerIsAskedForAtItsField() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        wizard.showPage(Wizard::Page::Review);
        press(wizard, "wizard.finish");
        QVERIFY(wizard.isVisible());
        QCOMPARE(wizard.page(), Wizard::Page::Workloads);
        QCOMPARE(control<InputField>(wizard, "workload.monthly_spend.input").error(),
                 "This needs an answer.");
    }

    void aMistakeHoldsNextAndSurvivesBack() {
        Wizard wizard(m_scratch.library, smallScenario());
        wizard.show();
        wizard.showPage(Wizard::Page::Finance);
        type(wizard, "discount_rate", "ten");
        press(wizard, "wizard.next");
        QCOMPARE(wizard.page(), Wizard::Page::Finance);
        VERIFY_CONTAINS(control<QLabel>(wizard, "discount_rate.error").text(), "not a number");

        press(wizard, "wizard.back");
        press(wizard, "wizard.finish");
        QCOMPARE(wizard.page(), Wizard::Page::Finance);
        QCOMPARE(control<QLineEdit>(wizard, "discount_rate").text(), "ten");
    }

    void escapeAsksOnlyIfSomethingWouldBeLost() {
        Wizard wizard(m_scratch.library, smallScenario());
        wizard.show();
        QTest::keyClick(&wizard, Qt::Key_Escape);
        QVERIFY(!wizard.isVisible());

        wizard.show();
        enter(wizard, "workload.gpus", "24");
        answerNextQuestion(false);
        QTest::keyClick(&wizard, Qt::Key_Escape);
        QVERIFY(wizard.isVisible());
        answerNextQuestion(true);
        QTest::keyClick(&wizard, Qt::Key_Escape);
        QVERIFY(!wizard.isVisible());
    }

    void aDefaultIsMarkedAndCanBeHadBack() {
        const Scenario scenario = smallScenario();
        Wizard wizard(m_scratch.library, scenario);
        wizard.show();
        wizard.showPage(Wizard::Page::OnPremises);
        const auto& mark = control<QLabel>(wizard, "supplies.owned.lead_months.origin");
        QCOMPARE(mark.text(), "Estimate");
        enter(wizard, "supplies.owned.lead_months", "7");
        QCOMPARE(mark.text(), "");
        press(wizard, "supplies.owned.lead_months.reset");
        QVERIFY(wizard.scenario() == scenario);
    }

    void changingTheKindAndBackLosesNothing() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        answerFromTheBill(wizard);
        choose(wizard, "workload.kind", static_cast<int>(WorkloadKind::Hours));
        QCOMPARE(wizard.scenario().workloads.front().growth, YearlyRate(0.3));
        choose(wizard, "workload.kind", static_cast<int>(WorkloadKind::Spend));
        QCOMPARE(control<QLineEdit>(wizard, "workload.monthly_spend").text(), "$190,000");
    }

    void templatesReplaceTheBlankWorkloadAndThenAddUp() {
        Wizard wizard(m_scratch.library);
        wizard.show();
        control<QAction>(wizard, "workloads.template.launch").trigger();
        control<QAction>(wizard, "workloads.template.prototype").trigger();
        QCOMPARE(control<QTabBar>(wizard, "workloads").count(), 2);
        press(wizard, "workloads.remove");

        enter(wizard, "workload.spikes.0.2", "5");
        enter(wizard, "workload.spikes.0.3", "20");
        press(wizard, "workload.spikes");
        QCOMPARE(wizard.scenario().workloads.front().as<Events>().spikes,
                 (QList<Spike>{{3, 14, 20, 5}, {4, 14, 20, 5}}));
        press(wizard, "workload.spikes.0.remove");
        QCOMPARE(wizard.scenario().workloads.front().as<Events>().spikes, (QList<Spike>{{4, 14, 20, 5}}));
    }

    void aCurrencyWithoutARateAsksForOne() {
        Wizard wizard(m_scratch.library, smallScenario());
        wizard.show();
        const Money dollars = wizard.scenario().supply("owned").as<Purchase>().pricePerNode;
        wizard.showPage(Wizard::Page::Finance);
        choose(wizard, "currency", "KES");
        QCOMPARE(wizard.scenario().currency, "USD");
        enter(wizard, "currency.rate", "130");
        QCOMPARE(wizard.scenario().currency, "KES");
        VERIFY_NEAR(wizard.scenario().supply("owned").as<Purchase>().pricePerNode.amount,
                    dollars.amount * 130, 1e-3);
    }

    void whatTheCompanyHasIsEnteredAndRemoved() {
        Wizard wizard(m_scratch.library, smallScenario());
        wizard.show();
        wizard.showPage(Wizard::Page::Finance);
        press(wizard, "existing.add");
        choose(wizard, "supplies.Servers that you have.gpu", "A100 80GB SXM");
        enter(wizard, "supplies.Servers that you have.sale_price_per_node", "40k");
        QCOMPARE(wizard.scenario().options.back().saleMonth, 0);
        QCOMPARE(wizard.scenario().supply(wizard.scenario().existing[0].supply).as<Hardware>().gpu,
                 "A100 80GB SXM");
        QVERIFY(!isGiven(wizard.scenario().supply("owned"), &Hardware::gpu));
        press(wizard, "existing.addContract");

        enter(wizard, "existing.1.nodes", "3");
        enter(wizard, "existing.1.months_left", "5");
        press(wizard, "existing.0.remove");
        QCOMPARE(wizard.scenario().existing,
                 (std::vector<ExistingBlock>{{"Commitment that you have", 3, 5}}));
        QCOMPARE(wizard.scenario().optionIndex("sell-existing"), -1);
        QCOMPARE(wizard.scenario().supplyIds(SupplyKind::Owned), QStringList{"owned"});
    }

    void aQuoteIsKeptAndAdopted() {
        ScratchLibrary scratch;
        Wizard wizard(scratch.library, smallScenario());
        wizard.show();
        wizard.showPage(Wizard::Page::Dedicated);
        press(wizard, "supplies.dedicated.offer.quote");
        press(wizard, "quote.save");
        VERIFY_CONTAINS(control<QLabel>(wizard, "supplies.offer.price_per_node_month.problem").text(),
                        "quoted");
        type(wizard, "supplies.offer.price_per_node_month", "3.20");
        type(wizard, "supplies.offer.term_months", "24");
        type(wizard, "supplies.offer.free_months", "2");
        enter(wizard, "quote.nodes", "4");
        press(wizard, "quote.ramp");
        press(wizard, "quote.save");

        QCOMPARE(scratch.library.quotes().size(), 1U);
        const auto& dedicated = wizard.scenario().supply("dedicated").as<Rental>();
        VERIFY_NEAR(dedicated.pricePerNodeMonth.amount, 18'688, 1e-6);
        QCOMPARE(dedicated.termMonths, 24);
        QCOMPARE(dedicated.freeMonths, 2);
        QCOMPARE(wizard.scenario().options.back().blocks,
                 (std::vector<Block>{{"dedicated", 4, 0, true, {{3, 5}}}}));
        QCOMPARE(scratch.library.quotes().front().block(), (Block{"offer", 4, 0, false, {{3, 5}}}));
    }

    void anUnfinishedDraftComesBackWithItsTypedText() {
        Wizard lost(m_scratch.library);
        lost.show();
        enter(lost, "workload.monthly_spend", "190k");
        lost.showPage(Wizard::Page::Finance);
        type(lost, "tax_rate", "2x");

        Wizard recovered(m_scratch.library);
        QVERIFY(!testing::errorOf([&] { recovered.restoreState("{"); }).isEmpty());
        recovered.restoreState(lost.saveState());
        QVERIFY(recovered.scenario() == lost.scenario());
        QCOMPARE(recovered.page(), Wizard::Page::Finance);
        QCOMPARE(control<QLineEdit>(recovered, "tax_rate").text(), "2x");
    }

    void everyPublishedCaseOpensAndComesOutUnchanged() {
        SKIP_WITHOUT_SHARED();
        const QFileInfoList files = QDir(testing::sharedPath("cases")).entryInfoList({"*.json"});
        int opened = 0;
        for (const QFileInfo& file : files) {
            if (file.fileName().contains("expected")) {
                continue;
            }
            const Scenario scenario = readScenarioFile(file.filePath());
            Wizard wizard(m_scratch.library, scenario);
            wizard.show();
            for (int step = 0; step < 5; ++step) {
                press(wizard, "wizard.next");
            }
            QCOMPARE(wizard.page(), Wizard::Page::Review);
            press(wizard, "wizard.finish");
            QVERIFY2(wizard.result() == QDialog::Accepted && wizard.scenario() == scenario,
                     qPrintable(file.fileName()));
            ++opened;
        }
        QVERIFY(opened > 0);
    }
};

WATERLINE_TEST(WizardTest)

} // namespace waterline

#include "wizard_test.moc"
