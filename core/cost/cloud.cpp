#include "core/cost/charges.h"

namespace waterline {
namespace {

/// What the cloud and its commitments served together.
SupplyUse familyUse(const Books& books, int cloud, const MonthUse& use) {
    SupplyUse family;
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        if (books.indexes().hardware(supply) == cloud) {
            family.ownGpuHours += use.supplies[supply].ownGpuHours;
            family.servedGpuHours += use.supplies[supply].servedGpuHours;
        }
    }
    return family;
}

Figure furtherCpuAndMemory(const Books& books, const Supply& terms, double ownGpuHours) {
    const Scenario& scenario = books.scenario();
    const Figure gpusPerNode = books.given(TR_LATER("GPUs in a node"), terms.gpusPerNode);
    const auto beyondNode = [&](const double& needed, const double& included, const Money& price) {
        return greater(books.input(needed) - books.input(included) / gpusPerNode, 0) * books.input(price);
    };
    return books.given(TR_LATER("Hours of its GPUs"), ownGpuHours) *
           (beyondNode(scenario.vcpusPerGpu, terms.vcpusPerNode, terms.pricePerVcpuHour) +
            beyondNode(scenario.memoryGbPerGpu, terms.memoryGbPerNode, terms.pricePerMemoryGbHour));
}

} // namespace

void priceCloudMonth(Books& books, int month, int cloud, const MonthUse& use, Figure committedRent,
                     Figure dataCharges) {
    const Scenario& scenario = books.scenario();
    const Supply& terms = books.supply(cloud);
    const SupplyUse& own = use.supplies[cloud];
    Figure spend = committedRent + dataCharges;
    const auto charge = [&](Line line, Figure amount) {
        books.post(line, month, cloud, amount);
        spend = spend + books.namedMoney(lineLabelSource(line), amount);
    };

    if (own.onDemandNodeHours > 0) {
        charge(Line::OnDemand, books.given(TR_LATER("Node-hours on demand"), own.onDemandNodeHours) *
                                   books.input(terms.pricePerNodeHour) * books.priceIndex(cloud, month) *
                                   (1 - books.input(terms.negotiatedDiscount)));
    }
    if (own.spotNodeHours > 0) {
        charge(Line::Spot, books.given(TR_LATER("Node-hours of spot work"), own.spotNodeHours) /
                               (1 - books.input(terms.spotLostShare)) *
                               books.input(*terms.spotPricePerNodeHour) * books.priceIndex(cloud, month));
    }
    if (books.wants(scenario.vcpusPerGpu + scenario.memoryGbPerGpu)) {
        charge(Line::CpuAndMemory,
               furtherCpuAndMemory(books, terms, familyUse(books, cloud, use).ownGpuHours));
    }
    if (books.wants(scenario.crossZoneGbPerGpuHour)) {
        charge(Line::CrossZone,
               books.given(TR_LATER("GPU-hours served"), familyUse(books, cloud, use).servedGpuHours) *
                   books.input(scenario.crossZoneGbPerGpuHour) * books.input(terms.crossZonePricePerGb));
    }
    const bool isUsed = own.servedGpuHours > 0 || spend.value > 0;
    if (isUsed && (!terms.supportTiers.isEmpty() || books.wants(terms.supportMinimumPerMonth))) {
        const Figure tiered =
            tieredCharge(books, terms.supportTiers, books.namedMoney(TR_LATER("Cloud spend"), spend));
        books.post(Line::Support, month, cloud, greater(tiered, books.input(terms.supportMinimumPerMonth)));
    }
}

void priceApiMonth(Books& books, int month, int supply, const SupplyUse& use) {
    const Supply& terms = books.supply(supply);
    const Figure input = books.given(TR_LATER("Million input tokens"), use.inputTokens / 1e6);
    const Figure output = books.given(TR_LATER("Million output tokens"), use.outputTokens / 1e6);
    books.post(Line::HostedApi, month, supply,
               (input * books.input(terms.pricePerMillionInputTokens) +
                output * books.input(terms.pricePerMillionOutputTokens)) *
                   books.priceIndex(supply, month));
}

} // namespace waterline
