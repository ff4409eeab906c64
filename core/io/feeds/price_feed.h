#pragma once

#include "core/catalog/price_sheet.h"
#include "core/io/table/table_source.h"

namespace waterline {

/// One machine in one place, in US dollars for a node-hour.
struct FeedOffer {
    QString provider;
    QString product; ///< empty where the feed prices a GPU and names no machine
    QString region;
    QString gpu;
    std::optional<double>
        gpus;     ///< empty if the feed does not say; without a product, prices are then for one
    QString kind; ///< in the feed's own word, where it has one
    std::optional<Money> onDemand;
    std::optional<Money> spot; ///< the median of the zones
    std::optional<Money> lowestSpot;
    std::optional<Money> oneYear;
    std::optional<Money> threeYears;
    int zones = 0;
    QDate spotUntil;
    QString unusable; ///< why it gives no price for a whole machine
    QString doubt;
};

struct FeedTokens {
    TokenPrice price;
    QString unusable;
    QString doubt;
};

/// A file of published prices that the user has downloaded.
struct PriceFeed {
    QString format;
    QString source;
    QDate date;
    bool isDated = false; ///< by the file's content, and not by the day on which it was saved
    qint64 rows = 0;
    std::vector<FeedOffer> offers;
    std::vector<FeedTokens> tokens;
    QStringList warnings;
};

struct FeedInfo {
    QString key;
    QString label;
    QString address;
};

[[nodiscard]] std::vector<FeedInfo> feedFormats();
/// By the start of the file. Never throws.
[[nodiscard]] bool isPriceFeed(const QString& path);
/// `date` is for a feed that has none; the file's own is taken if it is not valid. Throws InputError.
[[nodiscard]] PriceFeed readPriceFeed(const QString& path, QDate date = {});
[[nodiscard]] PriceFeed readPriceFeed(const TableSource& source, QDate date);

} // namespace waterline
