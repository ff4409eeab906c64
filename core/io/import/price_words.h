#pragma once

#include <optional>

namespace waterline {

// What the words of a price list's headers and cells say about a price.

enum class PricePeriod { Unstated, Hour, Month, Purchase };
enum class PriceTerm { OnDemand, OneYear, ThreeYears, Spot };

/// Whether the text has one of these words, given as a pattern.
[[nodiscard]] bool says(const QString& text, const QString& words);

/// What a price is for. Each part is open until some words settle it.
struct PriceUnit {
    PricePeriod period = PricePeriod::Unstated;
    double factor = 1; ///< to an hour or a month, from a minute, a day or a year
    bool isInCents = false;
    std::optional<bool> isPerGpu;

    /// With the parts that are open here taken from the other.
    [[nodiscard]] PriceUnit orElse(const PriceUnit& other) const;
    [[nodiscard]] bool contradicts(const PriceUnit& other) const;
};

[[nodiscard]] PriceUnit priceUnitIn(const QString& text);
/// Whether every word is one of a price's unit, as in "USD/GPU-hr".
[[nodiscard]] bool isPriceUnit(const QString& text);
/// "36 months", "3yr" or "one year". Empty if it names no length of time.
[[nodiscard]] std::optional<double> monthsIn(const QString& text);
/// Empty for words that name no term which an offer can have.
[[nodiscard]] std::optional<PriceTerm> priceTermIn(const QString& text);

} // namespace waterline
