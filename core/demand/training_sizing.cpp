#include "core/demand/training_sizing.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"

#include <tuple>

namespace waterline {
namespace {

TrainingOnNodes trainOnFixedNodes(const TrainingTask& task, const Cluster& cluster) {
    const auto run = fastestRun(task, cluster);
    if (!run) {
        return {{}, explainMisfit(task, cluster)};
    }
    // Beyond this, the figures say nothing but that it never ends.
    if (!(run->goodput() > 1e-3)) {
        return {{},
                Tr::tr("Failures come too often for a run on %n node(s) ever to finish.", nullptr,
                       cluster.nodes())};
    }
    return {run};
}

TrainingOnNodes trainWithinDeadline(const TrainingTask& task, const Cluster& node, double deadlineDays) {
    try {
        const TrainingRun run = cheapestRun(task, node, deadlineDays);
        if (run.days() <= deadlineDays) {
            return {run};
        }
        return {
            run,
            Tr::tr("No cluster of %1 meets the deadline of %2; %3 GPUs would take %4. Allow more time, or "
                   "use a larger batch or a faster fabric.")
                .arg(node.gpu.name, formatDuration(deadlineDays * 24 * 3600), formatNumber(run.cluster.gpus),
                     formatDuration(run.seconds()))};
    } catch (const InputError& error) {
        return {{}, error.message()};
    }
}

} // namespace

int fixedNodesOf(const TrainingJob& job, int gpusPerNode) {
    return (job.nodes.value_or(0) * Cluster().gpusPerNode + gpusPerNode - 1) / gpusPerNode;
}

TrainingOnNodes trainOn(const TrainingTask& task, const TrainingJob& job, const Cluster& node) {
    static Memo<std::tuple<Cluster, TrainingTask, std::optional<int>, double>, TrainingOnNodes> results(128);
    return results.get({node, task, job.nodes, job.deadlineDays}, [&] {
        return job.nodes ? trainOnFixedNodes(task, node.withNodes(fixedNodesOf(job, node.gpusPerNode)))
                         : trainWithinDeadline(task, node, job.deadlineDays);
    });
}

double trainingStorageGb(const TrainingJob& job, const TrainingRun& run) {
    return (job.checkpointsKept * run.checkpointBytes + job.tokens * job.dataBytesPerToken) / 1e9;
}

QList<double> trainingHours(const Workload& workload, const TrainingRun& run, int horizonMonths) {
    const double horizon = 1.0 * horizonMonths * hoursPerMonth;
    const double runs = workload.as<TrainingJob>().runsPerYear;
    const double between = runs > 0 ? hoursPerMonth * monthsPerYear / runs : HUGE_VAL;
    const double duration = run.seconds() / 3600;
    const qsizetype start = qsizetype{workload.startMonth} * hoursPerMonth;
    if (between >= horizon) {
        QList<double> once(static_cast<qsizetype>(horizon));
        for (qsizetype hour = start; hour < once.size(); ++hour) {
            once[hour] =
                run.cluster.gpus * std::clamp(duration - static_cast<double>(hour - start), 0.0, 1.0);
        }
        return once;
    }
    // The period is whole hours, so a run is stretched with it to keep the GPU-hours of a year.
    const qsizetype period = std::llround(between);
    const double atOnce = duration / between;
    const double partHours = (atOnce - std::floor(atOnce)) * static_cast<double>(period);
    QList<double> hours(period);
    for (qsizetype hour = 0; hour < period; ++hour) {
        hours[(start + hour) % period] =
            run.cluster.gpus *
            (std::floor(atOnce) + std::clamp(partHours - static_cast<double>(hour), 0.0, 1.0));
    }
    return hours;
}

} // namespace waterline
