#pragma once

#include "core/base/units.h"

#include <QDate>
#include <QString>
#include <QStringList>

// Figures as people read them, in the default QLocale. Anything not finite shows as a dash.
namespace waterline {

/// 1,234.50
[[nodiscard]] QString formatNumber(double value, int decimals = 0);
/// At most `digits` significant digits after rounding the fraction, and no trailing zeros: 0.085, 318,000.
[[nodiscard]] QString formatSignificant(double value, int digits = 4);
/// 950, 12.3k, 1.4M
[[nodiscard]] QString formatCompact(double value);
/// 0.095 as "9.5 %" with one decimal.
[[nodiscard]] QString formatPercent(double fraction, int decimals = 0);
/// With two decimals under 1 %, so that a small share does not read as none.
[[nodiscard]] inline QString formatSmallShare(double fraction) {
    return formatPercent(fraction, fraction < 0.01 ? 2 : 0);
}
[[nodiscard]] QString formatDate(QDate date);
/// "a, b and c"
[[nodiscard]] QString formatList(const QStringList& items);

/// "$" for USD; the ISO code where the currency has no well-known sign of its own.
[[nodiscard]] QString currencySign(const QString& currency);
/// $1,234,567
[[nodiscard]] QString formatMoney(Money money, const QString& currency, int decimals = 0);
/// $1.4M, $307k
[[nodiscard]] QString formatCompactMoney(Money money, const QString& currency);
/// A unit price, with the decimals that its size calls for: $0.085, $3.26, $318,000.
[[nodiscard]] QString formatPrice(Money price, const QString& currency);

/// A name that fits a heading or a table's cell: past the limit its middle gives way to "…".
[[nodiscard]] QString shortened(const QString& name);

} // namespace waterline
