#include "core/market/screening.h"

#include "core/inputs/labels.h"
#include "core/inputs/supply_facts.h"
#include "core/performance/typical_speed.h"

#include <algorithm>
#include <array>

namespace waterline {

namespace {

bool isTaken(const Market& market, Seller seller) {
    const std::array takes{market.takesLargeClouds, market.takesGpuClouds, market.takesMarketplaces,
                           market.takesDedicated, market.takesServers};
    return takes.at(static_cast<size_t>(seller));
}

bool isReplacedBy(const Scenario& scenario, const Offer& offer, const Supply& supply) {
    const auto* hardware = supply.find<Hardware>();
    return hardware && !supply.isFromMarket && offerKindOf(supply.kind()) == offer.kind &&
           isQuoted(scenario, supply) &&
           hardware->provider.startsWith(sellerName(offer), Qt::CaseInsensitive) &&
           scenario.catalog->findGpu(hardware->gpu) == scenario.catalog->findGpu(offer.gpu) &&
           (offer.kind != OfferKind::Dedicated || supply.blockMonths() == offer.termMonths);
}

} // namespace

QString sellerName(const Offer& offer) {
    if (!offer.provider.isEmpty()) {
        return offer.provider;
    }
    const QString maker = offer.product.section(' ', 0, 0);
    return maker == "Lenovo" || maker == "Supermicro" ? maker : offer.product;
}

Screen screenOffer(const Scenario& scenario, const Offer& offer) {
    const Market& market = scenario.market;
    if (!offer.price) {
        return Screen::NoPrice;
    }
    if (!offer.isForSale) {
        return Screen::NotForSale;
    }
    if (!isTaken(market, sellerOf(offer))) {
        return Screen::KindOfSeller;
    }
    for (const QString& name : market.excludedProviders.split(',', Qt::SkipEmptyParts)) {
        if (!name.trimmed().isEmpty() && sellerName(offer).startsWith(name.trimmed(), Qt::CaseInsensitive)) {
            return Screen::Provider;
        }
    }
    const Gpu* gpu = scenario.catalog->findGpu(offer.gpu);
    const Gpu* today = scenario.catalog->findGpu(scenario.referenceGpu);
    if (!gpu || !today ||
        (gpu != today && (market.gpuChange == GpuChange::None ||
                          (market.gpuChange == GpuChange::SameMaker && gpu->maker() != today->maker())))) {
        return Screen::OtherGpu;
    }
    // Of a model it is known whether it fits; other work is only known to fit today's GPU.
    if (gpu->memoryGb < today->memoryGb && !std::ranges::all_of(
                                               scenario.workloads,
                                               [](const Workload& workload) {
                                                   const auto* service = workload.find<InferenceService>();
                                                   return (workload.is<ModelWork>() &&
                                                           !(service && service->gpuSecondsPerRequest)) ||
                                                          workload.leastGpuMemoryGb > 0;
                                               })) {
        return Screen::SmallerGpu;
    }
    return std::ranges::any_of(scenario.supplies,
                               [&](const Supply& supply) { return isReplacedBy(scenario, offer, supply); })
               ? Screen::Quoted
               : Screen::Passes;
}

QStringList providersToAsk(const Scenario& scenario, int supply) {
    const Catalog& catalog = *scenario.catalog;
    const Offer* own = offerOf(scenario, scenario.hardwareOf(scenario.supplies[supply]));
    if (!own) {
        return {};
    }
    const QStringList countries = countriesIn(scenario.requirements.dataCountries);
    std::multimap<std::pair<bool, double>, QString> ranked;
    for (const Offer& offer : catalog.offers) {
        if (offer.kind == own->kind && offer.price && screenOffer(scenario, offer) == Screen::Passes &&
            (offer.kind == OfferKind::Server
                 ? sellerName(offer) != offer.product
                 : countries.isEmpty() || countries.contains(countryOfCloudRegion(offer.region)))) {
            ranked.emplace(
                std::pair(offer.gpu != own->gpu,
                          offer.price->amount / offer.gpusPerNode /
                              typicalSpeed(catalog, *catalog.findGpu(offer.gpu), *catalog.findGpu(own->gpu))),
                sellerName(offer));
        }
    }
    QStringList names{sellerName(*own)};
    for (const auto& [price, name] : ranked) {
        names << name;
    }
    names.removeDuplicates();
    return names.mid(0, 3);
}

QString placeLabel(const Scenario& scenario, const Supply& supply) {
    return nameOrSupplyLabel(sellerOf(scenario, supply), supply);
}

QString sellerOf(const Scenario& scenario, const Supply& supply) {
    const Supply& owner = scenario.hardwareOf(supply);
    const QString& provider = owner.as<Place>().provider;
    const Offer* offer = provider.isEmpty() && owner.is<Hardware>() ? offerOf(scenario, owner) : nullptr;
    return offer && sellerName(*offer) != offer->product ? sellerName(*offer) : provider;
}

} // namespace waterline
