#pragma once

#include "core/base/table.h"

namespace waterline {

/// The textbook ring all-reduce: T = 2(N − 1)·α + 2(N − 1)/N · S/B.
struct RingAllReduce {
    double nodes = 2;
    double bytes = 0;
    double bytesPerSecond = 0; ///< a node's total
    double latency = 0;        ///< seconds for one hop

    [[nodiscard]] double latencySeconds() const { return 2 * (nodes - 1) * latency; }
    [[nodiscard]] double transferSeconds() const { return 2 * (nodes - 1) / nodes * bytes / bytesPerSecond; }
    [[nodiscard]] double seconds() const { return latencySeconds() + transferSeconds(); }
};

/// Both terms and their sum. Throws InputError without bandwidth, or if the time is beyond any number.
[[nodiscard]] Table ringAllReduceTable(const RingAllReduce& ring);

/// In the unit that suits its size: 310 µs, 4.84 ms, 12.3 s, 3.5 h, 21 days.
[[nodiscard]] QString formatDuration(double seconds);

} // namespace waterline
