#include "core/cost/charges.h"

#include <algorithm>

namespace waterline {

namespace {

Figure committedPrice(const Books& books, int commitment) {
    const auto cloud = books.terms<OnDemand>(books.model().source(commitment).hardware);
    const Figure price = books.terms<Commitment>(commitment)(&Commitment::pricePerNodeHour);
    switch (cloud->committedDiscount) {
    case CommittedDiscount::Stacks:
        return price * (1 - cloud(&OnDemand::negotiatedDiscount));
    case CommittedDiscount::LowerRate:
        return lesser(price, cloud(&OnDemand::pricePerNodeHour) * (1 - cloud(&OnDemand::negotiatedDiscount)));
    case CommittedDiscount::None:
        break;
    }
    return price;
}

/// Cut at the horizon too, so that each lies on one side of it.
QVarLengthArray<RentStretch, 8> stretchesOf(const Books& books, const LiveBlock& block) {
    const auto terms = books.terms<Term>(block.supply);
    const bool isEven =
        terms->prepaidMonths == PrepaidMonths::All || !books.wants(terms->upfrontShare.fraction);
    QVarLengthArray<RentStretch, 8> stretches;
    for (int first = block.firstMonth; first < block.fullEndMonth; first = stretches.back().months.end) {
        const int next = nextRentChangeAfter(books.model(), block, first);
        const Figure rent = monthlyRent(books, block, first);
        stretches.push_back({{first, first < block.endMonth ? std::min(next, block.endMonth) : next},
                             rent,
                             rent * terms(&Term::upfrontShare)});
    }
    if (isEven) {
        return stretches;
    }

    // Months that have gone by took their part of a prepayment for the first ones.
    const Figure gone = block.monthsGone == 0 ? Figure() : rentOver(books, block, {-block.monthsGone, 0});
    const Figure whole = gone + rentOver(books, block, {block.firstMonth, block.fullEndMonth});
    const Figure prepayment = books.namedMoney(TR_LATER("Prepayment"), whole * terms(&Term::upfrontShare));
    QVarLengthArray<RentStretch, 8> months;
    Figure before = gone;
    for (const RentStretch& stretch : stretches) {
        for (int month = stretch.months.first; month < stretch.months.end; ++month) {
            const Figure earlier = before + stretch.rent * (month - stretch.months.first);
            const Figure ahead =
                terms->prepaidMonths == PrepaidMonths::First ? earlier : whole - earlier - stretch.rent;
            months.push_back({{month, month + 1},
                              stretch.rent,
                              books.namedMoney(TR_LATER("Prepaid rent used up"),
                                               lesser(stretch.rent, greater(prepayment - ahead, 0)))});
        }
        before = books.namedMoney(TR_LATER("Rent so far"), before + stretch.rent * stretch.months.size());
    }
    return months;
}

} // namespace

Figure listPriceFactor(const Books& books, int commitment) {
    const Figure paid = committedPrice(books, commitment);
    return paid.value > 0 ? books.terms<Commitment>(commitment)(&Commitment::pricePerNodeHour) / paid : 1;
}

Figure monthlyRent(const Books& books, const LiveBlock& block, int month) {
    const auto terms = books.terms<Term>(block.supply);
    const int age = block.ageIn(month);
    if (age < terms->freeMonths) {
        return books.given(TR_LATER("Rent in a free month"), 0);
    }
    const Figure nodeMonth = books.model().source(block.supply).kind == SupplyKind::Committed
                                 ? hoursPerMonth * committedPrice(books, block.supply)
                                 : books.terms<Rental>(block.supply)(&Rental::pricePerNodeMonth);
    Figure rent = books.given(TR_LATER("Nodes"), block.nodesIn(month)) * nodeMonth *
                  books.priceIndex(block.supply, block.orderMonth);
    // The price of a contract that exists already is today's, with the rises so far in it.
    if (const int rises = age / monthsPerYear - block.monthsGone / monthsPerYear;
        rises != 0 && terms->escalator != YearlyRate()) {
        rent = rent * power(1 + terms(&Term::escalator), books.given(TR_LATER("Yearly rises so far"), rises));
    }
    return books.namedMoney(TR_LATER("Monthly rent"), rent);
}

Figure rentOver(const Books& books, const LiveBlock& block, MonthRange months) {
    Figure sum;
    for (int first = months.first; first < months.end;) {
        const int end = std::min(nextRentChangeAfter(books.model(), block, first), months.end);
        sum = sum + monthlyRent(books, block, first) * books.given(TR_LATER("Months"), end - first);
        first = end;
    }
    return sum;
}

void postContractTail(Books& books, const LiveBlock& block, std::span<const RentStretch> stretches) {
    const Model& model = books.model();
    const int horizon = model.months();
    if (!model.scenario().marksDownContracts || block.isExisting || block.fullEndMonth <= horizon) {
        return;
    }
    const Figure priceKept = books.named(TR_LATER("Price at the horizon over price when ordered"),
                                         lesser(1, books.priceIndex(block.supply, horizon) /
                                                       books.priceIndex(block.supply, block.orderMonth)));
    const double usedGpus = model.trendGpus(block.live());
    // No demand at all counts as the limit of little demand, so that cost has no step at 0 % utilization.
    const bool isUsed = usedGpus > 0 || model.trendGpus({0, horizon}) <= 0;
    const bool isAllNeeded =
        model.trendGpus({horizon, horizon + 1}) >= usedGpus && isUsed &&
        std::ranges::none_of(
            model.scenario().workloads,
            [](const Workload& workload) { return workload.endMonth || workload.growth < YearlyRate(); }) &&
        std::ranges::none_of(model.demand().workloads(), &WorkloadDemand::isForecast);
    if (isAllNeeded && !books.wants(1 - priceKept.value)) {
        return;
    }
    Figure tail;
    for (const RentStretch& stretch : stretches) {
        for (int month = std::max(stretch.months.first, horizon); month < stretch.months.end; ++month) {
            const double needed = isAllNeeded ? 1
                                  : usedGpus > 0
                                      ? std::min(model.trendGpus({month, month + 1}) / usedGpus, 1.0)
                                      : 0;
            tail = tail + stretch.rent *
                              (1 - books.given(TR_LATER("Share still needed"), needed) * priceKept) /
                              power(1 + books.general()(&Scenario::discountRate),
                                    (month + 1.0 - horizon) / monthsPerYear);
        }
    }
    books.post(Line::ContractTail, horizon - 1, block.supply, tail);
}

void priceRentedBlock(Books& books, const LiveBlock& block) {
    const auto terms = books.terms<Term>(block.supply);
    const bool isCommitted = books.model().source(block.supply).kind == SupplyKind::Committed;
    const Line rentLine = isCommitted ? Line::Commitments : Line::DedicatedRent;
    // What was prepaid on an existing contract is sunk.
    const bool prepays = !block.isExisting && books.wants(terms->upfrontShare.fraction);
    const auto hardware = books.terms<Hardware>(books.model().source(block.supply).hardware);
    const auto all = stretchesOf(books, block);
    const std::span stretches(all.data(), all.size());
    postContractTail(books, block, stretches);
    Figure prepaid;
    Figure prepaidLater;
    Figure unpaidLater;
    for (const RentStretch& stretch : stretches) {
        const Figure months = books.given(TR_LATER("Months"), stretch.months.size());
        if (stretch.months.first >= block.endMonth) {
            prepaidLater = prepaidLater + stretch.prepaid * months;
            unpaidLater = unpaidLater + (stretch.rent - stretch.prepaid) * months;
            continue;
        }
        books.postMonthly(rentLine, stretch.months, block.supply, stretch.rent - stretch.prepaid);
        if (books.wants(hardware->overheadShare.fraction)) {
            books.postMonthly(Line::ProviderOverhead, stretch.months, block.supply,
                              stretch.rent * hardware(&Hardware::overheadShare));
        }
        if (prepays) {
            prepaid = prepaid + stretch.prepaid * months;
            books.postMonthly(Line::PrepaidRentUsed, stretch.months, block.supply, stretch.prepaid);
        }
    }
    if (prepays) {
        books.post(isCommitted ? Line::CommitmentsPrepaid : Line::DedicatedPrepaid, block.orderMonth,
                   block.supply, prepaid);
    }
    if (!books.wantsMemos()) {
        return;
    }
    if (block.fullEndMonth > block.endMonth) {
        books.owe(rentLine, block.supply, prepays ? unpaidLater + prepaidLater : unpaidLater, unpaidLater);
        if (prepays) {
            books.post(Line::PrepaidPastHorizon, block.orderMonth, block.supply, prepaidLater);
        }
    }
    if (!isCommitted && books.terms<Rental>(block.supply)->isLease) {
        postLeaseAccounts(books, block, stretches);
    }
}

} // namespace waterline
