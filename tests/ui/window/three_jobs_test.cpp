#include "core/base/format.h"
#include "tests/core/io/export/workbook_file.h"
#include "tests/support/testing.h"
#include "tests/ui/window/window_driver.h"
#include "tests/ui/wizard/wizard_driving.h"
#include "ui/forms/folded_section.h"

#include <QJsonArray>
#include <QProcess>
#include <QTabBar>

namespace waterline {

/// The three examples, each done in the real window from an empty library. Their prices are made up.
class ThreeJobsTest : public QObject {
    Q_OBJECT

    using Answers = QList<std::pair<QString, QString>>;

    /// The open dialog, with its sections unfolded until it has this field.
    static QWidget& formWith(const QString& name) {
        QWidget& form = *QApplication::activeModalWidget();
        for (FoldedSection* section : form.findChildren<FoldedSection*>()) {
            if (!form.findChild<QWidget*>(name) && section->isVisible()) {
                section->setOpen(true);
            }
        }
        return form;
    }

    static void enter(const Answers& answers) {
        for (const auto& [name, text] : answers) {
            driving::enter(formWith(name), name, text);
        }
    }

    static void choose(const QString& name, const QVariant& key) {
        driving::choose(formWith(name), name, key);
    }
    static void press(const QString& name) { driving::press(formWith(name), name); }

    void turnTo(int page) { m_driver->find<QTabBar>("wizard.steps")->setCurrentIndex(page); }

    void finishWizard() {
        m_driver->click("wizard.finish");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        m_driver->settle();
    }

    void enterQuote(const QString& kind, const std::function<void()>& fill) {
        m_driver->trigger("enterQuote." + kind);
        std::ignore = m_driver->find("quoteDialog");
        fill();
        m_driver->click("quote.save");
        m_driver->settle();
    }

    [[nodiscard]] const Evaluation& evaluation() const { return *m_driver->document().evaluation(); }
    [[nodiscard]] const OptionResult& best() const {
        return evaluation().options.at(evaluation().recommended.value());
    }
    [[nodiscard]] const OptionResult& option(const QString& id) const {
        return evaluation().options.at(evaluation().scenario.optionIndex(id));
    }

