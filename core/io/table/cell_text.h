#pragma once

#include <QStringList>

#include <string_view>

namespace waterline {

[[nodiscard]] constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

[[nodiscard]] constexpr char lowered(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

[[nodiscard]] constexpr bool isLetter(char character) {
    return lowered(character) >= 'a' && lowered(character) <= 'z';
}

/// Without spaces and control characters at either end.
[[nodiscard]] std::string_view trimmedCell(std::string_view cell);
/// The cell as a trimmed QString.
[[nodiscard]] QString decodedCell(std::string_view cell);
/// Shortened and on one line, for a message.
[[nodiscard]] QString shownCell(std::string_view cell);
/// With full-width characters, typographic minus signs and special spaces as their ASCII kin.
[[nodiscard]] std::string plainCell(std::string_view cell);

/// `word` is in lower case.
[[nodiscard]] bool equalsWord(std::string_view cell, std::string_view word);
[[nodiscard]] bool containsWord(std::string_view cell, std::string_view word);
/// Empty, or a way of writing that there is no value: NULL, n/a, NaN, [Not Supported].
[[nodiscard]] bool isMissingCell(std::string_view cell);

/// A column's name without case, accents, punctuation or a unit in brackets:
/// "lineItem/UsageAmount" and "Line item usage amount (h)" are both "lineitemusageamount".
[[nodiscard]] QString columnKey(const QString& name);
/// The words of a name in lower case, split at punctuation and at capitals: "numGPUs (avg)" has three.
[[nodiscard]] QStringList columnWords(const QString& name);

/// "Total", "Subtotal", "Summe" and the like.
[[nodiscard]] bool isTotalsLabel(std::string_view cell);

} // namespace waterline
