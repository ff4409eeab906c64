#pragma once

#include <functional>
#include <vector>

namespace waterline {

using Vector = std::vector<double>;

/// The point near `start` with the least sum of squared residuals, by Levenberg–Marquardt.
[[nodiscard]] Vector leastSquares(const std::function<Vector(const Vector&)>& residuals, Vector start);

} // namespace waterline
