#include "core/io/feeds/price_review.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace waterline {

namespace {

/// A list price has seldom moved further at once; AWS's cut of 44 % in June 2025 would be asked about.
constexpr double farFromList = 1.5;

Money listPricePerGpu(const Offer* offer) {
    return offer->price.value_or(Money()) / offer->gpusPerNode;
}

std::vector<const Offer*> offersLike(const FeedOffer& listed, const Catalog& catalog) {
    std::vector<const Offer*> like;
    for (const Offer& offer : catalog.offers) {
        if (offer.kind == OfferKind::Cloud && offer.price &&
            offer.provider.compare(listed.provider, Qt::CaseInsensitive) == 0 &&
            (offer.gpu == listed.gpu || offer.product == listed.product)) {
            like.push_back(&offer);
        }
    }
    return like;
}

/// A price for a GPU, with no machine named, is that of the provider's largest node unless it gives a size.
const Offer* offerMeant(const FeedOffer& listed, std::vector<const Offer*> like) {
    std::erase_if(like, [&](const Offer* offer) {
        const bool isElsewhere =
            !listed.region.isEmpty() && offer->region != listed.region && offer->region != "global";
        const bool isOther = listed.product.isEmpty() ? listed.gpus && listed.gpus != offer->gpusPerNode
                                                      : offer->product != listed.product;
        return isElsewhere || isOther;
    });
    return like.empty() ? nullptr : std::ranges::max(like, {}, &Offer::gpusPerNode);
}

QString doubtAbout(const FeedOffer& listed, const std::vector<const Offer*>& like) {
    if (!listed.onDemand || like.empty() || (!listed.gpus && !listed.product.isEmpty())) {
        return {};
    }
    const Money perGpu = *listed.onDemand / listed.gpus.value_or(1);
    const Money list = listPricePerGpu(std::ranges::min(
        like, {}, [&](const Offer* offer) { return std::abs(std::log(perGpu / listPricePerGpu(offer))); }));
    if (perGpu * farFromList > list && perGpu < list * farFromList) {
        return {};
    }
    return (perGpu < list ? Tr::tr("It is %1 below the catalogue's %2 for a GPU-hour.")
                          : Tr::tr("It is %1 above the catalogue's %2 for a GPU-hour."))
        .arg(formatPercent(std::abs(perGpu / list - 1)), formatPrice(list, "USD"));
}

bool differsFrom(std::optional<Money> listed, std::optional<Money> known) {
    return listed && (!known || std::abs(*listed / *known - 1) > 0.0005);
}

OfferRepricing changeOf(const Offer& offer, const FeedOffer& row, QDate date) {
    const double factor = row.product.isEmpty() ? offer.gpusPerNode / row.gpus.value_or(1) : 1;
    const auto forNode = [factor](std::optional<Money> price) {
        return price ? std::optional(*price * factor) : std::nullopt;
    };
    const bool hasLapsed = row.spotUntil.isValid() && row.spotUntil < date;
    const ListedPrice listed{offer.id, forNode(row.onDemand), hasLapsed ? std::nullopt : forNode(row.spot),
                             forNode(row.oneYear), forNode(row.threeYears)};
    const bool differs = differsFrom(listed.onDemand, offer.price) ||
                         differsFrom(listed.spot, offer.spotPrice) ||
                         differsFrom(listed.oneYear, offer.oneYearPrice) ||
                         differsFrom(listed.threeYears, offer.threeYearPrice);
    using enum OfferRepricing::Status;
    const bool isOlder = offer.provenance.date().value_or(date) > date;
    return {offer, listed, isOlder ? Older : (!row.doubt.isEmpty() ? Doubted : (differs ? Changed : Same)),
            row.doubt};
}

QString priceStatusLabel(OfferRepricing::Status status) {
    return QStringList{Tr::tr("New price"), Tr::tr("Doubted"), Tr::tr("The same"), Tr::tr("Older than ours")}
        .at(static_cast<int>(status));
}

} // namespace

PriceReview reviewPrices(PriceFeed feed, const Catalog& catalog) {
    PriceReview review{.feed = std::move(feed)};
    for (FeedOffer& row : review.feed.offers) {
        if (!row.unusable.isEmpty()) {
            continue;
        }
        const std::vector<const Offer*> like = offersLike(row, catalog);
        const Offer* offer = offerMeant(row, like);
        if (const QString doubt = doubtAbout(row, offer != nullptr ? std::vector{offer} : like);
            !doubt.isEmpty()) {
            row.doubt = (doubt + ' ' + row.doubt).trimmed();
        }
        if (offer == nullptr) {
            ++review.unmatched;
        } else {
            review.changes.push_back(changeOf(*offer, row, review.feed.date));
        }
    }
    // Two rows that give one offer different prices cannot both be meant for it.
    QHash<QString, Money> firstPrices;
    QSet<QString> disputed;
    for (const OfferRepricing& change : review.changes) {
        if (const auto price = change.listed.onDemand) {
            if (differsFrom(price, firstPrices.value(change.offer.id, *price))) {
                disputed << change.offer.id;
            }
            firstPrices.insert(change.offer.id, *price);
        }
    }
    for (OfferRepricing& change : review.changes) {
        if (disputed.contains(change.offer.id) && change.status != OfferRepricing::Status::Older) {
            change.status = OfferRepricing::Status::Doubted;
            change.doubt = Tr::tr("The feed has several prices for it.");
        }
    }
    std::ranges::stable_sort(review.changes, {}, &OfferRepricing::status);
    return review;
}

