#include "ui/risk/risk_tab.h"

#include "tests/core/risk/risk_cases.h"
#include "tests/support/testing.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/table_view.h"
#include "ui/forms/number_field.h"
#include "ui/risk/confidence_label.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>
#include <QUndoStack>

using namespace waterline;
using namespace waterline::testing;

class RiskTabTest : public QObject {
    Q_OBJECT

    const QString m_price = "supplies.sky.price_per_node_hour";
    std::unique_ptr<Document> m_document;
    std::unique_ptr<RiskTab> m_tab;

    template <typename Widget>
    Widget& child(const QString& name) {
        auto* found = m_tab->findChild<Widget*>(name);
        return found ? *found : throw Error("No widget named " + name);
    }

    bool isUpToDate() { return child<QLabel>("risk.status").text().isEmpty(); }

    void showPage(const QString& name) {
        child<QToolButton>("risk.page." + name).click();
        QTRY_VERIFY_WITH_TIMEOUT(isUpToDate(), 30'000);
    }

    void type(const QString& name, const QString& text) {
        auto& edit = child<QLineEdit>(name);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
        QTest::keyClick(&edit, Qt::Key_Return);
    }

    QString errorAt(const QString& name) { return child<NumberField>(name + ".field").error(); }

    Range priceRange() {
        return *plausibleRange(m_document->scenario(), *findInput(m_document->scenario(), m_price));
    }

private slots:

    void init() {
        Scenario scenario = withOnlyRanges(rentOrBuy(), {{m_price, {30, 50}}});
        scenario.riskDraws = 1200;
        m_document = std::make_unique<Document>();
        m_document->open(scenario);
        m_tab = std::make_unique<RiskTab>(*m_document);
        m_tab->resize(980, 430);
        m_tab->show();
    }

    void cleanup() {
        m_tab.reset();
        m_document.reset();
    }

    void oddsFillInAsTheyCome() {
        QList<int> drawsSeen;
        LiveOdds& live = LiveOdds::of(*m_document);
        const QObject listener;
        connect(&live, &LiveOdds::changed, &listener,
                [&] { drawsSeen << (live.odds() ? live.odds()->draws : 0); });
        showPage("odds");
        drawsSeen.removeAll(0);
        QVERIFY(drawsSeen.size() > 1);
        QCOMPARE(drawsSeen.last(), 1200);
        VERIFY_NEAR(child<TableView>("risk.odds").table().rows.at(1).cells.at(1).value.value(), 0.91, 0.04);
    }

    void confidenceIsNeverOfAnEarlierScenario() {
        const ConfidenceLabel label(*m_document);
        QTRY_VERIFY(label.text().startsWith("Confident"));
        m_document->beginGesture("drag");
        m_document->moveGesture(
            [](Scenario& scenario) { setNumber(scenario, "supplies.rack.price_per_node", 349'000); });
        QVERIFY(!label.text().startsWith("Confident"));
        QVERIFY(!isUpToDate());
        m_document->endGesture();
        m_document->replace("pin", withOnlyRanges(m_document->scenario(), {{m_price, {30, 50}}}));
        QTRY_VERIFY(label.text().startsWith("Too close to call"));
    }

    void everyPageShowsItsResult() {

        showPage("tornado");
        QCOMPARE(child<ChartWidget>("risk.tornado").chart().x.categories.size(), 1);
        showPage("futures");
        QCOMPARE(child<TableView>("risk.downsides").table().rows.size(), 8U);
        QVERIFY(child<TableView>("risk.exits").isVisible());
        showPage("ways");
        VERIFY_CONTAINS(child<TableView>("risk.ways").table().rows.back().cells[0].text, "Wait a year");
    }

    void aFutureIsAddedAndTooMuchProbabilityIsRefused() {
        showPage("futures");
        const auto answer = [this](const QString& action, const QString& probability, QString* refusal) {
            QTimer::singleShot(0, this, [=, this] {
                child<QLineEdit>("future.probability").setText(probability);
                QTest::mouseClick(&child<QPushButton>("formAccept"), Qt::LeftButton);
                if (refusal) {
                    *refusal = child<QDialog>("futureDialog").findChild<Notice*>()->text();
                    child<QDialog>("futureDialog").reject();
                }
            });
            child<QAction>(action).trigger();
        };
        answer("futures.add.demand_doubles", "60", nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(isUpToDate(), 30'000);
        VERIFY_NEAR(child<TableView>("futures.costs").table().rows.back().cells.at(2).value.value(),
                    rentCost * 1.6, 1e-3);
        QString refusal;
        answer("futures.add.rents_fall", "50", &refusal);
        VERIFY_CONTAINS(refusal, "more than 100");
        QCOMPARE(m_document->scenario().cases.size(), 1U);
    }

    void draggingTodaysPointIsOneUndoStep() {
        showPage("map");
        auto& chart = child<ChartWidget>("risk.map");
        QCOMPARE(chart.chart().marker->position, QPointF(0.5, 5));
        const QPoint target = chart.positionOf({0.25, 6});
        QTest::mousePress(chart.plot(), Qt::LeftButton, {}, chart.positionOf({0.5, 5}));
        QTest::mouseMove(chart.plot(), chart.positionOf({0.4, 5.5}));
        QTest::mouseMove(chart.plot(), target);
        QTest::mouseRelease(chart.plot(), Qt::LeftButton, {}, target);
        VERIFY_NEAR(m_document->scenario().workloads[0].utilization->fraction, 0.25, 0.01);
        VERIFY_NEAR(m_document->scenario().supply("sky").as<OnDemand>().pricePerNodeHour.amount, 48, 1);
        QCOMPARE(m_document->undoStack()->count(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(chart.chart().finding.startsWith("“rent” is cheapest"), 30'000);
    }

    void anyInputCanBeAnAxis() {
        showPage("map");
        auto& up = child<QComboBox>("risk.mapUp");
        up.setCurrentIndex(up.findData("server_price"));
        emit up.activated(up.currentIndex());
        QTRY_COMPARE_WITH_TIMEOUT(child<ChartWidget>("risk.map").chart().marker->position.y(), serverPrice,
                                  30'000);
    }

    void aReversedRangeIsAnErrorAtItsField() {
        showPage("ranges");
        type("range.low." + m_price, "60");
        VERIFY_CONTAINS(errorAt("range.low." + m_price), "reversed");
        QTRY_VERIFY(child<QLabel>("range.low." + m_price + ".error").isVisible());
        QCOMPARE(priceRange(), (Range{30, 50}));

        type("range.high." + m_price, "70");
        QCOMPARE(errorAt("range.low." + m_price), "");
        QCOMPARE(priceRange(), (Range{60, 70}));
        m_document->undoStack()->undo();
        QCOMPARE(child<NumberField>("range.high." + m_price + ".field").value(), 50.0);
    }

    void anImpossibleRangeIsAnErrorAtItsField() {
        showPage("ranges");
        const Scenario before = m_document->scenario();
        type("range.high.workloads.work.utilization", "140");
        QVERIFY(!errorAt("range.high.workloads.work.utilization").isEmpty());
        QVERIFY(m_document->scenario() == before);
    }

    void rangesCanBeAddedAndReset() {
        showPage("ranges");
        child<QToolButton>("range.reset." + m_price).click();
        QVERIFY(m_document->scenario().supply("sky").ranges.count("price_per_node_hour") == 0);

        auto& others = child<QComboBox>("risk.addRange");
        emit others.activated(others.findData("tax_rate"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        type("range.high.tax_rate", "30");
        QCOMPARE(m_document->scenario().ranges.value("tax_rate"), (Range{0, 0.3}));
        type("risk_seed", "9");
        QCOMPARE(m_document->scenario().riskSeed, 9);
    }
};

WATERLINE_TEST(RiskTabTest)
#include "risk_tab_test.moc"
