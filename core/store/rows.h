#pragma once

#include "core/store/database.h"
#include "core/store/library.h"
#include "core/store/record_json.h"
#include "core/store/record_upgrade.h"

#include <QJsonDocument>
#include <QJsonObject>

// Reading and writing the library's rows.
namespace waterline {

/// A change to the library, refused if a newer program has migrated the file since it was opened.
class LibraryChange : public Transaction {
public:
    explicit LibraryChange(Database& database);
};

[[nodiscard]] QString idKey(ScenarioId id);
[[nodiscard]] QString compactJson(const QJsonDocument& document);
[[nodiscard]] QString tagsText(const QStringList& tags);
[[nodiscard]] QStringList tagsFromText(const QVariant& text);

/// Without surplus spaces. Throws InputError if it is empty or too long.
[[nodiscard]] QString checkedName(const QString& name);

/// Reads a stored JSON object. If `read` refuses it, the library is damaged.
template <typename Read>
[[nodiscard]] auto readRecord(Database& database, const QByteArray& json, Read read) {
    try {
        return read(QJsonDocument::fromJson(json).object());
    } catch (const InputError&) {
        database.failAsDamaged();
    }
}

/// Oldest first; only the one with this number, if given.
[[nodiscard]] std::vector<Revision> readRevisions(Database& database, ScenarioId id,
                                                  std::optional<int> number = {});
/// Adds the series that it uses to `series`.
[[nodiscard]] ScenarioHistory::Entry readEntry(Database& database, ScenarioId id, const Revision& revision,
                                               SeriesByKey& series);
void insertEntry(Database& database, ScenarioId id, const ScenarioHistory::Entry& entry,
                 const SeriesByKey& series);
[[nodiscard]] std::vector<MonthFigures> readActuals(Database& database, ScenarioId id);
void writeActuals(Database& database, ScenarioId id, const std::vector<MonthFigures>& months);
void writeDecision(Database& database, ScenarioId id, const std::optional<Decision>& decision);

[[nodiscard]] inline Quote readQuote(Database& database, const QVariant& column) {
    return readRecord(database, column.toByteArray(),
                      [](const QJsonObject& record) { return quoteFromJson(upgradedQuote(record)); });
}

/// From its day, source and sheet.
[[nodiscard]] PriceSheet readPriceSheet(Database& database, const QVariantList& row);

} // namespace waterline
