#pragma once

#include <algorithm>
#include <cmath>

namespace waterline {

/// The mean wait for one of `servers` when requests come at random and keep `busy` of them busy, as a
/// multiple of a request's own time. It is Sakasegawa's approximation of Erlang's formula, and exact for one
/// server.
[[nodiscard]] inline double queueingFactor(double busy, double servers) {
    constexpr double fullest = 0.999;
    const double load = std::min(busy / servers, fullest);
    return std::pow(load, std::sqrt(2 * (servers + 1)) - 1) / (servers * (1 - load));
}

/// The largest value from `low` to `high` for which `holds` is true, if it holds up to some point. Else
/// `low`.
template <typename Holds>
[[nodiscard]] double largestThat(double low, double high, const Holds& holds) {
    if (holds(high)) {
        return high;
    }
    constexpr int halvings = 36;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::sqrt(low * high);
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace waterline
