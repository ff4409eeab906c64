#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command importCommand() {
    return {.name = "import", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
