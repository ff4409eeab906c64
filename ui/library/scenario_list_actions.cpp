#include "core/base/tr.h"
#include "core/store/scenario_store.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/forms/form_dialog.h"
#include "ui/history/compare_dialog.h"
#include "ui/library/library_actions.h"
#include "ui/library/scenario_list.h"

#include <QLineEdit>

#include <algorithm>

// What the buttons of ScenarioList do.
namespace waterline {

void ScenarioList::open(const Selection& entries) {
    const RevisionRef latest = m_library.latest(entries.front().id);
    emit openRequested(loadScenario(m_library, latest), latest);
}

void ScenarioList::compare(const Selection& entries) {
    Selection oldestFirst = entries;
    std::ranges::stable_sort(oldestFirst, {}, &LibraryEntry::savedAt);
    std::vector<ComparedScenario> scenarios;
    for (const LibraryEntry& entry : oldestFirst) {
        scenarios.push_back(comparedRevision(m_library, m_library.latest(entry.id), entry.name));
    }
    showComparison(this, std::move(scenarios));
}

void ScenarioList::duplicate(const Selection& entries) {
    m_wanted = {m_library.duplicate(entries.front().id)};
}

void ScenarioList::rename(const Selection& entries) {
    const LibraryEntry& entry = entries.front();
    FormDialog dialog(this, "renameDialog", Tr::tr("Rename the scenario"), Tr::tr("Rename"));
    const QLineEdit* name = dialog.addText("newName", Tr::tr("Name"), entry.name);
    dialog.run([&] { m_library.rename(entry.id, name->text()); });
}

void ScenarioList::editTags(const Selection& entries) {
    const LibraryEntry& entry = entries.front();
    FormDialog dialog(this, "tagsDialog", Tr::tr("Tags of “%1”").arg(entry.name), Tr::tr("Save"));
    const QLineEdit* tags = dialog.addText("tags", Tr::tr("Tags"), entry.tags.join(", "));
    dialog.addNote(Tr::tr("Separate tags with commas."));
    dialog.run([&] { m_library.setTags(entry.id, tags->text().split(',')); });
}

void ScenarioList::share(const Selection& entries) {
    exportHistoryFile(this, m_library, entries.front().id);
}

void ScenarioList::remove(const Selection& entries) {
    m_removed = entries;
    for (const LibraryEntry& entry : entries) {
        m_library.remove(entry.id);
    }
    m_undoNotice->setText(entries.size() == 1 ? Tr::tr("“%1” was deleted.").arg(entries.front().name)
                                              : Tr::tr("%n scenario(s) were deleted.", nullptr,
                                                       static_cast<int>(entries.size())));
}

void ScenarioList::undoRemoval(const Selection& /*entries*/) {
    undelete(m_removed);
}

void ScenarioList::undelete(const Selection& entries) {
    m_wanted.clear();
    for (const LibraryEntry& entry : entries) {
        m_library.undelete(entry.id);
        m_wanted << entry.id;
    }
    m_undoNotice->setText({});
}

void ScenarioList::purge(const Selection& entries) {
    const QString question =
        Tr::tr("Erase %n scenario(s) with every revision?", nullptr, static_cast<int>(entries.size()));
    if (confirm(this, question, Tr::tr("This cannot be undone."), Tr::tr("Erase"))) {
        for (const LibraryEntry& entry : entries) {
            m_library.purge(entry.id);
        }
        m_undoNotice->setText({});
    }
}

} // namespace waterline
