#include "core/performance/calibration.h"
#include "core/performance/serving_plan.h"
#include "core/performance/training_run.h"
#include "tests/support/testing.h"

#include <random>

namespace waterline {

class TrainingTest : public QObject {
    Q_OBJECT

    static TrainingSetup setupOf(const char* model) {
        return {.model = builtInCatalog()->modelNamed(model).shape};
    }

    static Cluster h100s(int gpus) { return {acceleratorNamed(*builtInCatalog(), "H100"), gpus}; }

    static StepTime stepOf(const TrainingSetup& setup, const Cluster& cluster, const Layout& layout) {
        return planWithLayout(setup, cluster, layout).step;
    }

private slots:

    void shardingDividesSixteenBytesAParameter() {
        const TrainingSetup setup = setupOf("Llama 3 8B");
        const auto state = [&](Sharding sharding) {
            const TrainingMemory memory = trainingMemory(setup, {.data = 64, .sharding = sharding}, 8);
            return (memory.weights + memory.gradients + memory.optimizer) / setup.model.parameters();
        };
        QCOMPARE(state(Sharding::None), 16.0);
        QCOMPARE(state(Sharding::Optimizer), 4 + 12.0 / 64);
        QCOMPARE(state(Sharding::Full), 16.0 / 64 + 4 * 2.0 / 32); // with two of 32 layers gathered
    }

    void activationsFollowKorthikanti() {
        // GPT-3 on 8 GPUs with sequence parallelism: 34·s·b·h/t bytes a layer, and 4 bytes for each logit.
        TrainingSetup setup = setupOf("GPT-3 175B");
        setup.sequenceTokens = 2048;
        QCOMPARE(trainingMemory(setup, {.tensor = 8}, 8).activations,
                 2048.0 * (96 * 34 * 12'288 + 4 * 50'257) / 8.0);
    }

