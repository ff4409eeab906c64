#include "core/base/tr.h"
#include "core/io/import/bill_book.h"
#include "core/io/import/formats.h"

#include <utility>

namespace waterline {
namespace {

QString providerOfFocus(const TableReader& table) {
    const int column = table.column({"ProviderName", "ServiceProviderName", "Provider"});
    QStringList names;
    for (const SampleRow& row : table.head().sample) {
        names << decodedCell(row.cell(column)).toLower();
    }
    names.removeDuplicates();
    for (const auto& [word, provider] : {std::pair("aws", "AWS"),
                                         {"amazon", "AWS"},
                                         {"microsoft", "Azure"},
                                         {"google", "GCP"},
                                         {"oracle", "OCI"}}) {
        if (names.size() == 1 && names.front().contains(word)) {
            return provider;
        }
    }
    return {};
}

class FocusReader {
public:
    FocusReader(TableReader& table, const ColumnMap& map, ImportRun& run)
        : m_table(table), m_map(map), m_run(run), m_subjects(run) {}

    Charge read() {
        Charge charge{.billed = requiredAmount(m_table, m_billed)};
        const auto effective = m_table.number(m_effective);
        if (!isUsage()) {
            const bool buysCommitment = !isMissingCell(m_table.cell(m_commitment));
            charge.effective = effective.value_or(buysCommitment ? 0 : charge.billed);
            charge.subject =
                &m_subjects.of({m_table.cell(m_description), m_table.cell(m_usageType)}, "-none", false);
            const bool isOfBlock = charge.subject->kind == ChargeSubject::Kind::GpuFee &&
                                   containsWord(m_table.cell(m_category), "purchase");
            charge.kind = isOfBlock ? Charge::Kind::Adjustment : Charge::Kind::Other;
            return charge;
        }
        if (!effective && !std::exchange(m_lacksEffective, true)) {
            m_run.warn(
                Tr::tr("Where EffectiveCost is missing BilledCost was used, which is 0 under a commitment."));
        }
        charge.effective = effective.value_or(charge.billed);
        const std::string_view status = m_table.cell(m_status);
        const bool isUnused =
            containsWord(status, "unused") || containsWord(m_table.cell(m_reservationStatus), "unused");
        charge.kind = isUnused ? Charge::Kind::UnusedCommitment : Charge::Kind::Usage;
        charge.isCommitted = !isMissingCell(status);
        charge.commitmentId = isMissingCell(m_table.cell(m_commitment)) ? "" : m_table.cell(m_commitment);
        const bool isConsumed = !isMissingCell(m_table.cell(m_quantity)) || m_pricingQuantity < 0;
        charge.quantityColumn = isConsumed ? m_quantity : m_pricingQuantity;
        const std::string_view unit = m_table.cell(isConsumed ? m_unit : m_pricingUnit);
        // A unit may be a block, as in "10 Hours".
        if (const auto block =
                !unit.empty() && isDigit(unit.front()) ? parseCellNumber(unit) : std::nullopt) {
            charge.quantityScale = block->value;
        }
        if (!isUnused && isMissingCell(m_table.cell(charge.quantityColumn)) &&
            containsWord(m_table.cell(m_class), "correction")) {
            charge.kind = Charge::Kind::Adjustment;
        }
        const std::string_view details = m_table.cell(m_details);
        const std::string_view size = azureServiceType(details);
        charge.subject =
            &m_subjects.of({m_table.cell(m_description), m_table.cell(m_usageType),
                            m_table.cell(m_instanceType), size.empty() ? m_table.cell(m_priceDetails) : size,
                            m_table.cell(m_service), m_table.cell(m_meterCategory)},
                           unit, equalsWord(m_table.cell(m_serviceCategory), "storage"));
        return charge;
    }

private:
    bool isUsage() {
        if (m_category < 0 || equalsWord(m_table.cell(m_category), "usage")) {
            return true;
        }
        const std::string_view written = m_table.cell(m_category);
        for (const std::string_view other : {"purchase", "tax", "credit", "adjustment", "refund"}) {
            if (containsWord(written, other)) {
                return false;
            }
        }
        if (containsWord(plainCell(written), "usage")) {
            return true;
        }
        m_run.warn(
            Tr::tr("Charges of the unknown type “%1” are in the billed total only.").arg(shownCell(written)));
        return false;
    }

    TableReader& m_table;
    const ColumnMap& m_map;
    ImportRun& m_run;
    ChargeSubjects m_subjects;
    bool m_lacksEffective = false;
    int m_billed = m_map[ColumnRole::Cost];
    int m_quantity = m_map[ColumnRole::Quantity];
    int m_description = m_map[ColumnRole::Description];
    int m_category = m_table.column({"ChargeCategory", "ChargeType"});
    int m_class = m_table.column({"ChargeClass"});
    int m_effective = m_table.column({"EffectiveCost", "AmortizedCost"});
    int m_status = m_table.column({"CommitmentDiscountStatus"});
    int m_reservationStatus = m_table.column({"CapacityReservationStatus"});
    int m_commitment = m_table.column({"CommitmentDiscountId"});
    int m_unit = m_table.column({"ConsumedUnit", "UsageUnit"});
    int m_pricingQuantity = m_table.column({"PricingQuantity"});
    int m_pricingUnit = m_table.column({"PricingUnit"});
    int m_service = m_table.column({"ServiceName"});
    int m_meterCategory = m_table.column({"x_SkuMeterCategory"});
    int m_serviceCategory = m_table.column({"ServiceCategory"});
    int m_usageType = m_table.column({"x_UsageType", "x_SkuMeterName", "SkuMeter"});
    int m_instanceType = m_table.column({"InstanceType", "x_InstanceType", "x_SkuInstanceType"});
    int m_details = m_table.column({"x_SkuDetails"});
    int m_priceDetails = m_table.column({"SkuPriceDetails"});
};

} // namespace

void readFocus(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    if (table.column({"ChargeCategory", "ChargeType"}) < 0) {
        run.warn(Tr::tr("The bill does not say which charges are usage, so all were taken for usage."));
    }
    FocusReader reader(table, map, run);
    const BillColumns columns{
        .map = map,
        .provider = providerOfFocus(table),
        .currency = table.column({"BillingCurrency", "BilledCurrency"}),
        .account = table.column({"SubAccountId"}),
        .resource = table.column({"ResourceId"}),
        .identity = columnsNamed(table, {"BillingAccountId", "BillingPeriodStart", "ChargeClass",
                                         "ResourceId", "RegionId", "AvailabilityZone", "SkuPriceId",
                                         "ChargeCategory", "ChargeDescription"})};
    bills.read(table, columns, [&] { bills.add(reader.read()); });
}

} // namespace waterline
