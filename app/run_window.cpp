#include "app/run_window.h"

#include "core/base/errors.h"

namespace waterline {

int runWindow(const QString& /*scenarioFile*/) {
    throw Error("Not built yet.");
}

} // namespace waterline
