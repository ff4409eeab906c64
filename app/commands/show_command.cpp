#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command showCommand() {
    return {.name = "show", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
