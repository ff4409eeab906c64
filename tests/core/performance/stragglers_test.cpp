#include "core/network/collectives.h"
#include "tests/support/testing.h"

#include <random>

namespace waterline {

class StragglersTest : public QObject {
    Q_OBJECT

    /// On 32 nodes of 8 GPUs.
    static double throughputLost(const Jitter& jitter, double stepSeconds = 1) {
        const double wait = stragglerWait(jitter, 32, 256).seconds(stepSeconds);
        return wait / (stepSeconds + wait);
    }

    template <typename Distribution>
    static double simulatedWait(Distribution distribution, int participants) {
        constexpr int steps = 4000;
        std::mt19937_64 random(7);
        double total = 0;
        for (int step = 0; step < steps; ++step) {
            double slowest = -HUGE_VAL;
            for (int participant = 0; participant < participants; ++participant) {
                slowest = std::max<double>(slowest, distribution(random));
            }
            total += slowest;
        }
        return total / steps;
    }

private slots:
    void fivePercentMoreLatencyCostsAlmostNothing() {
        Interconnect cluster{.gpus = 256, .linkBytesPerSecond = 450e9};
        const double before = Collectives(cluster).allReduce(16e9, {256, 1});
        cluster.fabric.latencySeconds *= 1.05;
        const double extra = Collectives(cluster).allReduce(16e9, {256, 1}) - before;
        QVERIFY(extra > 0);
        QVERIFY(extra / 10 < 0.001 / 100);
    }

    void throughputLostIsAsPublished() {
        VERIFY_NEAR(throughputLost({.slowNode = 0.05}), 0.048, 0.0005);
        VERIFY_NEAR(throughputLost({.nodeNoise = 0.05}), 0.094, 0.0005);
        VERIFY_NEAR(throughputLost({.gpuNoise = 0.05}), 0.124, 0.0005);
        VERIFY_NEAR(throughputLost({.gpuDelay = 0.05}), 0.23, 0.005);
        VERIFY_NEAR(throughputLost({.stallChance = 1, .stallSeconds = 0.05}, 0.117), 0.30, 0.005);
    }

    void normalMaximaMatchTheirClosedForms() {
        QCOMPARE(expectedNormalMaximum(1), 0.0);
        VERIFY_NEAR(expectedNormalMaximum(2), 0.5641896, 1e-6); // 1/√π
        VERIFY_NEAR(expectedNormalMaximum(3), 0.8462844, 1e-6); // 3/(2√π)
    }

    void expectedWaitsAgreeWithASimulation() {
        VERIFY_NEAR(stragglerWait({.nodeNoise = 0.05}, 32, 256).seconds(1),
                    simulatedWait(std::normal_distribution(0.0, 0.05), 32), 0.002);
        VERIFY_NEAR(stragglerWait({.gpuNoise = 0.05}, 32, 256).seconds(1),
                    simulatedWait(std::normal_distribution(0.0, 0.05), 256), 0.002);
        VERIFY_NEAR(stragglerWait({.gpuDelay = 0.05}, 32, 256).seconds(1),
                    simulatedWait(std::exponential_distribution(20.0), 256), 0.005);
        VERIFY_NEAR(stragglerWait({.stallChance = 0.02, .stallSeconds = 1}, 32, 256).seconds(1),
                    simulatedWait(std::bernoulli_distribution(0.02), 32), 0.03);
    }
};

WATERLINE_TEST(StragglersTest)

} // namespace waterline

#include "stragglers_test.moc"
