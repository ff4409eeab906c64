#pragma once

#include "core/base/progress.h"

#include <functional>
#include <vector>

namespace waterline {

/// For each cause, whether it has taken its new value.
using Coalition = std::vector<bool>;

struct Attribution {
    double before = 0;
    double after = 0;
    std::vector<double> parts; ///< one for each cause; they add up to after − before
    bool isExact = true;
};

/// Splits a change among its causes by Shapley value: a cause's effect, averaged over every order in which
/// the causes could have come.
///
/// It is exact if `budget` calls of `cost` cover every coalition. Past that it averages over fixed orders of
/// the causes ranked by their own effect, each order also reversed. Either way the parts add up, a cause
/// without effect gets zero, the numbering of the causes does not matter, and swapping old and new only
/// changes the signs. `cost` is called from several threads.
[[nodiscard]] Attribution attributeChange(size_t causes, const std::function<double(const Coalition&)>& cost,
                                          size_t budget, Progress& progress);

} // namespace waterline
