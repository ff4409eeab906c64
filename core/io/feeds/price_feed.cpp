#include "core/io/feeds/price_feed.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/feeds/feed_readers.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace waterline {

namespace {

using FeedReader = void (*)(const TableSource&, PriceFeed&);

/// In the order of `feedFormats`.
std::optional<std::size_t> feedFormatOf(const TableSource& source) {
    const QByteArray start = source.openText ? source.openText({})->take(1 << 16) : QByteArray();
    const std::array<bool, 4> fits{source.openJson && start.contains("\"usd_hr\""),
                                   !source.openJson &&
                                       start.left(1000).toLower().contains("acceleratorname") &&
                                       start.left(1000).toLower().contains("spotprice"),
                                   source.openJson && start.contains("\"retailPrice\""),
                                   source.openJson && start.contains("\"litellm_provider\"")};
    const auto* const found = std::ranges::find(fits, true);
    return found == fits.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - fits.begin()));
}

} // namespace

std::vector<FeedInfo> feedFormats() {
    return {
        {"gpurentalprices", "gpurentalprices.com", "https://gpurentalprices.com"},
        {"skypilot", "SkyPilot", "https://github.com/skypilot-org/skypilot-catalog (catalogs › vms.csv)"},
        {"azure-retail", "Azure Retail Prices",
         "https://prices.azure.com/api/retail/prices?$filter=contains(armSkuName,'Standard_ND') and "
         "armRegionName eq 'eastus'"},
        {"litellm", "LiteLLM", "https://github.com/BerriAI/litellm (model_prices_and_context_window.json)"}};
}

bool isPriceFeed(const QString& path) {
    try {
        const std::vector<TableSource> sources =
            QFileInfo(path).isFile() && QFileInfo(path).size() < (64 << 20) ? tableSources(path)
                                                                            : std::vector<TableSource>();
        return sources.size() == 1 && feedFormatOf(sources.front());
    } catch (const InputError&) {
        return false;
    }
}

PriceFeed readPriceFeed(const QString& path, QDate date) {
    const std::vector<TableSource> sources = tableSources(path);
    if (sources.size() > 1) {
        throw errorAt(path, Tr::tr("The archive holds several files. Unpack it first."));
    }
    return readPriceFeed(sources.front(), date.isValid() ? date : QFileInfo(path).lastModified().date());
}

PriceFeed readPriceFeed(const TableSource& source, QDate date) {
    const std::vector<FeedInfo> formats = feedFormats();
    const auto format = feedFormatOf(source);
    if (!format) {
        QStringList labels;
        std::ranges::transform(formats, std::back_inserter(labels), &FeedInfo::label);
        throw errorAt(source.name, Tr::tr("This is none of the price feeds that can be read: %1. A vendor's "
                                          "own list is imported in the Offers tab.")
                                       .arg(formatList(labels)));
    }
    constexpr std::array<FeedReader, 4> readers{readRentalPrices, readSkyPilotPrices, readAzureRetailPrices,
                                                readLiteLlmPrices};
    PriceFeed feed{.format = formats[*format].key,
                   .source = formats[*format].label + ", " + source.name.left(100),
                   .date = date};
    readers.at (*format)(source, feed);
    if (feed.offers.empty() && feed.tokens.empty()) {
        throw errorAt(source.name, Tr::tr("The feed has no prices of GPUs or tokens."));
    }
    for (FeedOffer& offer : feed.offers) {
        if (offer.doubt.isEmpty() && offer.onDemand && offer.spot > offer.onDemand) {
            offer.doubt = Tr::tr("Its spot price is above its on-demand price.");
        }
        if (offer.unusable.isEmpty() && !offer.onDemand && !offer.spot && !offer.oneYear &&
            !offer.threeYears) {
            offer.unusable = Tr::tr("It has no price.");
        }
    }
    return feed;
}

void countFeedRow(PriceFeed& feed) {
    constexpr qint64 mostRows = 500'000;
    if (++feed.rows > mostRows) {
        throw errorAt(feed.source,
                      Tr::tr("The list has more than the limit of %1 offers.").arg(formatNumber(mostRows)));
    }
}

std::optional<Money> feedPrice(double amount) {
    return amount > 0 && amount < 1e9 ? std::optional(Money(amount)) : std::nullopt;
}

} // namespace waterline
