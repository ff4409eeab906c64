#include "core/store/library.h"

#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/store/record_json.h"
#include "core/store/rows.h"

#include <algorithm>

namespace waterline {

NewerRevision::NewerRevision(const Revision& newer)
    : Error((Tr::tr("A newer revision exists: revision %1. Its changes are not in what you are saving.")
                 .arg(newer.number) +
             '\n' + newer.note)
                .trimmed()),
      number(newer.number) {}

bool LibraryEntry::matches(const QString& query) const {
    return std::ranges::all_of(query.simplified().split(' '), [this](const QString& word) {
        return name.contains(word, Qt::CaseInsensitive) || notes.contains(word, Qt::CaseInsensitive) ||
               outcome.verdict.contains(word, Qt::CaseInsensitive) ||
               !tags.filter(word, Qt::CaseInsensitive).isEmpty();
    });
}

std::vector<LibraryEntry> Library::entries(Shelf shelf) {
    std::vector<LibraryEntry> entries;
    for (const QVariantList& row : reader().run(
             "SELECT s.id, name, tags, number, saved_at, verdict, recommended, saving, currency,"
             " (SELECT group_concat(note, ' ') FROM revisions WHERE scenario = s.id), decision IS NOT NULL"
             " FROM scenarios s CROSS JOIN revisions r ON r.scenario = s.id"
             " AND r.number = (SELECT max(number) FROM revisions WHERE scenario = s.id)"
             " WHERE (deleted_at IS NOT NULL) = ? ORDER BY name",
             {shelf == Shelf::Deleted ? 1 : 0})) {
        entries.push_back(
            {.id = QUuid::fromString(row[0].toString()),
             .name = row[1].toString(),
             .tags = tagsFromText(row[2]),
             .revisions = row[3].toInt(),
             .savedAt = timeFromKey(row[4].toString()),
             .outcome = {row[5].toString(), row[6].toString(), Money(row[7].toDouble()), row[8].toString()},
             .notes = row[9].toString(),
             .isDecided = row[10].toBool()});
    }
    return entries;
}

std::optional<ScenarioId> Library::find(const QString& name) {
    const QVariant id =
        reader().value("SELECT id FROM scenarios WHERE name = ? AND deleted_at IS NULL", {name.trimmed()});
    return id.isNull() ? std::nullopt : std::optional(QUuid::fromString(id.toString()));
}

bool Library::contains(ScenarioId id) {
    return !reader().value("SELECT 1 FROM scenarios WHERE id = ?", {idKey(id)}).isNull();
}

QString Library::name(ScenarioId id) {
    const QVariant name = reader().value("SELECT name FROM scenarios WHERE id = ?", {idKey(id)});
    if (name.isNull()) {
        throw InputError(Tr::tr("This scenario is no longer in the library."));
    }
    return name.toString();
}

QString Library::freeName(const QString& wanted) {
    return nameFor({}, wanted);
}

QString Library::nameFor(ScenarioId id, const QString& wanted) {
    const QString stem = checkedName(wanted);
    QString name = stem;
    for (int count = 2; find(name).value_or(id) != id; ++count) {
        name = stem.left(400) + " (" + QString::number(count) + ')';
    }
    return name;
}

std::vector<Revision> Library::revisions(ScenarioId id) {
    return readRevisions(reader(), id);
}

RevisionRef Library::latest(ScenarioId id) {
    return {id, reader().value("SELECT max(number) FROM revisions WHERE scenario = ?", {idKey(id)}).toInt()};
}

Revision Library::revision(RevisionRef which) {
    const std::vector<Revision> found = readRevisions(reader(), which.scenario, which.number);
    if (found.empty()) {
        throw InputError(Tr::tr("“%1” has no revision %2. Its latest is %3.")
                             .arg(name(which.scenario), QString::number(which.number),
                                  QString::number(latest(which.scenario).number)));
    }
    return found.front();
}

PackedScenario Library::inputs(RevisionRef which) {
    const Revision found = revision(which);
    PackedScenario packed;
    packed.document = readEntry(reader(), which.scenario, found, packed.series).document;
    return packed;
}

RevisionRef Library::save(ScenarioId id, const QString& name, const PackedScenario& inputs,
                          const SavedResults& results, const QString& note, std::optional<int> latestSeen) {
    LibraryChange change(writer());
    if (const RevisionRef last = latest(id); latestSeen && last.number > *latestSeen) {
        throw NewerRevision(revision(last));
    }
    const RevisionRef saved = addRevision(id, name, inputs, results, note);
    change.commit();
    return saved;
}

RevisionRef Library::saveByName(const QString& name, const PackedScenario& inputs,
                                const SavedResults& results, const QString& note) {
    LibraryChange change(writer());
    const RevisionRef saved = addRevision(find(name).value_or(ScenarioId()), name, inputs, results, note);
    change.commit();
    return saved;
}

RevisionRef Library::addRevision(ScenarioId id, const QString& name, const PackedScenario& inputs,
                                 const SavedResults& results, const QString& note) {
    if (id.isNull()) {
        id = QUuid::createUuid();
    }
    m_database->run("INSERT INTO scenarios (id, name, tags) VALUES (?, ?, '')"
                    " ON CONFLICT (id) DO UPDATE SET name = excluded.name, deleted_at = NULL",
                    {idKey(id), nameFor(id, name)});
    const int number = latest(id).number + 1;
    ScenarioHistory::Entry entry{
        {number, now(), note, programVersion(), currentCatalog()->version, results}, inputs.document, {}};
    for (const auto& [key, bytes] : inputs.series) {
        entry.seriesKeys << key;
    }
    insertEntry(*m_database, id, entry, inputs.series);
    return {id, number};
}

void Library::rename(ScenarioId id, const QString& name) {
    LibraryChange change(writer());
    if (find(name).value_or(id) != id) {
        throw InputError(Tr::tr("Another scenario is already called “%1”.").arg(name.trimmed()));
    }
    m_database->run("UPDATE scenarios SET name = ? WHERE id = ?", {checkedName(name), idKey(id)});
    change.commit();
}

void Library::setTags(ScenarioId id, const QStringList& tags) {
    LibraryChange change(writer());
    m_database->run("UPDATE scenarios SET tags = ? WHERE id = ?", {tagsText(tags), idKey(id)});
    change.commit();
}

void Library::remove(ScenarioId id) {
    LibraryChange change(writer());
    m_database->run("UPDATE scenarios SET deleted_at = ? WHERE id = ?", {timeKey(now()), idKey(id)});
    change.commit();
}

void Library::undelete(ScenarioId id) {
    LibraryChange change(writer());
    m_database->run("UPDATE scenarios SET deleted_at = NULL, name = ? WHERE id = ?",
                    {nameFor(id, name(id)), idKey(id)});
    change.commit();
}

void Library::purge(ScenarioId id) {
    LibraryChange change(writer());
    m_database->run("DELETE FROM scenarios WHERE id = ? AND deleted_at IS NOT NULL", {idKey(id)});
    m_database->run("DELETE FROM series WHERE key NOT IN (SELECT series FROM revision_series)");
    change.commit();
}

std::optional<Decision> Library::decision(ScenarioId id) {
    const QVariant json = reader().value("SELECT decision FROM scenarios WHERE id = ?", {idKey(id)});
    if (json.isNull()) {
        return {};
    }
    return readRecord(*m_database, json.toByteArray(), decisionFromJson);
}

void Library::setDecision(ScenarioId id, const std::optional<Decision>& decision) {
    LibraryChange change(writer());
    if (decision && !revision({id, decision->revision}).results.option(decision->option)) {
        throw InputError(Tr::tr("This revision has no option “%1”.").arg(decision->option));
    }
    writeDecision(*m_database, id, decision);
    change.commit();
}

std::vector<MonthFigures> Library::actuals(ScenarioId id) {
    return readActuals(reader(), id);
}

void Library::setActuals(ScenarioId id, const std::vector<MonthFigures>& months) {
    LibraryChange change(writer());
    writeActuals(*m_database, id, months);
    change.commit();
}

void Library::removeActual(ScenarioId id, QDate month) {
    LibraryChange change(writer());
    m_database->run("DELETE FROM actuals WHERE scenario = ? AND month = ?", {idKey(id), monthKey(month)});
    change.commit();
}

std::vector<Quote> Library::quotes() {
    std::vector<Quote> quotes;
    for (const QVariantList& row : reader().run("SELECT offer FROM offers ORDER BY rowid")) {
        quotes.push_back(readQuote(*m_database, row[0]));
    }
    return quotes;
}

QString Library::saveQuote(Quote quote) {
    if (quote.id.isEmpty()) {
        quote.id = idKey(QUuid::createUuid());
    }
    const QJsonObject record = toJson(quote);
    static_cast<void>(quoteFromJson(record)); // refuses what would not read back
    LibraryChange change(writer());
    m_database->run(
        "INSERT INTO offers (id, offer) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET offer = excluded.offer",
        {quote.id, compactJson(QJsonDocument(record))});
    change.commit();
    return quote.id;
}

void Library::removeQuote(const QString& id) {
    LibraryChange change(writer());
    m_database->run("DELETE FROM offers WHERE id = ?", {id});
    change.commit();
}

} // namespace waterline
