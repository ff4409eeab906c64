#include "core/network/ring_all_reduce.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {

Table ringAllReduceTable(const RingAllReduce& ring) {
    if (ring.bytesPerSecond <= 0) {
        throw InputError(Tr::tr("The bandwidth must be more than 0."));
    }
    if (!std::isfinite(ring.seconds())) {
        throw InputError(Tr::tr("The time is too large to work out. Check the size, bandwidth and latency."));
    }
    const auto time = [](double seconds) { return Cell(formatDuration(seconds), seconds); };
    return {.title = Tr::tr("Ring all-reduce"),
            .headers = {Tr::tr("Term", "of a formula"), Tr::tr("Formula"), Tr::tr("Time")},
            .textColumns = 2,
            .rows = {{{Tr::tr("Latency"), QString("2(N − 1) · α"), time(ring.latencySeconds())}},
                     {{Tr::tr("Transfer"), QString("2(N − 1)/N · S/B"), time(ring.transferSeconds())}},
                     {{Tr::tr("Total"), QString(), time(ring.seconds())}, RowStyle::Total}}};
}

QString formatDuration(double seconds) {
    const auto in = [seconds](double unit) { return formatSignificant(seconds / unit, 3); };
    if (seconds >= 48 * 3600) {
        return Tr::tr("%1 days").arg(in(24 * 3600));
    }
    if (seconds >= 2 * 3600) {
        return in(3600) + "\u00A0h";
    }
    if (seconds >= 300) {
        return in(60) + "\u00A0min";
    }
    if (seconds >= 1 || seconds <= 0) {
        return in(1) + "\u00A0s";
    }
    return seconds >= 1e-3 ? in(1e-3) + "\u00A0ms" : in(1e-6) + "\u00A0µs";
}

} // namespace waterline
