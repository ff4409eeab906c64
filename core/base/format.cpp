#include "core/base/format.h"

#include "core/base/tr.h"

#include <QHash>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

constexpr QChar minusSign(0x2212);
constexpr QChar noBreakSpace(0x00A0);
constexpr QChar noFigure(0x2013);

double roundedTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

/// The fewest decimals that still show `digits` significant digits of the value.
int neededDecimals(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) {
        return 0;
    }
    const int wholeDigits = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    int decimals = std::clamp(digits - wholeDigits, 0, 15);
    const double shown = roundedTo(value, decimals);
    while (decimals > 0 && roundedTo(value, decimals - 1) == shown) {
        --decimals;
    }
    return decimals;
}

QString withCurrency(QString figure, const QString& currency) {
    if (figure == noFigure) {
        return figure;
    }
    const QString sign = currencySign(currency);
    if (QLocale().language() != QLocale::English && QLocale().language() != QLocale::C) {
        // French writes 1,4 M€.
        const bool joins =
            QLocale().language() == QLocale::French && figure.back().isLetter() && sign.size() == 1;
        return joins ? figure + sign : figure + noBreakSpace + sign;
    }
    const QString prefix = sign == currency ? sign + noBreakSpace : sign;
    return figure.insert(figure.startsWith(minusSign) ? 1 : 0, prefix);
}

} // namespace

QString formatNumber(double value, int decimals) {
    if (!std::isfinite(value)) {
        return noFigure;
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    const double rounded = roundedTo(value, decimals);
    const QString digits = locale.toString(std::abs(rounded), 'f', decimals);
    return rounded < 0 ? minusSign + digits : digits;
}

QString formatSignificant(double value, int digits) {
    return formatNumber(value, neededDecimals(value, digits));
}

QString formatCompact(double value) {
    const double size = std::abs(value);
    if (!std::isfinite(value) || size < 999.5) {
        return formatSignificant(value, 3);
    }
    if (size < 999.5e3) {
        //: Thousands, as in 12k
        return Tr::tr("%1k").arg(formatSignificant(value / 1e3, 3));
    }
    if (size < 999.5e6) {
        //: Millions, as in 1.4M
        return Tr::tr("%1M").arg(formatSignificant(value / 1e6, 3));
    }
    //: Billions, as in 2.1B
    return Tr::tr("%1B").arg(formatSignificant(value / 1e9, 3));
}

QString formatPercent(double fraction, int decimals) {
    return std::isfinite(fraction) ? formatNumber(fraction * 100, decimals) + noBreakSpace + '%' : noFigure;
}

QString formatDate(QDate date) {
    const bool german = QLocale().language() == QLocale::German;
    return QLocale().toString(date, german ? "d. MMM yyyy" : "d MMM yyyy");
}

QString formatList(const QStringList& items) {
    if (items.size() < 2) {
        return items.join(QString());
    }
    return Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString currencySign(const QString& currency) {
    static const QHash<QString, QString> signs{
        {"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}, {"JPY", "¥"}, {"INR", "₹"}};
    return signs.value(currency, currency);
}

QString formatMoney(Money money, const QString& currency, int decimals) {
    return withCurrency(formatNumber(money.amount, decimals), currency);
}

QString formatCompactMoney(Money money, const QString& currency) {
    if (std::abs(money.amount) < 999.5) {
        return formatMoney(money, currency, neededDecimals(money.amount, 2) > 0 ? 2 : 0);
    }
    return withCurrency(formatCompact(money.amount), currency);
}

QString formatPrice(Money price, const QString& currency) {
    const double size = std::abs(price.amount);
    if (size >= 1000) {
        return formatMoney(price, currency);
    }
    return formatMoney(price, currency, size < 1 ? std::max(2, neededDecimals(size, 3)) : 2);
}

QString shortened(const QString& name) {
    constexpr qsizetype head = 44;
    constexpr qsizetype tail = 15;
    if (name.size() <= head + tail + 1) {
        return name;
    }
    const QList<uint> letters = name.toUcs4();
    const auto part = [&letters](qsizetype from, qsizetype count) {
        return QString::fromUcs4(
                   std::u32string(letters.begin() + from, letters.begin() + from + count).c_str())
            .trimmed();
    };
    return letters.size() <= head + tail + 1
               ? name
               : part(0, head) + QChar(0x2026) + part(letters.size() - tail, tail);
}

} // namespace waterline
