#pragma once

#include "core/scenario/scenario.h"

#include <vector>

namespace waterline {

/// A usual way for things to go wrong, written for one scenario.
struct ReadyCase {
    QString key; ///< as in JSON: "demand_stalls"
    Case future; ///< without a probability
    QString description;
};

[[nodiscard]] std::vector<ReadyCase> readyCasesOf(const Scenario& scenario);

} // namespace waterline
