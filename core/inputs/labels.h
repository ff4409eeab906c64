#pragma once

#include "core/inputs/input_spec.h"

namespace waterline {

/// Keys and labels, in the enumerators' order.
[[nodiscard]] const std::vector<Choice>& workloadKinds();
[[nodiscard]] const std::vector<Choice>& supplyKinds();
[[nodiscard]] const std::vector<Choice>& placements();

[[nodiscard]] std::vector<Choice> gpuChoices();
[[nodiscard]] std::vector<Choice> countryChoices();

[[nodiscard]] QString kindLabel(WorkloadKind kind);
[[nodiscard]] QString kindLabel(SupplyKind kind);
[[nodiscard]] QString placementLabel(Placement placement);

/// The id of an option for a size that the user has in mind starts with this.
constexpr QLatin1String sizedOptionPrefix("sized-");
[[nodiscard]] bool isStandardOptionId(const QString& id);

/// The name that the user gave it; else a title that follows from what it is; else its id.
[[nodiscard]] QString wholeOptionLabel(const Scenario& scenario, const Option& option);
// The rest are shortened to fit a heading.
[[nodiscard]] QString optionLabel(const Scenario& scenario, const Option& option);
/// Its id, with its provider if the user gave one. A standard supply has the provider or a translated title.

[[nodiscard]] QString supplyLabel(const Supply& supply);
/// `name`, unless it is empty.
[[nodiscard]] QString nameOrSupplyLabel(const QString& name, const Supply& supply);
[[nodiscard]] QString workloadLabel(const Workload& workload);

} // namespace waterline
