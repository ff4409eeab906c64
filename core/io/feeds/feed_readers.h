#pragma once

#include "core/io/feeds/price_feed.h"

namespace waterline {

// One reader for each feed.

void readRentalPrices(const TableSource& source, PriceFeed& feed);
void readAzureRetailPrices(const TableSource& source, PriceFeed& feed);
void readLiteLlmPrices(const TableSource& source, PriceFeed& feed);
void readSkyPilotPrices(const TableSource& source, PriceFeed& feed);

/// Counts a row. Throws InputError past the limit.
void countFeedRow(PriceFeed& feed);
/// Nothing for a price that is missing, zero or absurd.
[[nodiscard]] std::optional<Money> feedPrice(double amount);

} // namespace waterline
