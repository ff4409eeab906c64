#pragma once

#include "core/inputs/inputs.h"

namespace waterline {

/// With its unit: "$55.04 a node-hour", "21 %", "1,440 values".
[[nodiscard]] QString describeValue(const Scenario& scenario, const InputSpec& spec, const InputValue& value);
[[nodiscard]] QString describeValue(const Scenario& scenario, InputRef input);

/// "entered", "measured", "assumed", "assumed, an estimate", "preset" or "not set".
[[nodiscard]] QString originLabel(const Origin& origin);
/// The source with its date, and a remark if that is over six months before `today`. May be empty.
[[nodiscard]] QString describeSource(const Provenance& provenance, QDate today);
/// Both of the above in one line.
[[nodiscard]] QString describeOrigin(const Origin& origin, QDate today);

/// "4 after 6 months and 6 after 24 months"
[[nodiscard]] QString describeRamp(const Ramp& ramp);

} // namespace waterline
