#include "ui/charts/axis_scale.h"

#include "tests/support/testing.h"

using namespace waterline;

namespace {

QString tickLabels(const ChartAxis& axis, ValueRange data, int wanted, AxisEnds ends = AxisEnds::AtTicks) {
    QStringList labels;
    for (const Tick& tick : scaleFor(axis, "USD", data, wanted, ends).ticks) {
        labels << tick.label;
    }
    return labels.join('|').replace(QChar(0xA0), ' ');
}

} // namespace

class AxisScaleTest : public QObject {
    Q_OBJECT

private slots:
    void moneyEndsOnRoundCompactTicks() {
        QCOMPARE(tickLabels({.format = AxisFormat::Money}, {-0.3e6, 1.4e6}, 4), "−$500k|$0|$500k|$1M|$1.5M");
    }

    void closeTicksStayDistinct() {
        QCOMPARE(tickLabels({.format = AxisFormat::Money}, {1'000'100, 1'000'300}, 2),
                 "$1,000,100|$1,000,200|$1,000,300");
    }

    void pricesKeepTheirCents() {
        QCOMPARE(tickLabels({.format = AxisFormat::Money}, {0, 1}, 2), "$0.00|$0.50|$1.00");
    }

    void sharesArePercentages() {
        QCOMPARE(tickLabels({.format = AxisFormat::Percent}, {0, 1}, 5), "0 %|20 %|40 %|60 %|80 %|100 %");
    }

    void monthsTickAtYears() {
        QCOMPARE(tickLabels({.format = AxisFormat::Months}, {0, 60}, 6, AxisEnds::AtData),
                 "0|12|24|36|48|60");
    }

    void datesTickAtQuarters() {
        constexpr double startOf2024 = 1704067200e3;
        QCOMPARE(tickLabels({.format = AxisFormat::Date}, {startOf2024, startOf2024 + 300 * 86400e3}, 5),
                 "Jan 2024|Apr 2024|Jul 2024|Oct 2024");
    }

    void logarithmicAxesTickAtDecades() {
        QCOMPARE(tickLabels({.logarithmic = true}, {3, 8000}, 5), "1|10|100|1,000|10k");
        VERIFY_NEAR(scaleFor({.logarithmic = true}, "USD", {1, 100}, 5, AxisEnds::AtTicks).fractionOf(10),
                    0.5, 1e-12);
    }

    void emptyOrFlatDataStillHasARange() {
        for (const ValueRange data : {ValueRange(), ValueRange{0, 0}, ValueRange{5e9, 5e9}}) {
            for (const bool logarithmic : {false, true}) {
                const AxisScale scale =
                    scaleFor({.logarithmic = logarithmic}, "USD", data, 5, AxisEnds::AtTicks);
                QVERIFY(scale.maximum > scale.minimum);
                QVERIFY(scale.ticks.size() >= 2);
            }
        }
    }
};

WATERLINE_TEST(AxisScaleTest)
#include "axis_scale_test.moc"
