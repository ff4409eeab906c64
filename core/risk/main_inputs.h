#pragma once

#include "core/analysis/evaluation.h"
#include "core/analysis/levers.h"

namespace waterline {

/// The inputs that get a walk-away value: the sliders, "utilization" and "demand" for all workloads
/// together, "resale", "delivery", and every other input with a range of the user's, keyed by its path.
/// `sliderRange` is how far each is searched.
[[nodiscard]] std::vector<Lever> mainInputs(const Evaluation& evaluation);

/// Those, then every other number that bears on a cost: what a decision map may have on an axis.
[[nodiscard]] std::vector<Lever> mappableInputs(const Evaluation& evaluation);

/// "62 %", "$307k", "$3.26 a GPU-hour", "9 months"
[[nodiscard]] QString describeLeverValue(const Lever& lever, double value, const QString& currency);
/// The same for any type of number, without a unit.
[[nodiscard]] QString describeFigure(InputType type, double value, const QString& currency);

} // namespace waterline
