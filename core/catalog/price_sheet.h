#pragma once

#include "core/catalog/catalog.h"

namespace waterline {

/// New prices for one of the catalogue's offers, in US dollars for a node-hour. An absent one stays as it is.
struct ListedPrice {
    QString offer;
    std::optional<Money> onDemand;
    std::optional<Money> spot;
    std::optional<Money> oneYear;
    std::optional<Money> threeYears;

    friend bool operator==(const ListedPrice&, const ListedPrice&) = default;
};

/// A hosted API's, in US dollars for a million tokens.
struct TokenPrice {
    QString model;
    QString host;
    Money input;
    Money output;

    friend bool operator==(const TokenPrice&, const TokenPrice&) = default;
};

/// The prices that were taken from one feed.
struct PriceSheet {
    QDate date;
    QString source;
    std::vector<ListedPrice> prices;
    std::vector<TokenPrice> tokens;

    friend bool operator==(const PriceSheet&, const PriceSheet&) = default;
};

/// With each price from the latest sheet that has it, unless the catalogue's own is later still.
[[nodiscard]] CatalogPtr withPrices(const CatalogPtr& catalog, std::vector<PriceSheet> sheets);

/// The one that new and opened scenarios get: the built-in catalogue, until the window adds the library's
/// prices.
[[nodiscard]] CatalogPtr currentCatalog();
void setCurrentCatalog(CatalogPtr catalog);

} // namespace waterline
