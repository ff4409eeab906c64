#include "app/commands/command.h"
#include "app/commands/library_access.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/scenario_store.h"

namespace waterline {
namespace {

void printRevision(Library& library, const QCommandLineParser& parser) {
    const QString name = parser.positionalArguments().first();
    const std::optional<ScenarioId> id = library.find(name);
    if (!id) {
        throw InputError(
            Tr::tr("The library %1 has no scenario “%2”. “waterline list” shows those that it has.")
                .arg(library.path(), name));
    }
    RevisionRef revision = library.latest(*id);
    if (parser.isSet("revision")) {
        revision.number =
            static_cast<int>(wholeOption(parser, "revision", 1, std::numeric_limits<int>::max()));
    }
    printLine(QString::fromUtf8(scenarioJson(loadScenario(library, revision)).trimmed()));
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .summary = Tr::tr("Print a saved scenario as a scenario file that stands alone."),
            .arguments = {"NAME"},
            .options = {libraryOption(),
                        {"revision", Tr::tr("Which revision, from 1. The latest if left out."), "N"}},
            .run = [](const QCommandLineParser& parser) {
                withLibrary(parser, [&parser](Library& library) { printRevision(library, parser); });
            }};
}

} // namespace waterline
