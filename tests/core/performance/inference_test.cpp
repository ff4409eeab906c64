#include "core/performance/calibration.h"
#include "core/performance/queueing.h"
#include "core/performance/serving_plan.h"
#include "tests/support/testing.h"

namespace waterline {

class InferenceTest : public QObject {
    Q_OBJECT

    static ServingSetup serving(const char* model, Precision precision) {
        return {builtInCatalog()->modelNamed(model).shape, precision};
    }

    static Cluster nodeOf(const char* gpu) { return {acceleratorNamed(*builtInCatalog(), gpu)}; }

private slots:

    void memoryLimitsTheBatch() {
        const Replica replica(serving("Llama 3 8B", Precision::Bf16),
                              acceleratorNamed(*builtInCatalog(), "H100"), 1);
        VERIFY_NEAR(replica.weightBytes(), 16.06e9, 0.01e9);
        QCOMPARE(replica.cacheBytesPerRequest(), 131'072.0 * 1300);
        // 95 % of what 80 GiB leave after the weights and 3 GB for the runtime.
        VERIFY_NEAR(replica.mostRequests(), 372.6, 0.2);
        QCOMPARE(replica.at(1000).outputTokensPerSecond, replica.saturated().outputTokensPerSecond);
        QVERIFY(replica.at(1000).secondsToFirstToken > 10 * replica.saturated().secondsToFirstToken);
    }

    void oneRequestIsNoFasterThanReadingTheWeights() {
        const double seconds =
            Replica(serving("Llama 3 70B", Precision::Fp8), acceleratorNamed(*builtInCatalog(), "H200"), 1)
                .at(1)
                .secondsPerOutputToken;
        QVERIFY(seconds > 68.4e9 / 4.8e12);
        QVERIFY(seconds < 2 * 68.4e9 / 4.8e12);
    }

    void oneRequestReadsOnlyItsExperts() {
        ServingSetup setup = serving("Mixtral 8x7B", Precision::Fp8);
        const double sparse =
            Replica(setup, acceleratorNamed(*builtInCatalog(), "H200"), 1).at(1).secondsPerOutputToken;
        setup.model.activeExperts = 8;
        QVERIFY(Replica(setup, acceleratorNamed(*builtInCatalog(), "H200"), 1).at(1).secondsPerOutputToken >
                2 * sparse);
    }

    void thePlanIsTheFullestWithinTheTarget() {
        const ServingSetup setup = serving("Llama 3 70B", Precision::Fp8);
        const ServingPlan plan = planServing(setup, nodeOf("H100"), {0.03});
        QVERIFY(plan.meetsTokenTarget);
        QVERIFY(plan.point.secondsPerOutputToken <= 0.03);
        QVERIFY(Replica(setup, nodeOf("H100"), plan.layout)
                    .underTraffic(plan.point.batch + 1)
                    .secondsPerOutputToken > 0.03);
        for (const int tensor : {2, 4, 8}) {
            QVERIFY(planServing(setup, nodeOf("H100"), {.secondsPerToken = 0.03, .tensor = tensor})
                            .requestsPerSecond /
                        tensor <=
                    plan.requestsPerSecond / plan.gpus());
        }
        QVERIFY(!planServing(setup, nodeOf("H100"), {0.001}).meetsTokenTarget);
    }

    void aModelThatCannotFitSaysByHowMuchAndWhatWould() {
        const QString advice = testing::errorOf([] {
            (void)planServing(serving("Llama 3.1 405B", Precision::Bf16), nodeOf("H100"), {.tensor = 8});
        });
        // An eighth of 811.7 GB, 3 GB for the runtime and 0.09 GB of cache are 97.4 GiB.
        VERIFY_CONTAINS(advice, "17.4 GiB too much");
        VERIFY_CONTAINS(advice, "16 such GPUs");
        VERIFY_CONTAINS(advice, "FP8");
        VERIFY_CONTAINS(testing::errorOf([] {
                            (void)planServing(serving("Qwen2.5 7B", Precision::Bf16), nodeOf("H100"),
                                              {.tensor = 8});
                        }),
                        "28 heads");
    }

    void onlySplitsThatEnginesAcceptAreTried() {
        const auto layouts = replicaLayouts(serving("Phi-4", Precision::Bf16), nodeOf("H100"), {});
        QCOMPARE(layouts, (std::vector<ReplicaLayout>{{{1}}, {{2}}}));
    }

    void aReplicaSpansNodesOnlyOverRdma() {
        const ServingSetup setup = serving("DeepSeek R1", Precision::Fp8);
        Cluster node = nodeOf("H100");
        QVERIFY(planServing(setup, node, {0.1}).gpus() >= 16);
        node.fabric = plainFabric(Transport::Tcp, 100);
        VERIFY_CONTAINS(testing::errorOf([&] { (void)planServing(setup, node, {0.1}); }),
                        "does not fit on 8");
    }

    void aRackSpreadsExpertsFasterThanAFabric() {
        const ServingSetup setup = serving("DeepSeek R1", Precision::Fp4);
        const ReplicaLayout wide{{32, 1, 32, 32}};
        Cluster nodes = nodeOf("GB200");
        const double inRack = Replica(setup, nodes, wide).at(2048).secondsPerOutputToken;
        nodes.gpu.rackDomain = 0;
        QVERIFY(Replica(setup, nodes, wide).at(2048).secondsPerOutputToken > 1.2 * inRack);
    }

    void everyGpuOfASplitHoldsTheWholeLatent() {
        const ServingSetup setup = serving("DeepSeek R1", Precision::Fp8);
        QCOMPARE(Replica(setup, nodeOf("H200").gpu, 8).cacheBytesPerRequest(), 61.0 * 576 * 1300);
        QVERIFY(Replica(setup, nodeOf("H200"), {{8, 1, 8, 8}}).mostRequests() >
                4 * Replica(setup, nodeOf("H200").gpu, 8).mostRequests());
    }

    void aCachedPrefixSkipsItsPrefill() {
        ServingSetup setup = serving("Llama 3 8B", Precision::Fp8);
        const auto prefill = [&] { return ServingWorker(setup, nodeOf("H100"), {}, {}).prefillSeconds(); };
        const double whole = prefill();
        setup.inputTokens = 750;
        const double prefix = prefill();
        setup.inputTokens = 1000;
        setup.cachedShare = 0.75;
        VERIFY_NEAR(prefill(), whole - prefix, 1e-12);
    }

    void speculationHelpsALoneRequestMost() {
        const auto gain = [](double batch) {
            ServingSetup setup = serving("Llama 3 70B", Precision::Fp8);
            const double plain = Replica(setup, nodeOf("H200").gpu, 2).at(batch).secondsPerOutputToken;
            setup.speculates = true;
            return plain / Replica(setup, nodeOf("H200").gpu, 2).at(batch).secondsPerOutputToken;
        };
        QVERIFY(gain(1) > 1.5);
        QVERIFY(gain(256) < 1.2);
    }

    void aPrefillPoolLimitsTheReplica() {
        ServingSetup setup = serving("Llama 3 70B", Precision::Fp8);
        setup.inputTokens = 20'000;
        const double seconds = ServingWorker(setup, nodeOf("H200"), {2}, {}).prefillSeconds();
        VERIFY_NEAR(Replica(setup, nodeOf("H200"), {{8}, 4, {2}, 3}).saturated().outputTokensPerSecond,
                    3 * 300 / seconds, 0.01);
    }

    void theWaitIsErlangs() {
        // One server at 80 % makes a request wait four times its own time. For 8 busy of 10, Erlang's formula
        // gives a chance of waiting of 0.409, and so 0.409 ÷ 2.
        VERIFY_NEAR(queueingFactor(0.8, 1), 4, 1e-9);
        VERIFY_NEAR(queueingFactor(8, 10), 0.2046, 0.02);
    }

    void aTargetForTheFirstTokenLowersTheLoad() {
        ServingSetup setup = serving("Llama 3 70B", Precision::Fp8);
        setup.inputTokens = 30'000;
        const ServingPlan loose = planServing(setup, nodeOf("H200"), {.secondsPerToken = 1, .tensor = 8});
        const ServingPlan tight = planServing(
            setup, nodeOf("H200"), {.secondsPerToken = 1, .secondsToFirstToken = 1.5, .tensor = 8});
        VERIFY_NEAR(tight.point.secondsToFirstToken, 1.5, 1e-6);
        QVERIFY(tight.requestsPerSecond < 0.9 * loose.requestsPerSecond);
    }

    void theErrorIsWiderOutsideThePublishedRuns() {
        ServingSetup setup = serving("Llama 3 70B", Precision::Fp8);
        QVERIFY(!throughputAccuracyOf(setup, nodeOf("MI300X").gpu).isExtrapolated);
        QVERIFY(throughputAccuracyOf(setup, nodeOf("L4").gpu).nineInTen > throughputAccuracy.nineInTen);
        setup.inputTokens = 100'000;
        QVERIFY(throughputAccuracyOf(setup, nodeOf("H100").gpu).isExtrapolated);
    }

    void calibrationReproducesTheMeasuredRun() {
        ServingSetup setup = serving("Llama 3 8B", Precision::Fp8);
        const Cluster one{acceleratorNamed(*builtInCatalog(), "H100"), 1};
        setup.calibration = servingCalibration(setup, one, 3000, 64);
        QCOMPARE(Replica(setup, one.gpu, 1).at(64).outputTokensPerSecond, 3000.0);
    }
};

WATERLINE_TEST(InferenceTest)

} // namespace waterline

#include "inference_test.moc"
