#include "core/io/import/bill_book.h"

namespace waterline {

/// Oracle bills a GPU machine by its GPU-hours. A correction is a further row, with the difference.
void readOracleCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    const int service = table.column({"product/service"});
    const int unit = table.column({"cost/skuUnitDescription"});
    const int olderUnit = table.column({"cost/billingUnitReadable"});
    ChargeSubjects subjects(run);
    const BillColumns columns{
        .map = map,
        .provider = "OCI",
        .currency = table.column({"cost/currencyCode"}),
        .account = table.column({"lineItem/tenantId"}),
        .identity = columnsNamed(table, {"lineItem/referenceNo", "product/resourceId", "cost/productSku"})};
    bills.read(table, columns, [&] {
        const double cost = requiredAmount(table, map[ColumnRole::Cost]);
        const ChargeSubject& subject =
            subjects.of({table.cell(map[ColumnRole::Description]), table.cell(service)},
                        table.cell(table.cell(unit).empty() ? olderUnit : unit), false);
        bills.add({.kind = Charge::Kind::Usage,
                   .billed = cost,
                   .effective = cost,
                   .subject = &subject,
                   .quantityColumn = map[ColumnRole::Quantity]});
    });
}

} // namespace waterline
