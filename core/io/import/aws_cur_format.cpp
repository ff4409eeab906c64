#include "core/base/tr.h"
#include "core/io/import/bill_book.h"
#include "core/io/import/formats.h"

#include <algorithm>
#include <array>
#include <utility>

namespace waterline {
namespace {

bool isKnownWithoutHours(std::string_view type) {
    return std::ranges::any_of(
        std::array{"negation", "fee", "tax", "credit", "refund", "discount", "subscription"},
        [type](const char* word) { return containsWord(type, word); });
}

/// Legacy reports and CUR 2.0 name their columns alike but for punctuation and case.
class CurReader {
public:
    CurReader(TableReader& table, const ColumnMap& map, ImportRun& run)
        : m_table(table), m_map(map), m_run(run), m_subjects(run) {
        if (run.options().columns.contains(ColumnRole::Cost)) {
            m_billed.net = -1;
        }
        m_hasNetCosts = std::ranges::any_of(
            table.head().sample, [&](const SampleRow& row) { return !row.cell(m_billed.net).empty(); });
    }

    Charge read() {
        const std::string_view type = lineType();
        Charge charge{.billed = billedCost(type), .quantityColumn = m_quantity};
        if (equalsWord(type, "usage")) {
            charge.kind = Charge::Kind::Usage;
            charge.effective = charge.billed;
        } else if (equalsWord(type, "savingsplancoveredusage")) {
            coverBy(charge, m_planCost, m_plan);
        } else if (equalsWord(type, "discountedusage")) {
            coverBy(charge, m_reservationCost, m_reservation);
        } else if (equalsWord(type, "savingsplanrecurringfee")) {
            const auto used = m_table.number(m_planUsed);
            // These two have no net columns, so they take the discount that the fee has.
            const double gross = m_table.number(m_billed.gross).value_or(0);
            leaveUnused(charge,
                        (used ? m_table.number(m_planTotal).value_or(*used) - *used : 0) *
                            (gross > 0 && charge.billed > 0 ? charge.billed / gross : 1),
                        m_plan);
            charge.commitmentEndColumn = m_planEnd;
        } else if (equalsWord(type, "rifee")) {
            leaveUnused(charge, amount(m_unusedUpfront).value_or(0) + amount(m_unusedRecurring).value_or(0),
                        m_reservation);
            charge.commitmentEndColumn = m_reservationEnd;
        } else {
            readUnmetered(charge, type);
        }
        charge.subject = charge.kind == Charge::Kind::Other ? &m_subjects.named(type) : &subject();
        return charge;
    }

private:
    /// An amount after the customer's discounts, where the report has it, and before them.
    struct CostColumns {
        int net;
        int gross;
    };

    [[nodiscard]] CostColumns costColumns(const QString& group, const QString& name) const {
        return {m_table.column({group + "Net" + name}), m_table.column({group + name})};
    }

    std::optional<double> amount(CostColumns columns) {
        const auto net = m_table.number(columns.net);
        return net ? net : m_table.number(columns.gross);
    }

    std::string_view lineType() {
        const std::string_view written = m_table.cell(m_type);
        if (!written.empty() && std::ranges::all_of(written, isLetter)) {
            return written;
        }
        m_typeKey = columnKey(decodedCell(written)).toStdString();
        if (m_typeKey.empty()) {
            throw missingCell(m_table, m_type);
        }
        return m_typeKey;
    }

    double billedCost(std::string_view type) {
        if (const auto net = m_table.number(m_billed.net)) {
            return *net;
        }
        // Net costs already have the discounts in them.
        const bool isDiscount =
            m_hasNetCosts && containsWord(type, "discount") && !containsWord(type, "usage");
        return isDiscount ? 0 : requiredAmount(m_table, m_billed.gross);
    }

    void readUnmetered(Charge& charge, std::string_view type) {
        // What is paid for a commitment reaches the totals through the usage that it covers.
        const bool buysCommitment = containsWord(type, "savingsplan") ||
                                    (equalsWord(type, "fee") && !m_table.cell(m_reservation).empty());
        charge.effective = buysCommitment ? 0 : charge.billed;
        const bool isOfBlock = containsWord(m_table.cell(m_usageType), "capacityblockfee") &&
                               !containsWord(type, "tax") && !containsWord(type, "credit");
        if (isOfBlock || (containsWord(type, "discount") && !m_table.cell(m_usageType).empty())) {
            charge.kind = Charge::Kind::Adjustment;
            charge.effective = charge.billed;
        } else if (!isKnownWithoutHours(type)) {
            m_run.warn(Tr::tr("Charges of the unknown type “%1” are in the billed total only.")
                           .arg(shownCell(m_table.cell(m_type))));
        }
    }

