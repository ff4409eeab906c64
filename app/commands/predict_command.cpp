#include "app/commands/command.h"

#include "core/base/errors.h"

namespace waterline {

Command predictCommand() {
    return {.name = "predict", .run = [](const QCommandLineParser&) { throw Error("Not built yet."); }};
}

} // namespace waterline
