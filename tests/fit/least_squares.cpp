#include "tests/fit/least_squares.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

double dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The step for a damping. The normal equations are positive definite, so elimination needs no pivoting.
Vector dampedStep(const std::vector<Vector>& slopes, const Vector& residuals, double damping) {
    const size_t size = slopes.size();
    std::vector<Vector> rows(size);
    for (size_t row = 0; row < size; ++row) {
        for (const Vector& slope : slopes) {
            rows[row].push_back(dot(slopes[row], slope));
        }
        rows[row][row] += damping;
        rows[row].push_back(-dot(slopes[row], residuals));
    }
    for (size_t pivot = 0; pivot < size; ++pivot) {
        for (size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (size_t column = pivot; column <= size; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    Vector step;
    for (size_t row = 0; row < size; ++row) {
        step.push_back(rows[row][size] / rows[row][row]);
    }
    return step;
}

} // namespace

Vector leastSquares(const std::function<Vector(const Vector&)>& residuals, Vector start) {
    constexpr double nudge = 1e-5;
    Vector current = residuals(start);
    double damping = 0.1;
    for (int iteration = 0; iteration < 60 && damping < 1e6; ++iteration) {
        std::vector<Vector> slopes;
        for (size_t index = 0; index < start.size(); ++index) {
            Vector nudged = start;
            nudged[index] += nudge;
            Vector& slope = slopes.emplace_back(residuals(nudged));
            for (size_t row = 0; row < slope.size(); ++row) {
                slope[row] = (slope[row] - current[row]) / nudge;
            }
        }
        Vector trial = dampedStep(slopes, current, damping);
        std::transform(trial.begin(), trial.end(), start.begin(), trial.begin(), std::plus());
        const Vector there = residuals(trial);
        const double gain = 1 - dot(there, there) / dot(current, current);
        if (!(gain > 0)) {
            damping *= 10;
            continue;
        }
        start = trial;
        current = there;
        damping /= 3;
        if (gain < 1e-4) {
            break;
        }
    }
    return start;
}

} // namespace waterline
