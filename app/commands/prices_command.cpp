#include "app/commands/command.h"
#include "app/commands/library_access.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/io/feeds/price_review.h"
#include "core/store/price_effects.h"

#include <QJsonValue>

#include <algorithm>

namespace waterline {

namespace {

QJsonValue listedOrNull(const std::optional<Money>& price) {
    return price ? QJsonValue(price->amount) : QJsonValue();
}

QJsonObject feedOfferJson(const FeedOffer& offer) {
    return {{"provider", offer.provider},
            {"instance", offer.product},
            {"region", offer.region},
            {"gpu", offer.gpu},
            {"gpus", offer.gpus ? QJsonValue(*offer.gpus) : QJsonValue()},
            {"kind", offer.kind},
            {"on_demand_usd_h", listedOrNull(offer.onDemand)},
            {"spot_usd_h", listedOrNull(offer.spot)},
            {"spot_min_usd_h", listedOrNull(offer.lowestSpot)},
            {"commit_1y_usd_h", listedOrNull(offer.oneYear)},
            {"commit_3y_usd_h", listedOrNull(offer.threeYears)},
            {"usable", offer.unusable.isEmpty()},
            {"doubt", (offer.doubt + ' ' + offer.unusable).trimmed()}};
}

QJsonObject priceReviewJson(const PriceReview& review) {
    QJsonArray offers;
    std::ranges::transform(review.feed.offers, std::back_inserter(offers), feedOfferJson);
    QJsonArray tokens;
    for (const FeedTokens& each : review.feed.tokens) {
        tokens << QJsonObject{{"model", each.price.model},
                              {"usd_per_million_in", each.price.input.amount},
                              {"usd_per_million_out", each.price.output.amount},
                              {"usable", each.unusable.isEmpty()},
                              {"doubt", (each.doubt + ' ' + each.unusable).trimmed()}};
    }
    QJsonArray changes;
    for (const OfferRepricing& change : review.changes) {
        changes << QJsonObject{{"offer", change.offer.id},
                               {"status", priceStatusKey(change.status)},
                               {"doubt", change.doubt},
                               {"was_usd_h", listedOrNull(change.offer.price)},
                               {"on_demand_usd_h", listedOrNull(change.listed.onDemand)},
                               {"spot_usd_h", listedOrNull(change.listed.spot)},
                               {"commit_1y_usd_h", listedOrNull(change.listed.oneYear)},
                               {"commit_3y_usd_h", listedOrNull(change.listed.threeYears)}};
    }
    return {{"format", review.feed.format},
            {"source", review.feed.source},
            {"as_of", review.feed.date.toString(Qt::ISODate)},
            {"rows", review.feed.rows},
            {"offers", offers},
            {"tokens", tokens},
            {"changes", changes},
            {"warnings", QJsonArray::fromStringList(review.feed.warnings)}};
}

QJsonObject priceEffectJson(const PriceEffect& effect) {
    const auto advice = [](const PriceEffect::Advice& each) {
        return QJsonObject{{"option", each.option},
                           {"present_cost", each.presentCost.amount},
                           {"orders", QJsonArray::fromStringList(each.orders)}};
    };
    return {{"name", effect.scenario},
            {"revision", effect.revision},
            {"changes_advice", effect.changesAdvice()},
            {"before", advice(effect.before)},
            {"after", advice(effect.after)},
            {"problem", effect.problem}};
}

void printPriceReviews(const std::vector<PriceReview>& reviews, const std::vector<PriceEffect>& effects) {
    for (const PriceReview& review : reviews) {
        printLine(describePriceReview(review));
        for (const QString& warning : review.feed.warnings) {
            printMessage(Tr::tr("Warning: %1").arg(warning));
        }
    }
    Table unused = unusedPricesTable(reviews);
    if (constexpr std::size_t mostRows = 20; unused.rows.size() > mostRows) {
        unused.rows.resize(mostRows);
        unused.note = Tr::tr("Only the first %1 are listed.").arg(mostRows);
    }
    for (const Table& table : {priceChangesTable(reviews), unused, priceEffectsTable(effects)}) {
        if (!table.rows.empty()) {
            printLine();
            printTable(table);
        }
    }
}

void reviewFeeds(Library& library, const QCommandLineParser& parser) {
    const QDate date = QDate::fromString(parser.value("date"), Qt::ISODate);
    if (parser.isSet("date") && (!date.isValid() || date > QDate::currentDate())) {
        throw InputError(Tr::tr("--date needs a day such as 2026-11-30 that is not in the future, not “%1”.")
                             .arg(parser.value("date")));
    }
    const CatalogPtr before = catalogOfLibrary(library);
    std::vector<PriceReview> reviews;
    std::vector<PriceSheet> sheets;
    for (const QString& path : parser.positionalArguments()) {
        reviews.push_back(reviewPrices(readPriceFeed(path, date), *before));
        if (PriceSheet sheet = reviews.back().sheet(parser.isSet("take-doubted"));
            !sheet.prices.empty() || !sheet.tokens.empty()) {
            sheets.push_back(std::move(sheet));
        }
    }
    Progress progress;
    const std::vector<PriceEffect> effects =
        priceEffects(library, before, catalogOfLibrary(library, sheets), progress);
    const bool keeps = parser.isSet("keep") && !sheets.empty();
    if (keeps) {
        library.addPriceSheets(sheets);
    }
    if (!wantsJson(parser)) {
        printPriceReviews(reviews, effects);
        printMessage(keeps ? Tr::tr("The prices are kept in the library.") : Tr::tr("Nothing was kept."));
        return;
    }
    QJsonArray feeds;
    std::ranges::transform(reviews, std::back_inserter(feeds), priceReviewJson);
    QJsonArray scenarios;
    std::ranges::transform(effects, std::back_inserter(scenarios), priceEffectJson);
    printJson(QJsonObject{{"feeds", feeds}, {"scenarios", scenarios}, {"kept", keeps}});
}

} // namespace

Command pricesCommand() {
    return {.name = "prices",
            .summary = Tr::tr("Read price feeds, and show what they change in each saved scenario."),
            .arguments = {"FILE..."},
            .options = {libraryOption(),
                        {"date", Tr::tr("The day of a feed that names none. The file's own if left out."),
                         "YYYY-MM-DD"},
                        {"take-doubted", Tr::tr("Take the doubted prices too")},
                        {"keep", Tr::tr("Keep the prices in the library")}},
            .run = [](const QCommandLineParser& parser) {
                withLibrary(parser, [&parser](Library& library) { reviewFeeds(library, parser); });
            }};
}

} // namespace waterline