PriceSheet PriceReview::sheet(bool takesDoubted) const {
    PriceSheet kept{feed.date, feed.source};
    for (const OfferRepricing& change : changes) {
        if (change.status != OfferRepricing::Status::Older &&
            (takesDoubted || change.status != OfferRepricing::Status::Doubted)) {
            kept.prices.push_back(change.listed);
        }
    }
    for (const FeedTokens& tokens : feed.tokens) {
        if (tokens.unusable.isEmpty() && tokens.doubt.isEmpty()) {
            kept.tokens.push_back(tokens.price);
        }
    }
    return kept;
}

QString priceStatusKey(OfferRepricing::Status status) {
    return QStringList{"changed", "doubted", "same", "older"}.at(static_cast<int>(status));
}

QString describePriceReview(const PriceReview& review) {
    using enum OfferRepricing::Status;
    const QString title = review.feed.source + ", " + formatDate(review.feed.date) + ": ";
    if (!review.feed.tokens.empty()) {
        return title + Tr::tr("%n price(s) of hosted APIs.", nullptr,
                              static_cast<int>(review.sheet(false).tokens.size()));
    }
    const auto count = [&](OfferRepricing::Status status) {
        return formatNumber(
            static_cast<double>(std::ranges::count(review.changes, status, &OfferRepricing::status)));
    };
    return title + Tr::tr("offers with a new price: %1; doubted: %2; with no price changed: %3; older than "
                          "ours: %4; not in the catalogue: %5.")
                       .arg(count(Changed), count(Doubted), count(Same), count(Older),
                            formatNumber(review.unmatched));
}

Table priceChangesTable(const std::vector<PriceReview>& reviews) {
    Table table{.title = Tr::tr("What changed"),
                .headers = {Tr::tr("Offer"), Tr::tr("Price"), Tr::tr("Finding"), Tr::tr("Now"),
                            Tr::tr("In the feed"), Tr::tr("Change")},
                .textColumns = 3,
                .note = Tr::tr("Prices are for a GPU-hour.")};
    for (const PriceReview& review : reviews) {
        for (const OfferRepricing& change : review.changes) {
            const Offer& offer = change.offer;
            const auto perGpu = [&](Money price) {
                return Cell(formatPrice(price / offer.gpusPerNode, "USD"), price.amount / offer.gpusPerNode);
            };
            const auto add = [&](const QString& label, std::optional<Money> known,
                                 std::optional<Money> listed) {
                if (listed) {
                    const bool isSame =
                        change.status == OfferRepricing::Status::Changed && !differsFrom(listed, known);
                    table.rows.push_back(
                        {{offer.title(), label,
                          priceStatusLabel(isSame ? OfferRepricing::Status::Same : change.status),
                          known ? perGpu(*known) : emptyCell(), perGpu(*listed),
                          known && differsFrom(listed, known)
                              ? Cell(formatPercent(*listed / *known - 1, 1), *listed / *known - 1)
                              : emptyCell()}});
                }
            };
            add(Tr::tr("On demand"), offer.price, change.listed.onDemand);
            add(Tr::tr("1 year"), offer.oneYearPrice, change.listed.oneYear);
            add(Tr::tr("3 years"), offer.threeYearPrice, change.listed.threeYears);
            add(Tr::tr("Spot"), offer.spotPrice, change.listed.spot);
        }
    }
    return table;
}

Table unusedPricesTable(const std::vector<PriceReview>& reviews) {
    Table table{.title = Tr::tr("Doubted or unusable"),
                .headers = {Tr::tr("Offer"), Tr::tr("Reason")},
                .textColumns = 2};
    std::vector<TableRow> unusable;
    const auto add = [&](const QString& name, const QString& doubt, const QString& cause) {
        if (!doubt.isEmpty() || !cause.isEmpty()) {
            (doubt.isEmpty() ? unusable : table.rows)
                .push_back({{shortened(name.simplified()), (doubt + ' ' + cause).trimmed()}});
        }
    };
    for (const PriceReview& review : reviews) {
        for (const FeedOffer& row : review.feed.offers) {
            add(QStringList{row.provider, row.product.isEmpty() ? row.gpu : row.product, row.region, row.kind}
                    .join(' '),
                row.doubt, row.unusable);
        }
        for (const FeedTokens& row : review.feed.tokens) {
            add(row.price.model, row.doubt, row.unusable);
        }
    }
    table.rows.insert(table.rows.end(), unusable.begin(), unusable.end());
    return table;
}

std::vector<std::pair<TokenPrice, Provenance>> latestTokenPrices(std::vector<PriceSheet> sheets) {
    std::ranges::stable_sort(sheets, {}, &PriceSheet::date);
    QMap<QString, std::pair<TokenPrice, Provenance>> latest;
    for (const PriceSheet& sheet : sheets) {
        for (const TokenPrice& price : sheet.tokens) {
            latest[price.model.toLower()] = {
                price, {sheet.source, sheet.date.toString(Qt::ISODate), Basis::Published}};
        }
    }
    return {latest.cbegin(), latest.cend()};
}

} // namespace waterline
