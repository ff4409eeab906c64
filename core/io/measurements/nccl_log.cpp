#include "core/io/measurements/nccl_log.h"

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/io/table/text_stream.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

#include <algorithm>
#include <cmath>
#include <utility>

namespace waterline {
namespace {

constexpr qsizetype longestLogLine = 2000;

/// The formats are those of NCCL's init.cc, transport/net.cc, transport/net_ib.cc and graph/paths.cc.
void readDebugLine(const QString& line, NcclLog& log) {
    const auto note = [&line](QString& fact, bool isShown) {
        if (isShown && fact.isEmpty()) {
            fact = line.mid(line.indexOf("NCCL ")).left(200);
        }
    };
    log.hasDebugLines = true;
    note(log.firstWarning, line.contains("NCCL WARN"));
    note(log.socketsChosen, line.contains("Using network Socket"));
    note(log.directDisabled, line.contains("GPU Direct RDMA Disabled"));
    note(log.directAvailable, line.contains("DMA-BUF is available") ||
                                  line.contains("GPU Direct RDMA Enabled") ||
                                  line.contains("GPU Direct RDMA (nvidia-peermem) enabled") ||
                                  line.contains("GPU Direct RDMA (DMABUF) enabled"));
    note(log.rdmaDisabled, line.contains("NCCL_IB_DISABLE set by environment to 1"));
    note(log.noRdmaDevice,
         line.contains("NET/IB : No device found") || line.contains("Failed to open libibverbs"));
    if (line.contains(" via NET/")) {
        const bool isSocket = line.contains(" via NET/Socket");
        note(log.socketChannel, isSocket);
        note(log.directChannel, line.contains("/GDRDMA"));
        // Sending from host memory is NCCL's own choice on some platforms (NCCL_NET_GDR_READ).
        note(log.stagedChannel, !isSocket && !line.contains("/GDRDMA") && !line.contains("[send]"));
    }
    log.finishedSetUp |= line.contains("Init COMPLETE");
}

NcclTestKind ncclTestIn(const QString& line) {
    if (line.contains("all_reduce")) {
        return NcclTestKind::AllReduce;
    }
    if (line.contains("all_gather") || line.contains("reduce_scatter")) {
        return NcclTestKind::AllGather;
    }
    return line.contains("alltoall") ? NcclTestKind::AllToAll : NcclTestKind::Other;
}

/// "H100" of "NVIDIA H100 80GB HBM3", and "MI300X" of "AMD Instinct MI300X".
QString gpuModelIn(const QString& name) {
    static const QRegularExpression model(R"(\b[A-Z]{1,2}\d{1,4}[A-Z]?\b)");
    return model.match(name).captured();
}

class NcclTestsReader {
public:
    explicit NcclTestsReader(NcclLog& log) : m_log(log) {}

    void read(const QString& line, const QString& firstColumns, qint64 number) {
        // What mpirun --tag-output, srun --label, pdsh and kubectl put before each line.
        static const QRegularExpression prefix(
            R"(^(\d{4}-\S+\s+)?(\[[^\]]*\](<\w+>)?:?|[\w.-]+:(?=\s|#))?\s*)");
        const QString bare = line.mid(prefix.match(line).capturedLength());
        if (bare.startsWith('#')) {
            readComment(bare);
        } else if (m_timeColumn > 0) {
            readResult((firstColumns + bare).simplified().split(' '), number);
        }
    }

    void finish() {
        if (m_hasStarted && m_log.results.empty() && !m_log.hasDebugLines) {
            throw InputError(Tr::tr("The output is cut off before its first result."));
        }
        if (!m_log.results.empty() && !m_hasEnded) {
            m_log.warnings << Tr::tr(
                "The output ends before the test's summary, so larger sizes may be missing.");
        }
        if (!m_ranks.isEmpty() && m_ranks.size() == m_highestRank + 1 &&
            m_log.ranks.value_or(0) <= 2 * m_ranks.size()) {
            m_log.ranks = m_highestRank + 1;
            m_log.nodes = static_cast<int>(m_hosts.size());
        }
        // Without MPI every process takes itself for rank 0.
        if (m_hosts.size() > 1 && m_hostsOfFirstRank == m_hosts) {
            m_log.nodesRanApart = true;
            m_log.nodes = 1;
        }
    }

