#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command riskCommand() {
    return {.name = "risk", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
