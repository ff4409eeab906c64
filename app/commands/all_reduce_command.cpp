#include "app/commands/command.h"

#include "app/commands/output.h"
#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"

namespace waterline {
namespace {

void runAllReduce(const QCommandLineParser& parser) {
    const RingAllReduce ring{.nodes = static_cast<double>(wholeOption(parser, "nodes", 1, 1'000'000'000)),
                             .bytes = numberOption(parser, "bytes", 0),
                             .bytesPerSecond = numberOption(parser, "bytes-per-second", 0),
                             .latency = numberOption(parser, "latency-seconds", 0)};
    if (ring.bytesPerSecond == 0) {
        throw InputError("--bytes-per-second: " + Tr::tr("The bandwidth must be more than 0."));
    }
    const Table table = ringAllReduceTable(ring);
    if (wantsJson(parser)) {
        printJson(QJsonObject{{"seconds", ring.seconds()},
                              {"latency_seconds", ring.latencySeconds()},
                              {"transfer_seconds", ring.transferSeconds()}});
    } else {
        printTable(table);
    }
}

} // namespace

Command allReduceCommand() {
    return {.name = "allreduce",
            .summary = Tr::tr("Time a ring all-reduce, term by term."),
            .options = {{"nodes", Tr::tr("Nodes in the ring."), "N"},
                        {"bytes", Tr::tr("Size of the message."), "S"},
                        {"bytes-per-second", Tr::tr("A node's total bandwidth."), "B"},
                        {"latency-seconds", Tr::tr("Latency of one hop."), "A"}},
            .run = runAllReduce};
}

} // namespace waterline
