#pragma once

#include "core/risk/main_inputs.h"

namespace waterline {

/// Which of today's plans is cheapest across two inputs, each over its `sliderRange`.
struct DecisionMap {
    Lever across;
    Lever up;
    int columns = 0;
    int rows = 0;
    std::vector<std::optional<int>> winners; ///< row by row from the lowest; empty where no option will do

    /// The value in the middle of a column or a row.
    [[nodiscard]] double valueOfColumn(int column) const;
    [[nodiscard]] double valueOfRow(int row) const;
    /// Sets both inputs, in a copy of the scenario that the map was made from.
    void apply(Scenario& scenario, double acrossValue, double upValue) const;
};

/// The inputs with these keys, or else utilization and the cloud's price, or else the first two that differ.
[[nodiscard]] std::pair<Lever, Lever> mapAxes(const std::vector<Lever>& inputs, const QString& acrossKey = {},
                                              const QString& upKey = {});

/// Prices the corners of small patches, and the cells inside only where the corners differ. So an island
/// narrower than four cells may be missed. Throws Cancelled.
[[nodiscard]] DecisionMap mapDecisions(const Evaluation& evaluation, const std::pair<Lever, Lever>& axes,
                                       int columns, int rows, Progress* progress = nullptr);

} // namespace waterline
