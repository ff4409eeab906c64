#include "core/store/actuals_file.h"
#include "tests/support/testing.h"

namespace waterline {

using namespace testing;

class ActualsFileTest : public QObject {
    Q_OBJECT

    static std::vector<MonthFigures> read(const QByteArray& content) {
        const QTemporaryDir folder;
        Progress progress;
        return readActualsFile(writeFile(folder, "actuals.csv", content), "EUR", progress).months;
    }

private slots:
    void ordinaryTablesJustWork_data() {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const char* content) {
            QTest::newRow(name) << QByteArray(content);
        };
        row("plain", "month,gpu_hours,spend\n2027-01,1200,3000.5\n2027-02,10,20\n");
        row("german",
            "Monat;GPU-Stunden;Kosten (EUR)\r\nJanuar 2027;1200;3.000,50\r\nFebruar 2027;10;20\r\n");
        row("named", "Spend,Month,GPU hours\n€20,Feb 2027,10\n\"€3,000.50\",Jan 2027,1200\n");
        row("days", "date,hours,cost\n2027-01-01,200,1000\n2027-01-31,1000,2000.5\n2027-02-01,10,20\n");
        row("total", "month,gpu_hours,spend\n01/2027,1200,3000.5\n02/2027,10,20\nTotal,1210,3020.5\n");
    }

    void ordinaryTablesJustWork() {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content), (std::vector<MonthFigures>{{QDate(2027, 1, 1), 1200, Money(3000.5)},
                                                           {QDate(2027, 2, 1), 10, Money(20)}}));
    }

    void aBillGivesItsWholeMonths() {
        const QByteArray bill =
            "BilledCost,EffectiveCost,BillingCurrency,ChargeCategory,ChargePeriodStart,ChargePeriodEnd,"
            "ProviderName,ServiceName,ChargeDescription,PricingQuantity,PricingUnit,ConsumedQuantity,"
            "ConsumedUnit\n"
            "5000,5000,EUR,Usage,2027-01-01T00:00:00Z,2027-02-01T00:00:00Z,AWS,EC2,p5.48xlarge,100,Hours,100,"
            "Hours\n"
            "500,500,EUR,Usage,2027-02-01T00:00:00Z,2027-02-03T00:00:00Z,AWS,EC2,p5.48xlarge,10,Hours,10,"
            "Hours\n";
        QCOMPARE(read(bill), (std::vector<MonthFigures>{{QDate(2027, 1, 1), 800, Money(5000)}}));
        VERIFY_CONTAINS(errorOf([&] { read(QByteArray(bill).replace("EUR", "USD")); }), "the plan is in EUR");
    }

    void mistakesNameTheirPlaceAndCause() {
        const auto refusal = [](const QByteArray& rows) {
            return errorOf([&] { read("month,gpu_hours,spend\n2027-01,1,2\n" + rows); });
        };
        VERIFY_CONTAINS(refusal("soon,1,2\n"), "line 3");
        VERIFY_CONTAINS(refusal("2027-02,-1,2\n"), "less than zero");
        VERIFY_CONTAINS(refusal("2027-02,1,\n"), "“spend” is missing");
        VERIFY_CONTAINS(refusal("2027-02,1,$2\n"), "the plan is in EUR");
        VERIFY_CONTAINS(errorOf([] { read("month,spend\n2027-01,2\n"); }), "needs the columns");
    }
};

WATERLINE_TEST(ActualsFileTest)

} // namespace waterline

#include "actuals_file_test.moc"
