#pragma once

#include "core/base/table.h"
#include "core/io/feeds/price_feed.h"

namespace waterline {

/// What one of a feed's prices would do to an offer in the catalogue.
struct OfferRepricing {
    enum class Status { Changed, Doubted, Same, Older };

    Offer offer; ///< as it is now
    ListedPrice listed;
    Status status = Status::Changed;
    QString doubt;
};

/// A feed set against the catalogue.
struct PriceReview {
    PriceFeed feed; ///< with further doubts, where a price is far from the catalogue's
    std::vector<OfferRepricing> changes;
    int unmatched = 0; ///< usable prices of machines or places that the catalogue does not plan with

    /// What is to be kept. A price that is the same is kept too, since it renews the date.
    [[nodiscard]] PriceSheet sheet(bool takesDoubted) const;
};

[[nodiscard]] PriceReview reviewPrices(PriceFeed feed, const Catalog& catalog);

[[nodiscard]] QString priceStatusKey(OfferRepricing::Status status);
/// One sentence for each feed: how many prices change, and what became of the rest.
[[nodiscard]] QString describePriceReview(const PriceReview& review);
[[nodiscard]] Table priceChangesTable(const std::vector<PriceReview>& reviews);
/// The rows that are doubted or cannot be used, each with its reason.
[[nodiscard]] Table unusedPricesTable(const std::vector<PriceReview>& reviews);
/// The latest price of each model, by name.
[[nodiscard]] std::vector<std::pair<TokenPrice, Provenance>>
latestTokenPrices(std::vector<PriceSheet> sheets);

} // namespace waterline
