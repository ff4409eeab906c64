#include "core/io/table/table_limits.h"
#include "core/store/library.h"
#include "core/store/record_json.h"
#include "core/store/rows.h"

// Library::rescue, which reads a damaged file one row at a time.
namespace waterline {
namespace {

/// False if the file's damage stopped `read`.
bool tryReading(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// The rows that can be read. One damaged page ends a scan, so each row is then asked for by its number.
std::vector<QVariantList> readableRows(Database& database, const QString& columns, const QString& table) {
    const QString select = "SELECT " + columns + " FROM " + table + " NOT INDEXED";
    std::vector<QVariantList> rows;
    if (tryReading([&] { rows = database.run(select); })) {
        return rows;
    }
    constexpr int longestGap = 2000;
    for (int row = 1, lastFound = 0; row <= lastFound + longestGap; ++row) {
        tryReading([&] {
            for (const QVariantList& found : database.run(select + " WHERE rowid = ?", {row})) {
                rows.push_back(found);
                lastFound = row;
            }
        });
    }
    return rows;
}

/// Hides a table behind a temporary copy of its readable rows, so that no lookup goes through its old index.
void indexAnew(Database& database, const QString& table, const QString& key) {
    tryReading([&] {
        database.run(QString("CREATE TEMP TABLE %1 AS SELECT * FROM main.%1 WHERE 0").arg(table));
        database.run(QString("CREATE UNIQUE INDEX temp.%1_anew ON %1 (%2)").arg(table, key));
        for (const QVariantList& row : readableRows(database, "*", "main." + table)) {
            database.run(QString("INSERT OR IGNORE INTO temp.%1 VALUES (?%2)")
                             .arg(table, QString(", ?").repeated(row.size() - 1)),
                         row);
        }
    });
}

ScenarioHistory readableHistory(Database& database, const QVariantList& scenario) {
    ScenarioHistory history{.id = QUuid::fromString(scenario[0].toString()),
                            .name = scenario[1].toString(),
                            .tags = tagsFromText(scenario[2])};
    std::optional<Decision> decision;
    std::vector<QVariantList> numbers;
    tryReading([&] { decision = readRecord(database, scenario[3].toByteArray(), decisionFromJson); });
    tryReading([&] {
        numbers =
            database.run("SELECT number FROM revisions WHERE scenario = ? ORDER BY number", {scenario[0]});
    });
    for (const QVariantList& number : numbers) {
        tryReading([&] {
            for (const Revision& revision : readRevisions(database, history.id, number[0].toInt())) {
                history.entries.push_back(readEntry(database, history.id, revision, history.series));
                // Numbers close up over what is lost.
                const int newNumber = static_cast<int>(history.entries.size());
                history.entries.back().revision.number = newNumber;
                if (decision && decision->revision == revision.number) {
                    history.decision = Decision{newNumber, decision->option, decision->plan};
                }
            }
        });
    }
    tryReading([&] { history.actuals = readActuals(database, history.id); });
    return history;
}

} // namespace

Library::Rescue Library::rescue() {
    try {
        static_cast<void>(reader());
    } catch (const LibraryError& error) {
        if (!error.isBadFile() || error.problem() == LibraryProblem::Newer) {
            throw;
        }
    }
    Rescue rescue{.keptFile = setAside()};
    Database damaged(rescue.keptFile, Database::Mode::ReadOnly);
    // Makes SQLite read on although the file is shorter than its header says.
    tryReading([&] { damaged.run("PRAGMA writable_schema = ON"); });
    indexAnew(damaged, "revisions", "scenario, number");
    indexAnew(damaged, "series", "key");

    LibraryChange change(writer());
    for (const QVariantList& row :
         readableRows(damaged, "id, name, tags, decision, deleted_at", "scenarios")) {
        const ScenarioHistory history = readableHistory(damaged, row);
        if (history.entries.empty() || history.name.trimmed().isEmpty() || contains(history.id)) {
            continue;
        }
        insertHistory(history.id, history);
        m_database->run("UPDATE scenarios SET deleted_at = ? WHERE id = ?", {row[4], idKey(history.id)});
        ++rescue.scenarios;
        rescue.revisions += static_cast<int>(history.entries.size());
    }
    for (const QVariantList& row : readableRows(damaged, "id, offer", "offers")) {
        if (tryReading([&] { static_cast<void>(readQuote(damaged, row[1])); })) {
            m_database->run("INSERT OR IGNORE INTO offers (id, offer) VALUES (?, ?)", row);
        }
    }
    for (const QVariantList& row : readableRows(damaged, "day, source, sheet", "price_sheets")) {
        if (tryReading([&] { static_cast<void>(readPriceSheet(damaged, row)); })) {
            m_database->run("INSERT OR IGNORE INTO price_sheets (day, source, sheet) VALUES (?, ?, ?)", row);
        }
    }
    change.commit();
    return rescue;
}

} // namespace waterline