    [[nodiscard]] bool hasStarted() const { return m_hasStarted; }

private:
    void readComment(const QString& line) {
        static const QRegularExpression rank(
            R"(Rank\s+(\d{1,6}) .*?\bon\s+(\S+)\s+device(?:[^\]]*\]\s*(.*))?)");
        const QStringList words = line.mid(1).simplified().split(' ');
        if (words.contains("busbw") && words.first() == "size") {
            // Old versions lack the root column, and some collectives the reduction.
            m_timeColumn = std::max(words.indexOf("busbw") - 2, qsizetype{0});
            m_hasStarted = true;
        } else if (const auto match = rank.match(line); match.hasMatch()) {
            m_ranks << match.captured(1).toInt();
            m_highestRank = std::max(m_highestRank, match.captured(1).toInt());
            m_hosts << match.captured(2);
            if (match.captured(1).toInt() == 0) {
                m_hostsOfFirstRank << match.captured(2);
                m_log.gpu = match.captured(3).left(100);
            }
        } else if (line.contains("Collective test starting")) {
            // Results of several kinds of test cannot be told apart.
            m_log.test = m_log.results.empty() || m_log.test == ncclTestIn(line) ? ncclTestIn(line)
                                                                                 : NcclTestKind::Other;
        }
        m_hasStarted |= line.contains("nThread");
        m_hasEnded |= line.contains("Out of bounds values") || line.contains("Avg bus bandwidth");
        m_log.hasWrongValues |= line.contains("Out of bounds values") && line.contains("FAILED");
    }

    void readResult(const QStringList& words, qint64 number) {
        static const QRegularExpression start(R"(^\d+ \d+ [a-z])");
        if (!start.match(words.mid(0, 3).join(' ')).hasMatch()) {
            return; // other programs print in between
        }
        // The column after the bus bandwidth proves that the figure itself is whole.
        if (words.size() < m_timeColumn + 4) {
            throw InputError(Tr::tr("Line %1 is cut off in the middle of a result.").arg(number));
        }
        const auto figure = [&](qsizetype column) {
            bool isNumber = false;
            const double value = words[column].toDouble(&isNumber);
            if (!isNumber || std::isnan(value) || value < 0 || value >= 1e15) {
                throw InputError(Tr::tr("Line %1 has “%2” where a number belongs.")
                                     .arg(number)
                                     .arg(words[column].left(40)));
            }
            return value;
        };
        const NcclResult result{figure(0), figure(m_timeColumn) * 1e-6, figure(m_timeColumn + 2)};
        m_log.results.push_back(result);
        if (m_log.test == NcclTestKind::AllReduce && words.contains("none")) {
            m_log.test = NcclTestKind::Other;
        }
        inferRanks(result, figure(m_timeColumn + 1));
    }

    /// For an all-reduce, bus over algorithm bandwidth is 2(n − 1)/n. Two decimals tell n only when it is
    /// small.
    void inferRanks(const NcclResult& result, double algorithmGbPerSecond) {
        if (algorithmGbPerSecond > m_bestAlgorithmRate && m_log.test == NcclTestKind::AllReduce) {
            m_bestAlgorithmRate = algorithmGbPerSecond;
            const double ranks = 2 / (2 - result.busGbPerSecond / algorithmGbPerSecond);
            const bool isSharp =
                ranks >= 1 && ranks < 1e4 && ranks * ranks * 0.0075 / algorithmGbPerSecond < 0.5;
            m_log.ranks = isSharp ? std::optional(static_cast<int>(std::lround(ranks))) : std::nullopt;
        }
    }

