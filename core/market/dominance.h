#pragma once

#include "core/model/model.h"

#include <vector>

namespace waterline {

/// The market's and today's cloud's supplies that no other beats, among all or among those on today's GPU.
/// The most promising come first, and a commitment comes after its cloud.
[[nodiscard]] std::vector<int> unbeatenSupplies(const Model& model);

} // namespace waterline
