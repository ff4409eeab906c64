#include "core/analysis/roots.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace waterline {

double findRoot(const std::function<double(double)>& function, Sampled low, Sampled high, double tolerance) {
    std::uintmax_t steps = 100;
    const auto isClose = [tolerance](double a, double b) { return std::abs(a - b) <= tolerance; };
    const auto [from, to] =
        boost::math::tools::toms748_solve(function, low.x, high.x, low.y, high.y, isClose, steps);
    return (from + to) / 2;
}

} // namespace waterline
