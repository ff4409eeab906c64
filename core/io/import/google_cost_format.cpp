#include "core/io/import/bill_book.h"
#include "core/io/import/currency_signs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace waterline {

namespace {

/// Of a row's list of credits, those that lower a price and those that are gifts.
std::pair<double, double> googleCredits(std::string_view list) {
    std::pair<double, double> credits;
    for (const auto& each : list.size() > 2
                                ? QJsonDocument::fromJson(QByteArray(list.data(), std::ssize(list))).array()
                                : QJsonArray()) {
        const QJsonObject credit = each.toObject();
        const double amount = credit["amount"].toVariant().toDouble();
        (credit["type"] == "PROMOTION" ? credits.second : credits.first) +=
            std::abs(amount) < 1e15 ? amount : 0;
    }
    return credits;
}

} // namespace

/// The console's reports and cost table, and the billing export in BigQuery.
void readGoogleCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    const int cost = map[ColumnRole::Cost];
    const int quantity = map[ColumnRole::Quantity];
    const int service = table.column({"Service description"});
    const int unit = table.column(
        {table.head().keys.value(quantity).contains("pricing") ? "usage.pricing_unit" : "Usage unit"});
    const int costType = table.column({"Cost type"});
    const int creditType = table.column({"Credit type"});
    // A subtotal has the credits in it.
    const bool isNet = table.head().keys.value(cost).contains("subtotal");
    const int credits = isNet ? -1 : table.column({"credits", "credits.amount", "total_credits"});
    ChargeSubjects subjects(run);

    const auto readRow = [&] {
        const std::string_view listed = table.cell(credits);
        const auto [discounts, gifts] = listed.starts_with('[')
                                            ? googleCredits(listed)
                                            : std::pair(table.number(credits).value_or(0), 0.0);
        Charge charge{.kind = Charge::Kind::Usage,
                      .billed = requiredAmount(table, cost) + discounts,
                      .quantityColumn = quantity};
        charge.effective = charge.billed;
        const std::string_view type = table.cell(costType);
        const bool isGift = containsWord(table.cell(creditType), "promotion");
        if (isGift || containsWord(type, "tax") || containsWord(type, "round") ||
            containsWord(type, "adjust")) {
            charge.kind = Charge::Kind::Other;
            charge.subject = &subjects.named(isGift ? table.cell(creditType) : type);
        } else {
            charge.kind = table.cell(creditType).empty() ? Charge::Kind::Usage : Charge::Kind::Adjustment;
            charge.subject = &subjects.of({table.cell(map[ColumnRole::Description]), table.cell(service)},
                                          table.cell(unit), false);
        }
        bills.add(charge);
        if (gifts != 0) {
            bills.add({.billed = gifts, .effective = gifts, .subject = &subjects.named("PROMOTION")});
        }
    };
    const int currency = table.column({"currency"});
    const BillColumns columns{
        .map = map,
        .provider = "GCP",
        .currency = currency,
        .fixedCurrency = currency >= 0
                             ? QString()
                             : currencyIn(table.headers().value(cost), run.options().currency, table.name()),
        .account = table.column({"project.id"}),
        .resource = table.column({"resource.name", "resource.global_name"}),
        .identity = columnsNamed(table, {"SKU description", "SKU ID", "resource.name", "Credit type",
                                         "location.region", "invoice.month"}),
        .endsWithDay = table.head().keys.value(map[ColumnRole::End]).endsWith("date")};
    bills.read(table, columns, readRow);
}

} // namespace waterline
