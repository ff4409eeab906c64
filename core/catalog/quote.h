#pragma once

#include "core/catalog/offer.h"

namespace waterline {

/// What a quoted price is for. Vendors quote each kind of offer in more than one way.
enum class QuoteUnit { GpuHour, NodeHour, NodeMonth, Gpu, Node };

/// The ways in which this kind is quoted, the usual one first.
[[nodiscard]] std::vector<QuoteUnit> quoteUnits(OfferKind kind);
[[nodiscard]] QString quoteUnitLabel(QuoteUnit unit);

/// What a quoted price is multiplied by to give `Offer::price`.
[[nodiscard]] double nodePriceFactor(OfferKind kind, QuoteUnit unit, int gpusPerNode);

/// A price of the offer as vendors usually quote it: for a GPU-hour, or for a server that is bought.
[[nodiscard]] Money usualQuote(const Offer& offer, Money nodePrice);
/// "$3.20 a GPU-hour"
[[nodiscard]] QString quoteText(const Offer& offer);

} // namespace waterline
