#include "app/commands/command.h"
#include "app/commands/library_access.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/history_file.h"
#include "core/store/scenario_store.h"

#include <QFileInfo>

namespace waterline {
namespace {

RevisionRef saveFileIn(Library& library, const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    if (QFileInfo(path).suffix().compare(historyFileSuffix, Qt::CaseInsensitive) == 0) {
        if (parser.isSet("name") || parser.isSet("note")) {
            throw InputError(Tr::tr("A history file brings its own name and notes."));
        }
        return library.latest(importHistory(library, path));
    }
    Scenario scenario = readScenarioFile(path);
    if (parser.isSet("name")) {
        scenario.name = parser.value("name");
    }
    return saveScenarioByName(library, *evaluate(scenario), parser.value("note"));
}

} // namespace

Command saveCommand() {
    return {.name = "save",
            .summary = Tr::tr("Add a scenario file to the library, as the next revision of its name."),
            .arguments = {"SCENARIO"},
            .options = {libraryOption(),
                        {"name", Tr::tr("Save it under this name instead of its own."), "NAME"},
                        {"note", Tr::tr("What changed, and why."), "TEXT"}},
            .run = [](const QCommandLineParser& parser) {
                withLibrary(parser, [&parser](Library& library) {
                    const RevisionRef saved = saveFileIn(library, parser);
                    const QString name = library.name(saved.scenario);
                    if (wantsJson(parser)) {
                        printJson(QJsonObject{{"name", name}, {"revision", saved.number}});
                    } else {
                        printLine(
                            Tr::tr("Saved “%1” as revision %2.").arg(name, QString::number(saved.number)));
                    }
                });
            }};
}

} // namespace waterline
