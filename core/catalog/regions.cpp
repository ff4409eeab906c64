#include "core/catalog/regions.h"

#include "core/base/tr.h"
#include "core/catalog/catalog_file.h"

#include <QHash>

#include <algorithm>

namespace waterline {
namespace {

Region makeRegion(const QString& key, const char* label, const QString& electricity, const QString& grid) {
    const QString country = key.left(2);
    const bool americas = country == "US" || country == "CA";
    const QString space = americas ? "Americas retail 0-1 MW (Digital Realty signings)" : "global average";
    return {key,
            label,
            country,
            facilityFigure("electricity", electricity).value(),
            facilityFigure("colocation", space).value(),
            facilityFigure("grid_carbon", grid).value()};
}

Region swedishRegion() {
    Region region = makeRegion("SE", TR_LATER("Sweden"), "FR business", "SE");
    region.pricePerKwh.provenance = {
        TR_LATER("The catalogue has no Swedish price, so the French one stands in")};
    return region;
}

} // namespace

const std::vector<Region>& catalogRegions() {
    static const std::vector<Region> regions{
        makeRegion("US", TR_LATER("United States, commercial"), "US commercial", "US"),
        makeRegion("US-industrial", TR_LATER("United States, industrial"), "US industrial", "US"),
        makeRegion("US-VA", TR_LATER("Virginia, industrial"), "Virginia industrial", "US"),
        makeRegion("US-TX", TR_LATER("Texas, industrial"), "Texas industrial", "US"),
        makeRegion("CA", TR_LATER("Canada"), "CA business", "CA"),
        makeRegion("DE", TR_LATER("Germany"), "DE business", "DE"),
        makeRegion("FR", TR_LATER("France"), "FR business", "FR"),
        makeRegion("GB", TR_LATER("United Kingdom"), "UK business", "UK"),
        swedishRegion(),
        makeRegion("IN", TR_LATER("India"), "IN business", "IN"),
        makeRegion("JP", TR_LATER("Japan"), "JP business", "JP")};
    return regions;
}

const Region& regionOrDefault(const QString& key) {
    const auto found = std::ranges::find(catalogRegions(), key, &Region::key);
    return found == catalogRegions().end() ? catalogRegions().front() : *found;
}

std::optional<SourcedFigure> facilityFigure(const QString& kind, const QString& scope) {
    static const std::vector<CatalogRow> rows = readCatalogFile("facility");
    for (const CatalogRow& row : rows) {
        if (row.text("kind") == kind && row.text("scope") == scope) {
            return SourcedFigure{row.required("value"), row.provenance()};
        }
    }
    return std::nullopt;
}

QString countryOfCloudRegion(const QString& region) {
    static const QHash<QString, QString> countries{
        {"us-east-1", "US"},  {"us-central1", "US"},    {"eastus", "US"},    {"eastus2", "US"},
        {"westus3", "US"},    {"eu-central-1", "DE"},   {"eu-west-2", "GB"}, {"uksouth", "GB"},
        {"westeurope", "NL"}, {"ap-northeast-1", "JP"}, {"japaneast", "JP"}, {"ap-south-1", "IN"}};
    return countries.value(region);
}

const QList<double>& macrsShares() {
    static const QList<double> shares = [] {
        QList<double> read;
        for (const CatalogRow& row : readCatalogFile("macrs")) {
            read << row.required("percent") / 100;
        }
        return read;
    }();
    return shares;
}

} // namespace waterline
