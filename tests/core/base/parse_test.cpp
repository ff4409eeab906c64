#include "core/base/parse.h"

#include "core/base/format.h"
#include "tests/support/testing.h"

#include <random>

namespace waterline {

class ParseTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void readsNumbersAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        const auto row = [](const char* locale, const char* text, double value) {
            QTest::addRow("%s %s", locale, text) << locale << text << value;
        };
        for (const char* locale : {"en_US", "de_DE", "fr_FR"}) {
            row(locale, "1.234,5", 1234.5);
            row(locale, "1,234.5", 1234.5);
            row(locale, "1\u202F234,5", 1234.5);
            row(locale, "1’234.5", 1234.5);
            row(locale, "12,34,567", 1'234'567);
            row(locale, "$190k", 190'000);
            row(locale, " 65\u00A0% ", 65);
            row(locale, "1T", 1e12);
            row(locale, "1,4 Mio. €", 1'400'000);
            row(locale, "190 T€", 190'000);
            row(locale, "2,1 Md€", 2.1e9);
            row(locale, "chf 3.20", 3.2);
            row(locale, "0.085", 0.085);
            row(locale, "0,085", 0.085);
            row(locale, ".5", 0.5);
            row(locale, "−$2.16B", -2.16e9);
            row(locale, "(250)", -250);
            row(locale, "3e23", 3e23);
            row(locale, "40 EUR", 40);
        }
        row("en_US", "1,500", 1500);
        row("en_US", "1.500", 1.5);
        row("de_DE", "1,500", 1.5);
        row("de_DE", "1.500", 1500);
        row("de_DE", "1.500 €", 1500);
        row("en_US", "2 billion", 2e9);
    }

    void readsNumbersAsPeopleWriteThem() {
        QFETCH(QString, locale);
        QFETCH(QString, text);
        QFETCH(double, value);
        QCOMPARE(parseNumber(text, QLocale(locale)).value, value);
    }

    void refusesWhatHasTwoReadings() {
        const auto error = [](const char* locale, const char* text) {
            return testing::errorOf([&] { (void)parseNumber(text, QLocale(locale)); });
        };
        QCOMPARE(error("fr_FR", "1.500"), "“1.500” can be read in two ways. Type 1500 or 1,5000.");
        VERIFY_CONTAINS(error("de_DE", "$2.125"), "two ways");
        VERIFY_CONTAINS(error("de_DE", "$190,000"), "two ways");
        VERIFY_CONTAINS(error("en_US", "1.500 €"), "two ways");
        VERIFY_CONTAINS(error("en_US", "1,125 %"), "two ways");
        VERIFY_CONTAINS(error("de_DE", "2 Billion"), "different languages");
    }

    void refusesWhatIsNoNumber() {
        for (const char* text : {"", "abc", "nan", "inf", "1-2", "--1", "1,23,4", "1.2.3", "12 34", "1e999",
                                 "$5 €", "$5%", "5 kg", "k", "1,234.5,6", "2 GPU"}) {
            QVERIFY2(!testing::errorOf([&] { (void)parseNumber(text); }).isEmpty(), text);
        }
    }

    void reportsTheSignsThatCameWithIt() {
        QVERIFY(parseNumber("65 %").hasPercentSign);
        QVERIFY(canMeanCurrency(parseNumber("$5").currency, "CAD"));
        QVERIFY(!canMeanCurrency(parseNumber("5 €").currency, "USD"));
    }

    void readsBackWhatTheProgramShows() {
        std::mt19937 random(1);
        for (const char* name : {"en_US", "en_IN", "de_DE", "de_CH", "fr_FR"}) {
            QLocale::setDefault(QLocale(name));
            for (int draw = 0; draw < 200; ++draw) {
                const double value = static_cast<double>(random() % 2'000'000'000) / std::pow(10, draw % 8);
                VERIFY_NEAR(parseNumber(formatSignificant(value, 10)).value, value, value * 1e-12);
                VERIFY_NEAR(parseNumber(formatMoney(Money(-value), "USD")).value, -value, 0.5);
            }
        }
    }
};

WATERLINE_TEST(ParseTest)

} // namespace waterline

#include "parse_test.moc"
