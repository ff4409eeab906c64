#include "core/io/import/bill_book.h"
#include "core/io/import/formats.h"

namespace waterline {

void readAzureCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    const int cost = map[ColumnRole::Cost];
    const int quantity = map[ColumnRole::Quantity];
    const int meter = map[ColumnRole::Description];
    const int type = table.column({"ChargeType"});
    const int category = table.column({"MeterCategory", "ServiceName"});
    const int details = table.column({"AdditionalInfo"});
    const int unit = table.column({"UnitOfMeasure"});
    const int benefit = table.column({"benefitId", "ReservationId"});
    const int publisher = table.column({"PublisherType"});
    const int order = table.column({"ProductOrderName"});
    const int resource = table.column({"ResourceId", "InstanceId", "InstanceName", "ResourceType"});
    const int pricing = table.column({"PricingModel"});
    table.assumeDateOrder(DateOrder::MonthFirst);
    ChargeSubjects subjects(run);

    const auto chargeOfRow = [&] {
        Charge charge{.billed = requiredAmount(table, cost), .quantityColumn = quantity};
        const std::string_view written = table.cell(type);
        charge.effective = charge.billed;
        // Reserved capacity that no machine took is billed like the machine, under a resource of its own.
        const bool isUnused = containsWord(written, "unused") ||
                              containsWord(table.cell(resource), "microsoft.compute/capacityreservation");
        if (!isUnused && !written.empty() && !equalsWord(written, "usage") &&
            !containsWord(plainCell(written), "usage")) {
            charge.subject = &subjects.of({table.cell(order), table.cell(meter), written}, "-none", false);
            return charge;
        }
        charge.kind = isUnused ? Charge::Kind::UnusedCommitment : Charge::Kind::Usage;
        charge.commitmentId = table.cell(benefit);
        charge.isCommitted = !charge.commitmentId.empty() || equalsWord(table.cell(pricing), "reservation");
        // Licences, disks and traffic carry their machine's size too, and are not more hours of it.
        const std::string_view service = table.cell(category);
        const bool isMachine = isUnused || service.empty() ||
                               (containsWord(service, "virtual machines") && !containsWord(service, "licen"));
        const std::string_view size = isMachine ? azureServiceType(table.cell(details)) : "";
        charge.subject = &subjects.of(
            {size, table.cell(meter), isUnused ? table.cell(order) : "", service, table.cell(publisher)},
            table.cell(unit), equalsWord(service, "storage") || containsWord(service, "netapp"));
        return charge;
    };
    const BillColumns columns{
        .map = map,
        .provider = "Azure",
        .currency = table.column({"BillingCurrency", "BillingCurrencyCode", "Currency"}),
        .fixedCurrency = cost >= 0 && table.head().keys[cost].endsWith("usd") ? "USD" : "",
        .account = table.column({"SubscriptionId", "SubscriptionGuid"}),
        .identity = columnsNamed(table, {"ResourceId", "InstanceId", "MeterId", "Meter", "ServiceName",
                                         "MeterName", "ChargeType", "AdditionalInfo"})};
    bills.read(table, columns, [&] { bills.add(chargeOfRow()); });
}

} // namespace waterline
