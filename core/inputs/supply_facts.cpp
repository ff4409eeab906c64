#include "core/inputs/supply_facts.h"

#include "core/inputs/inputs.h"

namespace waterline {

OfferKind offerKindOf(SupplyKind kind) {
    return kind == SupplyKind::Owned       ? OfferKind::Server
           : kind == SupplyKind::Dedicated ? OfferKind::Dedicated
                                           : OfferKind::Cloud;
}

SupplyKind supplyKindFor(OfferKind kind) {
    return kind == OfferKind::Cloud       ? SupplyKind::Cloud
           : kind == OfferKind::Dedicated ? SupplyKind::Dedicated
                                          : SupplyKind::Owned;
}

const Offer* offerOf(const Scenario& scenario, const Supply& supply) {
    const Offer* offer =
        supply.is<Hardware>() ? scenario.catalog->findOffer(supply.as<Hardware>().offer) : nullptr;
    return offer && offer->kind == offerKindOf(supply.kind()) ? offer : nullptr;
}

bool namesUnlistedOffer(const Scenario& scenario, const Supply& supply) {
    return supply.is<Hardware>() && !supply.as<Hardware>().offer.isEmpty() && !offerOf(scenario, supply);
}

bool isQuoted(const Scenario& scenario, const Supply& supply) {
    return supply.is<Place>() && isGiven(supply, &Place::provider) &&
           supply.isGiven(priceInputOf(scenario, scenario.supplyIndex(supply.id)).spec->key);
}

bool describesSite(const Supply& supply) {
    return isGiven(supply, &Site::staffPerYear) || isGiven(supply, &Site::setupCost);
}

const Offer* offerWithCommitment(const Catalog& catalog, const OnDemand& cloud, int months) {
    const Offer* best = nullptr;
    const Gpu* gpu = catalog.findGpu(cloud.gpu);
    const auto likeness = [&](const Offer& offer) {
        return std::pair(offer.id == cloud.offer, gpu && offer.gpu == gpu->name);
    };
    for (const Offer& offer : catalog.offers) {
        if (offer.provider == cloud.provider && offer.price && offer.committedPrice(months) &&
            (!best || likeness(offer) > likeness(*best))) {
            best = &offer;
        }
    }
    return best;
}

bool listsCommitment(const Catalog& catalog, const Offer& offer, int months) {
    return offer.kind == OfferKind::Cloud && std::ranges::any_of(catalog.offers, [&](const Offer& like) {
               return like.provider == offer.provider && like.product == offer.product && like.price &&
                      like.committedPrice(months);
           });
}

std::optional<Money> ratePaid(const Scenario& scenario) {
    Money spend;
    double gpuHours = 0;
    bool hasRate = false;
    for (const Workload& workload : scenario.workloads) {
        if (const auto* bill = workload.find<Spend>(); bill && bill->ratePerGpuHour > Money()) {
            spend += bill->monthlySpend;
            gpuHours += bill->monthlySpend / bill->ratePerGpuHour;
            hasRate = hasRate || isGiven(workload, &Spend::ratePerGpuHour);
        }
    }
    return hasRate && gpuHours > 0 ? std::optional(spend / gpuHours) : std::nullopt;
}

} // namespace waterline
