#include "core/catalog/price_sheet.h"

#include <algorithm>
#include <mutex>

namespace waterline {

namespace {

struct CurrentCatalog {
    std::mutex mutex;
    CatalogPtr catalog = builtInCatalog();
};

CurrentCatalog& heldCatalog() {
    static CurrentCatalog held;
    return held;
}

void takePrices(Offer& offer, const ListedPrice& listed, const PriceSheet& sheet) {
    const Provenance provenance{sheet.source, sheet.date.toString(Qt::ISODate), Basis::Published};
    if (offer.provenance.date().value_or(sheet.date) <= sheet.date) {
        offer.spotPrice = listed.spot ? listed.spot : offer.spotPrice;
        if (listed.onDemand) {
            offer.price = listed.onDemand;
            offer.provenance = provenance;
        }
    }
    if ((listed.oneYear || listed.threeYears) &&
        offer.commitmentProvenance.date().value_or(sheet.date) <= sheet.date) {
        offer.oneYearPrice = listed.oneYear ? listed.oneYear : offer.oneYearPrice;
        offer.threeYearPrice = listed.threeYears ? listed.threeYears : offer.threeYearPrice;
        offer.commitmentProvenance = provenance;
    }
}

} // namespace

CatalogPtr withPrices(const CatalogPtr& catalog, std::vector<PriceSheet> sheets) {
    std::ranges::stable_sort(sheets, {}, &PriceSheet::date);
    Catalog changed = *catalog;
    int used = 0;
    QDate latest;
    for (const PriceSheet& sheet : sheets) {
        const std::vector<Offer> before = changed.offers;
        for (const ListedPrice& listed : sheet.prices) {
            if (const auto offer = std::ranges::find(changed.offers, listed.offer, &Offer::id);
                offer != changed.offers.end()) {
                takePrices(*offer, listed, sheet);
            }
        }
        if (changed.offers != before) {
            ++used;
            latest = sheet.date;
        }
    }
    if (used == 0) {
        return catalog;
    }
    changed.version +=
        " + " + latest.toString(Qt::ISODate) + (used > 1 ? QString(" (%1)").arg(used) : QString());
    return std::make_shared<const Catalog>(std::move(changed));
}

CatalogPtr currentCatalog() {
    const std::scoped_lock lock(heldCatalog().mutex);
    return heldCatalog().catalog;
}

void setCurrentCatalog(CatalogPtr catalog) {
    const std::scoped_lock lock(heldCatalog().mutex);
    heldCatalog().catalog = std::move(catalog);
}

} // namespace waterline
