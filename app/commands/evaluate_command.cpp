#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command evaluateCommand() {
    return {.name = "evaluate", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
