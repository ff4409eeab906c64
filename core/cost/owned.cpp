#include "core/cost/charges.h"

#include <algorithm>

namespace waterline {
namespace {

Figure priceOfNodes(const Books& books, const LiveBlock& block, Money Purchase::* price) {
    return books.given(TR_LATER("Nodes"), block.nodes) * books.terms<Purchase>(block.supply)(price) *
           books.priceIndex(block.supply, block.orderMonth);
}

void postUpkeep(Books& books, const LiveBlock& block, Figure nodes, Figure capital) {
    const auto terms = books.terms<Purchase>(block.supply);
    const auto postMonthly = [&](Line line, Figure amount) {
        books.postMonthly(line, block.live(), block.supply, amount);
    };
    const Figure ratedKw = nodes * terms(&Purchase::maxKw);
    if (!terms->hasSpaceContract()) {
        const Figure rent = ratedKw * terms(&Purchase::spacePerKwMonth);
        postMonthly(Line::Space, rent);
        books.commitTo(
            {block.firstMonth,
             std::min(block.firstMonth + terms->spaceTermMonths - block.monthsGone, block.endMonth)},
            rent);
    }
    postMonthly(Line::Cooling, ratedKw * terms(&Purchase::coolingPerKwMonth));
    books.postMonthly(
        Line::Maintenance,
        {block.firstMonth + std::max(terms->supportIncludedMonths - block.monthsGone, 0), block.endMonth},
        block.supply, capital * terms(&Purchase::maintenanceSharePerYear) / monthsPerYear);
    postMonthly(Line::Spares, capital * terms(&Purchase::sparesSharePerYear) / monthsPerYear);
    postMonthly(Line::Software, nodes * books.given(TR_LATER("GPUs in a node"), terms->gpusPerNode) *
                                    terms(&Purchase::softwarePerGpuYear) / monthsPerYear);
    postMonthly(Line::Other, nodes * terms(&Purchase::otherPerNodeMonth));
}

/// Writes capital off evenly over so many months, or the live ones, and returns the share written off.
Figure postStraightLine(Books& books, Line line, const LiveBlock& block, Figure capital, int months) {
    const Figure life = books.given(TR_LATER("Months to write off"), months);
    const MonthRange written{block.firstMonth, std::min(block.firstMonth + months, block.endMonth)};
    books.postMonthly(line, written, block.supply, capital / life);
    return books.given(TR_LATER("Months written off"), written.size()) / life;
}

/// What hardware fetches, as a share of its price, with this share of its life left.
Figure resaleShare(const Terms<Purchase>& terms, Figure lifeLeft) {
    const Figure residual = terms(&Purchase::residualShare);
    return residual + (1 - residual) * lifeLeft * lifeLeft;
}

/// Posts the deductions of the live months, and returns the share of capital that they add up to.
Figure postTaxDepreciation(Books& books, const LiveBlock& block, Figure capital) {
    const auto terms = books.terms<Purchase>(block.supply);
    const bool isMacrs = terms->depreciationMethod == DepreciationMethod::Macrs;
    if (terms->depreciationMethod == DepreciationMethod::Immediate) {
        books.post(Line::TaxDepreciation, block.firstMonth, block.supply, capital);
        return 1;
    }
    if (terms->depreciationMethod == DepreciationMethod::StraightLine ||
        (!isMacrs && terms->taxDepreciation.isEmpty())) {
        return postStraightLine(books, Line::TaxDepreciation, block, capital,
                                terms->taxLifeMonths.value_or(terms->lifeMonths));
    }
    const QList<double>& shares =
        isMacrs ? books.model().scenario().catalog->macrsShares : terms->taxDepreciation;
    Figure deducted;
    for (int year = 0; year < shares.size() && block.firstMonth + year * monthsPerYear < block.endMonth;
         ++year) {
        const int first = block.firstMonth + year * monthsPerYear;
        const int end = std::min(first + monthsPerYear, block.endMonth);
        const Figure share = isMacrs ? books.given(TR_LATER("MACRS share of the year"), shares[year])
                                     : terms(&Purchase::taxDepreciation, year);
        books.postMonthly(Line::TaxDepreciation, {first, end}, block.supply, capital * share / monthsPerYear);
        deducted = deducted + (end - first == monthsPerYear ? share : share * (end - first) / monthsPerYear);
    }
    return books.named(TR_LATER("Share already deducted"), deducted);
}

void postLossOfValue(Books& books, const LiveBlock& block, Figure capital) {
    const auto terms = books.terms<Purchase>(block.supply);
    const Figure life = books.given(TR_LATER("Useful life"), terms->lifeMonths);
    const Figure liveMonths = books.given(TR_LATER("Months in service"), block.endMonth - block.firstMonth);
    const Figure lifeLeft = books.named(TR_LATER("Share of life left"), 1 - liveMonths / life);
    const int lastMonth = block.endMonth - 1;

    books.resell(lastMonth, block.supply, capital * resaleShare(terms, lifeLeft));
    const Figure deducted = postTaxDepreciation(books, block, capital);
    books.post(Line::TaxWriteOff, lastMonth, block.supply, capital * (1 - deducted));
    if (books.wantsMemos()) {
        const Figure written = postStraightLine(books, Line::BookDepreciation, block, capital,
                                                terms->bookLifeMonths.value_or(terms->lifeMonths));
        books.post(Line::BookWriteOff, lastMonth, block.supply, capital * (1 - written));
    }
}

} // namespace

Figure capitalOf(const Books& books, const LiveBlock& block) {
    return books.namedMoney(TR_LATER("Capital"), priceOfNodes(books, block, &Purchase::pricePerNode) +
                                                     priceOfNodes(books, block, &Purchase::fabricPerNode));
}

void priceOwnedBlock(Books& books, const LiveBlock& block) {
    const auto terms = books.terms<Purchase>(block.supply);
    const Figure capital = capitalOf(books, block);
    postUpkeep(books, block, books.given(TR_LATER("Nodes"), block.nodes), capital);
    if (block.isExisting) {
        return;
    }
    if (terms->financing == Financing::Lease) {
        priceLease(books, block, capital);
        return;
    }
    books.post(Line::Servers, block.orderMonth, block.supply,
               priceOfNodes(books, block, &Purchase::pricePerNode));
    books.post(Line::Fabric, block.orderMonth, block.supply,
               priceOfNodes(books, block, &Purchase::fabricPerNode));
    postLossOfValue(books, block, capital);
    if (terms->financing == Financing::Loan) {
        priceLoan(books, block, capital);
    }
}

void priceHeldServers(Books& books, std::optional<int> saleMonth) {
    for (const Holding& held : books.model().holdings()) {
        if (books.model().source(held.supply).kind != SupplyKind::Owned) {
            continue;
        }
        const auto terms = books.terms<Purchase>(held.supply);
        const int kept = placeHolding(books.model(), saleMonth, held).endMonth;
        const int lastMonth = std::max(kept - 1, 0);
        const Figure nodes = books.given(TR_LATER("Nodes"), held.nodes);
        if (terms->salePricePerNode) {
            // From today's price, it falls along the same curve as new hardware's.
            const Figure life =
                books.given(TR_LATER("Useful life"), std::max(terms->lifeMonths, held.monthsLeft));
            books.post(
                Line::Resale, lastMonth, held.supply,
                -1 * nodes * terms(&Purchase::salePricePerNode) *
                    resaleShare(terms,
                                books.given(TR_LATER("Months left when sold"), held.monthsLeft - kept) /
                                    life) /
                    resaleShare(terms, books.given(TR_LATER("Months left today"), held.monthsLeft) / life));
        }
        if (terms->bookValuePerNode > Money()) {
            const int months = terms->bookMonthsLeft.value_or(held.monthsLeft);
            const Figure monthly = nodes * terms(&Purchase::bookValuePerNode) /
                                   books.given(TR_LATER("Months to write off"), months);
            for (const auto& [evenly, atOnce] : {std::pair(Line::TaxDepreciation, Line::TaxWriteOff),
                                                 {Line::BookDepreciation, Line::BookWriteOff}}) {
                for (int month = 0; month < std::min(kept, months); ++month) {
                    books.postAsItIs(evenly, month, held.supply, monthly);
                }
                books.postAsItIs(
                    atOnce, lastMonth, held.supply,
                    monthly * books.given(TR_LATER("Months not written off"), std::max(months - kept, 0)));
            }
        }
    }
}

Figure monthlyKwh(const Books& books, int supply, const SupplyUse& use) {
    const auto terms = books.terms<Purchase>(supply);
    const double possibleGpuHours = use.ownGpus * hoursPerMonth;
    const Figure load = books.given(TR_LATER("Load"), use.ownGpuHours / possibleGpuHours);
    const Figure idleKw = terms(&Purchase::idleKw);
    const Figure busyKw = terms->busyKw ? terms(&Purchase::busyKw) : terms(&Purchase::maxKw);
    return hoursPerMonth * books.given(TR_LATER("Nodes"), use.nodes) * (idleKw + (busyKw - idleKw) * load) *
           terms(&Purchase::pue);
}

void priceEnergy(Books& books, int month, int supply, const SupplyUse& use) {
    books.post(Line::Energy, month, supply,
               monthlyKwh(books, supply, use) * books.terms<Purchase>(supply)(&Purchase::pricePerKwh) *
                   books.electricityIndex(month));
}

} // namespace waterline
