#include "core/risk/decision_map.h"

#include "core/base/parallel.h"
#include "core/risk/held_plans.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr int patchCells = 4;

double middleOfCell(const Lever& axis, int cell, int cells) {
    return std::lerp(axis.sliderRange.low, axis.sliderRange.high, (cell + 0.5) / cells);
}

/// The two cells of the lattice with this step that a cell lies on or between. The last cell is always on it.
std::pair<int, int> latticeAround(int cell, int step, int cells) {
    if (cell % step == 0 || cell == cells - 1) {
        return {cell, cell};
    }
    const int before = cell - cell % step;
    return {before, std::min(before + step, cells - 1)};
}

/// Fills in the cells of this step's lattice that the coarser one settles, and returns the others.
std::vector<int> openCells(DecisionMap& map, int step) {
    std::vector<int> open;
    for (int cell = 0; cell < map.columns * map.rows; ++cell) {
        const int column = cell % map.columns;
        const int row = cell / map.columns;
        if (latticeAround(column, step, map.columns).first != column ||
            latticeAround(row, step, map.rows).first != row) {
            continue;
        }
        const auto [left, right] = latticeAround(column, 2 * step, map.columns);
        const auto [bottom, top] = latticeAround(row, 2 * step, map.rows);
        const std::optional<int> corner = map.winners[bottom * map.columns + left];
        if (step < patchCells && corner == map.winners[bottom * map.columns + right] &&
            corner == map.winners[top * map.columns + left] &&
            corner == map.winners[top * map.columns + right]) {
            map.winners[cell] = corner;
        } else {
            open.push_back(cell);
        }
    }
    return open;
}

} // namespace

double DecisionMap::valueOfColumn(int column) const {
    return middleOfCell(across, column, columns);
}

double DecisionMap::valueOfRow(int row) const {
    return middleOfCell(up, row, rows);
}

void DecisionMap::apply(Scenario& scenario, double acrossValue, double upValue) const {
    across.apply(scenario, across.type == InputType::Whole ? std::round(acrossValue) : acrossValue);
    up.apply(scenario, up.type == InputType::Whole ? std::round(upValue) : upValue);
}

std::pair<Lever, Lever> mapAxes(const std::vector<Lever>& inputs, const QString& acrossKey,
                                const QString& upKey) {
    const auto choose = [&](const QStringList& wanted, const QString& taken) {
        for (const QString& key : wanted) {
            if (const auto found = std::ranges::find(inputs, key, &Lever::key);
                found != inputs.end() && key != taken) {
                return *found;
            }
        }
        return inputs.at(inputs.front().key == taken ? 1 : 0);
    };
    const Lever across = choose({acrossKey, "utilization"}, {});
    return {across, choose({upKey, "cloud_price"}, across.key)};
}

DecisionMap mapDecisions(const Evaluation& evaluation, const std::pair<Lever, Lever>& axes, int columns,
                         int rows, Progress* progress) {
    DecisionMap map{axes.first, axes.second, columns, rows};
    map.winners.resize(static_cast<size_t>(columns) * rows);
    const HeldPlans plans(evaluation);
    for (int step = patchCells; step > 0; step /= 2) {
        const std::vector<int> open = openCells(map, step);
        const auto decide = [&](int index) {
            Scenario world = evaluation.scenario;
            map.apply(world, map.valueOfColumn(open[index] % columns), map.valueOfRow(open[index] / columns));
            map.winners[open[index]] = cheapestOf(plans.standingsIn(world));
        };
        inParallel(static_cast<int>(open.size()), decide, progress);
    }
    return map;
}

} // namespace waterline
