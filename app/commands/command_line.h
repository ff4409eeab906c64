#pragma once

#include <QStringList>

namespace waterline {

/// Whether the arguments (without the program's name) ask for the window: none, or one existing file.
[[nodiscard]] bool opensWindow(const QStringList& arguments);

/// Runs a command and returns its exit code: 0, 2 for bad input, or 1 for any other failure.
[[nodiscard]] int runCommandLine(const QStringList& arguments);

} // namespace waterline
