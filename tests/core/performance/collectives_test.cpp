#include "core/network/collectives.h"
#include "core/network/ring_all_reduce.h"
#include "tests/support/testing.h"

namespace waterline {

class CollectivesTest : public QObject {
    Q_OBJECT

    static constexpr NetworkConstants ideal{1, 1, 1, 0.5, 0.5, 0, 0};

    static Interconnect fourNodes() {
        return {.gpus = 32, .linkBytesPerSecond = 400e9, .fabric = {.gbpsPerNode = 800, .latencySeconds = 0}};
    }

private slots:
    void theRingFormulaIsExact() {
        const RingAllReduce ring{32, 1e9, 400e9, 5e-6};
        QCOMPARE(ring.latencySeconds(), 310e-6);
        QCOMPARE(ring.transferSeconds(), 4.84375e-3);
        QCOMPARE(ringAllReduceTable(ring).rows.back().cells.back().text, "5.15\u00A0ms");
        QCOMPARE((RingAllReduce{1, 1e9, 1e9, 1}.seconds()), 0.0);
    }

    void groupsInsideANodeUseItsLink() {
        QCOMPARE(Collectives(fourNodes(), ideal).allGather(8e9, {8, 1}), 7 / 400.0);
        QCOMPARE(Collectives(fourNodes(), ideal).allReduce(8e9, {8, 1}), 14 / 400.0);
    }

    void groupsAcrossNodesShareTheCards() {
        const Collectives model(fourNodes(), ideal);
        QCOMPARE(model.allGather(32e9, {32, 1}), 31 / 100.0);
        QCOMPARE(model.allGather(4e9, {4, 8}), 3 / 12.5);
        QCOMPARE(model.send(1e9, {4, 8}), 1 / 12.5);
        QCOMPARE(model.allToAll(32e9, {32, 1}), 24 / 12.5);
    }

    void oversubscriptionLossAndMeasurementsSetTheRate() {
        Interconnect cluster = fourNodes();
        cluster.fabric.oversubscription = 2;
        QCOMPARE(Collectives(cluster, ideal).allGather(32e9, {32, 1}), 31 / 50.0);
        cluster.fabric.isLossless = false;
        QCOMPARE(Collectives(cluster, ideal).allGather(32e9, {32, 1}), 31 / 25.0);
        cluster.fabric.measuredBusGbPerSecond = 10;
        QCOMPARE(Collectives(cluster, ideal).busBandwidth(1e9), 10e9);
    }

    void smallMessagesTakeATree() {
        Interconnect cluster = fourNodes();
        cluster.gpus = 8 * 1024;
        cluster.fabric.latencySeconds = 1e-5;
        VERIFY_NEAR(Collectives(cluster, ideal).allReduce(8, {cluster.gpus, 1}), 2 * 10 * 1e-5, 1e-8);
    }

    void noBandwidthIsRefused() {
        Interconnect cluster = fourNodes();
        cluster.fabric.gbpsPerNode = 0;
        VERIFY_CONTAINS(testing::errorOf([&] { (void)Collectives(cluster); }), "no bandwidth");
        VERIFY_CONTAINS(testing::errorOf([] { (void)ringAllReduceTable({2, 1, 0, 0}); }), "bandwidth");
    }

    void presetsAreMarkedAsEstimates() {
        for (const FabricPreset& preset : fabricPresets()) {
            QCOMPARE(preset.provenance.basis, Basis::Estimate);
        }
        VERIFY_CONTAINS(testing::errorOf([] { (void)fabricPreset("string"); }), "shared_ethernet");
    }
};

WATERLINE_TEST(CollectivesTest)

} // namespace waterline

#include "collectives_test.moc"
