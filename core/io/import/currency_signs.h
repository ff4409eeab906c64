#pragma once

namespace waterline {

/// The currencies that the code or sign in a text can mean: one for "EUR" or "C$", several for "¥" or "$".
/// Empty if it has neither. A sign that is not known is given back as it is.
[[nodiscard]] QStringList currenciesIn(const QString& text);
/// The one that the text means, with a bare dollar as USD. Empty if it names none. Throws AmbiguousInput
/// where `chosen` does not settle it.
[[nodiscard]] QString currencyIn(const QString& text, const QString& chosen, const QString& place);

} // namespace waterline
