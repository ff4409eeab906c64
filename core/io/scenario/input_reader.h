#pragma once

#include "core/inputs/input_spec.h"
#include "core/io/scenario/json_source.h"

#include <array>

namespace waterline {

/// The keys of Origin::Kind, in its order.
inline constexpr std::array originKeys{"entered", "measured", "assumed", "preset"};

/// Reads an object's inputs, with their `origins` and `ranges`, and refuses any key that is neither one of
/// those nor in `otherKeys`. With `checksValues` off it lets values out of range through.
void readInputs(const JsonNode& object, InputHolder& holder, const std::vector<const InputSpec*>& specs,
                const QStringList& otherKeys, bool checksValues);

[[nodiscard]] InputValue readValue(const InputSpec& spec, const JsonNode& node);

/// The position of the choice that the node names.
[[nodiscard]] int readChoice(const JsonNode& node, const std::vector<Choice>& choices);

} // namespace waterline
