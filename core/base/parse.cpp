#include "core/base/parse.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <optional>

namespace waterline {
namespace {

constexpr int longestTypedNumber = 100;

const QHash<QString, QStringList>& currenciesBySign() {
    static const QHash<QString, QStringList> signs{
        {"$", {"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "TWD"}},
        {"US$", {"USD"}},
        {"€", {"EUR"}},
        {"£", {"GBP"}},
        {"¥", {"JPY", "CNY"}},
        {"₹", {"INR"}},
        {"₩", {"KRW"}}};
    return signs;
}

bool isCurrencyMark(const QString& word) {
    static const QSet<QString> codes = [] {
        QSet<QString> found;
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            found.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
        }
        return found;
    }();
    return currenciesBySign().contains(word) || (word.size() == 3 && codes.contains(word));
}

[[noreturn]] void refuseAsNoNumber(const QString& text) {
    throw InputError(Tr::tr("“%1” is not a number.").arg(text));
}

/// The power of ten that a word such as "k" or "Mio" stands for.
std::optional<int> powerOfWord(const QString& word, const QLocale& locale) {
    static const QHash<QString, int> powers{
        {"", 0},          {"k", 3},         {"thousand", 3},   {"tsd", 3}, {"tausend", 3},
        {"mille", 3},     {"m", 6},         {"mn", 6},         {"mm", 6},  {"mio", 6},
        {"million", 6},   {"millions", 6},  {"millionen", 6},  {"b", 9},   {"bn", 9},
        {"g", 9},         {"md", 9},        {"mds", 9},        {"mrd", 9}, {"milliard", 9},
        {"milliards", 9}, {"milliarde", 9}, {"milliarden", 9}, {"t", 12},  {"tn", 12},
        {"bio", 12}};
    const bool english = locale.language() == QLocale::English || locale.language() == QLocale::C;
    if (word == "billion" || word == "trillion") {
        if (!english) {
            throw InputError(
                Tr::tr("“%1” is a different number in different languages. Type the digits.").arg(word));
        }
        return word == "billion" ? 9 : 12;
    }
    return powers.contains(word) ? std::optional(powers.value(word)) : std::nullopt;
}

/// Takes the percent sign and the currency off the text after the digits; returns the power of the rest.
int readSuffix(QString suffix, TypedNumber& number, const QLocale& locale, const QString& text) {
    suffix.remove(' ').remove('.');
    if (suffix == "%" && number.currency.isEmpty()) {
        number.hasPercentSign = true;
        return 0;
    }
    if (number.currency.isEmpty() && (suffix == "T€" || suffix == "TEUR")) {
        number.currency = "EUR"; // German accounts write thousands of euros so
        return 3;
    }
    for (const qsizetype length : {3, 1}) {
        const QString mark = suffix.right(length).toUpper();
        if (number.currency.isEmpty() && !powerOfWord(suffix.toLower(), locale) && isCurrencyMark(mark)) {
            number.currency = mark;
            suffix.chop(mark.size());
        }
    }
    const std::optional<int> power = powerOfWord(suffix.toLower(), locale);
    if (!power) {
        refuseAsNoNumber(text);
    }
    return *power;
}

/// What the text around the digits says about the way they are written.
struct WritingHints {
    bool pointIsLikelyDecimal = false; ///< "$2.125", "1.125 %"
    bool commaIsLikelyDecimal = false; ///< "2,125 €", "1,125 %"
};

/// Whether the one point or comma in digits such as "1.500" starts the fraction.
bool loneMarkIsDecimal(const QString& digits, QChar mark, const QLocale& locale, WritingHints hints) {
    static const QRegularExpression couldBeGrouped(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    if (!couldBeGrouped.match(digits).hasMatch()) {
        return true;
    }
    const bool likelyDecimal = mark == '.' ? hints.pointIsLikelyDecimal : hints.commaIsLikelyDecimal;
    const bool otherLikelyDecimal = mark == '.' ? hints.commaIsLikelyDecimal : hints.pointIsLikelyDecimal;
    if (locale.decimalPoint() == mark && (likelyDecimal || !otherLikelyDecimal)) {
        return true;
    }
    if (locale.groupSeparator() == mark && !likelyDecimal) {
        return false;
    }
    throw InputError(Tr::tr("“%1” can be read in two ways. Type %2 or %3.")
                         .arg(digits, QString(digits).remove(mark),
                              QString(digits).replace(mark, locale.decimalPoint()) + '0'));
}

/// The digits as C writes them: no grouping, and a point.
QString plainDigits(const QString& digits, const QLocale& locale, WritingHints hints) {
    static const QRegularExpression marks("[.,]");
    static const QRegularExpression wholePart(
        R"(^(\d*|[1-9]\d{0,2}([., '])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$)");
    static const QRegularExpression fractionPart(R"(^\d*$)");
    qsizetype point = digits.lastIndexOf(marks);
    if (point >= 0 &&
        (digits.count(digits[point]) > 1 || !loneMarkIsDecimal(digits, digits[point], locale, hints))) {
        point = -1;
    }
    QString whole = point < 0 ? digits : digits.first(point);
    const QString fraction = point < 0 ? QString() : digits.sliced(point + 1);
    if (!wholePart.match(whole).hasMatch() || !fractionPart.match(fraction).hasMatch()) {
        throw InputError(Tr::tr("The digits of “%1” are not in groups of three.").arg(digits));
    }
    return '0' + whole.remove(marks).remove(' ').remove('\'') + '.' + fraction + '0';
}

/// One kind of space, minus and apostrophe, Latin digits, and a minus for an accountant's brackets.
QString withPlainCharacters(const QString& text) {
    QString plain = text.simplified().replace(QChar(0x2212), '-').replace(QChar(0x2013), '-');
    plain.replace(QChar(0x2019), '\'');
    for (QChar& character : plain) {
        if (character.isDigit()) {
            character = QChar('0' + character.digitValue());
        }
    }
    return plain.startsWith('(') && plain.endsWith(')') ? '-' + plain.sliced(1).chopped(1).trimmed() : plain;
}

} // namespace

TypedNumber parseNumber(const QString& text, const QLocale& locale) {
    static const QRegularExpression shape(
        R"(^([-+]?) ?([^-+\d., ]*) ?([-+]?)([.,]?\d(?:[\d., ']*\d)?)[.,]?(?:[eE]([-+]?\d{1,3}))? ?(\D*)$)");
    const QString shown = text.trimmed();
    if (shown.isEmpty()) {
        throw InputError(Tr::tr("Enter a number."));
    }
    if (shown.size() > longestTypedNumber) {
        refuseAsNoNumber(shown.first(20) + "…");
    }
    const QRegularExpressionMatch parts = shape.match(withPlainCharacters(shown));
    const QString sign = parts.captured(1) + parts.captured(3);
    TypedNumber number{.currency = parts.captured(2).toUpper()};
    const bool currencyLeads = !number.currency.isEmpty();
    if (!parts.hasMatch() || sign.size() > 1 || (currencyLeads && !isCurrencyMark(number.currency))) {
        refuseAsNoNumber(shown);
    }
    const int power = readSuffix(parts.captured(6), number, locale, shown) + parts.captured(5).toInt();
    const WritingHints hints{
        .pointIsLikelyDecimal = number.hasPercentSign || (currencyLeads && number.currency == "$"),
        .commaIsLikelyDecimal = number.hasPercentSign || (!currencyLeads && number.currency == "€")};
    // Scaling in the text keeps 1.1k exactly 1100.
    bool fits = false;
    number.value =
        (sign + plainDigits(parts.captured(4), locale, hints) + 'e' + QString::number(power)).toDouble(&fits);
    if (!fits || !std::isfinite(number.value)) {
        throw InputError(Tr::tr("“%1” is too large or too small to work with.").arg(shown));
    }
    return number;
}

bool canMeanCurrency(const QString& typed, const QString& currency) {
    return typed == currency || currenciesBySign().value(typed).contains(currency);
}

} // namespace waterline
