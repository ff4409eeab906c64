#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// What an option draws from the grid over the horizon, cooling included.
struct Footprint {
    double ownedKwh = 0;
    double rentedKwh = 0; ///< an estimate: providers do not report it
    double tonnesCo2 = 0;
};

[[nodiscard]] Footprint footprintOf(const Evaluation& evaluation, int option);

/// One supply's blocks, over the horizon.
struct IdleCapacity {
    int supply = 0;
    Money capacityCost; ///< what they cost whether used or not
    Share idle;

    [[nodiscard]] Money cost() const { return capacityCost * idle; }
};

[[nodiscard]] std::vector<IdleCapacity> idleCapacityOf(const Evaluation& evaluation, int option);

} // namespace waterline
