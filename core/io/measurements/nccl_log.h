#pragma once

#include "core/performance/cluster.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

/// One line of nccl-tests' results, out of place.
struct NcclResult {
    double bytes = 0;
    double seconds = 0;
    double busGbPerSecond = 0;
};

/// A reduce-scatter counts as an all-gather.
enum class NcclTestKind { AllReduce, AllGather, AllToAll, Other };

/// What nccl-tests or rccl-tests printed, and what NCCL_DEBUG=INFO added. A file may hold either or both.
struct NcclLog {
    std::vector<NcclResult> results;
    std::optional<int> ranks; ///< listed, or told by the ratio of bus to algorithm bandwidth
    std::optional<int> nodes; ///< only if every rank is listed
    NcclTestKind test = NcclTestKind::AllReduce;
    QString gpu;                ///< as the list of ranks names it; empty without one
    bool nodesRanApart = false; ///< each of several nodes ran a test of its own

    bool hasWrongValues = false;
    QStringList warnings;

    // From the debug lines. Each text is the first line that shows the fact, or empty.
    bool hasDebugLines = false;
    QString socketsChosen; ///< "Using network Socket"
    QString socketChannel; ///< a channel between nodes over TCP
    QString directChannel; ///< one with GPUDirect RDMA
    QString stagedChannel; ///< one that receives RDMA through host memory
    QString directDisabled;
    QString directAvailable; ///< DMA-BUF or nvidia-peermem is there

    QString rdmaDisabled; ///< NCCL_IB_DISABLE=1
    QString noRdmaDevice;
    QString firstWarning;
    bool finishedSetUp = false;

    /// The result with the highest bus bandwidth. There must be results.
    [[nodiscard]] const NcclResult& fastest() const;
    /// False only if the log names a GPU of another model than this one.
    [[nodiscard]] bool mayBeFrom(const QString& gpuName) const;
};

/// At most 64 MB. Throws InputError for a file that is neither kind, or that is cut off before it tells
/// anything.
[[nodiscard]] NcclLog readNcclLog(const QString& path);
[[nodiscard]] NcclLog parseNcclLog(const QByteArray& content);

/// The bus bandwidth to calibrate a fabric with, in GB/s. Throws InputError, saying why, unless the log has
/// sound results for large messages across nodes like `node`.
[[nodiscard]] double measuredBusBandwidth(const NcclLog& log, const Cluster& node);

} // namespace waterline
