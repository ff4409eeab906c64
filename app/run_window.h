#pragma once

#include <QString>

namespace waterline {

/// Opens the window, on the scenario file if one is given, and returns the exit code once it is closed.
[[nodiscard]] int runWindow(const QString& scenarioFile);

} // namespace waterline
