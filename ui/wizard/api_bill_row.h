#pragma once

#include "ui/forms/scenario_draft.h"

class QWidget;

namespace waterline {

/// A button that works out an inference service's traffic from what its hosted API costs today.
[[nodiscard]] QWidget* makeApiBillRow(ScenarioDraft& draft, int workload);

} // namespace waterline
