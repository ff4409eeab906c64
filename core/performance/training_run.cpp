#include "core/performance/training_run.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"

#include <bit>
#include <cmath>

namespace waterline {
namespace {

LayoutSearch rememberedSearch(const TrainingSetup& setup, const Cluster& cluster) {
    static Memo<std::pair<Cluster, TrainingSetup>, LayoutSearch> searches(512);
    return searches.get({cluster, setup}, [&] { return searchLayouts(setup, cluster); });
}

std::optional<int> fewestNodesThatFit(const TrainingSetup& setup, const Cluster& cluster) {
    for (int nodes = 1; nodes <= mostTrainingNodes; nodes = nextClusterSize(nodes)) {
        if (rememberedSearch(setup, cluster.withNodes(nodes)).fastest) {
            return nodes;
        }
    }
    return {};
}

QStringList remediesFor(const TrainingSetup& setup, const Cluster& cluster) {
    QStringList remedies;
    if (const auto nodes = fewestNodesThatFit(setup, cluster)) {
        remedies << Tr::tr("It would fit on %n node(s).", nullptr, *nodes);
    }
    for (const Gpu& gpu : builtInCatalog()->gpus) {
        Cluster other = cluster;
        other.gpu = acceleratorNamed(*builtInCatalog(), gpu.name);
        if (other.gpu.memoryBytes > cluster.gpu.memoryBytes && searchLayouts(setup, other).fastest) {
            remedies << Tr::tr("It would fit on the same number of %1 GPUs.").arg(gpu.name);
            break;
        }
    }
    TrainingSetup lora = setup;
    lora.method = TrainingMethod::Lora;
    if (setup.method == TrainingMethod::FineTuning && searchLayouts(lora, cluster).fastest) {
        remedies << Tr::tr("It would fit with LoRA.");
    }
    if (remedies.isEmpty()) {
        remedies << Tr::tr("Try shorter sequences, a larger batch, or software that can split layers.");
    }
    return remedies;
}

} // namespace

TrainingRun runWithPlan(const TrainingTask& task, const Cluster& cluster, const TrainingPlan& plan) {
    const Reliability& reliability = task.reliability;
    TrainingRun run{cluster, plan};
    run.stepping = task.tokens / plan.tokensPerSecond;
    run.checkpointBytes = 14 * task.setup.trainedParameters(); // BF16 weights, FP32 weights and two moments
    const double writing = run.checkpointBytes / (cluster.storageBytesPerSecond * cluster.nodes());
    const double between = 3600 / (cluster.gpus / reliability.gpuHoursPerFailure +
                                   cluster.nodes() * reliability.interruptionsPerNodeDay / 24);
    run.checkpointInterval = std::min(run.stepping, reliability.checkpointIntervalSeconds > 0
                                                        ? reliability.checkpointIntervalSeconds
                                                        : std::sqrt(2 * writing * between));
    const double segments = run.stepping / run.checkpointInterval;
    run.checkpointing = segments * writing;
    // Daly's expected time to get through one segment and its checkpoint, when failures come at random.
    const double total = segments * between * std::exp(reliability.restartSeconds / between) *
                         std::expm1((run.checkpointInterval + writing) / between);
    run.recovering = std::max(total - run.stepping - run.checkpointing, 0.0);
    run.failures = total / between;
    return run;
}

std::optional<TrainingRun> fastestRun(const TrainingTask& task, const Cluster& cluster) {
    const LayoutSearch search = rememberedSearch(task.setup, cluster);
    return search.fastest ? std::optional(runWithPlan(task, cluster, *search.fastest)) : std::nullopt;
}

QString explainMisfit(const TrainingTask& task, const Cluster& cluster) {
    const double least = rememberedSearch(task.setup, cluster).leastMemoryBytes;
    const QString gpus = formatNumber(cluster.gpus) + " × " + cluster.gpu.name;
    const QString cause =
        least > 0
            ? Tr::tr("The job does not fit on %1: it needs at least %2 GiB on each GPU, which has %3 GiB.")
                  .arg(gpus, formatNumber(least / (1 << 30)),
                       formatNumber(cluster.gpu.memoryBytes / (1 << 30)))
            : Tr::tr("A batch of %1 sequences cannot be divided over %2.")
                  .arg(formatNumber(task.setup.batchSequences), gpus);
    return cause + ' ' + remediesFor(task.setup, cluster).join(' ');
}

int nextClusterSize(int nodes) {
    const int stride = std::max(static_cast<int>(std::bit_floor(static_cast<unsigned>(nodes))) / 8, 1);
    return (nodes / stride + 1) * stride;
}

TrainingRun cheapestRun(const TrainingTask& task, const Cluster& cluster, double deadlineDays) {
    // No GPU does better than its data sheet, so smaller clusters cannot be in time.
    const double nodeFlops =
        (task.setup.precision == Precision::Fp4 ? 4 : 2) * cluster.gpu.flops * cluster.gpusPerNode;
    const double fewest = task.tokens * task.setup.flopsPerToken() / (nodeFlops * deadlineDays * 24 * 3600);
    std::optional<TrainingRun> best;
    int limit = mostTrainingNodes;
    for (int nodes = 1; nodes <= limit; nodes = nextClusterSize(nodes)) {
        const auto run = nodes >= fewest ? fastestRun(task, cluster.withNodes(nodes)) : std::nullopt;
        if (!run || run->days() > deadlineDays) {
            continue;
        }
        if (!best || run->gpuHours() < 0.99 * best->gpuHours()) {
            best = run;
            limit = std::min(2 * nodes, mostTrainingNodes); // more memory can still spare recomputation
        }
    }
    if (best) {
        return *best;
    }
    double leanest = HUGE_VAL;
    for (int nodes = 1; nodes <= mostTrainingNodes; nodes = nextClusterSize(nodes)) {
        const auto run = fastestRun(task, cluster.withNodes(nodes));
        if (run && std::isfinite(run->seconds())) {
            leanest = std::min(leanest, run->gpuHours());
            if (run->gpuHours() <= 2 * leanest && (!best || run->seconds() < best->seconds())) {
                best = run;
            }
        }
    }
    if (!best) {
        throw InputError(explainMisfit(task, cluster.withNodes(1)));
    }
    return *best;
}

} // namespace waterline