    NcclLog& m_log;
    qsizetype m_timeColumn = 0;
    bool m_hasStarted = false;
    bool m_hasEnded = false;
    QSet<int> m_ranks;
    int m_highestRank = 0;
    QSet<QString> m_hosts;
    QSet<QString> m_hostsOfFirstRank;
    double m_bestAlgorithmRate = 0;
};

} // namespace

const NcclResult& NcclLog::fastest() const {
    return *std::ranges::max_element(results, {}, &NcclResult::busGbPerSecond);
}

bool NcclLog::mayBeFrom(const QString& gpuName) const {
    if (const Gpu* known = builtInCatalog()->findGpu(gpu); known && known->name == gpuName) {
        return true;
    }
    const auto isAmd = [](const QString& name) { return name.contains("AMD") || name.startsWith("MI"); };
    return gpu.isEmpty() ||
           (gpuModelIn(gpu).isEmpty() && isAmd(gpu) ? isAmd(gpuName)
                                                    : gpuModelIn(gpu) == gpuModelIn(gpuName));
}

NcclLog parseNcclLog(const QByteArray& content) {
    static const QRegularExpression colour("\x1B\\[[0-9;]*[mK]");
    static const QRegularExpression resultStart(R"((?:^|\s)(\d+\s+\d+\s+[a-z]\w+\s+[a-z]+)\s+-1)");
    const QString text =
        QString::fromUtf8(decodedText(content)->take()).replace("\r\n", "\n").replace('\r', '\n');
    NcclLog log;
    NcclTestsReader tests(log);
    qint64 number = 0;
    QString interrupted;
    for (const QStringView whole : qTokenize(text, u'\n')) {
        ++number;
        const QString line = whole.left(longestLogLine).trimmed().toString().remove(colour);
        if (line.contains("NCCL INFO") || line.contains("NCCL WARN")) {
            readDebugLine(line, log);
            // nccl-tests prints a result's first columns before it runs, so a debug line may cut in.
            if (const auto start = resultStart.match(line); start.hasMatch()) {
                interrupted = start.captured(1) + " -1 ";
            }
        } else if (!line.isEmpty()) {
            tests.read(line, std::exchange(interrupted, {}), number);
        }
    }
    if (!tests.hasStarted() && !log.hasDebugLines) {
        throw InputError(Tr::tr("This is neither the output of nccl-tests, with its header, nor a log "
                                "written with NCCL_DEBUG=INFO."));
    }
    tests.finish();
    const bool showsNetwork =
        !(log.socketsChosen + log.socketChannel + log.directChannel + log.stagedChannel).isEmpty();
    if (log.results.empty() && !log.finishedSetUp && !showsNetwork && log.firstWarning.isEmpty()) {
        throw InputError(Tr::tr("The log is cut off before NCCL connects its GPUs."));
    }
    return log;
}

NcclLog readNcclLog(const QString& path) {
    const QByteArray content = readFile(path, 64 << 20);
    try {
        return parseNcclLog(content);
    } catch (const InputError& error) {
        throw errorAt(QFileInfo(path).fileName(), error.message());
    }
}

double measuredBusBandwidth(const NcclLog& log, const Cluster& node) {
    if (log.test != NcclTestKind::AllReduce) {
        throw InputError(Tr::tr("Only the output of all_reduce_perf can calibrate a fabric."));
    }
    if (!log.mayBeFrom(node.gpu.name)) {
        throw InputError(Tr::tr("The log is from %1, and this offer has %2.").arg(log.gpu, node.gpu.name));
    }
    if (log.nodesRanApart) {
        throw InputError(Tr::tr("Each node ran the test alone, so it says nothing about the fabric."));
    }
    if (log.hasWrongValues) {
        throw InputError(Tr::tr("The test reported wrong values, so its times cannot be trusted."));
    }
    if (std::ranges::none_of(log.results, [](const NcclResult& result) {
            return result.bytes >= 1 << 28 && result.busGbPerSecond > 0;
        })) {
        throw InputError(
            Tr::tr("Bandwidth shows only in messages of 256 MiB or more, and there is no result for any."));
    }
    if (log.nodes ? *log.nodes == 1 : log.ranks && *log.ranks <= node.gpusPerNode) {
        throw InputError(Tr::tr("The test ran on one node, so it says nothing about the fabric."));
    }
    return log.fastest().busGbPerSecond;
}

} // namespace waterline
