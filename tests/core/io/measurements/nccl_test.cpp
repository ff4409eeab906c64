#include "core/io/measurements/nccl_diagnosis.h"
#include "tests/support/testing.h"

namespace waterline {

class NcclTest : public QObject {
    Q_OBJECT

    using Kind = NcclFinding::Kind;
    using Kinds = std::vector<Kind>;

    /// Made up: 16 ranks, with the time of a small message and the algorithm bandwidth of a large one.
    static QByteArray sweep(double smallMicroseconds, double gbPerSecond) {
        return QString("#  size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n"
                       "  1024 256 float sum -1 %1 0.01 0.02 0 %1 0.01 0.02 0\n"
                       "  1000000000 250000000 float sum -1 %2 %3 %4 0 %2 %3 %4 0\n"
                       "# Out of bounds values : 0 OK\n")
            .arg(smallMicroseconds)
            .arg(1e6 / gbPerSecond)
            .arg(gbPerSecond)
            .arg(gbPerSecond * 1.875)
            .toUtf8();
    }

    static QByteArray debug(const QByteArrayList& lines) {
        return "a:7:7 [0] NCCL INFO " + lines.join("\na:7:7 [0] NCCL INFO ") + '\n';
    }

    static Cluster nodeWith(const char* gpu = "H100", Transport transport = Transport::InfiniBand,
                            double gbps = 3200) {
        return {.gpu = acceleratorNamed(*builtInCatalog(), gpu), .fabric = plainFabric(transport, gbps)};
    }

    static Kinds kindsOf(const NcclLog& log, const Cluster& node = nodeWith()) {
        Kinds kinds;
        std::ranges::transform(diagnose(log, node).findings, std::back_inserter(kinds), &NcclFinding::kind);
        return kinds;
    }

    static QString refusal(const QByteArray& content) {
        return testing::errorOf([&] { (void)measuredBusBandwidth(parseNcclLog(content), nodeWith()); });
    }

    static NcclLog sharedLog(const QString& name) {
        return readNcclLog(testing::sharedPath("data/measured/nccl/" + name + ".txt"));
    }

    /// Eight ranks on each host, numbered on from one host to the next unless each starts again.
    static QByteArray ranksOn(const QStringList& hosts, bool startsAgain) {
        QString lines;
        for (int rank = 0; rank < 8 * hosts.size(); ++rank) {
            lines += QString("# Rank %1 Group 0 Pid 9 on %2 device 0 [0x10] NVIDIA H100 80GB HBM3\n")
                         .arg(startsAgain ? rank % 8 : rank)
                         .arg(hosts[rank / 8]);
        }
        return lines.toUtf8();
    }

private slots:

    void nodesThatRanApartCalibrateNothing() {
        const QByteArray apart = ranksOn({"a", "b"}, true) + sweep(25, 268).replace("502.5", "469");
        QCOMPARE(kindsOf(parseNcclLog(apart)), Kinds{Kind::RanApart});
        VERIFY_CONTAINS(refusal(apart), "alone");
        QCOMPARE(refusal(ranksOn({"a", "b"}, false) + sweep(40, 200)), QString());
    }

    void aLogCalibratesOnlyTheGpuThatItNames() {
        const NcclLog log = parseNcclLog(ranksOn({"a", "b"}, false) + sweep(40, 200));
        VERIFY_CONTAINS(testing::errorOf([&] { (void)measuredBusBandwidth(log, nodeWith("MI355X")); }),
                        "NVIDIA H100");
        QVERIFY(!diagnose(log, nodeWith("MI355X")).isJudged);
        QVERIFY(!log.mayBeFrom("H200 SXM"));
    }

    void anAllToAllIsJudged() {
        const auto allToAll = [](double gbPerSecond) {
            return ranksOn({"a", "b"}, false) + sweep(40, gbPerSecond / 1.875).replace("sum", "none");
        };
        const QByteArray name = "# Collective test starting: alltoall_perf\n";
        // Half of each GPU's data leaves its node at 50 GB/s, so 15/16 × 100 GB/s is the most.
        QCOMPARE(kindsOf(parseNcclLog(name + allToAll(85))), Kinds{});
        QCOMPARE(kindsOf(parseNcclLog(name + allToAll(20))), Kinds{Kind::LowBandwidth});
        QVERIFY(!diagnose(parseNcclLog(allToAll(20)), nodeWith()).isJudged);
    }

    void driversThatAreThereAreNotBlamed() {
        const NcclLog log = parseNcclLog(debug(
            {"DMA-BUF is available on GPU device 0", "Channel 00/0 : 8[0] -> 0[0] [receive] via NET/IB/0"}));
        const QString cause = diagnose(log, nodeWith()).findings.at(0).cause;
        VERIFY_CONTAINS(cause, "distance");
        QVERIFY(!cause.contains("DMA-BUF"));
    }

