#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command reportCommand() {
    return {.name = "report", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
