#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command saveCommand() {
    return {.name = "save", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