    void loraTrainsOnlyItsAdapters() {
        TrainingSetup setup = setupOf("Llama 3 8B");
        const Layout layout{.data = 8, .microBatches = 8};
        const double full = stepOf(setup, h100s(8), layout).seconds();
        setup.method = TrainingMethod::Lora;
        // q and o, k and v, and three feed-forward matrices, at rank 16 in 32 layers.
        QCOMPARE(setup.trainedParameters(), 16.0 * 32 * (2 * 8192 + 2 * 5120 + 3 * 18'432));
        VERIFY_NEAR(stepOf(setup, h100s(8), layout).seconds() / full, 0.77, 0.1);
    }

    void theBubbleIsStagesLessOneOverMicroBatches() {
        const StepTime step = stepOf(setupOf("Llama 3 70B"), h100s(32),
                                     {.tensor = 8, .pipeline = 4, .interleave = 2, .microBatches = 60});
        const double work =
            step[StepPart::Compute] + step[StepPart::Tensor] + step[StepPart::PipelineTransfer];
        VERIFY_NEAR(step[StepPart::PipelineBubble] / work, 3.0 / (2 * 60), 3e-4);
    }

    void eachKindOfParallelismHasItsTraffic() {
        const TrainingSetup setup = setupOf("Mixtral 8x7B");
        const StepTime all =
            stepOf(setup, h100s(128),
                   {.tensor = 2, .context = 2, .data = 8, .pipeline = 4, .expert = 8, .microBatches = 64});
        const StepTime alone = stepOf(setup, h100s(1), {});
        for (const StepPart part :
             {StepPart::Tensor, StepPart::Context, StepPart::Expert, StepPart::PipelineTransfer,
              StepPart::PipelineBubble, StepPart::Data, StepPart::Stragglers}) {
            QVERIFY(all[part] > 0);
            QCOMPARE(alone[part], 0.0);
        }
    }

    void slowStorageSetsThePace() {
        TrainingSetup setup = setupOf("Llama 3 8B");
        setup.dataBytesPerToken = 1e6;
        QCOMPARE(stepOf(setup, h100s(8), {.data = 8}).seconds(), 8 * 8192 * 1e6 / 1e9);
    }

    void aWorseFabricNeverSpeedsAStep() {
        std::mt19937 random(3);
        const TrainingSetup setup = setupOf("Llama 3 70B");
        for (int trial = 0; trial < 200; ++trial) {
            Layout layout{.tensor = 1 << random() % 4,
                          .pipeline = 1 << random() % 4,
                          .microBatches = 8,
                          .sharding = static_cast<Sharding>(random() % 5)};
            layout.data = 256 / layout.tensor / layout.pipeline;
            Cluster worse = h100s(256);
            worse.fabric.gbpsPerNode /= 2.0 + static_cast<double>(random() % 50);
            worse.fabric.latencySeconds *= 2;
            QVERIFY(stepOf(setup, worse, layout).seconds() > stepOf(setup, h100s(256), layout).seconds());
        }
    }

    void theSearchBeatsEveryLayoutThatFits() {
        const TrainingSetup setup = setupOf("Llama 3 70B");
        const Cluster cluster = h100s(128);
        const TrainingPlan best = searchLayouts(setup, cluster).fastest.value();
        QVERIFY(best.memory.total() <= cluster.gpu.memoryBytes);
        int fitting = 0;
        for (int code = 0; code < 4 * 5 * 3 * 4; ++code) {
            Layout layout{.tensor = 1 << code % 4,
                          .pipeline = 1 << code / 4 % 5,
                          .microBatch = 1 << code / 20 % 3,
                          .recompute = static_cast<Recompute>(code / 60)};
            layout.data = 128 / layout.tensor / layout.pipeline;
            layout.microBatches = 512.0 / layout.data / layout.microBatch;
            layout.sharding = layout.pipeline == 1 ? Sharding::Full : Sharding::Optimizer;
            const TrainingPlan plan = planWithLayout(setup, cluster, layout);
            if (plan.memory.total() <= cluster.gpu.memoryBytes) {
                ++fitting;
                QVERIFY(plan.tokensPerSecond <= best.tokensPerSecond * (1 + 1e-12));
            }
        }
        QVERIFY(fitting > 20);
    }

    void givenAccumulationIsKept() {
        TrainingSetup setup = setupOf("Llama 3 8B");
        setup.accumulationSteps = 16;
        QCOMPARE(searchLayouts(setup, h100s(16)).fastest->layout.microBatches, 16.0);
    }

    void runsAgreeWithASimulationOfFailures() {
        const TrainingTask task{setupOf("Llama 3 70B"), 1e12, {.gpuHoursPerFailure = 5000}};
        const TrainingRun run = fastestRun(task, h100s(1024)).value();
        const double writing = 14 * task.setup.model.parameters() / 128e9;
        const double between = 5000.0 * 3600 / 1024;
        QCOMPARE(run.checkpointInterval, std::sqrt(2 * writing * between));

        std::mt19937_64 random(1);
        std::exponential_distribution untilFailure(1 / between);
        constexpr int segments = 200'000;
        double total = 0;
        for (int segment = 0; segment < segments; ++segment) {
            for (double needed = run.checkpointInterval + writing;;
                 needed = 900 + run.checkpointInterval + writing) {
                const double lasted = untilFailure(random);
                total += std::min(lasted, needed);
                if (lasted >= needed) {
                    break;
                }
            }
        }
        VERIFY_NEAR(run.goodput(), segments * run.checkpointInterval / total, 0.002);
    }

    void theCheapestClusterMeetsTheDeadline() {
        const TrainingTask task{setupOf("Llama 3 8B"), 2e11};
        const TrainingRun cheapest = cheapestRun(task, h100s(8), 10);
        QVERIFY(cheapest.days() <= 10);
        for (int nodes = 1; nodes <= 64; ++nodes) {
            const auto run = fastestRun(task, h100s(8 * nodes));
            QVERIFY(!run || run->days() > 10 || run->gpuHours() >= 0.99 * cheapest.gpuHours());
        }
    }

    void aModelThatCannotFitSaysWhatWould() {
        TrainingTask task{setupOf("Llama 3 70B"), 1e9};
        task.setup.method = TrainingMethod::FineTuning;
        QVERIFY(!fastestRun(task, h100s(8)));
        const QString advice = explainMisfit(task, h100s(8));
        VERIFY_CONTAINS(advice, "It would fit on 2 node");
        VERIFY_CONTAINS(advice, "LoRA");
    }

    void calibrationReproducesTheMeasuredRun() {
        TrainingSetup setup = setupOf("Llama 3 8B");
        VERIFY_CONTAINS(testing::errorOf([&] { (void)trainingCalibration(setup, h100s(16), 100); }),
                        "too far apart");
        setup.calibration = trainingCalibration(setup, h100s(16), 100'000);
        VERIFY_NEAR(searchLayouts(setup, h100s(16)).fastest->tokensPerSecond, 100'000, 20);
    }
};

WATERLINE_TEST(TrainingTest)

} // namespace waterline

#include "training_test.moc"
