#pragma once

#include "core/inputs/inputs.h"

#include <optional>
#include <vector>

namespace waterline {

// A price that is a thousand times off is most often a decimal mark that was read as a separator.

/// The inputs that have a usual range.
[[nodiscard]] std::vector<InputRef> unitPricesOf(const Scenario& scenario);
/// The usual range, in the input's own unit, if the value lies outside it. Zero is never unusual.
[[nodiscard]] std::optional<Range> usualRangeMissed(const Scenario& scenario, InputRef input, double value);
/// "$3,125 a GPU-hour is far from the usual $0.05 to $50. Check it." Empty for a usual value.
[[nodiscard]] QString doubtAboutPrice(const Scenario& scenario, InputRef input, double value);

} // namespace waterline
