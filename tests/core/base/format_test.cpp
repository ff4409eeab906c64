#include "core/base/format.h"
#include "core/base/provenance.h"
#include "tests/support/testing.h"

namespace waterline {

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void moneyIsCompactToThreeDigits() {
        QCOMPARE(formatCompactMoney(Money(1'400'000), "USD"), "$1.4M");
        QCOMPARE(formatCompactMoney(Money(307'420), "USD"), "$307k");
        QCOMPARE(formatCompactMoney(Money(999'700), "EUR"), "€1M");
        QCOMPARE(formatCompactMoney(Money(-2.156e9), "USD"), "−$2.16B");
    }

    void pricesKeepTheirSmallDigits() {
        QCOMPARE(formatPrice(Money(0.085), "USD"), "$0.085");
        QCOMPARE(formatPrice(Money(3.2), "USD"), "$3.20");
        QCOMPARE(formatPrice(Money(318'000), "CHF"), "CHF\u00A0318,000");
    }

    void nothingShowsAsNanOrMinusZero() {
        QCOMPARE(formatMoney(Money(std::nan("")), "USD"), "–");
        QCOMPARE(formatNumber(-0.2), "0");
    }

    void figuresFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(formatMoney(Money(1234.5), "EUR", 2), "1.234,50\u00A0€");
        QCOMPARE(formatPercent(0.095, 1), "9,5\u00A0%");
    }

    void aVagueDateMeansItsLastDay() {
        QCOMPARE((Provenance{.asOf = "2026-Q1"}.date()), QDate(2026, 3, 31));
        QCOMPARE((Provenance{.asOf = "2026-01..08"}.date()), QDate(2026, 8, 31));
        QVERIFY(!Provenance{.asOf = "undated"}.date());
        QVERIFY(Provenance{.asOf = "2026-06-17"}.isOlderThanSixMonths(QDate(2026, 12, 25)));
        QVERIFY(!Provenance{.asOf = "2026-06"}.isOlderThanSixMonths(QDate(2026, 12, 25)));
    }
};

WATERLINE_TEST(FormatTest)

} // namespace waterline

#include "format_test.moc"
