#include "core/store/schema.h"

#include "core/store/database.h"
#include "core/store/library_error.h"

#include <QFileInfo>

namespace waterline {
namespace {

constexpr int waterlineApplicationId = 0x57744c6e; // "WtLn"

void createVersion1(Database& database) {
    database.run(QString("PRAGMA application_id = %1").arg(waterlineApplicationId));
    for (const char* statement : {
             "CREATE TABLE scenarios (id TEXT PRIMARY KEY, name TEXT NOT NULL, tags TEXT NOT NULL,"
             " deleted_at TEXT, decision TEXT)",
             "CREATE UNIQUE INDEX scenario_names ON scenarios (name) WHERE deleted_at IS NULL",
             // What the list shows is kept apart from the bulk, so that opening reads few pages.
             "CREATE TABLE revisions (id INTEGER PRIMARY KEY,"
             " scenario TEXT NOT NULL REFERENCES scenarios ON DELETE CASCADE, number INTEGER NOT NULL,"
             " saved_at TEXT NOT NULL, note TEXT NOT NULL, program_version TEXT NOT NULL,"
             " catalog_version TEXT NOT NULL, verdict TEXT NOT NULL, recommended TEXT NOT NULL,"
             " saving REAL NOT NULL, currency TEXT NOT NULL, UNIQUE (scenario, number))",
             "CREATE TABLE revision_contents (revision INTEGER PRIMARY KEY REFERENCES revisions"
             " ON DELETE CASCADE, results BLOB NOT NULL, inputs BLOB NOT NULL)",
             "CREATE TABLE series (key TEXT PRIMARY KEY, data BLOB NOT NULL)",
             "CREATE TABLE revision_series (revision INTEGER NOT NULL REFERENCES revisions ON DELETE CASCADE,"
             " series TEXT NOT NULL REFERENCES series, PRIMARY KEY (revision, series)) WITHOUT ROWID",
             "CREATE TABLE actuals (scenario TEXT NOT NULL REFERENCES scenarios ON DELETE CASCADE,"
             " month TEXT NOT NULL, gpu_hours REAL NOT NULL, spend REAL NOT NULL,"
             " PRIMARY KEY (scenario, month)) WITHOUT ROWID",
             "CREATE TABLE offers (id TEXT PRIMARY KEY, offer TEXT NOT NULL)",
             "CREATE TRIGGER revisions_stay BEFORE UPDATE ON revisions"
             " BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END",
             "CREATE TRIGGER revision_contents_stay BEFORE UPDATE ON revision_contents"
             " BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END",
         }) {
        database.run(statement);
    }
}

} // namespace

namespace {

void addPriceSheetTable(Database& database) {
    database.run("CREATE TABLE price_sheets (day TEXT NOT NULL, source TEXT NOT NULL, sheet TEXT NOT NULL, "
                 "UNIQUE (day, source))");
}

} // namespace

const std::vector<Migration>& libraryMigrations() {
    // Version 2 has the same tables. Its number keeps earlier programs from the newer records in them.
    static const std::vector<Migration> steps{createVersion1, [](Database&) {}, addPriceSheetTable};
    return steps;
}

void refuseForeignFile(const QString& path) {
    const QFileInfo file(path);
    // SQLite takes a file of one byte for an empty one.
    bool isForeign = file.isDir() || file.size() == 1;
    try {
        if (!isForeign && file.size() > 0) {
            Database header(path, Database::Mode::Peek);
            header.run("PRAGMA writable_schema = ON"); // reads on where the file is shorter than it says
            isForeign = header.value("PRAGMA application_id").toInt() != waterlineApplicationId;
        }
    } catch (const LibraryError&) {
        return; // Its journal may mend it. If not, opening it says what is wrong.
    }
    if (isForeign) {
        throw LibraryError(LibraryProblem::NotALibrary, path);
    }
}

int recognisedVersion(Database& database, int newest) {
    // One statement, since another program may be creating the file just now.
    const QVariantList facts = database
                                   .run("SELECT user_version, application_id,"
                                        " (SELECT count(*) FROM sqlite_master)"
                                        " FROM pragma_user_version, pragma_application_id")
                                   .at(0);
    const int version = facts[0].toInt();
    if (version == 0 && facts[1].toInt() == 0 && facts[2].toInt() == 0) {
        return 0;
    }
    if (facts[1].toInt() != waterlineApplicationId || version < 1) {
        throw LibraryError(LibraryProblem::NotALibrary, database.path());
    }
    if (version > newest) {
        throw LibraryError(LibraryProblem::Newer, database.path());
    }
    return version;
}

void migrate(Database& database, const std::vector<Migration>& steps) {
    const int newest = static_cast<int>(steps.size());
    if (recognisedVersion(database, newest) == newest) {
        return;
    }
    Transaction transaction(database);
    // Asked again under the lock, since another program may have been quicker.
    const int found = recognisedVersion(database, newest);
    if (found > 0 && found < newest) {
        Database(database.path(), Database::Mode::ReadOnly)
            .copyTo(migrationBackupPath(database.path(), found));
    }
    for (int version = found; version < newest; ++version) {
        steps[version](database);
    }
    database.run(QString("PRAGMA user_version = %1").arg(newest));
    transaction.commit();
}

QString migrationBackupPath(const QString& path, int version) {
    return path + ".version-" + QString::number(version) + ".backup";
}

} // namespace waterline
