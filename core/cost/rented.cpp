#include "core/cost/charges.h"

namespace waterline {

Figure monthlyRent(const Books& books, int supply, int nodes, int orderMonth) {
    const Supply& terms = books.supply(supply);
    const Figure nodeMonth = terms.kind == SupplyKind::Committed
                                 ? hoursPerMonth * books.input(terms.pricePerNodeHour) *
                                       (1 - books.input(books.hardware(supply).negotiatedDiscount))
                                 : books.input(terms.pricePerNodeMonth);
    return books.namedMoney(TR_LATER("Monthly rent"), books.given(TR_LATER("Nodes"), nodes) * nodeMonth *
                                                          books.priceIndex(supply, orderMonth));
}

void priceRentedBlock(Books& books, const LiveBlock& block) {
    const Supply& terms = books.supply(block.supply);
    const bool isCommitted = terms.kind == SupplyKind::Committed;
    const Line rentLine = isCommitted ? Line::Commitments : Line::DedicatedRent;
    const MonthRange live{block.firstMonth, block.endMonth};
    const Figure rent = monthlyRent(books, block.supply, block.nodes, block.orderMonth);
    const Figure upfront = books.input(terms.upfrontShare);

    books.postMonthly(rentLine, live, block.supply, rent * (1 - upfront));
    // What was prepaid on an existing contract is sunk.
    if (!block.isExisting && books.wants(upfront.value)) {
        books.post(isCommitted ? Line::CommitmentsPrepaid : Line::DedicatedPrepaid, block.orderMonth,
                   block.supply,
                   rent * upfront * books.given(TR_LATER("Months in service"), live.end - live.first));
        books.postMonthly(Line::PrepaidRentUsed, live, block.supply, rent * upfront);
    }
    if (block.fullEndMonth > block.endMonth) {
        const Figure months =
            books.given(TR_LATER("Months past the horizon"), block.fullEndMonth - block.endMonth);
        books.owe(rentLine, block.supply, block.isExisting ? rent * (1 - upfront) * months : rent * months);
    }
}

} // namespace waterline