    QString exported(const QString& button, const QString& file) {
        m_driver->click(button);
        m_driver->chooseFile("exportFileDialog", m_folder->filePath(file));
        std::ignore = QTest::qWaitFor([&] { return QFile::exists(m_folder->filePath(file)); }, 60'000);
        return m_folder->filePath(file);
    }

    /// Leaves the board paper's words in `m_paper`.
    void verifyOneFigureEverywhere() {
        const QString id = evaluation().scenario.options[evaluation().recommended.value()].id;
        const Money cost = best().presentCost;

        m_driver->click("exportReportButton");
        m_driver->find<QComboBox>("length")->setCurrentIndex(1);
        QProcess reader;
        reader.start("pdftotext", {exported("savePdf", "board.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString pages = QString::fromUtf8(reader.readAll());
        QVERIFY(pages.count('\f') <= 4);
        m_paper = pages.simplified();
        VERIFY_CONTAINS(m_paper, formatMoney(cost, evaluation().scenario.currency));
        const testing::WorkbookFile workbook(exported("saveWorkbook", "model.xlsx"));
        VERIFY_NEAR(workbook.value(QString(id).replace('-', '_') + "_present_cost"), cost.amount, 0.01);
        m_driver->click("close");

        m_driver->trigger("exportScenario");
        m_driver->chooseFile("fileDialog", m_folder->filePath("scenario.json"));
        const QJsonDocument result =
            testing::runProgram({"evaluate", m_folder->filePath("scenario.json"), "--json"}).json();
        QCOMPARE(result["recommended"].toString(), id);
        VERIFY_NEAR(result["options"][evaluation().recommended.value()]["present_cost"].toDouble(),
                    cost.amount, 0.01);
        for (const char* file : {"board.pdf", "model.xlsx", "scenario.json"}) {

            QFile::remove(m_folder->filePath(file));
        }
    }

    void decideOnThreeQuotes() {
        m_driver->click("newScenario");
        std::ignore = m_driver->find("workload.monthly_spend");
        choose("workload.currency", "EUR");
        enter({{"workload.monthly_spend", "140k"},
               {"workload.rate_per_gpu_hour", "7.50"},
               {"workload.growth_per_year", "25"}});
        choose("todaysProvider", "Azure");
        turnTo(4);
        choose("data_country", "EU");
        finishWizard();
        enterQuote("server", [] {
            choose("supplies.offer.gpu", "H200 SXM");
            enter(
                {{"supplies.offer.provider", "Made-up Servers"}, {"supplies.offer.price_per_node", "235k"}});
        });
        enterQuote("dedicated", [] {
            choose("supplies.offer.gpu", "H200 SXM");
            enter({{"supplies.offer.provider", "Made-up Hosting"},
                   {"supplies.offer.price_per_node_month", "2.60"},
                   {"supplies.offer.term_months", "24"},
                   {"supplies.offer.upfront_share", "20"}});
            choose("supplies.offer.country", "DE");
        });
        m_driver->whenAsked("reservationDialog", [this] {
            enter({{"supplies.Your commitment.term_months", "36"},
                   {"supplies.Your commitment.price_per_node_hour", "4.10"}});
            m_driver->click("formAccept");
        });
        m_driver->trigger("enterQuote.reservation");
        m_driver->settle();
    }

    /// Use runs at one and a half times the plan, and AWS cuts its price in Frankfurt.
    void reviewAfterAQuarter() {
        m_driver->whenAsked("saveDialog", [this] { m_driver->type("saveName", "Board"); });
        m_driver->click("saveButton");
        m_driver->showTab("history");
        m_driver->whenAsked("decisionDialog", [this] { m_driver->click("formAccept"); });
        m_driver->click("markDecision");
        Library& library = m_driver->window().commands().library();
        QTRY_VERIFY(library.decision(m_driver->document().origin().scenario));
        const Decision decision = library.decision(m_driver->document().origin().scenario).value();
        QByteArray months = "month,gpu_hours,spend\n";
        for (const MonthFigures& planned : std::span(decision.plan).first(3)) {
            months += QString("%1,%2,%3\n")
                          .arg(planned.month.toString("yyyy-MM"))
                          .arg(qRound(planned.gpuHours / 730 * 24 * planned.month.daysInMonth() * 1.5))
                          .arg(qRound(planned.spend.amount * 1.5))
                          .toUtf8();
        }
        m_driver->window().commands().openDropped(
            {testing::writeFile(*m_folder, "vms.csv",
                                "InstanceType,AcceleratorName,AcceleratorCount,Region,AvailabilityZone,Price,"
                                "SpotPrice\np5.48xlarge,H100,8,eu-central-1,a,52,\n")});
        m_driver->click("keepPrices");
        m_driver->click("closePrices");
        m_driver->settle();
        m_driver->showTab("history");
        m_driver->whenAsked("reviewDialog", [&] {
            m_driver->click("reviewFiles");
            m_driver->chooseFile("reviewFileDialog", testing::writeFile(*m_folder, "months.csv", months));
            m_driver->click("formAccept");
        });
        m_driver->click("quarterlyReview");
        m_driver->settle();
    }

    std::unique_ptr<testing::WindowDriver> m_driver;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_paper;

private slots:

    void init() {
        m_driver = std::make_unique<testing::WindowDriver>();
        m_folder = std::make_unique<QTemporaryDir>();
    }

    void cleanup() { m_driver.reset(); }

    void aCompanyWeighsThreeQuotesAndReviewsThemAfterAQuarter() {
        decideOnThreeQuotes();
        VERIFY_NEAR(option("on-demand").ledger.sum(Line::OnDemand, {0, 1}).amount, 140'000, 140);
        QVERIFY(option("best-cloud").ledger.has(Line::Commitments));
        QCOMPARE(evaluation().scenario.supplyIndex("cloud-3y"), -1); // the quote replaces that guess
        QVERIFY(option("Made-up Hosting H200 SXM").ledger.has(Line::DedicatedPrepaid));
        QVERIFY(best().ledger.has(Line::Servers));
        verifyOneFigureEverywhere();
        VERIFY_CONTAINS(m_paper, "Made-up Hosting");
        VERIFY_CONTAINS(m_paper, "The best of your own quotes is");
        VERIFY_CONTAINS(m_paper, "It keeps all data within: EU.");
        VERIFY_CONTAINS(m_paper, "€2.60 a GPU-hour, 24 months, 20");
        VERIFY_CONTAINS(m_paper, "€4.10 a GPU-hour, 36 months");

        const double hoursInApril = evaluation().demand.workloads()[0].month(3).scale;
        reviewAfterAQuarter();
        QCOMPARE(m_driver->text("savedState"), "Saved as revision 2");
        VERIFY_CONTAINS(m_driver->text("verdict"), "more B200 server");
        VERIFY_CONTAINS(m_driver->text("advice"), "You already have");
        VERIFY_NEAR(evaluation().demand.workloads()[0].month(0).scale / hoursInApril, 1.5, 0.01);
        QCOMPARE(evaluation().scenario.catalog->findOffer("AWS/p5.48xlarge/eu-central-1")->price, Money(52));
        verifyOneFigureEverywhere();
        VERIFY_CONTAINS(m_paper, "you decided: Buy");
    }

    void aUniversitySpendsItsGrantToMeetAWait() {
        m_driver->import({testing::sourcePath("resources/examples/university-jobs.psv")},
                         [this] { m_driver->type("startWithinHours", "4"); });
        m_driver->trigger("editInputs");
        turnTo(4);
        press("tax_exempt");
        enter({{"grant", "1.5M"}, {"grant_months", "12"}});
        finishWizard();
        QVERIFY(!evaluation().today());
        QCOMPARE(evaluation().scenario.taxRate, Share());
        QVERIFY(best().ledger.has(Line::Grant));
        m_driver->showTab("capacity", "waiting");
        QTRY_VERIFY(m_driver->text("waiting.requirement").contains("start within 4"));
        verifyOneFigureEverywhere();
        VERIFY_CONTAINS(m_paper, "of jobs");
        VERIFY_CONTAINS(m_paper, "of the $1.5M grant is not spent");
    }

    void aStartUpWeighsItsApiAgainstHosting() {
        m_driver->click("newScenario");
        std::ignore = m_driver->find("workload.monthly_spend");
        choose("workload.kind", static_cast<int>(WorkloadKind::Inference));
        m_driver->whenAsked("apiBillDialog", [] {
            enter({{"apiBill.month", "30k"}, {"apiBill.input", "0.88"}, {"apiBill.output", "0.88"}});
        });
        m_driver->click("workload.apiBill");
        enter({{"workload.growth_per_year", "100"}});
        press("workload.spikes");
        m_driver->trigger("workloads.add.training");
        choose("workload.model", "Llama 3/3.1 70B");
        enter({{"workload.tokens", "300B"}, {"workload.runs_per_year", "0"}, {"workload.nodes", "32"}});
        turnTo(1);
        enter({{"supplies.cloud.credits", "250k"}, {"supplies.cloud.credits_months", "12"}});
        turnTo(4);
        enter({{"horizon_months", "24"}});
        finishWizard();

        const Ledger& today = evaluation().options.at(evaluation().today().value()).ledger;
        VERIFY_NEAR(today.sum(Line::HostedApi, {0, 1}).amount, 30'000, 300);
        // Fourteen of April's 30.4 days are tripled, on top of three months' growth and a fall in prices.
        VERIFY_NEAR(today.sum(Line::HostedApi, {3, 4}).amount / 30'000,
                    (1 + 2 * 14 / 30.4) * std::pow(2 * 0.94, 0.25), 0.05);
        QVERIFY(best().ledger.sum(Line::Credits, best().ledger.horizon()) < Money(-200'000));
        QVERIFY(evaluation().demand.utilization() >
                Share(0.2)); // the run's 256 GPUs are no peak of the service
        verifyOneFigureEverywhere();
        VERIFY_CONTAINS(m_paper, "256 GPUs");
    }
};

WATERLINE_TEST(ThreeJobsTest)

} // namespace waterline

#include "three_jobs_test.moc"
