#pragma once

#include "core/scenario/input_spec.h"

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

/// Its name; else, for a standard or ready-made option, a translated title; else its id.
[[nodiscard]] QString optionLabel(const Option& option);
/// For a standard supply a translated title, else its name.
[[nodiscard]] QString supplyLabel(const Supply& supply);
[[nodiscard]] QString workloadLabel(const Workload& workload);

} // namespace waterline
