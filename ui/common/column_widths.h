#pragma once

#include <algorithm>
#include <vector>

namespace waterline {

/// Widens each column towards `targetOf(column)`, in proportion to what it lacks where `spare` is not enough
/// for all. Returns how much of `spare` that took.
template <typename Width, typename TargetOf>
Width growColumns(std::vector<Width>& widths, Width spare, const TargetOf& targetOf) {
    const auto lacking = [&](size_t column) { return std::max<Width>(0, targetOf(column) - widths[column]); };
    Width wanted = 0;
    for (size_t column = 0; column < widths.size(); ++column) {
        wanted += lacking(column);
    }
    const Width granted = std::min(spare, wanted);
    for (size_t column = 0; column < widths.size() && wanted > 0; ++column) {
        widths[column] += static_cast<Width>(static_cast<double>(lacking(column)) * granted / wanted);
    }
    return granted;
}

} // namespace waterline
