#pragma once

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

/// What nccl-tests or rccl-tests printed, and what NCCL_DEBUG=INFO added. A file may hold either or both.
struct NcclLog {
    std::vector<NcclResult> results;
    std::optional<int> ranks; ///< listed, or told by the ratio of bus to algorithm bandwidth
    std::optional<int> nodes; ///< only if every rank is listed
    bool isAllReduce = true;
    bool hasWrongValues = false;
    QStringList warnings;

    // From the debug lines. Each text is the first line that shows the fact, or empty.
    bool hasDebugLines = false;
    QString socketsChosen; ///< "Using network Socket"
    QString socketChannel; ///< a channel between nodes over TCP
    QString directChannel; ///< one with GPUDirect RDMA
    QString stagedChannel; ///< one that receives RDMA through host memory
    QString directDisabled;
    QString rdmaDisabled; ///< NCCL_IB_DISABLE=1
    QString noRdmaDevice;
    QString firstWarning;
    bool finishedSetUp = false;

    /// The result with the highest bus bandwidth. There must be results.
    [[nodiscard]] const NcclResult& fastest() const;
};

/// At most 64 MB. Throws InputError for a file that is neither kind, or that is cut off before it tells
/// anything.
[[nodiscard]] NcclLog readNcclLog(const QString& path);
[[nodiscard]] NcclLog parseNcclLog(const QByteArray& content);

/// The bus bandwidth to calibrate a fabric with, in GB/s. Throws InputError, saying why, unless the log has
/// sound results for large messages across nodes.
[[nodiscard]] double measuredBusBandwidth(const NcclLog& log, int gpusPerNode);

} // namespace waterline
