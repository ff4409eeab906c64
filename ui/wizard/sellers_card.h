#pragma once

#include "ui/common/card.h"
#include "ui/forms/scenario_draft.h"

namespace waterline {

/// What holds for all workloads: today's GPU, provider and currency, and who else the company would buy from.
[[nodiscard]] Card* makeSellersCard(ScenarioDraft& draft);

} // namespace waterline
