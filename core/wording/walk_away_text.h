#pragma once

#include "core/base/table.h"
#include "core/risk/walk_away.h"

namespace waterline {

/// A row for each flip, the nearest first: the input, its value today, where it flips, and to what. The note
/// names the inputs that flip nothing.
[[nodiscard]] Table walkAwayTable(const Evaluation& evaluation, const std::vector<WalkAway>& values);

/// For page one: the nearest flips of different things, so with one price for each seller.
[[nodiscard]] Table nearestFlipsTable(const Evaluation& evaluation, std::vector<WalkAway> values);

/// "62 %", "$307k", "$3.26 a GPU-hour", "9 months"
[[nodiscard]] QString describeLeverValue(const Lever& lever, double value, const QString& currency);

/// The same for any type of number, without a unit.
[[nodiscard]] QString describeFigure(InputType type, double value, const QString& currency);

} // namespace waterline
