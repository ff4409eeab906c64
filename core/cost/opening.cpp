#include "core/cost/charges.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

/// Something bought for the site: written off evenly over its months, and not resold.
void postSiteAsset(Books& books, Line line, int supply, int orderMonth, MonthRange live, Figure price) {
    const Figure monthly = price / books.given(TR_LATER("Months in service"), live.end - live.first);
    books.post(line, orderMonth, supply, price);
    books.postMonthly(Line::TaxDepreciation, live, supply, monthly);
    books.postMonthly(Line::BookDepreciation, live, supply, monthly);
}

void postSiteAssets(Books& books, const Opening& opening, const Demand& demand) {
    const Scenario& scenario = books.scenario();
    const Supply& terms = books.supply(opening.supply);
    postSiteAsset(books, Line::FitOut, opening.supply, opening.orderMonth, opening.live,
                  books.input(terms.fitOutCost));

    constexpr int gbPerTb = 1000;
    const Figure storedGb = books.input(scenario.objectStorageGb) + books.input(scenario.blockStorageGb) +
                            books.input(scenario.fileStorageGb) +
                            books.given(TR_LATER("GB of checkpoints and data sets"), jobStorageGb(demand));
    for (int first = opening.live.first; first < opening.live.end; first += terms.lifeMonths) {
        postSiteAsset(books, Line::StorageHardware, opening.supply, first - terms.leadMonths,
                      {first, std::min(first + terms.lifeMonths, opening.live.end)},
                      storedGb / gbPerTb * books.input(terms.storagePricePerTb));
    }
}

void postLeavingCloud(Books& books, const Opening& opening, const Demand& demand) {
    const Supply& terms = books.supply(opening.supply);
    const Supply& cloud = books.supply(opening.cloud);
    books.post(Line::ExitEgress, opening.live.first, opening.supply,
               tieredCharge(books, cloud.egressTiers, books.input(terms.exitDataGb)));
    const int endMonth = std::min(opening.live.first + terms.parallelMonths, opening.live.end);
    for (int month = opening.live.first; month < endMonth; ++month) {
        const std::vector<double> hours = demand.hours(month);
        const double nodeHours = std::reduce(hours.begin(), hours.end()) / (cloud.gpusPerNode * cloud.speed);
        books.post(Line::ParallelRunning, month, opening.supply,
                   books.input(terms.parallelShare) *
                       books.given(TR_LATER("Node-hours for all demand"), nodeHours) *
                       books.input(cloud.pricePerNodeHour) * books.priceIndex(opening.cloud, month) *
                       (1 - books.input(cloud.negotiatedDiscount)));
    }
}

} // namespace

double jobStorageGb(const Demand& demand) {
    double storageGb = 0;
    for (const WorkloadDemand& workload : demand.workloads()) {
        storageGb += workload.sizing() ? workload.sizing()->storageGb : 0;
    }
    return storageGb;
}

std::vector<Opening> openingsOf(const Scenario& scenario, const Option& option,
                                std::span<const LiveBlock> blocks) {
    std::vector<Opening> openings;
    for (const LiveBlock& block : blocks) {
        const bool isThere = std::ranges::any_of(blocks, [&block](const LiveBlock& other) {
            return other.isExisting && other.supply == block.supply;
        });
        if (isThere || scenario.supplies[block.supply].kind == SupplyKind::Committed) {
            continue;
        }
        const auto known = std::ranges::find(openings, block.supply, &Opening::supply);
        if (known == openings.end()) {
            const Supply* cloud = option.cloud().isEmpty() ? scenario.firstSupply(SupplyKind::Cloud)
                                                           : scenario.findSupply(option.cloud());
            openings.push_back({block.supply,
                                block.orderMonth,
                                {block.firstMonth, block.endMonth},
                                cloud ? static_cast<int>(cloud - scenario.supplies.data()) : -1});
        } else {
            known->orderMonth = std::min(known->orderMonth, block.orderMonth);
            known->live = {std::min(known->live.first, block.firstMonth),
                           std::max(known->live.end, block.endMonth)};
        }
    }
    return openings;
}

void priceOpening(Books& books, const Opening& opening, const Demand& demand) {
    const Supply& terms = books.supply(opening.supply);
    books.post(Line::Setup, opening.orderMonth, opening.supply, books.input(terms.setupCost));
    books.post(Line::Migration, opening.orderMonth, opening.supply, books.input(terms.migrationCost));
    if (opening.cloud >= 0) {
        postLeavingCloud(books, opening, demand);
    }
    if (terms.kind == SupplyKind::Owned) {
        postSiteAssets(books, opening, demand);
    }
}

} // namespace waterline