    void coverBy(Charge& charge, CostColumns cost, int idColumn) {
        const auto effective = amount(cost);
        if (!effective && !std::exchange(m_lacksEffective, true)) {
            m_run.warn(Tr::tr("Usage under a commitment has no effective cost in this report, so its "
                              "unblended cost was used."));
        }
        charge.kind = Charge::Kind::Usage;
        charge.effective = effective.value_or(charge.billed);
        charge.isCommitted = true;
        charge.commitmentEndColumn = idColumn == m_plan ? m_planEnd : m_reservationEnd;
        charge.commitmentId = m_table.cell(idColumn);
    }

    void leaveUnused(Charge& charge, double unused, int idColumn) {
        charge.kind = Charge::Kind::UnusedCommitment;
        charge.effective = std::max(unused, 0.0);
        charge.commitmentId = m_table.cell(idColumn);
    }

    const ChargeSubject& subject() {
        const std::string_view usageType = m_table.cell(m_usageType);
        const std::string_view product = m_table.cell(m_product);
        // Transfer and disks may carry their instance's type too.
        const bool isOfInstance =
            usageType.empty() || usageType.ends_with("Usage") || usageType.ends_with("usage");
        const bool isStorage = product == "AmazonS3" || product == "AmazonEFS" || product == "AmazonFSx" ||
                               product == "AmazonGlacier";
        return m_subjects.of(
            {usageType, isOfInstance ? m_table.cell(m_instanceType) : "", product, m_table.cell(m_seller)},
            m_table.cell(m_unit), isStorage);
    }

    TableReader& m_table;
    const ColumnMap& m_map;
    ImportRun& m_run;
    ChargeSubjects m_subjects;
    std::string m_typeKey;
    bool m_hasNetCosts = false;
    bool m_lacksEffective = false;
    CostColumns m_billed{m_table.column({"lineItem/NetUnblendedCost"}), m_map[ColumnRole::Cost]};
    CostColumns m_planCost = costColumns("savingsPlan/", "SavingsPlanEffectiveCost");
    CostColumns m_reservationCost = costColumns("reservation/", "EffectiveCost");
    CostColumns m_unusedUpfront = costColumns("reservation/", "UnusedAmortizedUpfrontFeeForBillingPeriod");
    CostColumns m_unusedRecurring = costColumns("reservation/", "UnusedRecurringFee");
    int m_quantity = m_map[ColumnRole::Quantity];
    int m_usageType = m_map[ColumnRole::Description];
    int m_type = m_table.column({"lineItem/LineItemType"});
    int m_instanceType = m_table.column({"product/instanceType"});
    int m_product = m_table.column({"lineItem/ProductCode"});
    int m_seller = m_table.column({"bill/BillingEntity"});
    int m_unit = m_table.column({"pricing/unit"});
    int m_plan = m_table.column({"savingsPlan/SavingsPlanARN"});
    int m_planTotal = m_table.column({"savingsPlan/TotalCommitmentToDate"});
    int m_planEnd = m_table.column({"savingsPlan/EndTime"});
    int m_reservationEnd = m_table.column({"reservation/EndTime"});
    int m_planUsed = m_table.column({"savingsPlan/UsedCommitment"});
    int m_reservation = m_table.column({"reservation/ReservationARN"});
};

} // namespace

void readAwsCur(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    if (table.column({"lineItem/LineItemType"}) < 0) {
        throw errorAt(table.name(),
                      Tr::tr("The report lacks the column %1, without which usage would be counted twice.")
                          .arg("line_item_line_item_type"));
    }
    CurReader reader(table, map, run);
    const BillColumns columns{
        .map = map,
        .provider = "AWS",
        .currency = table.column({"lineItem/CurrencyCode", "pricing/currency"}),
        .account = table.column({"lineItem/UsageAccountId"}),
        .identity =
            columnsNamed(table, {"bill/BillingPeriodStartDate", "lineItem/ResourceId",
                                 "lineItem/LineItemType", "lineItem/ProductCode", "lineItem/UsageType",
                                 "lineItem/Operation", "lineItem/AvailabilityZone"})};
    bills.read(table, columns, [&] { bills.add(reader.read()); });
}

} // namespace waterline
