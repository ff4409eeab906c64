#include "ui/forms/number_format.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/parse.h"
#include "core/base/tr.h"

#include <cmath>

namespace waterline {

namespace {

/// Counted from the timeline's first. A bare number is that count already.
double monthTyped(const QString& text, const Timeline& timeline) {
    for (const char* pattern : {"MMMM yyyy", "MMM yyyy", "yyyy-MM", "M/yyyy", "M.yyyy"}) {
        if (const QDate day = QLocale().toDate(text, pattern); day.isValid()) {
            return timeline.monthOf(day);
        }
    }
    bool isCount = false;
    const int months = text.toInt(&isCount);
    return isCount ? months
                   : throw InputError(Tr::tr("Enter a month, such as %1.").arg(timeline.monthName(2)));
}

} // namespace

QString NumberFormat::text(double value) const {
    switch (kind) {
    case Kind::Percent:
        return formatSignificant(value * 100, 4) + QChar(0x00A0) + '%';
    case Kind::Money: {
        const QString digits = formatSignificant(value, 4);
        const qsizetype point = digits.indexOf(QLocale().decimalPoint());
        const qsizetype decimals = std::max<qsizetype>(2, point < 0 ? 0 : digits.size() - point - 1);
        const bool isWhole = value == 0 || std::abs(value) >= 1000;
        return formatMoney(Money(value), currency, isWhole ? 0 : static_cast<int>(decimals));
    }
    case Kind::Month:
        return timeline.shortMonthName(static_cast<int>(value));
    case Kind::Whole:
    case Kind::Number:
        break;
    }
    // Counts of tokens and parameters would not fit the field.
    const bool compact = std::abs(value) >= 1e9 && QString::number(value, 'g', 3).toDouble() == value;
    if (compact) {
        return value < 1e12 ? formatCompact(value) : formatSignificant(value / 1e12) + 'T';
    }
    return formatSignificant(value, 6);
}

double NumberFormat::value(const QString& typed) const {
    QString figure = typed.trimmed();
    if (!unit.isEmpty() && figure.endsWith(unit, Qt::CaseInsensitive)) {
        figure.chop(unit.size());
    }
    if (kind == Kind::Month) {
        const double month = monthTyped(figure, timeline);
        return month >= minimum && month <= maximum
                   ? month
                   : throw InputError(
                         Tr::tr("Enter a month from %1 to %2.").arg(text(minimum), text(maximum)));
    }
    const TypedNumber number = parseNumber(figure);
    if (number.hasPercentSign && kind != Kind::Percent) {
        throw InputError(Tr::tr("This is not a percentage."));
    }
    if (!number.currency.isEmpty() && kind != Kind::Money) {
        throw InputError(Tr::tr("This is not an amount of money."));
    }
    if (!number.currency.isEmpty() && !canMeanCurrency(number.currency, currency)) {
        throw InputError(Tr::tr("Enter this amount in %1, or change the currency first.").arg(currency));
    }
    const double result = kind == Kind::Percent ? number.value / 100 : number.value;
    if (kind == Kind::Whole && result != std::round(result)) {
        throw InputError(Tr::tr("Enter a whole number."));
    }
    if (result < minimum) {
        throw InputError(Tr::tr("Enter %1 or more.").arg(text(minimum)));
    }
    if (result > maximum) {
        throw InputError(Tr::tr("Enter %1 or less.").arg(text(maximum)));
    }
    return result;
}

} // namespace waterline
