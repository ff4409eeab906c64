#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// What the library knows about the scenario's past.
struct ReportHistory {
    std::optional<Scenario> previous; ///< the version that this one is compared with
    int previousRevision = 0;
};

} // namespace waterline
