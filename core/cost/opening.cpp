#include "core/cost/books.h"
#include "core/demand/month_demand.h"

#include <algorithm>

namespace waterline {

namespace {
/// The first use of a supply or of a site.
struct Opening {
    int supply = 0; ///< that is ordered first
    int orderMonth = 0;
    MonthRange live; ///< from the first live month to the last
};

/// One for each value of `link` among the dedicated and owned blocks, unless a block with it is there
/// already.
std::vector<Opening> openingsBy(int Source::* link, const Model& model, const Fleet& fleet) {
    std::vector<Opening> openings;
    const auto linkOf = [&](const auto& part) { return model.source(part.supply).*link; };
    for (const LiveBlock& block : fleet.blocks()) {
        if (model.source(block.supply).site < 0 ||
            std::ranges::count(model.holdings(), linkOf(block), linkOf) > 0) {
            continue;
        }
        const auto known = std::ranges::find(openings, linkOf(block), linkOf);
        if (known == openings.end()) {
            openings.push_back({block.supply, block.orderMonth, block.live()});
        } else {
            const bool isFirst = std::pair(block.orderMonth, model.source(block.supply).rank) <
                                 std::pair(known->orderMonth, model.source(known->supply).rank);
            *known = {
                isFirst ? block.supply : known->supply,
                std::min(known->orderMonth, block.orderMonth),
                {std::min(known->live.first, block.firstMonth), std::max(known->live.end, block.endMonth)}};
        }
    }
    return openings;
}

/// Something bought for the site: written off evenly over its months, and not resold.
void postSiteAsset(Books& books, Line line, int supply, int orderMonth, MonthRange live, Figure price) {
    const Figure monthly = price / books.given(TR_LATER("Months in service"), live.end - live.first);
    books.post(line, orderMonth, supply, price);
    books.postMonthly(Line::TaxDepreciation, live, supply, monthly);
    books.postMonthly(Line::BookDepreciation, live, supply, monthly);
}

void postSiteAssets(Books& books, const Opening& opening, const Terms<Purchase>& terms) {
    const auto general = books.general();
    postSiteAsset(books, Line::FitOut, opening.supply, opening.orderMonth, opening.live,
                  terms(&Purchase::fitOutCost));
    constexpr int gbPerTb = 1000;
    const Figure storedGb =
        general(&Scenario::objectStorageGb) + general(&Scenario::blockStorageGb) +
        general(&Scenario::fileStorageGb) +
        books.given(TR_LATER("GB of checkpoints and data sets"), books.model().jobStorageGb());
    for (int first = opening.live.first; first < opening.live.end; first += terms->lifeMonths) {
        postSiteAsset(books, Line::StorageHardware, opening.supply,
                      opening.orderMonth + first - opening.live.first,
                      {first, std::min(first + terms->lifeMonths, opening.live.end)},
                      storedGb / gbPerTb * terms(&Purchase::storagePricePerTb));
    }
}

/// What a month of all demand costs where it runs today: under the contract that is being left, else on
/// demand.
Figure costWhereItRuns(const Books& books, int cloud, int month) {
    const Model& model = books.model();
    // A training run starts in its new place, so it is never paid for twice.
    MonthDemand loose;
    loose.load(model.demand(), month);
    const auto rental = std::ranges::find(model.holdings(), SupplyKind::Dedicated, [&](const Holding& held) {
        return model.source(held.supply).kind;
    });
    const int left = rental == model.holdings().end() ? cloud : rental->supply;
    const Figure nodeHours =
        books.given(TR_LATER("Node-hours for all demand"),
                    loose.total().gpuHours / (model.source(left).gpusPerNode * model.source(left).speed));
    if (left != cloud) {
        return nodeHours * books.terms<Rental>(left)(&Rental::pricePerNodeMonth) / hoursPerMonth;
    }
    const auto terms = books.terms<OnDemand>(cloud);
    return nodeHours * terms(&OnDemand::pricePerNodeHour) * books.priceIndex(cloud, month) *
           (1 - terms(&OnDemand::negotiatedDiscount));
}

void postLeavingCloud(Books& books, const Fleet& fleet, const Opening& opening) {
    const Model& model = books.model();
    const int cloud = fleet.clouds().size() == 1 && fleet.clouds().front() != opening.supply
                          ? fleet.clouds().front()
                          : model.todaysCloud();
    if (cloud < 0 || cloud == opening.supply) {
        return;
    }
    const auto terms = books.terms<Hardware>(opening.supply);
    const auto left = books.terms<OnDemand>(cloud);
    // The waiver is for those who leave altogether.
    if (!left->waivesExitEgress ||
        (model.route(fleet.option()).overflows && std::ranges::count(fleet.clouds(), cloud) > 0)) {
        books.post(Line::ExitEgress, opening.live.first, opening.supply,
                   left.tiered(&Hardware::egressTiers, terms(&Hardware::exitDataGb)));
    }
    for (int month = opening.live.first;
         month < std::min(opening.live.first + terms->parallelMonths, opening.live.end); ++month) {
        books.post(Line::ParallelRunning, month, opening.supply,
                   terms(&Hardware::parallelShare) * costWhereItRuns(books, cloud, month));
    }
}
} // namespace

void priceCloudOpening(Books& books, const Fleet& fleet, int cloud, int month) {
    const auto terms = books.terms<OnDemand>(cloud);
    books.post(Line::Migration, month, cloud, terms(&Hardware::migrationCost));
    postLeavingCloud(books, fleet, {cloud, month, {month, books.model().months()}});
    for (int later = month; later < books.model().months() && terms->upkeepPerYear > Money(); ++later) {
        books.post(Line::Staff, later, cloud,
                   terms(&OnDemand::upkeepPerYear) / monthsPerYear * books.wageIndex(later));
    }
}

void priceOpenings(Books& books, const Fleet& fleet) {
    const Model& model = books.model();
    for (const int cloud : fleet.clouds()) {
        if (const int month = model.source(cloud).availableFrom;
            fleet.opensAtOnce(cloud) && month < model.months()) {
            priceCloudOpening(books, fleet, cloud, month);
        }
    }
    for (const Opening& opening : openingsBy(&Source::hardware, model, fleet)) {
        books.post(Line::Migration, opening.orderMonth, opening.supply,
                   books.terms<Hardware>(opening.supply)(&Hardware::migrationCost));
    }
    for (const Opening& opening : openingsBy(&Source::site, model, fleet)) {
        const int site = model.source(opening.supply).site;
        postLeavingCloud(books, fleet, opening);
        books.post(Line::Setup, opening.orderMonth, opening.supply,
                   books.terms<Site>(site)(&Site::setupCost));
        if (model.source(site).kind == SupplyKind::Owned) {
            postSiteAssets(books, opening, books.terms<Purchase>(site));
        }
    }
}

} // namespace waterline
