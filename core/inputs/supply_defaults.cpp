#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"
#include "core/performance/typical_speed.h"

#include <algorithm>

namespace waterline {

// docs/defaults.md gives the reason for each default.

namespace {
template <typename Part>
void assumeSourced(Assumptions& assume, Money Part::* member, const SourcedFigure& figure) {
    assume.typicalUsd(member, Money(figure.value), figure.provenance);
}

Provenance guess() {
    return ownEstimate(TR_LATER("A guess; the catalogue has no figure"));
}

/// The middle of an estimated range in resources/catalog/cluster_parts.json.
SourcedFigure clusterPartPrice(const Catalog& catalog, const QString& item) {
    const auto row = std::ranges::find(catalog.clusterParts, item,
                                       [](const CatalogRow& part) { return part.text("item"); });
    return {(row->required("low") + row->required("high")) / 2, row->provenance()};
}

const Offer* offerBehind(Assumptions& assume, const Supply& supply) {
    const Scenario& scenario = assume.scenario();
    const auto& hardware = supply.as<Hardware>();
    if (hardware.offer.isEmpty() && assume.isTypical() && !isQuoted(scenario, supply)) {
        const Offer& usual = assume.catalog().defaultOffer(
            offerKindOf(supply.kind()), hardware.gpu.isEmpty() ? scenario.referenceGpu : hardware.gpu,
            countriesIn(scenario.requirements.dataCountries), hardware.provider,
            (scenario.market.isOpen || (supply.id == "owned" && !isGiven(supply, &Purchase::pricePerNode))) &&
                hardware.gpu.isEmpty() && !isHeldAlready(scenario, supply.id));
        assume.typical(&Hardware::offer, usual.id,
                       derivedBy(TR_LATER("The catalogue's usual offer for this GPU")));
    }
    return offerOf(scenario, supply);
}

/// Of the clouds that name neither an offer nor a price, the standard one or else the one whose id sorts
/// first.
bool isTakenForToday(const Scenario& scenario, const Supply& cloud) {
    QStringList open;
    for (const QString& id : scenario.supplyIds(SupplyKind::Cloud)) {
        const Supply& other = scenario.supply(id);
        if (isGiven(other, &OnDemand::isPaidToday)) {
            if (other.as<OnDemand>().isPaidToday) {
                return false;
            }
        } else if (!other.isFromMarket && !isGiven(other, &Hardware::offer) &&
                   !isGiven(other, &OnDemand::pricePerNodeHour)) {
            open << id;
        }
    }
    return !open.isEmpty() &&
           cloud.id == (open.contains("cloud") ? QString("cloud") : std::ranges::min(open));
}

/// Today's rate is the on-demand price, so that the comparison starts from the real invoice.
void assumeRatePaid(Assumptions& assume, const Supply& supply) {
    const auto& cloud = supply.as<OnDemand>();
    if (isTakenForToday(assume.scenario(), supply)) {
        assume.typical(&OnDemand::isPaidToday, true,
                       derivedBy(TR_LATER("No other cloud is named as today's")));
    }
    const std::optional<Money> rate = ratePaid(assume.scenario());
    const double paidShare = 1 - cloud.negotiatedDiscount.fraction;
    if (cloud.isPaidToday && rate && paidShare > 0) {
        assume.typical(&OnDemand::pricePerNodeHour, *rate * cloud.gpusPerNode * cloud.speed / paidShare,
                       derivedBy(TR_LATER("The rate that you pay today")));
    }
}

void assumeHardware(Assumptions& assume, const Supply& supply, const Offer* offer) {
    const auto& hardware = supply.as<Hardware>();
    if (offer) {
        assume.typical(&Hardware::gpu, offer->gpu, offer->provenance);
        assume.typical(&Hardware::gpusPerNode, offer->gpusPerNode, offer->provenance);
    } else {
        const Provenance usual = ownEstimate(TR_LATER("A usual choice"));
        assume.typical(&Hardware::gpu, assume.scenario().referenceGpu, usual);
        assume.typical(&Hardware::gpusPerNode, 8, usual);
    }
    const Gpu* gpu = assume.catalog().findGpu(hardware.gpu);
    const Gpu* reference = assume.catalog().findGpu(assume.scenario().referenceGpu);
    if (gpu && reference) {
        assume.typical(&Hardware::speed, typicalSpeed(assume.catalog(), *gpu, *reference),
                       gpu == reference
                           ? derivedBy(TR_LATER("The same GPU that demand is counted in"))
                           : ownEstimate(TR_LATER("From the performance model, for a small language model")));
    }
    assumePriceTrend(assume, supply);
    if (supply.is<OnDemand>()) {
        assumeRatePaid(assume, supply);
    }
    if (offer) {
        assumeFromOffer(assume, supply, *offer);
    }
}

void assumeStoragePrices(Assumptions& assume, const QString& provider) {
    assumeSourced(assume, &RentedStorage::objectStoragePrice,
                  storagePrice(assume.catalog(), provider, "object"));
    assumeSourced(assume, &RentedStorage::blockStoragePrice,
                  storagePrice(assume.catalog(), provider, "block"));
    assumeSourced(assume, &RentedStorage::fileStoragePrice,
                  storagePrice(assume.catalog(), provider, "parallel"));
}

void assumeSmallestInstance(Assumptions& assume, const Offer& offer) {
    for (const Offer& other : assume.catalog().offers) {
        if (other.kind == OfferKind::Cloud && other.provider == offer.provider &&
            other.region == offer.region && other.gpu == offer.gpu && other.gpusPerNode < offer.gpusPerNode &&
            other.price && offer.price &&
            *other.price / other.gpusPerNode <= *offer.price / offer.gpusPerNode * 1.001) {
            assume.typical(&OnDemand::smallestInstanceGpus, other.gpusPerNode, other.provenance);
        }
    }
}

/// docs/cost-model.md gives the text behind each.
void assumeCloudTerms(Assumptions& assume, const QString& provider) {
    if (provider == "Azure") {
        assume.typical(&OnDemand::committedDiscount, CommittedDiscount::None,
                       {"Microsoft Learn, How a reservation discount is applied", {}, Basis::Published});
        assume.typical(&OnDemand::waivesExitEgress, true,
                       {"Microsoft Learn, Cancel and delete your Azure subscription", {}, Basis::Published});
    } else if (provider == "GCP") {
        assume.typical(&OnDemand::waivesExitEgress, true,
                       {"https://cloud.google.com/exit-cloud", {}, Basis::Published});
    } else if (provider == "AWS") {
        const Provenance reported =
            ownEstimate(TR_LATER("As others report it; not checked against the provider's own text"));
        assume.typical(&OnDemand::supportsBeforeDiscount, true, reported);
        assume.typical(&OnDemand::waivesExitEgress, true, reported);
    }
}

void assumeCloud(Assumptions& assume, const OnDemand& cloud, const Offer* offer) {
    assumeCloudTerms(assume, cloud.provider);
    const Catalog& catalog = assume.catalog();
    const Tariff egress = egressTariff(catalog, cloud.provider, offer ? offer->region : QString());
    assume.typicalUsd(&Hardware::egressTiers, egress.tiers, egress.provenance);
    if (const auto support = supportTariff(catalog, cloud.provider)) {
        assume.typicalUsd(&OnDemand::supportTiers, support->tiers, support->provenance);
        assume.typicalUsd(&OnDemand::supportMinimumPerMonth, Money(support->minimum), support->provenance);
    }
    assumeSourced(assume, &OnDemand::crossZonePricePerGb, crossZonePrice(catalog, cloud.provider));
    assumeStoragePrices(assume, cloud.provider);
    assume.typical(&OnDemand::wholeNodes, true, derivedBy(TR_LATER("Clouds rent whole instances")));
    if (offer) {
        assumeSmallestInstance(assume, *offer);
    }
    assume.typical(&OnDemand::spotLostShare, Share(0.1), guess());
    assume.typical(&OnDemand::vcpusPerNode, 12.0 * cloud.gpusPerNode, guess());
    assume.typical(&OnDemand::memoryGbPerNode, 128.0 * cloud.gpusPerNode, guess());
    assume.typicalUsd(&OnDemand::pricePerVcpuHour, Money(0.03), guess());
    assume.typicalUsd(&OnDemand::pricePerMemoryGbHour, Money(0.004), guess());
}

/// A list price with the cloud at its own list price, and otherwise the same discount on what the cloud
/// costs.
template <typename Part, typename Member>
void assumeDiscounted(Assumptions& assume, Member Part::* member, const OnDemand& cloud, const Offer& like,
                      std::optional<Money> listed, const Provenance& source) {
    if (listed && like.price) {
        const Money listPrice =
            *like.price * assume.scenario().unitsPerUsd() * cloud.gpusPerNode / like.gpusPerNode;
        const bool isListed = like.id == cloud.offer && costTheSame(cloud.pricePerNodeHour, listPrice);
        assume.typical(member, cloud.pricePerNodeHour * (*listed / *like.price),
                       isListed ? source
                                : ownEstimate(TR_LATER("The catalogue's discount, on your on-demand price")));
    }
}

void assumeCommitted(Assumptions& assume, const Supply& supply) {
    assume.typical(&Term::termMonths, 12, ownEstimate(TR_LATER("A usual choice")));
    if (const auto* cloud = assume.scenario().hardwareOf(supply).find<OnDemand>()) {
        const int months = supply.blockMonths();
        const Offer* own = offerWithCommitment(assume.catalog(), *cloud, months);
        const Offer& like = own ? *own : assume.catalog().defaultOffer(OfferKind::Cloud, "H100 SXM");
        assumeDiscounted(assume, &Commitment::pricePerNodeHour, *cloud, like, like.committedPrice(months),
                         like.commitmentProvenance);
    }
}

Money administratorYear(const Assumptions& assume) {
    return Money(assume.catalog().knownFigure("staff", "US systems administrator loaded").value *
                 assume.catalog().regionOrDefault(assume.scenario().region).wageLevel.value_or(1));
}

Provenance workOfAdministrator() {
    return ownEstimate(TR_LATER("A guess at an administrator's time, at the US median wage plus 30 %, scaled "
                                "by the OECD's average wage where the catalogue has it"));
}

Money roundedWhole(Money amount) {
    return Money(std::round(amount.amount));
}

/// What the user entered for staff or set-up is all of it.
void assumeStaff(Assumptions& assume, double gpusForOnePerson, double setupYearsForNode,
                 bool goesBySize = true) {
    const Money year = administratorYear(assume);
    if (assume.isOpen(&Site::staffPerYear)) {
        assume.typicalUsd(&Site::staffPerYear, roundedWhole(year / 10), workOfAdministrator());
        assume.typicalUsd(&Site::staffPerGpuYear,
                          roundedWhole(goesBySize ? year / gpusForOnePerson : Money()),
                          workOfAdministrator());
    }
    if (assume.isOpen(&Site::setupCost)) {
        assume.typicalUsd(&Site::setupCost, roundedWhole(year / monthsPerYear), workOfAdministrator());
        assume.typicalUsd(&Site::setupPerNode, roundedWhole(goesBySize ? year * setupYearsForNode : Money()),
                          workOfAdministrator());
    }
}

/// The same for every provider but today's. Only the market, which proposes a move, guesses what it takes.
void assumeMoving(Assumptions& assume, const Supply& supply) {
    const Scenario& scenario = assume.scenario();
    const QString today = scenario.todaysCloud();
    if (today.isEmpty() || today == supply.id || isHeldAlready(scenario, supply.id)) {
        return;
    }
    if (const double storedGb = scenario.objectStorageGb + scenario.blockStorageGb + scenario.fileStorageGb;
        storedGb > 0) {
        assume.typical(&Hardware::exitDataGb, storedGb, derivedBy(TR_LATER("All the data that you store")));
    }
    if (!scenario.market.isOpen) {
        return;
    }
    const Provenance week = ownEstimate(TR_LATER("A guess: about a week of all the work runs twice"));
    if (assume.isOpen(&Hardware::parallelMonths)) {
        assume.typical(&Hardware::parallelMonths, 1, week);
        assume.typical(&Hardware::parallelShare, Share(0.25), week);
    }
    const QString& provider = supply.as<Place>().provider;
    if (supply.is<Rental>()) {
        assume.typical(&Site::site, provider, derivedBy(TR_LATER("One provider is one site")));
    }
    if (provider != scenario.supply(today).as<Place>().provider) {
        assume.typical(&Hardware::overheadShare, Share(0.1),
                       ownEstimate(TR_LATER("SemiAnalysis (ClusterMAX) finds 5 to 15 % between providers; "
                                            "the same for every provider that is new to you")));
        if (supply.is<OnDemand>()) {
            assume.typicalUsd(&Hardware::migrationCost,
                              roundedWhole(administratorYear(assume) / monthsPerYear), workOfAdministrator());
            assume.typicalUsd(&OnDemand::upkeepPerYear, roundedWhole(administratorYear(assume) / 10),
                              workOfAdministrator());
        }
    }
}

void assumeDedicated(Assumptions& assume) {
    assume.typical(&Term::termMonths, 12, ownEstimate(TR_LATER("A usual choice")));
    assume.typical(&Delivery::leadMonths, 1, guess());
    assume.typical(&Delivery::availability, Share(0.99), guess());
    assume.typical(
        &Hardware::egressTiers, {{0, 0}},
        ownEstimate(TR_LATER("One dedicated provider says that it charges none; check your quote")));
    assumeStaff(assume, 480, 0);
    assumeStoragePrices(assume, {});
}

void assumePower(Assumptions& assume, const Purchase& servers, const Gpu* gpu) {
    const Catalog& catalog = assume.catalog();
    // One eight-GPU H100 server rated at 10.2 kW was measured at 1.86 kW idle and 7.79 kW busy.
    const Provenance scaled =
        ownEstimate(TR_LATER("Scaled from one measured H100 server (arXiv:2506.14551)"));
    assume.typical(&Purchase::maxKw, (gpu ? gpu->watts : 700) * servers.gpusPerNode * 10.2 / (8 * 700),
                   scaled);
    assume.typical(&Purchase::idleKw, servers.maxKw * 1.86 / 10.2, scaled);
    assume.typical(&Purchase::busyKw, std::max(servers.idleKw, servers.maxKw * 7.79 / 10.2), scaled);
    const double pue = (catalog.knownFigure("pue", "industry average").value +
                        catalog.knownFigure("pue", "new GPU colocation").value) /
                       2;
    assume.typical(&Room::pue, pue,
                   ownEstimate(TR_LATER("Midway between the industry's average and a new GPU site")));
    const Region& region = catalog.regionOrDefault(assume.scenario().region);
    assumeSourced(assume, &Room::pricePerKwh, region.pricePerKwh);
    assumeSourced(assume, &Room::spacePerKwMonth, region.spacePerKwMonth);
    assumeSpaceTerm(assume);
    assume.typical(&Place::country, region.country,
                   derivedBy(TR_LATER("Where your own servers would stand")));
}

/// A company has one server room, unless several purchases each bring staff or set-up of their own.
void assumeSharedSite(Assumptions& assume, const Supply& supply) {
    const auto describing = std::ranges::count_if(assume.scenario().supplies, [](const Supply& other) {
        return other.is<Purchase>() && describesSite(other);
    });
    if (describing < 2 || !describesSite(supply)) {
        assume.typical(&Site::site, "main",
                       derivedBy(TR_LATER("Your servers share one site unless you say otherwise")));
    }
}

void assumeTaxDepreciation(Assumptions& assume, const Supply& supply) {
    const QString country = assume.catalog().regionOrDefault(assume.scenario().region).country;
    if (isGiven(supply, &Purchase::taxDepreciation) || isGiven(supply, &Purchase::taxLifeMonths)) {
        return;
    }
    if (country == "US") {
        assume.typical(
            &Purchase::depreciationMethod, DepreciationMethod::Macrs,
            ownEstimate(TR_LATER("The five-year MACRS table; ask whether bonus depreciation applies")));
    } else if (country == "GB") {
        assume.typical(&Purchase::depreciationMethod, DepreciationMethod::Immediate,
                       {"Tax Foundation, Capital Cost Recovery across the OECD", "2025", Basis::Published});
    }
    assume.typical(&Purchase::depreciationMethod, DepreciationMethod::StraightLine,
                   ownEstimate(TR_LATER("The catalogue lacks this country's rule for servers")));
}

void assumeOwned(Assumptions& assume, const Supply& supply) {
    const auto& servers = supply.as<Purchase>();
    const Catalog& catalog = assume.catalog();
    const Gpu* gpu = catalog.findGpu(servers.gpu);
    if (gpu && gpu->link == LinkKind::Pcie) {
        assume.typical(&Purchase::fabricPerNode, Money(),
                       ownEstimate(TR_LATER("PCIe servers seldom have a GPU network")));
    }
    SourcedFigure fabric = clusterPartPrice(catalog, "InfiniBand or 400GbE per 8-GPU node");
    fabric.value *= servers.gpusPerNode / 8.0;
    assumeSourced(assume, &Purchase::fabricPerNode, fabric);
    assumeSourced(assume, &Purchase::storagePricePerTb,
                  clusterPartPrice(catalog, "enterprise TLC NVMe, raw"));
    const SourcedFigure maintenance = catalog.knownFigure("maintenance", "servers");
    assume.typical(&Purchase::maintenanceSharePerYear, Share(maintenance.value / 100),
                   maintenance.provenance);
    assume.typical(&Purchase::lifeMonths, 60, ownEstimate(TR_LATER("A usual choice")));
    assume.typical(&Purchase::residualShare, Share(0.15),
                   ownEstimate(TR_LATER("A rule of thumb puts a five-year-old server at 10 to 20 %")));
    assume.typical(&Delivery::leadMonths, 3, guess());
    assume.typical(&Delivery::availability, Share(0.97), guess());
    assume.typical(&Purchase::financingRate, Share(0.1), guess());
    assumeTaxDepreciation(assume, supply);
    assumeSharedSite(assume, supply);
    assumeStaff(assume, 160, 0.02,
                describesSite(supply) || supply.isFromMarket ||
                    std::ranges::none_of(assume.scenario().supplies, [](const Supply& other) {
                        return other.is<Purchase>() && describesSite(other);
                    }));
    assumePower(assume, servers, gpu);
    assume.typical(&Room::rackKw, std::max(40.0, servers.maxKw), guess());
}
} // namespace

void assumeFromOffer(Assumptions& assume, const Supply& supply, const Offer& offer) {
    const auto& hardware = supply.as<Hardware>();
    const double scale = static_cast<double>(hardware.gpusPerNode) / offer.gpusPerNode;
    const bool isOtherGpu = assume.catalog().findGpu(hardware.gpu) != assume.catalog().findGpu(offer.gpu);
    const auto sourceOf = [&](const char* field) {
        Provenance source = offer.provenance;
        source.basis = isOtherGpu || offer.estimatedFields.contains(field) ? Basis::Estimate : source.basis;
        return source;
    };
    const auto assumeScaled = [&](auto member, auto figure, const char* field) {
        if (figure) {
            assume.typicalUsd(member, *figure * scale, sourceOf(field));
        }
    };
    assume.typical(&Place::provider, offer.provider, offer.provenance);
    if (const auto* cloud = supply.find<OnDemand>()) {
        assumeScaled(&OnDemand::pricePerNodeHour, offer.price, "price_usd");
        assumeDiscounted(assume, &OnDemand::spotPricePerNodeHour, *cloud, offer, offer.spotPrice,
                         sourceOf("price_usd"));
        assumeScaled(&OnDemand::vcpusPerNode, offer.vcpus, "vcpu");
        assumeScaled(&OnDemand::memoryGbPerNode, offer.memoryGib, "ram_gib");
    } else if (supply.is<Rental>()) {
        assumeScaled(&Rental::pricePerNodeMonth, offer.price, "price_usd");
        assume.typical(&Term::termMonths, offer.termMonths, offer.provenance);
        assume.typical(&Delivery::minimumNodes,
                       (std::max(1, offer.minimumGpus) - 1) / std::max(1, hardware.gpusPerNode) + 1,
                       offer.provenance);
    } else {
        assumeScaled(&Purchase::pricePerNode, offer.price, "price_usd");
        assumeScaled(&Purchase::maxKw, offer.maxKw, "max_kw");
        assumeScaled(&Purchase::idleKw, offer.idleKw, "idle_kw");
        assumeScaled(&Purchase::rackUnits, scale <= 1 ? offer.rackUnits : std::nullopt, "rack_units");
    }
    if (const QString country = countryOfCloudRegion(offer.region); !country.isEmpty()) {
        assume.typical(&Place::country, country, offer.provenance);
    }
}

void assumeForSupply(Assumptions& assume, const Supply& supply) {
    if (supply.is<Commitment>()) {
        assumeCommitted(assume, supply);
    }
    if (!supply.is<Hardware>()) {
        return;
    }
    const Offer* offer = offerBehind(assume, supply);
    assumeHardware(assume, supply, offer);
    if (const auto* cloud = supply.find<OnDemand>()) {
        assumeCloud(assume, *cloud, offer);
    } else if (supply.is<Rental>()) {
        assumeDedicated(assume);
    } else {
        assumeOwned(assume, supply);
    }
    assumeMoving(assume, supply);
    assumeForFabric(assume, supply, offer);
}

} // namespace waterline
