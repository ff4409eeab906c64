#include "core/store/library.h"
#include "core/store/rows.h"

#include <algorithm>

// The calls of Library that copy whole histories.
namespace waterline {
namespace {

/// True if one history is the start of the other.
bool haveNotParted(const ScenarioHistory& ours, const ScenarioHistory& theirs) {
    const auto [our, their] = std::ranges::mismatch(ours.entries, theirs.entries);
    return our == ours.entries.end() || their == theirs.entries.end();
}

/// Adds what `ours` lacks, and overwrites nothing.
void extendHistory(Database& database, const ScenarioHistory& ours, const ScenarioHistory& theirs) {
    for (size_t index = ours.entries.size(); index < theirs.entries.size(); ++index) {
        insertEntry(database, ours.id, theirs.entries[index], theirs.series);
    }
    database.run("UPDATE scenarios SET tags = ? WHERE id = ?",
                 {tagsText(ours.tags + theirs.tags), idKey(ours.id)});
    writeDecision(database, ours.id, ours.decision ? ours.decision : theirs.decision);
    writeActuals(database, ours.id, theirs.actuals);
}

bool haveSameFacts(const ScenarioHistory& ours, const ScenarioHistory& theirs) {
    const auto conflicts = [&ours](const MonthFigures& figures) {
        const auto own = std::ranges::find(ours.actuals, figures.month, &MonthFigures::month);
        return own != ours.actuals.end() && *own != figures;
    };
    return (!ours.decision || !theirs.decision || ours.decision == theirs.decision) &&
           std::ranges::none_of(theirs.actuals, conflicts);
}

} // namespace

ScenarioHistory Library::history(ScenarioId id) {
    ScenarioHistory history{.id = id, .name = name(id), .decision = decision(id), .actuals = actuals(id)};
    history.tags = tagsFromText(reader().value("SELECT tags FROM scenarios WHERE id = ?", {idKey(id)}));
    for (const Revision& revision : revisions(id)) {
        history.entries.push_back(readEntry(*m_database, id, revision, history.series));
    }
    return history;
}

ScenarioId Library::addHistory(const ScenarioHistory& history) {
    LibraryChange change(writer());
    ScenarioId id = history.id;
    if (!contains(id)) {
        insertHistory(id, history);
    } else if (const ScenarioHistory ours = this->history(id);
               haveNotParted(ours, history) && haveSameFacts(ours, history)) {
        extendHistory(*m_database, ours, history);
        m_database->run("UPDATE scenarios SET deleted_at = NULL, name = ? WHERE id = ?",
                        {nameFor(id, ours.name), idKey(id)});
    } else {
        id = QUuid::createUuid();
        insertHistory(id, history);
    }
    change.commit();
    return id;
}

ScenarioId Library::duplicate(ScenarioId id) {
    ScenarioHistory copy = history(id);
    copy.id = QUuid::createUuid();
    return addHistory(copy);
}

ScenarioId Library::branch(RevisionRef from, const QString& name) {
    const int last = revision(from).number;
    ScenarioHistory copy = history(from.scenario);
    std::erase_if(copy.entries, [last](const auto& entry) { return entry.revision.number > last; });
    copy.id = QUuid::createUuid();
    copy.name = name;
    copy.decision.reset();
    copy.actuals.clear();
    return addHistory(copy);
}

void Library::insertHistory(ScenarioId id, const ScenarioHistory& history) {
    m_database->run("INSERT INTO scenarios (id, name, tags) VALUES (?, ?, ?)",
                    {idKey(id), freeName(history.name), tagsText(history.tags)});
    for (const ScenarioHistory::Entry& entry : history.entries) {
        insertEntry(*m_database, id, entry, history.series);
    }
    writeDecision(*m_database, id, history.decision);
    writeActuals(*m_database, id, history.actuals);
}

} // namespace waterline
