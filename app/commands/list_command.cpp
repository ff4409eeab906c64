#include "app/commands/command.h"
#include "app/commands/library_access.h"
#include "app/commands/output.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace waterline {
namespace {

QJsonArray entriesJson(const std::vector<LibraryEntry>& entries) {
    QJsonArray list;
    for (const LibraryEntry& entry : entries) {
        list.append(QJsonObject{{"name", entry.name}, {"revisions", entry.revisions}});
    }
    return list;
}

void printEntries(const std::vector<LibraryEntry>& entries) {
    if (entries.empty()) {
        printLine(Tr::tr("No scenario was found."));
        return;
    }
    QList<QStringList> rows{{Tr::tr("Name"), Tr::tr("Revisions"), Tr::tr("Saved"), Tr::tr("Verdict")}};
    for (const LibraryEntry& entry : entries) {
        rows.append({entry.name.simplified(), formatNumber(entry.revisions),
                     formatDate(entry.savedAt.toLocalTime().date()), entry.outcome.verdict});
    }
    printTable(rows, 4);
}

void listLibrary(Library& library, const QCommandLineParser& parser) {
    if (!QFileInfo::exists(library.path())) {
        printMessage(Tr::tr("There is no library %1 yet. The first save starts it.").arg(library.path()));
    }
    std::vector<LibraryEntry> entries = library.entries();
    std::erase_if(entries, [query = parser.value("search")](const LibraryEntry& entry) {
        return !entry.matches(query);
    });
    if (wantsJson(parser)) {
        printJson(entriesJson(entries));
    } else {
        printEntries(entries);
    }
}

} // namespace

Command listCommand() {
    return {
        .name = "list",
        .summary = Tr::tr("List the scenarios in the library."),
        .options = {libraryOption(),
                    {"search", Tr::tr("Only those with every word in their name, tags, notes or verdict."),
                     "WORDS"}},
        .run = [](const QCommandLineParser& parser) {
            withLibrary(parser, [&parser](Library& library) { listLibrary(library, parser); });
        }};
}

} // namespace waterline
