#include "core/base/tr.h"
#include "core/catalog/catalog_file.h"
#include "core/catalog/default_offer.h"
#include "core/catalog/gpus.h"
#include "core/scenario/assumptions.h"

#include <algorithm>

// docs/defaults.md gives the reason for each default.
namespace waterline {
namespace {

void assumeSourced(Assumptions& assume, const QString& key, const SourcedFigure& figure) {
    assume.typicalUsd(key, figure.value, figure.provenance);
}

/// The middle of an estimated range in resources/catalog/cluster_parts.json.
SourcedFigure clusterPartPrice(const QString& item) {
    static const std::vector<CatalogRow> rows = readCatalogFile("cluster_parts");
    const auto row = std::ranges::find(rows, item, [](const CatalogRow& part) { return part.text("item"); });
    return {(row->required("low") + row->required("high")) / 2, row->provenance()};
}

const Offer* offerBehind(Assumptions& assume, const Supply& supply) {
    if (supply.offer.isEmpty() && assume.isTypical()) {
        const Scenario& scenario = assume.scenario();
        const Offer& offer =
            defaultOffer(offerKindOf(supply.kind), supply.gpu.isEmpty() ? scenario.referenceGpu : supply.gpu,
                         scenario.requirements.dataCountry);
        assume.typical("offer", offer.id, derivedBy(TR_LATER("The catalogue's usual offer for this GPU")));
    }
    const Offer* offer = findOffer(supply.offer);
    return offer && offer->kind == offerKindOf(supply.kind) ? offer : nullptr;
}

/// Today's rate is the on-demand price, so that the comparison starts from the real invoice.
void assumeRatePaid(Assumptions& assume, const Supply& cloud) {
    const Scenario& scenario = assume.scenario();
    if (assume.isGiven("offer") || &cloud != scenario.firstSupply(SupplyKind::Cloud)) {
        return;
    }
    Money spend;
    double gpuHours = 0;
    for (const Workload& workload : scenario.workloads) {
        if (workload.kind == WorkloadKind::Spend && workload.isGiven("rate_per_gpu_hour") &&
            workload.ratePerGpuHour > Money()) {
            spend += workload.monthlySpend;
            gpuHours += workload.monthlySpend / workload.ratePerGpuHour;
        }
    }
    const double paidShare = 1 - cloud.negotiatedDiscount.fraction;
    if (gpuHours > 0 && paidShare > 0) {
        assume.typical("price_per_node_hour",
                       spend.amount / gpuHours * cloud.gpusPerNode * cloud.speed / paidShare,
                       derivedBy(TR_LATER("The rate that you pay today")));
    }
}

void assumeHardware(Assumptions& assume, const Supply& supply, const Offer* offer) {
    if (offer) {
        assume.typical("gpu", offer->gpu, offer->provenance);
        assume.typical("gpus_per_node", static_cast<double>(offer->gpusPerNode), offer->provenance);
    }
    const Gpu* gpu = findGpu(supply.gpu);
    const Gpu* reference = findGpu(assume.scenario().referenceGpu);
    if (gpu && reference) {
        assume.typical("speed", estimatedSpeed(*gpu, *reference),
                       gpu == reference ? derivedBy(TR_LATER("The same GPU that demand is counted in"))
                                        : ownEstimate(TR_LATER("From the two GPUs' data sheets")));
    }
    assume.typical(
        "price_change_per_year", 0.0,
        ownEstimate(TR_LATER("H100 rents fell by 40 % and then rose by 32 % between 2024 and 2026")));
    if (supply.kind == SupplyKind::Cloud) {
        assumeRatePaid(assume, supply);
    }
    if (offer) {
        for (const ProposedValue& proposed : valuesOfOffer(*offer, supply.gpusPerNode)) {
            assume.typicalUsd(proposed.key, proposed.value, proposed.provenance);
        }
    }
}

void assumeStoragePrices(Assumptions& assume, const QString& provider) {
    assumeSourced(assume, "object_storage_price", storagePrice(provider, "object"));
    assumeSourced(assume, "block_storage_price", storagePrice(provider, "block"));
    assumeSourced(assume, "file_storage_price", storagePrice(provider, "parallel"));
}

void assumeCloud(Assumptions& assume, const Supply& supply, const Offer* offer) {
    const QString provider = offer ? offer->provider : QString();
    const Tariff egress = egressTariff(provider, offer ? offer->region : QString());
    assume.typicalUsd("egress_tiers", egress.tiers, egress.provenance);
    if (const auto support = supportTariff(provider)) {
        assume.typicalUsd("support_tiers", support->tiers, support->provenance);
        assume.typicalUsd("support_minimum_per_month", support->minimum, support->provenance);
    }
    assumeSourced(assume, "cross_zone_price_per_gb", crossZonePrice(provider));
    assumeStoragePrices(assume, provider);
    const std::vector<Workload>& workloads = assume.scenario().workloads;
    if (std::ranges::count(workloads, WorkloadKind::Spend, &Workload::kind) == std::ssize(workloads)) {
        assume.typical("whole_nodes", false,
                       derivedBy(TR_LATER("Your spend already includes any rounding up")));
    }
    assume.typical("whole_nodes", true, derivedBy(TR_LATER("Clouds rent whole instances")));
    const Provenance guess = ownEstimate(TR_LATER("A guess; the catalogue has no figure"));
    assume.typical("spot_lost_share", 0.1, guess);
    assume.typical("vcpus_per_node", 12.0 * supply.gpusPerNode, guess);
    assume.typical("memory_gb_per_node", 128.0 * supply.gpusPerNode, guess);
    assume.typicalUsd("price_per_vcpu_hour", 0.03, guess);
    assume.typicalUsd("price_per_memory_gb_hour", 0.004, guess);
}

void assumeCommitted(Assumptions& assume, const Supply& supply) {
    assume.typical("term_months", 12.0, ownEstimate(TR_LATER("A usual choice")));
    const Supply& cloud = assume.scenario().hardwareOf(supply);
    const auto priceFor = [&supply](const Offer& offer) {
        return supply.termMonths >= 36 ? offer.threeYearPrice : offer.oneYearPrice;
    };
    const Offer* offer = findOffer(cloud.offer);
    if (offer && priceFor(*offer) && !cloud.isGiven("price_per_node_hour")) {
        assume.typicalUsd("price_per_node_hour",
                          priceFor(*offer)->amount * cloud.gpusPerNode / offer->gpusPerNode,
                          offer->commitmentProvenance);
        return;
    }
    const Offer* like =
        offer && offer->price && priceFor(*offer) ? offer : &defaultOffer(OfferKind::Cloud, "H100 SXM");
    assume.typical("price_per_node_hour", cloud.pricePerNodeHour.amount * (*priceFor(*like) / *like->price),
                   ownEstimate(TR_LATER("The catalogue's discount for this term, on your on-demand price")));
}

void assumeStaff(Assumptions& assume, double people, double setupYears) {
    const double yearlyCost = facilityFigure("staff", "US systems administrator loaded")->value;
    assume.typicalUsd(
        "staff_per_year", yearlyCost * people,
        ownEstimate(TR_LATER("One administrator for owned hardware and half of one for dedicated, "
                             "at the US median wage plus 30 %")));
    assume.typicalUsd(
        "setup_cost", std::round(yearlyCost * setupYears),
        ownEstimate(TR_LATER("Six months of an administrator for owned hardware, two for dedicated")));
}

void assumeDedicated(Assumptions& assume) {
    const Provenance guess = ownEstimate(TR_LATER("A guess; the catalogue has no figure"));
    assume.typical("term_months", 12.0, ownEstimate(TR_LATER("A usual choice")));
    assume.typical("lead_months", 1.0, guess);
    assume.typical("availability", 0.99, guess);
    assume.typical(
        "egress_tiers", QList<Tier>{{0, 0}},
        ownEstimate(TR_LATER("One dedicated provider says that it charges none; check your quote")));
    assumeStaff(assume, 0.5, 2.0 / monthsPerYear);
    assumeStoragePrices(assume, {});
}

void assumeOwnedPower(Assumptions& assume, const Supply& supply) {
    // One eight-GPU H100 server rated at 10.2 kW was measured at 1.86 kW idle and 7.79 kW busy.
    const Provenance scaled =
        ownEstimate(TR_LATER("Scaled from one measured H100 server (arXiv:2506.14551)"));
    const Gpu* gpu = findGpu(supply.gpu);
    assume.typical("max_kw", (gpu ? gpu->watts : 700) * supply.gpusPerNode * 10.2 / (8 * 700), scaled);
    assume.typical("idle_kw", supply.maxKw * 1.86 / 10.2, scaled);
    assume.typical("busy_kw", std::max(supply.idleKw, supply.maxKw * 7.79 / 10.2), scaled);
    const double pue = (facilityFigure("pue", "industry average")->value +
                        facilityFigure("pue", "new GPU colocation")->value) /
                       2;
    assume.typical("pue", pue,
                   ownEstimate(TR_LATER("Midway between the industry's average and a new GPU site")));
    const Region& region = regionOrDefault(assume.scenario().region);
    assumeSourced(assume, "price_per_kwh", region.pricePerKwh);
    assumeSourced(assume, "space_per_kw_month", region.spacePerKwMonth);
    assume.typical("country", region.country, derivedBy(TR_LATER("Where your own servers would stand")));
}

void assumeOwned(Assumptions& assume, const Supply& supply) {
    const Provenance guess = ownEstimate(TR_LATER("A guess; the catalogue has no figure"));
    const Gpu* gpu = findGpu(supply.gpu);
    if (gpu && gpu->link.startsWith("PCIe")) {
        assume.typical("fabric_per_node", 0.0,
                       ownEstimate(TR_LATER("PCIe servers seldom have a GPU network")));
    }
    SourcedFigure fabric = clusterPartPrice("InfiniBand or 400GbE per 8-GPU node");
    fabric.value *= supply.gpusPerNode / 8.0;
    assumeSourced(assume, "fabric_per_node", fabric);
    assumeSourced(assume, "storage_price_per_tb", clusterPartPrice("enterprise TLC NVMe, raw"));
    const SourcedFigure maintenance = *facilityFigure("maintenance", "servers");
    assume.typical("maintenance_share_per_year", maintenance.value / 100, maintenance.provenance);
    assume.typical("life_months", 60.0, ownEstimate(TR_LATER("A usual choice")));
    assume.typical("residual_share", 0.15,
                   ownEstimate(TR_LATER("A rule of thumb puts a five-year-old server at 10 to 20 %")));
    assume.typical("lead_months", 3.0, guess);
    assume.typical("availability", 0.97, guess);
    assume.typical("rack_kw", std::max(40.0, supply.maxKw), guess);
    assume.typical("financing_rate", 0.1, guess);
    assumeStaff(assume, 1, 0.5);
    assumeOwnedPower(assume, supply);
}

} // namespace

void assumeForSupply(Assumptions& assume, const Supply& supply) {
    if (supply.kind == SupplyKind::Api) {
        return;
    }
    if (supply.kind == SupplyKind::Committed) {
        assumeCommitted(assume, supply);
        return;
    }
    const Offer* offer = offerBehind(assume, supply);
    assumeHardware(assume, supply, offer);
    if (supply.kind == SupplyKind::Cloud) {
        assumeCloud(assume, supply, offer);
    } else if (supply.kind == SupplyKind::Dedicated) {
        assumeDedicated(assume);
    } else {
        assumeOwned(assume, supply);
    }
    assumeForFabric(assume, supply, offer);
}

} // namespace waterline
