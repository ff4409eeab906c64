#pragma once

#include <QLocale>
#include <QString>

namespace waterline {

/// A number as it was typed or pasted, with the signs that came with it.
struct TypedNumber {
    double value = 0; ///< "$190k" is 190,000 and "65 %" is 65
    bool hasPercentSign = false;
    QString currency; ///< the sign or upper-case code as typed; empty if there was none
};

/// Reads `1,234.5`, `1.234,5`, `1 234,5`, `$190k`, `65 %`, `1T`, `1,4 Mio. €`, `3e23` and `(250)`.
/// The locale decides only where the text allows two readings, as `1.500` does. Throws InputError with the
/// reason if the text is not a number, or if the locale does not settle it.
[[nodiscard]] TypedNumber parseNumber(const QString& text, const QLocale& locale = QLocale());

/// Whether a typed sign or code can mean this ISO currency: "$" can mean USD or CAD, but not EUR.
[[nodiscard]] bool canMeanCurrency(const QString& typed, const QString& currency);

} // namespace waterline
