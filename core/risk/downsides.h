#pragma once

#include "core/inputs/ready_cases.h"
#include "core/risk/held_plans.h"

#include <vector>

namespace waterline {

/// A ready-made future, with what is signed today held.
struct Downside {
    ReadyCase ready;
    Scenario world;
    Standings standings;
};

[[nodiscard]] std::vector<Downside> downsidesOf(const Evaluation& evaluation);

} // namespace waterline
