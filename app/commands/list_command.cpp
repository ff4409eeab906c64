#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command listCommand() {
    return {.name = "list", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
