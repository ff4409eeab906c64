#include "core/performance/serving_plan.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/performance/queueing.h"

#include <algorithm>

namespace waterline {

namespace {

constexpr int mostWorkerGpus = 64;
constexpr int mostTensorGpus = 16;
constexpr int mostServingStages = 8;
constexpr int mostWorkersInPool = 4;
constexpr double idleBatch = 0.01;

bool fitsOn(const ServingSetup& setup, const Accelerator& gpu, const WorkerLayout& layout) {
    return canSplitHeads(setup.model, layout.gpusForAttention()) &&
           ServingWorker(setup, Cluster{gpu}, layout, {}).mostRequests() >= 1;
}

bool canSpanNodes(const Cluster& node) {
    return node.fabric.transport != Transport::Tcp && node.fabric.gbpsPerNode > 0;
}

/// The largest split of the heads within a node or a rack.
int widestSplit(const ModelShape& model, const Cluster& node) {
    int widest = 1;
    while (2 * widest <= std::min(node.gpusPerDomain(), mostTensorGpus) && canSplitHeads(model, 2 * widest)) {
        widest *= 2;
    }
    return widest;
}

std::vector<WorkerLayout> workerLayouts(const ModelShape& model, const Cluster& node, int tensor) {
    const int most = canSpanNodes(node) ? std::max(mostWorkerGpus, tensor) : node.gpusPerDomain();
    if (tensor > most) {
        throw InputError(Tr::tr("A tensor-parallel size of %1 is more than the %2 GPUs of a node.")
                             .arg(tensor)
                             .arg(node.gpusPerDomain()));
    }
    const int widest = widestSplit(model, node);
    std::vector<WorkerLayout> layouts;
    for (int size = std::max(tensor, 1); size <= (tensor > 0 ? tensor : most); size *= 2) {
        if (tensor > 0 ? canSplitHeads(model, size) : size <= widest) {
            layouts.push_back({size});
        }
        if (size > 1 && model.experts % size == 0) {
            layouts.push_back({.tensor = size, .expert = size, .attentionGroups = size});
        }
    }
    if (layouts.empty()) {
        checkTensorParallel(model, tensor);
    }
    for (int stages = 2; tensor == 0 && stages <= std::min({mostServingStages, model.layers, most / widest});
         stages *= 2) {
        layouts.push_back({widest, stages});
    }
    return layouts;
}

/// Each worker for decoding, with the one that prefills most for each GPU, in small whole ratios.
std::vector<ReplicaLayout> separatePools(const ServingSetup& setup, const Cluster& node,
                                         const std::vector<WorkerLayout>& workers) {
    std::vector<ReplicaLayout> layouts;
    const auto prefillBy = [&](const auto& costOf) {
        return std::ranges::min(workers, {}, [&](const WorkerLayout& layout) {
            return costOf(ServingWorker(setup, node, layout, {}), layout);
        });
    };
    const WorkerLayout leanest = prefillBy([](const ServingWorker& worker, const WorkerLayout& layout) {
        return worker.prefillSeconds() * layout.gpus();
    });
    const WorkerLayout quickest = prefillBy([](const ServingWorker& worker, const WorkerLayout& /*layout*/) {
        return worker.lonePrefillSeconds();
    });
    for (const WorkerLayout& decoding : workers) {
        for (const WorkerLayout& prefill :
             leanest == quickest ? std::vector{leanest} : std::vector{leanest, quickest}) {
            layouts.push_back({decoding, 1, prefill, 1});
            for (int count = 2; count <= mostWorkersInPool; ++count) {
                layouts.push_back({decoding, count, prefill, 1});
                layouts.push_back({decoding, 1, prefill, count});
            }
        }
    }
    return layouts;
}

QStringList servingRemedies(const ServingSetup& setup, const Accelerator& gpu, const WorkerLayout& layout) {
    QStringList remedies;
    const int widest = widestSplit(setup.model, Cluster{gpu});
    for (int size = 2; size <= widest * mostServingStages; size *= 2) {
        if (fitsOn(setup, gpu, {std::min(size, widest), std::max(size / widest, 1)})) {
            remedies << Tr::tr("It would fit on %1 such GPUs joined by a fast link.").arg(size);
            break;
        }
    }
    for (const Precision precision : {Precision::Fp8, Precision::Fp4}) {
        ServingSetup smaller = setup;
        smaller.precision = precision;
        if (fitsOn(smaller, gpu, layout)) {
            remedies << Tr::tr("It would fit in %1.").arg(precision == Precision::Fp8 ? "FP8" : "FP4");
            break;
        }
    }
    for (const Gpu& other : builtInCatalog()->gpus) {
        if (fitsOn(setup, acceleratorNamed(*builtInCatalog(), other.name), layout)) {
            remedies << Tr::tr("It would fit on the same number of %1 GPUs.").arg(other.name);
            break;
        }
    }
    return remedies;
}

} // namespace

std::vector<ReplicaLayout> replicaLayouts(const ServingSetup& setup, const Cluster& node,
                                          const ServingRules& rules) {
    checkShape(setup.model);
    std::vector<WorkerLayout> workers = workerLayouts(setup.model, node, rules.tensor);
    const WorkerLayout largest = std::ranges::max(workers, {}, &WorkerLayout::gpus);
    std::erase_if(workers, [&](const WorkerLayout& layout) { return !fitsOn(setup, node.gpu, layout); });
    if (workers.empty()) {
        throw InputError(explainMisfit(setup, node.gpu, largest));
    }
    // Stages are a last resort for a model that no single one holds.
    if (workers.front().pipeline == 1 && workers.front().tensor <= node.gpusPerDomain()) {
        std::erase_if(workers, [](const WorkerLayout& layout) { return layout.pipeline > 1; });
    }
    if (rules.separatesPrefill && canSpanNodes(node)) {
        return separatePools(setup, node, workers);
    }
    std::vector<ReplicaLayout> layouts;
    std::ranges::transform(workers, std::back_inserter(layouts),
                           [](const WorkerLayout& layout) { return ReplicaLayout{layout}; });
    return layouts;
}

std::vector<ServingPlan> servingPlans(const ServingSetup& setup, const Cluster& node,
                                      const ServingRules& rules) {
    const std::vector<ReplicaLayout> layouts = replicaLayouts(setup, node, rules);
    std::vector<ServingPoint> idle;
    std::ranges::transform(layouts, std::back_inserter(idle), [&](const ReplicaLayout& layout) {
        return Replica(setup, node, layout).underTraffic(idleBatch);
    });
    const double quickest =
        std::ranges::min(idle, {}, &ServingPoint::secondsPerOutputToken).secondsPerOutputToken;
    const bool meetsToken = quickest <= rules.secondsPerToken;
    const double perToken = meetsToken ? rules.secondsPerToken : 1.25 * quickest;
    double soonest = HUGE_VAL;
    for (const ServingPoint& point : idle) {
        soonest =
            std::min(soonest, point.secondsPerOutputToken <= perToken ? point.secondsToFirstToken : HUGE_VAL);
    }
    const bool meetsFirst = soonest <= rules.secondsToFirstToken;
    const double toFirst = meetsFirst ? rules.secondsToFirstToken : 2 * soonest;

    std::vector<ServingPlan> plans;
    for (const ReplicaLayout& layout : layouts) {
        const Replica replica(setup, node, layout);
        const auto meetsTargets = [&](double batch) {
            const ServingPoint point = replica.underTraffic(batch);
            return point.secondsPerOutputToken <= perToken && point.secondsToFirstToken <= toFirst;
        };
        if (meetsTargets(idleBatch)) {
            const ServingPoint point = replica.underTraffic(
                largestThat(idleBatch, std::max(replica.fullestBatch(), idleBatch), meetsTargets));
            const double onGpu =
                std::ceil(point.batch / layout.decodingWorkers / layout.decoding.attentionGroups);
            plans.push_back({layout, point, point.outputTokensPerSecond / setup.outputTokens,
                             replica.weightBytes(), onGpu * replica.cacheBytesPerRequest(), meetsToken,
                             meetsFirst});
        }
    }
    return plans;
}

ServingPlan planServing(const ServingSetup& setup, const Cluster& node, const ServingRules& rules) {
    return std::ranges::max(servingPlans(setup, node, rules), {},
                            [](const ServingPlan& plan) { return plan.requestsPerSecond / plan.gpus(); });
}

QString explainMisfit(const ServingSetup& setup, const Accelerator& gpu, const WorkerLayout& layout) {
    const double needed = ServingWorker(setup, Cluster{gpu}, layout, {}).leastMemoryBytes();
    const auto gibibytes = [](double bytes) { return formatNumber(bytes / (1 << 30), 1); };
    const QString cause = Tr::tr("The model does not fit on %1 × %2: with one request it needs %3 GiB on "
                                 "each GPU, which is %4 GiB too much.")
                              .arg(formatNumber(layout.gpus()), gpu.name, gibibytes(needed),
                                   gibibytes(needed - gpu.memoryBytes));
    return (QStringList{cause} + servingRemedies(setup, gpu, layout)).join(' ');
}

} // namespace waterline
