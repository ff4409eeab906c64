#include "core/catalog/default_offer.h"

#include "core/catalog/gpus.h"
#include "core/catalog/regions.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

using OfferList = std::vector<const Offer*>;

bool canStandForItsKind(const Offer& offer) {
    switch (offer.kind) {
    case OfferKind::Cloud:
        return offer.price.has_value();
    case OfferKind::Dedicated:
        // A note on a dedicated offer is a doubt about its tenancy or availability.
        return offer.termMonths == 12 && offer.minimumGpus == 8 && offer.note.isEmpty();
    case OfferKind::Server:
        break;
    }
    return offer.price && offer.maxKw && offer.idleKw;
}

/// Keeps the offers that pass, unless none does.
void preferOffers(OfferList& offers, const std::function<bool(const Offer*)>& passes) {
    if (std::ranges::any_of(offers, passes)) {
        std::erase_if(offers, std::not_fn(passes));
    }
}

QString nearestGpuOnOffer(const OfferList& offers, const QString& wanted) {
    const Gpu* gpu = findGpu(wanted);
    const Gpu& target = gpu ? *gpu : *findGpu("H100 SXM");
    return (*std::ranges::min_element(offers, {},
                                      [&](const Offer* offer) {
                                          const double distance = std::abs(
                                              std::log(estimatedSpeed(*findGpu(offer->gpu), target)));
                                          return offer->gpu == target.name ? -1 : distance;
                                      }))
        ->gpu;
}

Money pricePerGpu(const Offer* offer) {
    return *offer->price / offer->gpusPerNode;
}

} // namespace

const Offer& defaultOffer(OfferKind kind, const QString& gpu, const QString& country) {
    OfferList offers;
    for (const Offer& offer : catalogOffers()) {
        if (offer.kind == kind && canStandForItsKind(offer)) {
            offers.push_back(&offer);
        }
    }
    const QString nearest = nearestGpuOnOffer(offers, gpu);
    preferOffers(offers, [&](const Offer* offer) { return offer->gpu == nearest; });
    if (!country.isEmpty()) {
        preferOffers(offers,
                     [&](const Offer* offer) { return countryOfCloudRegion(offer->region) == country; });
    }
    preferOffers(offers, [](const Offer* offer) { return offer->provenance.basis != Basis::Estimate; });
    if (kind == OfferKind::Server) {
        return **std::ranges::max_element(offers, {},
                                          [](const Offer* offer) { return offer->provenance.date(); });
    }
    preferOffers(offers, [](const Offer* offer) { return offer->threeYearPrice.has_value(); });
    return **std::ranges::min_element(offers, {}, pricePerGpu);
}

} // namespace waterline
