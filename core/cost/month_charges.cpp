#include "core/cost/charges.h"

namespace waterline {
namespace {

/// The month's work at one place: a supply, or a cloud together with its commitments.
struct PlaceUse {
    bool isActive = false;
    double servedGpuHours = 0;
    double jobEgressGb = 0;
};

PlaceUse placeUse(const Books& books, int place, const MonthUse& use) {
    PlaceUse total{.isActive = place == use.openCloud};
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        if (books.indexes().hardware(supply) == place) {
            total.isActive = total.isActive || use.supplies[supply].nodes > 0;
            total.servedGpuHours += use.supplies[supply].servedGpuHours;
            total.jobEgressGb += use.supplies[supply].jobEgressGb;
        }
    }
    return total;
}

/// Where the data lives: owned hardware if any is live, else dedicated, else the cloud.
int homeOf(const Books& books, const MonthUse& use) {
    int home = use.openCloud;
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        const SupplyKind kind = books.supply(supply).kind;
        if (use.supplies[supply].nodes > 0 && (home < 0 || kind > books.supply(home).kind)) {
            home = books.indexes().hardware(supply);
        }
    }
    return home;
}

double gpuHoursOnHardware(const Books& books, const MonthUse& use) {
    double gpuHours = 0;
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        gpuHours += books.supply(supply).kind == SupplyKind::Api ? 0 : use.supplies[supply].servedGpuHours;
    }
    return gpuHours;
}

Figure postStorage(Books& books, int month, int place, const PlaceUse& here, const MonthUse& use) {
    const Scenario& scenario = books.scenario();
    const Supply& terms = books.supply(place);
    const double storedGb =
        scenario.objectStorageGb + scenario.blockStorageGb + scenario.fileStorageGb + use.jobStorageGb;
    if (terms.kind == SupplyKind::Owned || !books.wants(storedGb)) {
        return {};
    }
    const double allGpuHours = gpuHoursOnHardware(books, use);
    const double share = allGpuHours > 0               ? here.servedGpuHours / allGpuHours
                         : place == homeOf(books, use) ? 1
                                                       : 0;
    const Figure fileGb = books.input(scenario.fileStorageGb) +
                          books.given(TR_LATER("GB of checkpoints and data sets"), use.jobStorageGb);
    const Figure charge = books.given(TR_LATER("Share of the work"), share) *
                          (books.input(scenario.objectStorageGb) * books.input(terms.objectStoragePrice) +
                           books.input(scenario.blockStorageGb) * books.input(terms.blockStoragePrice) +
                           fileGb * books.input(terms.fileStoragePrice));
    books.post(Line::Storage, month, place, charge);
    return books.namedMoney(lineLabelSource(Line::Storage), charge);
}

Figure postTraffic(Books& books, int month, int place, const PlaceUse& here, const MonthUse& use) {
    const Scenario& scenario = books.scenario();
    const QList<Tier>& tiers = books.supply(place).egressTiers;
    if (tiers.isEmpty() || here.servedGpuHours <= 0) {
        return {};
    }
    const Figure gpuHours = books.given(TR_LATER("GPU-hours served"), here.servedGpuHours);
    Figure sentGb = gpuHours * books.input(scenario.egressGbPerGpuHour);
    if (here.jobEgressGb > 0) {
        sentGb = sentGb + books.given(TR_LATER("GB sent out by training and inference"), here.jobEgressGb);
    }
    sentGb = books.named(TR_LATER("GB sent out"), sentGb);
    const Figure egress = tieredCharge(books, tiers, sentGb);
    books.post(Line::Egress, month, place, egress);

    Figure traffic = books.namedMoney(lineLabelSource(Line::Egress), egress);
    if (books.wants(scenario.transferGbPerGpuHour)) {
        const int home = homeOf(books, use);
        if (home != place && books.supply(home).kind != SupplyKind::Cloud) {
            // It climbs the same tiers, on top of what was sent out.
            const Figure allGb = books.named(TR_LATER("GB sent out and moved"),
                                             sentGb + gpuHours * books.input(scenario.transferGbPerGpuHour));
            const Figure both = books.namedMoney(TR_LATER("All traffic"), tieredCharge(books, tiers, allGb));
            books.post(Line::DataTransfer, month, place, both - traffic);
            traffic = both;
        }
    }
    return traffic;
}

} // namespace

void priceMonth(Books& books, int month, const MonthUse& use, std::span<const Figure> committedRent) {
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        const Supply& terms = books.supply(supply);
        const SupplyUse& own = use.supplies[supply];
        if (terms.kind == SupplyKind::Api && own.servedGpuHours > 0) {
            priceApiMonth(books, month, supply, own);
        }
        const PlaceUse here = terms.kind == SupplyKind::Cloud
                                  ? placeUse(books, supply, use)
                                  : PlaceUse{own.nodes > 0, own.servedGpuHours, own.jobEgressGb};
        if (!here.isActive || terms.kind == SupplyKind::Committed) {
            continue;
        }
        const Figure storage = postStorage(books, month, supply, here, use);
        const Figure dataCharges = storage + postTraffic(books, month, supply, here, use);
        if (terms.kind == SupplyKind::Cloud) {
            priceCloudMonth(books, month, supply, use, committedRent[supply], dataCharges);
            continue;
        }
        books.post(Line::Staff, month, supply,
                   books.input(terms.staffPerYear) / monthsPerYear * books.wageIndex(month));
        if (terms.kind == SupplyKind::Owned) {
            priceEnergy(books, month, supply, own);
        }
    }
}

} // namespace waterline
