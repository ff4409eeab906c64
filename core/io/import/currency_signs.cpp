#include "core/io/import/currency_signs.h"

#include "core/base/tr.h"
#include "core/io/table/table_options.h"

#include <QHash>
#include <QRegularExpression>

namespace waterline {

QStringList currenciesIn(const QString& text) {
    static const QRegularExpression code("(?<![a-z])(?:usd|eur|gbp|chf|cad|aud|jpy|inr|cny|sek|nok|dkk|sgd|"
                                         "hkd|nzd|krw|brl|pln|aed|mxn|zar|ils|twd|czk)(?![a-z])",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sign(
        R"((?<![A-Za-z])(?:[A-Z]{1,3}[$¥]|(?:kr|Rs|zł)(?![A-Za-z]))|(?!¢)\p{Sc})");
    static const QHash<QString, QString> meanings{{"$", "USD CAD AUD SGD NZD HKD MXN"},
                                                  {"US$", "USD"},
                                                  {"C$", "CAD"},
                                                  {"CA$", "CAD"},
                                                  {"CDN$", "CAD"},
                                                  {"A$", "AUD"},
                                                  {"AU$", "AUD"},
                                                  {"S$", "SGD"},
                                                  {"SG$", "SGD"},
                                                  {"HK$", "HKD"},
                                                  {"NZ$", "NZD"},
                                                  {"R$", "BRL"},
                                                  {"MX$", "MXN"},
                                                  {"NT$", "TWD"},
                                                  {"€", "EUR"},
                                                  {"£", "GBP"},
                                                  {"¥", "JPY CNY"},
                                                  {"JP¥", "JPY"},
                                                  {"CN¥", "CNY"},
                                                  {"₹", "INR"},
                                                  {"Rs", "INR"},
                                                  {"₩", "KRW"},
                                                  {"₪", "ILS"},
                                                  {"zł", "PLN"},
                                                  {"kr", "SEK NOK DKK"}};
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    if (const auto match = code.match(plain); match.hasMatch()) {
        return {match.captured().toUpper()};
    }
    const QString found = sign.match(plain).captured();
    return meanings.value(found, found).split(' ', Qt::SkipEmptyParts);
}

QString currencyIn(const QString& text, const QString& chosen, const QString& place) {
    static const QRegularExpression isoCode("^[A-Z]{3}$");
    const QStringList possible = currenciesIn(text);
    const bool isKnown = possible.value(0).contains(isoCode);
    if (possible.isEmpty()) {
        return {};
    }
    if (!chosen.isEmpty() && (possible.contains(chosen) || !isKnown)) {
        return chosen;
    }
    if (isKnown && (possible.size() == 1 || possible.front() == "USD")) {
        return possible.front();
    }
    throw AmbiguousInput(
        Question::Currency,
        Tr::tr("%1: “%2” does not show which currency is meant.").arg(place, text.simplified().left(60)),
        "--currency " + (isKnown ? possible.join('|') : "CODE"), isKnown ? possible : QStringList());
}

} // namespace waterline
