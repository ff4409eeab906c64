#pragma once

#include "core/inputs/validation.h"

#include <vector>

namespace waterline {

constexpr int maxCases = 12;

/// The scenario as it is in that future, without cases of its own. The case must be valid.
[[nodiscard]] Scenario withCase(Scenario scenario, const Case& future);
/// What the cases' probabilities leave.
[[nodiscard]] Share chanceOfForecast(const Scenario& scenario);
/// Whether a case may change it: it is no list, and leaves the calendar, the currency and the options alone.
[[nodiscard]] bool mayChangeInCase(const InputSpec& spec);
[[nodiscard]] InputValue asInputValue(const Case::Value& value);
[[nodiscard]] Case::Value asCaseValue(const InputValue& value);
/// For a scenario that is valid but for its cases.
[[nodiscard]] std::vector<Problem> problemsOfCases(const Scenario& scenario);
/// Makes the changes under one path, such as "supplies.aws.", stand under another. An empty one drops them.
void redirectCases(Scenario& scenario, const QString& from, const QString& to);

} // namespace waterline
