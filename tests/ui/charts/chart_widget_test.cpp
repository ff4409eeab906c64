#include "ui/charts/chart_widget.h"

#include "tests/support/testing.h"
#include "ui/charts/chart_picture.h"
#include "ui/charts/chart_values.h"
#include "ui/charts/label_placer.h"
#include "ui/common/table_view.h"

#include <QAction>
#include <QClipboard>
#include <QSignalSpy>

using namespace waterline;

namespace {

ChartDescription crossingLines() {
    return {
        .title = "Cost by utilization",
        .x = {.title = "Utilization", .format = AxisFormat::Percent},
        .y = {.title = "Cost", .format = AxisFormat::Money},
        .series = {{.name = "<b>R&D</b>", .ink = Ink::option(4), .points = {{0, 0}, {1, 4000}}},
                   {.name = "Owned", .ink = Ink::option(1), .points = {{0, 2000}, {0.5, 2000}, {1, 2000}}},
                   {.name = "Saved", .points = {{0, 1000}, {1, 1000}}, .ghost = true}},
        .marker = ChartMarker{.position = {0.3, 0}, .label = "You are here"}};
}

void showChart(ChartWidget& widget, const ChartDescription& chart) {
    widget.resize(700, 400);
    widget.setChart(chart);
    widget.show();
    QVERIFY(QTest::qWaitForWindowExposed(&widget));
}

QColor colourAt(ChartWidget& widget, QPointF point) {
    return widget.plot()->grab().toImage().pixelColor(widget.positionOf(point));
}

} // namespace

class ChartWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void linesPassThroughTheirValuesAfterEachUpdate() {
        ChartWidget widget;
        ChartDescription chart = crossingLines();
        chart.series[0].emphasised = true;
        showChart(widget, chart);
        QCOMPARE(colourAt(widget, {0.8, 3200}), inkColour(Ink::option(4), false));
        chart.series[0].points = {{0, 9e6}, {1, 9e6}};
        widget.setChart(chart);
        widget.resize(500, 300);
        QCOMPARE(colourAt(widget, {0.8, 9e6}), inkColour(Ink::option(4), false));
    }

    void barsStackUpwardsAndDownwards() {
        ChartDescription chart{.x = {.format = AxisFormat::Category, .categories = {"Year 1"}}};
        for (const double amount : {10, -4, 5}) {
            chart.series.push_back({.kind = SeriesKind::Bars,
                                    .ink = Ink::category(static_cast<int>(chart.series.size())),
                                    .points = {{0, amount}},
                                    .stacked = true});
        }
        for (const bool horizontal : {false, true}) {
            chart.horizontal = horizontal;
            ChartWidget widget;
            showChart(widget, chart);
            QCOMPARE(colourAt(widget, {0, 9}), inkColour(Ink::category(0), false));
            QCOMPARE(colourAt(widget, {0, -3}), inkColour(Ink::category(1), false));
            QCOMPARE(colourAt(widget, {0, 14}), inkColour(Ink::category(2), false));
        }
    }

    void theMarkerFollowsADrag() {
        ChartWidget widget;
        showChart(widget, crossingLines());
        const QSignalSpy started(&widget, &ChartWidget::markerDragStarted);
        const QSignalSpy moved(&widget, &ChartWidget::markerMoved);
        const QSignalSpy finished(&widget, &ChartWidget::markerDragFinished);
        QTest::mousePress(widget.plot(), Qt::LeftButton, {}, widget.positionOf({0.3, 1500}));
        QTest::mouseMove(widget.plot(), widget.positionOf({0.7, 1500}));
        QTest::mouseRelease(widget.plot(), Qt::LeftButton);
        QCOMPARE(started.size(), 1);
        QCOMPARE(finished.size(), 1);
        VERIFY_NEAR(moved.last().first().toPointF().x(), 0.7, 0.005);

        QTest::keyClick(widget.plot(), Qt::Key_Left);
        VERIFY_NEAR(moved.last().first().toPointF().x(), 0.29, 1e-9);
        QCOMPARE(finished.size(), 2);
    }

    void theTableListsEverySeriesButGhosts() {
        ChartWidget widget;
        showChart(widget, crossingLines());
        QTest::mouseClick(widget.findChild<QWidget*>("showTable"), Qt::LeftButton);
        const Table& table = widget.findChild<TableView*>()->table();
        QCOMPARE(table.headers, QStringList({"Utilization", "<b>R&D</b>", "Owned"}));
        QCOMPARE(table.rows.size(), 3);
        QCOMPARE(table.rows[2].cells[1].text, "$4,000");
        QVERIFY(!widget.plot()->isVisible());
        QCOMPARE(widget.accessibleName(), "Cost by utilization");
    }

    void hoveringReadsEachLine() {
        const ChartDescription chart = crossingLines();
        const ChartLayout layout = layOutChart(chart, {}, {600, 300});
        const ChartReading reading = readChart(chart, layout, layout.positionOf(0.55, 100));
        QCOMPARE(reading.x, 0.5);
        QCOMPARE(reading.rows.size(), 2);
        QCOMPARE(reading.rows[0].value, "$2,000");
    }

    void picturesAreCopiedAndSavedWithNamesAsText() {
        ChartWidget widget;
        showChart(widget, crossingLines());
        widget.findChild<QAction*>("copyPicture")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1800);
        const QTemporaryDir folder;
        saveChartPicture(folder.filePath("chart.svg"), crossingLines(), {}, 600);
        QFile file(folder.filePath("chart.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(QString::fromUtf8(file.readAll()), "&lt;b&gt;R&amp;D&lt;/b&gt;");
    }

    void labelsAtOnePointKeepApart() {
        const QRectF bounds(0, 0, 400, 300);
        LabelPlacer placer(bounds);
        std::vector<QRectF> boxes;
        for (int count = 0; count < 8; ++count) {
            const QRectF box = placer.placeNear({395, 5}, {90, 16});
            QVERIFY(bounds.contains(box));
            QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& other) { return other.intersects(box); }));
            boxes.push_back(box);
        }
    }

    void theStandardOptionsDifferInGreyscale() {
        const auto grey = [](int place) { return qGray(inkColour(Ink::option(place), false).rgb()); };
        for (int first = 0; first < 5; ++first) {
            for (int second = 0; second < first; ++second) {
                QVERIFY(std::abs(grey(first) - grey(second)) >= 20);
                QVERIFY(inkDashes(Ink::option(first)) != inkDashes(Ink::option(second)));
            }
        }
    }
};

WATERLINE_TEST(ChartWidgetTest)
#include "chart_widget_test.moc"
