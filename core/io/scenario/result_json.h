#pragma once

#include "core/analysis/evaluation.h"
#include "core/risk/risk_study.h"

#include <QJsonObject>

namespace waterline {

/// Part 3 of the cost model, as `evaluate --json` prints it. It never depends on the locale.
[[nodiscard]] QJsonObject resultJson(const Evaluation& evaluation, QDate today = QDate::currentDate(),
                                     bool withBounds = false);

/// As `risk --json` prints them.
[[nodiscard]] QJsonObject riskJson(const RiskStudy& study);
[[nodiscard]] QJsonObject timingJson(const Evaluation& variants, const Odds& odds);

[[nodiscard]] QJsonArray winnersJson(const Scenario& scenario, const std::vector<Band>& winners);

} // namespace waterline
