#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command diffCommand() {
    return {.name = "diff", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
