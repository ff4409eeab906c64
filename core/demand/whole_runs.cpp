#include "core/demand/whole_runs.h"

#include "core/base/memo.h"
#include "core/demand/demand_shape.h"
#include "core/demand/training_sizing.h"
#include "core/inputs/model_work_setup.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace waterline {

namespace {

std::vector<RunSize> sizesOf(const TrainingTask& task, const TrainingJob& job, const Cluster& node,
                             RunSizes which) {
    const std::optional<TrainingRun> usual = trainOn(task, job, node).run;
    if (!usual) {
        return {};
    }
    std::vector<RunSize> sizes{{usual->seconds() / 3600}};
    if (which == RunSizes::Usual || job.nodes) {
        return sizes;
    }
    const int usualNodes = usual->cluster.nodes();
    for (int nodes = 1; nodes <= std::min(4 * usualNodes, mostTrainingNodes);
         nodes = nextClusterSize(nodes)) {
        const auto run = 2 * nodes >= usualNodes && nodes != usualNodes
                             ? fastestRun(task, node.withNodes(nodes))
                             : std::nullopt;
        if (run && run->days() <= job.deadlineDays && run->gpuHours() <= 2 * usual->gpuHours()) {
            sizes.push_back({run->seconds() / 3600, run->gpuHours() / usual->gpuHours()});
        }
    }
    std::ranges::stable_sort(sizes.begin() + 1, sizes.end(), {}, &RunSize::effort);
    return sizes;
}

} // namespace

bool isPlacedWhole(const Workload& workload, const ModelSizing* sizing) {
    const auto* job = workload.find<TrainingJob>();
    return job && sizing && (sizing->runGpus > Cluster().gpusPerNode || job->runsPerYear <= 24);
}

std::vector<WholeRun> wholeRunsOf(const Workload& workload, const ModelSizing& sizing,
                                  const DemandShape& shape, std::span<const double> monthFactors) {
    const auto& job = workload.as<TrainingJob>();
    const int horizon = static_cast<int>(monthFactors.size()) * hoursPerMonth;
    const int period = static_cast<int>(sizing.hourlyGpus.size());
    const int together = (24 + period - 1) / period;
    const double whole = period == horizon
                             ? sizing.gpuHours
                             : together * std::reduce(sizing.hourlyGpus.begin(), sizing.hourlyGpus.end());
    std::vector<WholeRun> runs;
    for (int release = workload.startMonth * hoursPerMonth; release < horizon; release += together * period) {
        double entered = 0;
        double grown = 0;
        const int end = std::min(release + together * period, horizon);
        for (int month = release / hoursPerMonth; month * hoursPerMonth < end; ++month) {
            const int first = month * hoursPerMonth;
            const double* hours = shape.month(month);
            const double sum = std::reduce(hours + std::max(release - first, 0),
                                           hours + std::min(end - first, hoursPerMonth));
            entered += monthFactors[month] > 0 ? sum : 0;
            grown += monthFactors[month] * sum;
        }
        if (grown > 0) {
            const double length = std::min(entered / whole, 1.0);
            runs.push_back({release, length * job.deadlineDays * 24 + workload.canWaitHours, grown,
                            grown / (length * sizing.gpuHours), length});
        }
    }
    return runs;
}

std::shared_ptr<const std::vector<RunSize>> runSizesOn(const Scenario& scenario, const TrainingJob& job,
                                                       const ModelSizingPtr& sizing, const Hardware* hardware,
                                                       RunSizes which) {
    static Memo<std::tuple<ModelSizingPtr, RunSizes, int, QString, FabricInputs>,
                std::shared_ptr<const std::vector<RunSize>>>
        known(1024);
    return known.get({sizing, which, hardware ? hardware->gpusPerNode : 0,
                      hardware ? hardware->gpu : QString(), hardware ? hardware->fabric : FabricInputs()},
                     [&] {
                         return std::make_shared<const std::vector<RunSize>>(sizesOf(
                             trainingTaskOf(scenario, job), job,
                             hardware ? nodeOf(scenario, *hardware) : referenceNode(scenario), which));
                     });
}

} // namespace waterline
