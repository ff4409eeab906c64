#pragma once

#include "core/risk/guesses.h"

#include <QWidget>

#include <optional>

namespace waterline {

/// Shows a field for each guess. Gives the scenario with the answers, or nothing if the user cancels.
[[nodiscard]] std::optional<Scenario> askToReplaceGuesses(QWidget* parent, const Scenario& scenario,
                                                          const std::vector<Guess>& guesses);

} // namespace waterline
