#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// A block with its supply resolved to a position.
struct Order {
    int supply = 0;
    int nodes = 0;
    int month = 0;
    bool renew = false;
    Ramp ramp;

    friend bool operator==(const Order&, const Order&) = default;
};

/// An option with its orders settled, whether by the user or by the planner.
struct Plan {
    int option = 0;
    std::vector<Order> orders;
    // What else the planner chose, where the option leaves that to it.
    std::vector<int> addedClouds;
    std::optional<int> saleMonth;
    /// No plan that the planner may choose has a lower present cost. Empty where nothing was proved.
    std::optional<Money> lowerBound;
    /// For each of the scenario's cases, the plan with the same orders in month 0. Empty where they were not
    /// planned.
    std::vector<Plan> inCases;

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// One for each option, in the scenario's order.
using Plans = std::vector<Plan>;

/// As a scenario file has them.
[[nodiscard]] std::vector<Block> blocksOf(const Scenario& scenario, const Plan& plan);
/// Blocks of supplies that the scenario lacks are left out.
[[nodiscard]] std::vector<Order> ordersOf(const Scenario& scenario, const std::vector<Block>& blocks);

/// The option with all that the planner chose written into it.
[[nodiscard]] Option fixedOption(const Scenario& scenario, const Plan& plan);

} // namespace waterline
