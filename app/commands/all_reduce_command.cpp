#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command allReduceCommand() {
    return {.name = "allreduce", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
