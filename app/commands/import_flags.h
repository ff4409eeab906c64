#pragma once

#include "core/io/import/import_options.h"

class QCommandLineParser;

namespace waterline {

/// From the flags that `import` takes. Throws InputError.
[[nodiscard]] ImportOptions importOptionsFrom(const QCommandLineParser& parser);

} // namespace waterline
