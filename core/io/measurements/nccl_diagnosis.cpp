#include "core/io/measurements/nccl_diagnosis.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"

#include <algorithm>

namespace waterline {
namespace {

using FindingKind = NcclFinding::Kind;

// Healthy published sweeps stay within these of the model.
constexpr double lowBandwidthShare = 0.6;
constexpr double highLatencyFactor = 3;

Cluster testedCluster(const NcclLog& log, const Cluster& node, QStringList& notes) {
    Cluster cluster = node;
    cluster.fabric.measuredBusGbPerSecond = 0;
    cluster.gpus = log.ranks.value_or(2 * node.gpusPerNode);
    if (!log.ranks) {
        notes << Tr::tr("The output does not tell how many GPUs took part, so two nodes are assumed.");
    }
    if (log.nodes) {
        // Fewer ranks on a node use fewer of its cards.
        cluster.gpusPerNode = std::max(cluster.gpus / *log.nodes, 1);
        cluster.fabric.gbpsPerNode *= std::min(1.0 * cluster.gpusPerNode / node.gpusPerNode, 1.0);
    }
    return cluster;
}

/// What a healthy cluster gives in the log's kind of test.
NcclResult expectedResult(const NcclLog& log, const Cluster& cluster, const Collectives& model,
                          double bytes) {
    const Group all{cluster.gpus, 1};
    const bool reduces = log.test == NcclTestKind::AllReduce;
    const double seconds = reduces ? model.allReduce(bytes, all)
                                   : (log.test == NcclTestKind::AllToAll ? model.allToAll(bytes, all)
                                                                         : model.allGather(bytes, all));
    return {bytes, seconds, (reduces ? 2 : 1) * (all.size - 1.0) / all.size * bytes / seconds / 1e9};
}

QString causeOfStaging(const NcclLog& log) {
    if (log.directDisabled.contains("distance")) {
        return Tr::tr("The card is further from the GPU than NCCL_NET_GDR_LEVEL allows, so data goes through "
                      "host memory.");
    }
    return log.directAvailable.isEmpty() && log.directChannel.isEmpty()
               ? Tr::tr("Neither nvidia-peermem nor DMA-BUF is available, so data goes through host memory.")
               : Tr::tr("The drivers support it, so the card is probably further from the GPU than "
                        "NCCL_NET_GDR_LEVEL allows. This log does not show the distance.");
}

NcclFinding tcpFallback(const NcclLog& log) {
    QString cause =
        Tr::tr("NCCL found no RDMA device that it could use: a driver, the network plug-in or the "
               "container's access to the devices is missing.");
    if (!log.rdmaDisabled.isEmpty()) {
        cause = Tr::tr("NCCL_IB_DISABLE=1 turns RDMA off.");
    }
    const QStringList lines{log.rdmaDisabled, log.noRdmaDevice,
                            log.socketChannel.isEmpty() ? log.socketsChosen : log.socketChannel};
    return {FindingKind::TcpFallback, Tr::tr("NCCL fell back to TCP sockets"),
            lines.filter("NCCL").join('\n'), cause,
            Tr::tr("Set NCCL_IB_DISABLE=0. Inside the job's container, check that ibstat shows active ports "
                   "(on EFA: "
                   "fi_info -p efa) and that NCCL_IB_HCA names them.")};
}

void diagnoseDebugLines(const NcclLog& log, const Cluster& node, NcclDiagnosis& diagnosis) {
    const bool usesRdma = !log.directChannel.isEmpty() || !log.stagedChannel.isEmpty();
    const bool usesSockets =
        !log.socketChannel.isEmpty() || (!log.socketsChosen.isEmpty() && !usesRdma && log.nodes != 1);
    if (usesSockets && node.fabric.transport != Transport::Tcp) {
        diagnosis.findings.push_back(tcpFallback(log));
    } else if (usesSockets) {
        diagnosis.notes << Tr::tr("NCCL uses TCP sockets, as it must on this fabric.");
    }
    // NCCL also prints "Disabled" for far cards that it then does not use, so the channels decide.
    if (!log.stagedChannel.isEmpty() || (!usesRdma && !usesSockets && !log.directDisabled.isEmpty())) {
        diagnosis.findings.push_back(
            {FindingKind::NoGpuDirect,
             log.directChannel.isEmpty() ? Tr::tr("GPUDirect RDMA is off")
                                         : Tr::tr("GPUDirect RDMA is off on some channels"),
             QStringList{log.directAvailable, log.directDisabled, log.stagedChannel}.filter("NCCL").join(
                 '\n'),
             causeOfStaging(log),
             !log.directAvailable.isEmpty()
                 ? Tr::tr("Compare the distances in nvidia-smi topo -m with NCCL_NET_GDR_LEVEL, or run again "
                          "with NCCL_DEBUG_SUBSYS=GRAPH.")
                 : Tr::tr("Look for nvidia_peermem in lsmod, and compare the distances in nvidia-smi topo -m "
                          "with "
                          "NCCL_NET_GDR_LEVEL.")});
    }
    if (!log.firstWarning.isEmpty()) {
        diagnosis.findings.push_back(
            {FindingKind::Warning, Tr::tr("NCCL printed a warning"), log.firstWarning,
             Tr::tr("A failed ibv_modify_qp points to a wrong GID index, and a failed ibv_reg_mr or "
                    "ibv_create_qp to the limit on locked memory."),
             Tr::tr("Compare NCCL_IB_GID_INDEX with show_gids, and check that ulimit -l is unlimited.")});
    }
    if (!usesRdma && !usesSockets) {
        diagnosis.notes << Tr::tr("No channel between nodes is shown. To check for TCP and GPUDirect, run on "
                                  "two nodes with NCCL_DEBUG=INFO.");
    }
}

void diagnoseBandwidth(const NcclLog& log, const Cluster& cluster, const Collectives& model,
                       NcclDiagnosis& diagnosis) {
    const NcclResult& largest = *std::ranges::max_element(log.results, {}, &NcclResult::bytes);
    if (largest.bytes < 1 << 28) {
        diagnosis.notes << Tr::tr(
            "Bandwidth shows only in messages of 256 MiB or more, and there is no result for any.");
        return;
    }
    const double expected = expectedResult(log, cluster, model, largest.bytes).busGbPerSecond;
    const double measured = log.fastest().busGbPerSecond;
    if (measured >= lowBandwidthShare * expected) {
        return;
    }
    QString cause = Tr::tr(
        "Some cards are unused or slow, the path is oversubscribed or congested, or GPUDirect RDMA is off.");
    QString check = Tr::tr("Check each port's rate with ibstat, then test pairs of nodes with ib_write_bw, "
                           "with and without --use_cuda.");
    if (cluster.nodes() == 1) {
        cause = Tr::tr("The GPUs of this node do not use their fast link.");
        check = Tr::tr("Check nvidia-smi topo -m, and that NCCL_P2P_DISABLE is not set.");
    } else if (cluster.fabric.transport == Transport::Tcp) {
        cause = Tr::tr("One socket cannot fill the link, or packets are dropped and sent again.");
        check = Tr::tr(
            "Test a pair of nodes with iperf3, then raise NCCL_SOCKET_NTHREADS and NCCL_NSOCKS_PERTHREAD.");
    } else if (measured < 0.1 * expected) {
        cause = Tr::tr("So little usually means that NCCL fell back to TCP sockets, or uses one card.");
        check = Tr::tr("Run again with NCCL_DEBUG=INFO and look for “via NET/Socket”.");
    }
    diagnosis.findings.push_back({FindingKind::LowBandwidth, Tr::tr("Bandwidth is far under the fabric's"),
                                  Tr::tr("The best bus bandwidth is %1 GB/s; about %2 GB/s is expected.")
                                      .arg(formatSignificant(measured, 3), formatSignificant(expected, 3)),
                                  cause, check});
}

void diagnoseLatency(const NcclLog& log, const Cluster& cluster, const Collectives& model,
                     NcclDiagnosis& diagnosis) {
    std::vector<double> times;
    for (const NcclResult& result : log.results) {
        if (result.bytes >= 8 && result.bytes <= 8192) {
            times.push_back(result.seconds);
        }
    }
    if (times.empty()) {
        diagnosis.notes << Tr::tr(
            "Latency shows only in messages of 8 KiB or less, and there is no result for any.");
        return;
    }
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    const double expected = model.allReduce(1024, {cluster.gpus, 1});
    if (median > highLatencyFactor * expected) {
        diagnosis.findings.push_back(
            {FindingKind::HighLatency, Tr::tr("Latency is high"),
             Tr::tr("Small messages take %1; about %2 is expected.")
                 .arg(formatDuration(median), formatDuration(expected)),
             Tr::tr("The nodes are far apart, packets wait or are sent again, or the processes share "
                    "processor cores."),
             Tr::tr("Test a pair of nodes with ib_write_lat, watch the retry counters in rdma statistic, and "
                    "check the nodes' placement and CPU binding.")});
    }
}

Table comparisonOf(const NcclLog& log, const Cluster& cluster, const Collectives& model) {
    Table table{.title = Tr::tr("Measured against expected"),
                .headers = {Tr::tr("Bytes"), Tr::tr("Time"), Tr::tr("Expected"),
                            Tr::tr("Bus bandwidth (GB/s)"), Tr::tr("Expected")},
                .textColumns = 0};
    for (size_t row = 0; row < std::min<size_t>(log.results.size(), 200); ++row) {
        const NcclResult& result = log.results[row];
        const auto [bytes, seconds, bus] = expectedResult(log, cluster, model, result.bytes);
        table.rows.push_back({{{formatNumber(bytes), bytes},
                               {formatDuration(result.seconds), result.seconds},
                               {formatDuration(seconds), seconds},
                               {formatNumber(result.busGbPerSecond, 2), result.busGbPerSecond},
                               {formatNumber(bus, 2), bus}}});
    }
    return table;
}

} // namespace

NcclDiagnosis diagnose(const NcclLog& log, const Cluster& node) {
    NcclDiagnosis diagnosis{.notes = log.warnings};
    diagnoseDebugLines(log, node, diagnosis);
    if (log.hasWrongValues) {
        diagnosis.findings.push_back(
            {FindingKind::WrongValues,
             Tr::tr("The test reported wrong values"),
             {},
             Tr::tr("A GPU, a card or a driver corrupts data."),
             Tr::tr("Run the test on each node alone, and look for Xid errors in dmesg.")});
    }
    if (log.nodesRanApart) {
        diagnosis.findings.push_back(
            {FindingKind::RanApart, Tr::tr("Each node ran the test alone"),
             Tr::tr("Every node lists a rank 0 of its own."),
             Tr::tr("nccl-tests was built without MPI, or with another MPI than the one that started it. "
                    "Nothing crossed the fabric."),
             Tr::tr("Build it with make MPI=1, and check that the output lists all ranks once.")});
    }
    const bool isOtherGpu = !log.mayBeFrom(node.gpu.name);
    if (log.results.empty() || log.test == NcclTestKind::Other || isOtherGpu) {
        diagnosis.isJudged = log.results.empty();
        diagnosis.notes
            << (isOtherGpu
                    ? Tr::tr("The log is from %1, and this offer has %2.").arg(log.gpu, node.gpu.name)
                    : Tr::tr("Bandwidth is judged only from the output of all_reduce_perf, all_gather_perf, "
                             "reduce_scatter_perf or alltoall_perf, one in a file and with its name."));
        return diagnosis;
    }
    const Cluster cluster = testedCluster(log, node, diagnosis.notes);
    if (cluster.gpus > 1) {
        const Collectives model(cluster.interconnect());
        diagnoseBandwidth(log, cluster, model, diagnosis);
        if (log.test == NcclTestKind::AllReduce) {
            diagnoseLatency(log, cluster, model, diagnosis);
        }
        diagnosis.comparison = comparisonOf(log, cluster, model);
    }
    return diagnosis;
}

} // namespace waterline
