#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/feeds/feed_readers.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/table/made_rows.h"

#include <QHash>

#include <map>

namespace waterline {

namespace {

/// Calls `visit` with each member of the outermost object, or with each item where the member is the list
/// `listKey`.
void forEachFeedValue(const TableSource& source, std::string_view listKey,
                      const std::function<void(const QString&, const QJsonValue&)>& visit) {
    JsonTokens tokens(source.openJson({}), source.name);
    for (JsonToken token = tokens.next(); token != JsonToken::End; token = tokens.next()) {
        if (token != JsonToken::Key || tokens.depth() != 1) {
            continue;
        }
        const bool isList = tokens.text() == listKey;
        const QString key = QString::fromStdString(tokens.text());
        const JsonToken first = tokens.next();
        if (!isList || first != JsonToken::BeginArray) {
            visit(key, jsonValueFrom(tokens, first, source.name));
            continue;
        }
        for (JsonToken item = tokens.next(); item != JsonToken::EndArray; item = tokens.next()) {
            visit(key, jsonValueFrom(tokens, item, source.name));
        }
    }
}

QDate feedDate(const QJsonValue& value) {
    return QDate::fromString(value.toString().left(10), Qt::ISODate);
}

FeedOffer rentalOffer(const QJsonValue& row) {
    static const QHash<QString, QString> providers{
        {"aws", "AWS"}, {"azure", "Azure"}, {"gcp", "GCP"}, {"oci", "OCI"}, {"oracle", "OCI"}};
    const QString provider = row["provider"].toString();
    const QString kind = row["kind"].toString();
    const QString gpu = catalogGpuNamed(row["gpu"].toString() + ' ' + jsonCell(row["vram_gb"]) + "GB");
    FeedOffer offer{.provider = provider == "runpod" && kind != "community"
                                    ? "RunPod Secure"
                                    : providers.value(provider, provider),
                    .product = row["instance"].toString(),
                    .region = row["region"].toString(),
                    .gpu = gpu.isEmpty() ? row["gpu"].toString() : gpu,
                    .kind = kind};
    const auto instance = findGpuInstance(offer.product);
    if (instance && instance->gpus) {
        offer.product = instance->name;
        offer.gpus = instance->gpus;
    } else {
        offer.product.clear();
        offer.gpus = row["min_gpus"].toInt() > 0 ? std::optional(row["min_gpus"].toDouble()) : std::nullopt;
    }
    const auto price = feedPrice(row["usd_hr"].toDouble() * offer.gpus.value_or(1));
    (kind == "spot" ? offer.spot : offer.onDemand) = price;
    const QString commitment = jsonCell(row["commitment"]);
    if (!QStringList{"on-demand", "secure", "spot"}.contains(kind) ||
        !QStringList{"", "0", "none", "on-demand"}.contains(commitment)) {
        offer.unusable = Tr::tr("It is not a plain on-demand or spot price.");
    } else if (offer.provider == "GCP") {
        offer.unusable = Tr::tr("It is for the GPUs without their machine.");
    } else if (providers.contains(provider) && (offer.product.isEmpty() || offer.region.isEmpty())) {
        offer.doubt =
            Tr::tr("The feed names no machine or region, and its prices for large clouds can be old.");
    }
    return offer;
}

void takeAzurePrice(FeedOffer& offer, const QJsonValue& item) {
    const QString meter = item["skuName"].toString() + ' ' + item["meterName"].toString();
    const double price = item["retailPrice"].toDouble();
    if (item["type"] == "Reservation") { // priced for its whole term
        const int years = item["reservationTerm"].toString().section(' ', 0, 0).toInt();
        if (years == 1 || years == 3) {
            (years == 1 ? offer.oneYear : offer.threeYears) =
                feedPrice(price / (years * monthsPerYear * hoursPerMonth));
        }
    } else if (meter.contains("Spot")) {
        offer.spot = offer.lowestSpot = feedPrice(price);
        offer.spotUntil = feedDate(item["effectiveEndDate"]);
    } else {
        offer.onDemand = feedPrice(price);
    }
}

} // namespace

void readRentalPrices(const TableSource& source, PriceFeed& feed) {
    QJsonObject providers;
    QStringList providerOfRow;
    forEachFeedValue(source, "offers", [&](const QString& key, const QJsonValue& value) {
        if (key == "offers") {
            countFeedRow(feed);
            feed.offers.push_back(rentalOffer(value));
            providerOfRow << value["provider"].toString();
        } else if (key == "date" && feedDate(value).isValid()) {
            feed.date = feedDate(value);
            feed.isDated = true;
        } else if (key == "providers") {
            providers = value.toObject();
        }
    });
    for (qsizetype row = 0; row < providerOfRow.size(); ++row) {
        if (providers.value(providerOfRow[row])["stale"].toBool()) {
            feed.offers[static_cast<std::size_t>(row)].doubt =
                Tr::tr("The feed marks this provider's prices as stale.");
        }
    }
}

void readAzureRetailPrices(const TableSource& source, PriceFeed& feed) {
    std::map<std::pair<QString, QString>, FeedOffer> offers;
    QHash<QString, QDate> starts;
    bool hasNextPage = false;
    forEachFeedValue(source, "Items", [&](const QString& key, const QJsonValue& item) {
        hasNextPage = key == "NextPageLink" ? !item.toString().isEmpty() : hasNextPage;
        if (key != "Items") {
            return;
        }
        countFeedRow(feed);
        if (item["currencyCode"].toString("USD") != "USD") {
            throw errorAt(source.name, Tr::tr("The prices are in %1. Download them in US dollars.")
                                           .arg(item["currencyCode"].toString().left(10)));
        }
        const auto instance = findGpuInstance(item["armSkuName"].toString());
        const QString words = item["productName"].toString() + ' ' + item["skuName"].toString() + ' ' +
                              item["meterName"].toString();
        const QDate start = feedDate(item["effectiveStartDate"]);
        const bool isPlain = (item["type"] == "Consumption" || item["type"] == "Reservation") &&
                             !words.contains("Windows") && !words.contains("Low Priority") &&
                             item["serviceName"].toString("Virtual Machines") == "Virtual Machines" &&
                             item["unitOfMeasure"].toString("1 Hour") == "1 Hour" &&
                             !words.contains("Cloud Services");
        if (!instance || !isPlain || start > feed.date) {
            return;
        }
        // A meter may come with several prices, each from its own day.
        const QString region = item["armRegionName"].toString();
        QDate& latest = starts[QStringList{instance->name, region, item["reservationTerm"].toString(),
                                           words.contains("Spot") ? "spot" : ""}
                                   .join('/')];
        if (start >= latest) {
            latest = start;
            const FeedOffer blank{.provider = "Azure",
                                  .product = instance->name,
                                  .region = region,
                                  .gpu = catalogGpuNamed(instance->gpu),
                                  .gpus = instance->gpus};
            takeAzurePrice(offers.try_emplace({instance->name, region}, blank).first->second, item);
        }
    });
    for (const auto& [place, offer] : offers) {
        feed.offers.push_back(offer);
    }
    if (hasNextPage) {
        feed.warnings << Tr::tr("This is one page of several. Download the address in NextPageLink too.");
    }
}

void readLiteLlmPrices(const TableSource& source, PriceFeed& feed) {
    // The dearest models cost some hundreds for a million tokens.
    const Money absurd(1000);
    forEachFeedValue(source, {}, [&](const QString& key, const QJsonValue& entry) {
        countFeedRow(feed);
        const auto perMillion = [&](const char* name) {
            return feedPrice(entry[name].toDouble() * 1e6).value_or(Money());
        };
        FeedTokens tokens{{key.left(200), entry["litellm_provider"].toString().left(100),
                           perMillion("input_cost_per_token"), perMillion("output_cost_per_token")}};
        if (key == "sample_spec" ||
            !QStringList{"chat", "completion", "responses"}.contains(entry["mode"].toString("chat"))) {
            tokens.unusable = Tr::tr("It is no model that writes text.");
        } else if (tokens.price.input == Money() || tokens.price.output == Money()) {
            tokens.unusable = Tr::tr("It has no price.");
        } else if (std::max(tokens.price.input, tokens.price.output) > absurd) {
            tokens.doubt = Tr::tr("%1 for a million tokens looks like a mistake in the unit.")
                               .arg(formatPrice(std::max(tokens.price.input, tokens.price.output), "USD"));
        }
        feed.tokens.push_back(tokens);
    });
}

} // namespace waterline
