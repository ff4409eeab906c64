#pragma once

namespace waterline {

/// What makes one participant of a synchronous step later than the others. Shares are of a step's time.
struct Jitter {
    double latencySpread = 0; ///< standard deviation of the fabric's latency, as a share of it
    double nodeNoise = 0;     ///< standard deviation of each node's time
    double gpuNoise = 0;      ///< standard deviation of each GPU's time
    double gpuDelay = 0;      ///< mean of an exponential delay on each GPU
    double stallChance = 0;   ///< for each node in each step
    double stallSeconds = 0;
    double slowNode = 0; ///< how much longer the slowest node takes in every step

    friend bool operator==(const Jitter&, const Jitter&) = default;
};

/// The expected largest of `count` standard normal draws.
[[nodiscard]] double expectedNormalMaximum(int count);
/// The expected largest of `count` exponential draws with mean 1.
[[nodiscard]] double expectedExponentialMaximum(int count);

/// The expected wait for the slowest participant. Causes are added, which is an upper bound where several
/// are present, since they need not strike the same node.
struct StragglerWait {
    double shareOfStep = 0;
    double fixedSeconds = 0;

    [[nodiscard]] double seconds(double stepSeconds) const {
        return shareOfStep * stepSeconds + fixedSeconds;
    }
};

[[nodiscard]] StragglerWait stragglerWait(const Jitter& jitter, int nodes, int gpus);

} // namespace waterline
