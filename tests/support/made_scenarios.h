#pragma once

#include "core/scenario/scenario.h"

namespace waterline::testing {

/// `members` are a scenario file's, without the braces and the version. Single quotes stand for double ones.
[[nodiscard]] Scenario typicalScenario(QByteArray members);
/// The same under `"defaults": "none"`.
[[nodiscard]] Scenario bareScenario(const QByteArray& members);

struct RandomShape {
    int horizonMonths = 60;
    int mostGpus = 100; ///< of each workload, before growth
};

/// Every input of the fixed part of the cost model, drawn from the seed. The supplies are "cloud", "commit",
/// "private" and "own"; the options "cloud", "overflow", "bridge" and "alone" hold random blocks.
[[nodiscard]] Scenario randomScenario(quint32 seed, RandomShape shape = {});

} // namespace waterline::testing
