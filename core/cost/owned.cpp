#include "core/catalog/regions.h"
#include "core/cost/charges.h"

#include <algorithm>

namespace waterline {
namespace {

void postUpkeep(Books& books, const LiveBlock& block, Figure nodes, Figure capital) {
    const Supply& terms = books.supply(block.supply);
    const auto postMonthly = [&](Line line, Figure amount) {
        books.postMonthly(line, {block.firstMonth, block.endMonth}, block.supply, amount);
    };
    const Figure ratedKw = nodes * books.input(terms.maxKw);
    postMonthly(Line::Space, ratedKw * books.input(terms.spacePerKwMonth));
    postMonthly(Line::Cooling, ratedKw * books.input(terms.coolingPerKwMonth));
    postMonthly(Line::Maintenance, capital * books.input(terms.maintenanceSharePerYear) / monthsPerYear);
    postMonthly(Line::Spares, capital * books.input(terms.sparesSharePerYear) / monthsPerYear);
    postMonthly(Line::Software, nodes * books.given(TR_LATER("GPUs in a node"), terms.gpusPerNode) *
                                    books.input(terms.softwarePerGpuYear) / monthsPerYear);
    postMonthly(Line::Other, nodes * books.input(terms.otherPerNodeMonth));
}

/// Posts the deductions of the live months, and returns the share of capital that they add up to.
Figure postTaxDepreciation(Books& books, const LiveBlock& block, Figure capital, Figure life,
                           Figure liveMonths) {
    const Supply& terms = books.supply(block.supply);
    const bool isMacrs = terms.depreciationMethod == DepreciationMethod::Macrs;
    if (terms.depreciationMethod == DepreciationMethod::Immediate) {
        books.post(Line::TaxDepreciation, block.firstMonth, block.supply, capital);
        return 1;
    }
    if (terms.depreciationMethod == DepreciationMethod::StraightLine ||
        (!isMacrs && terms.taxDepreciation.isEmpty())) {
        books.postMonthly(Line::TaxDepreciation, {block.firstMonth, block.endMonth}, block.supply,
                          capital / life);
        return liveMonths / life;
    }
    const QList<double>& shares = isMacrs ? macrsShares() : terms.taxDepreciation;
    Figure deducted;
    for (int year = 0; year < shares.size() && block.firstMonth + year * monthsPerYear < block.endMonth;
         ++year) {
        const int first = block.firstMonth + year * monthsPerYear;
        const int end = std::min(first + monthsPerYear, block.endMonth);
        const Figure share = isMacrs ? books.given(TR_LATER("MACRS share of the year"), shares[year])
                                     : books.input(shares[year]);
        books.postMonthly(Line::TaxDepreciation, {first, end}, block.supply, capital * share / monthsPerYear);
        deducted = deducted + (end - first == monthsPerYear ? share : share * (end - first) / monthsPerYear);
    }
    return books.named(TR_LATER("Share already deducted"), deducted);
}

void postLossOfValue(Books& books, const LiveBlock& block, Figure capital) {
    const Supply& terms = books.supply(block.supply);
    const Figure life = books.given(TR_LATER("Useful life"), terms.lifeMonths);
    const Figure liveMonths = books.given(TR_LATER("Months in service"), block.endMonth - block.firstMonth);
    const Figure lifeLeft = books.named(TR_LATER("Share of life left"), 1 - liveMonths / life);
    const Figure residual = books.input(terms.residualShare);
    const int lastMonth = block.endMonth - 1;

    books.post(Line::Resale, lastMonth, block.supply,
               -1 * capital * (residual + (1 - residual) * lifeLeft * lifeLeft));
    const Figure deducted = postTaxDepreciation(books, block, capital, life, liveMonths);
    books.post(Line::TaxWriteOff, lastMonth, block.supply, capital * (1 - deducted));
    if (books.wantsMemos()) {
        books.postMonthly(Line::BookDepreciation, {block.firstMonth, block.endMonth}, block.supply,
                          capital / life);
        books.post(Line::BookWriteOff, lastMonth, block.supply, capital * lifeLeft);
    }
}

} // namespace

Purchase purchaseOf(const Books& books, const LiveBlock& block) {
    const Supply& terms = books.supply(block.supply);
    const Figure nodes = books.given(TR_LATER("Nodes"), block.nodes);
    const Figure index = books.priceIndex(block.supply, block.orderMonth);
    const Figure servers = nodes * books.input(terms.pricePerNode) * index;
    const Figure fabric = nodes * books.input(terms.fabricPerNode) * index;
    return {servers, fabric, books.namedMoney(TR_LATER("Capital"), servers + fabric)};
}

void priceOwnedBlock(Books& books, const LiveBlock& block) {
    const Supply& terms = books.supply(block.supply);
    const auto [servers, fabric, capital] = purchaseOf(books, block);
    postUpkeep(books, block, books.given(TR_LATER("Nodes"), block.nodes), capital);
    if (block.isExisting) {
        return;
    }
    if (terms.financing == Financing::Lease) {
        priceLease(books, block, capital);
        return;
    }
    books.post(Line::Servers, block.orderMonth, block.supply, servers);
    books.post(Line::Fabric, block.orderMonth, block.supply, fabric);
    postLossOfValue(books, block, capital);
    if (terms.financing == Financing::Loan) {
        priceLoan(books, block, capital);
    }
}

Figure monthlyKwh(const Books& books, int supply, const SupplyUse& use) {
    const Supply& terms = books.supply(supply);
    const double possibleGpuHours = use.ownGpus * hoursPerMonth;
    const Figure load = books.given(TR_LATER("Load"), use.ownGpuHours / possibleGpuHours);
    const Figure idleKw = books.input(terms.idleKw);
    const Figure busyKw = books.input(terms.busyKw ? *terms.busyKw : terms.maxKw);
    return hoursPerMonth * books.given(TR_LATER("Nodes"), use.nodes) * (idleKw + (busyKw - idleKw) * load) *
           books.input(terms.pue);
}

void priceEnergy(Books& books, int month, int supply, const SupplyUse& use) {
    books.post(Line::Energy, month, supply,
               monthlyKwh(books, supply, use) * books.input(books.supply(supply).pricePerKwh) *
                   books.electricityIndex(month));
}

} // namespace waterline
