#pragma once

#include "core/analysis/evaluation.h"

#include <QJsonObject>

namespace waterline {

/// Part 3 of the cost model, as `evaluate --json` prints it. It never depends on the locale.
[[nodiscard]] QJsonObject resultJson(const Evaluation& evaluation);

} // namespace waterline
