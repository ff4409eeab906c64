#include "core/network/stragglers.h"

#include <cmath>
#include <numbers>

namespace waterline {

double expectedNormalMaximum(int count) {
    if (count < 2) {
        return 0;
    }
    // The integral of P(max > x) − P(max < −x) over x > 0. That is smooth and even, so the trapezium rule
    // gives six digits with few points.
    constexpr int points = 40;
    constexpr double width = 0.2;
    double sum = -(1 - 2 * std::pow(0.5, count)) / 2;
    for (int point = 0; point < points; ++point) {
        const double tail = std::erfc(point * width / std::numbers::sqrt2) / 2;
        sum += 1 - std::pow(1 - tail, count) - std::pow(tail, count);
    }
    return sum * width;
}

double expectedExponentialMaximum(int count) {
    double harmonic = 0;
    for (int term = 1; term <= count; ++term) {
        harmonic += 1.0 / term;
    }
    return harmonic;
}

StragglerWait stragglerWait(const Jitter& jitter, int nodes, int gpus) {
    StragglerWait wait{.shareOfStep = jitter.slowNode};
    if (jitter.nodeNoise > 0) {
        wait.shareOfStep += jitter.nodeNoise * expectedNormalMaximum(nodes);
    }
    if (jitter.gpuNoise > 0) {
        wait.shareOfStep += jitter.gpuNoise * expectedNormalMaximum(gpus);
    }
    if (jitter.gpuDelay > 0) {
        wait.shareOfStep += jitter.gpuDelay * expectedExponentialMaximum(gpus);
    }
    if (nodes > 1) {
        wait.fixedSeconds = (1 - std::pow(1 - jitter.stallChance, nodes)) * jitter.stallSeconds;
    }
    return wait;
}

} // namespace waterline
