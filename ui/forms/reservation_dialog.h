#pragma once

#include "core/scenario/scenario.h"

class QWidget;

namespace waterline {

/// Asks for a commitment that today's cloud has quoted. Gives the scenario with it, or nothing if the user
/// cancels.
[[nodiscard]] std::optional<Scenario> askForReservation(QWidget* parent, Scenario scenario);

} // namespace waterline
