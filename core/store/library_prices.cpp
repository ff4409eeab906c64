#include "core/store/library.h"
#include "core/store/rows.h"

#include <QJsonValue>

#include <array>

namespace waterline {

// The part of Library that keeps prices from feeds.
namespace {

constexpr std::array<std::pair<const char*, std::optional<Money> ListedPrice::*>, 4> listedPriceKeys{
    {{"on_demand", &ListedPrice::onDemand},
     {"spot", &ListedPrice::spot},
     {"one_year", &ListedPrice::oneYear},
     {"three_years", &ListedPrice::threeYears}}};

QJsonObject priceSheetJson(const PriceSheet& sheet) {
    QJsonArray prices;
    for (const ListedPrice& listed : sheet.prices) {
        QJsonObject entry{{"offer", listed.offer}};
        for (const auto& [key, member] : listedPriceKeys) {
            const std::optional<Money> price = listed.*member;
            entry[key] = price ? QJsonValue(price->amount) : QJsonValue();
        }
        prices << entry;
    }
    QJsonArray tokens;
    for (const TokenPrice& price : sheet.tokens) {
        tokens << QJsonObject{{"model", price.model},
                              {"host", price.host},
                              {"input", price.input.amount},
                              {"output", price.output.amount}};
    }
    return {{"prices", prices}, {"tokens", tokens}};
}

} // namespace

PriceSheet readPriceSheet(Database& database, const QVariantList& row) {
    return readRecord(database, row[2].toByteArray(), [&row](const QJsonObject& object) {
        PriceSheet sheet{QDate::fromString(row[0].toString(), Qt::ISODate), row[1].toString()};
        const RecordReader record(object);
        for (const auto& each : record.list("prices")) {
            const RecordReader entry(each);
            sheet.prices.push_back({entry.text("offer")});
            for (const auto& [key, member] : listedPriceKeys) {
                if (const auto amount = entry.optionalNumber(key)) {
                    sheet.prices.back().*member = Money(*amount);
                }
            }
        }
        for (const auto& each : record.list("tokens")) {
            const RecordReader entry(each);
            sheet.tokens.push_back({entry.text("model"), entry.text("host"), Money(entry.number("input")),
                                    Money(entry.number("output"))});
        }
        return sheet;
    });
}

std::vector<PriceSheet> Library::priceSheets() {
    std::vector<PriceSheet> sheets;
    // A library of an earlier version gets the table with its first write.
    if (reader().value("SELECT count(*) FROM sqlite_master WHERE name = 'price_sheets'").toInt() > 0) {
        for (const QVariantList& row :
             m_database->run("SELECT day, source, sheet FROM price_sheets ORDER BY day, rowid")) {
            sheets.push_back(readPriceSheet(*m_database, row));
        }
    }
    return sheets;
}

void Library::addPriceSheets(const std::vector<PriceSheet>& sheets) {
    LibraryChange change(writer());
    for (const PriceSheet& sheet : sheets) {
        m_database->run("INSERT OR REPLACE INTO price_sheets (day, source, sheet) VALUES (?, ?, ?)",
                        {sheet.date.toString(Qt::ISODate), sheet.source,
                         compactJson(QJsonDocument(priceSheetJson(sheet)))});
    }
    change.commit();
}

void Library::removePriceSheet(const PriceSheet& sheet) {
    LibraryChange change(writer());
    m_database->run("DELETE FROM price_sheets WHERE day = ? AND source = ?",
                    {sheet.date.toString(Qt::ISODate), sheet.source});
    change.commit();
}

} // namespace waterline