    void aHealthySweepCalibrates() {
        const NcclLog log = parseNcclLog(sweep(40, 200));
        QCOMPARE(log.ranks, 16);
        QCOMPARE(measuredBusBandwidth(log, nodeWith()), 375.0);
        QCOMPARE(kindsOf(log), Kinds{});
    }

    void theOldFormatHasNoRootColumn() {
        const NcclLog log = parseNcclLog(
            "# size count type redop time algbw busbw error time algbw busbw error\r\n"
            "1000000000 250000000 float sum 100000 10.00 18.75 2e-07 100000 10.00 18.75 2e-07\r\n");
        QCOMPARE(log.fastest().seconds, 0.1);
        QCOMPARE(log.fastest().busGbPerSecond, 18.75);
        VERIFY_CONTAINS(log.warnings.join(' '), "ends before");
    }

    void lowBandwidthAndHighLatencyAreFound() {
        QCOMPARE(kindsOf(parseNcclLog(sweep(40, 50))), Kinds{Kind::LowBandwidth});
        QCOMPARE(kindsOf(parseNcclLog(sweep(900, 200))), Kinds{Kind::HighLatency});
        VERIFY_CONTAINS(diagnose(parseNcclLog(sweep(40, 2)), nodeWith()).findings.front().cause, "TCP");
    }

    void aFallbackToSocketsIsFound() {
        const NcclLog log =
            parseNcclLog(debug({"NCCL_IB_DISABLE set by environment to 1.", "Using network Socket",
                                "Channel 00/0 : 7[7] -> 8[0] [send] via NET/Socket/0"}));
        QCOMPARE(kindsOf(log), Kinds{Kind::TcpFallback});
        VERIFY_CONTAINS(diagnose(log, nodeWith()).findings.front().cause, "NCCL_IB_DISABLE=1");
        QCOMPARE(kindsOf(log, nodeWith("H100", Transport::Tcp)), Kinds{});
    }

    void channelsDecideWhetherGpuDirectIsOn() {
        const QByteArray far = "GPU Direct RDMA Disabled for GPU 3b000 / HCA 1 (distance 7 > 4)";
        const QByteArray channel = "Channel 00/0 : 8[0] -> 0[0] [receive] via NET/IB/0";
        const NcclLog off = parseNcclLog(debug({far, channel}));
        QCOMPARE(kindsOf(off), Kinds{Kind::NoGpuDirect});
        VERIFY_CONTAINS(diagnose(off, nodeWith()).findings.front().cause, "NCCL_NET_GDR_LEVEL");
        QCOMPARE(kindsOf(parseNcclLog(
                     debug({far, channel + "/GDRDMA", "Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0"}))),
                 Kinds{});
    }

    void debugLinesMayInterruptAResult() {
        const NcclLog log = parseNcclLog(sweep(40, 200).replace(
            "float sum -1 40", "float sum -1" + debug({"Connected all trees"}) + " 40"));
        QCOMPARE(log.results.size(), 2U);
        QCOMPARE(log.results.front().seconds, 40e-6);
    }

    void cutOffAndUselessLogsAreNamed() {
        const QByteArray whole = sweep(40, 200);
        VERIFY_CONTAINS(refusal(whole.left(whole.indexOf("375") + 2)), "Line 3 is cut off");
        VERIFY_CONTAINS(refusal(whole.left(whole.indexOf('\n'))), "cut off before its first result");
        VERIFY_CONTAINS(refusal(debug({"cudaDriverVersion 12040"})), "cut off before NCCL connects");
        VERIFY_CONTAINS(refusal("size,time\n1,2\n"), "neither");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("0 OK", "3 FAILED")), "wrong values");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("375", "350")), "one node");
    }

    void publishedOutputsAreReadAndHealthy() {
        SKIP_WITHOUT_SHARED();
        const Cluster aws = nodeWith("H100", Transport::CloudRdma);
        const Cluster oracle = nodeWith("A100-40GB", Transport::Roce, 1600);
        for (const auto& [name, node, bus] :
             {std::tuple{"aws_p5_2node_srun_prefix", aws, 487.09},
              {"aws_p5_2node_mpirun_prefix_excerpt", aws, 437.79},
              {"oci_a100_2node_full_unversioned", oracle, 237.94},
              {"oci_a100_2node_v2.17.9", oracle, 189.60},
              {"oci_amd_2node_rccl", nodeWith("MI300X", Transport::Roce), 358.37}}) {
            const NcclLog log = sharedLog(name);
            QCOMPARE(measuredBusBandwidth(log, node), bus);
            QCOMPARE(log.ranks, 16);
            QCOMPARE(kindsOf(log, node), Kinds{});
        }
        VERIFY_CONTAINS(testing::errorOf([] { (void)sharedLog("old_format_header_only"); }), "cut off");
    }
};

WATERLINE_TEST(NcclTest)

} // namespace waterline

#include "nccl_test.moc"
