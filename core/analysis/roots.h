#pragma once

#include <functional>

namespace waterline {

struct Sampled {
    double x = 0;
    double y = 0;
};

/// Where the function crosses zero between two points on opposite sides of it, to within `tolerance`.
[[nodiscard]] double findRoot(const std::function<double(double)>& function, Sampled low, Sampled high,
                              double tolerance);

} // namespace waterline
