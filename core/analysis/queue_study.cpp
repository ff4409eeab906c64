#include "core/analysis/queue_study.h"

#include "core/analysis/model_work_costs.h"
#include "core/jobs/queue_sizing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace waterline {

namespace {

/// The log's GPUs that one node replaces.
double logGpusInNode(const QueueStudy& study) {
    return study.source().gpusPerNode * study.source().availability *
           study.evaluation->model.speed(study.workload, study.supply) / study.use().jobGpuSpeed;
}

int nodesForLogGpus(const QueueStudy& study, double gpus) {
    return static_cast<int>(std::clamp(std::ceil(gpus / logGpusInNode(study) - 1e-9), 1.0, 1.0 * maxNodes));
}

qint64 logGpusOf(const QueueStudy& study, int nodes) {
    return static_cast<qint64>(nodes * logGpusInNode(study) + 1e-6);
}

/// Of a month's GPU-hours, counted as the reference GPU's, in the cheapest of the advised plan's clouds.
Money cloudCostOf(const QueueStudy& study, double gpuHours) {
    const Evaluation& evaluation = *study.evaluation;
    const Model& model = evaluation.model;
    std::vector<int> clouds = evaluation.recommended
                                  ? model.cloudsOf(evaluation.plans[*evaluation.recommended])
                                  : std::vector<int>();
    std::erase_if(clouds, [&](int cloud) {
        return model.speed(study.workload, cloud) <= 0 || !model.source(cloud).mayHoldData;
    });
    const auto costIn = [&](int cloud) {
        const double hours = gpuHours / model.speed(study.workload, cloud);
        return busyGpuHourCost(model.scenario(), cloud, static_cast<int>(std::ceil(hours / hoursPerMonth)),
                               {}) *
               hours;
    };
    std::optional<Money> least;
    for (const int cloud : clouds) {
        const Money cost = costIn(cloud);
        least = std::min(least.value_or(cost), cost);
    }
    return least ? *least : costIn(model.todaysCloud());
}

QueuePoint pointOf(const QueueStudy& study, int nodes, const Replay& replayed) {
    const Model& model = study.evaluation->model;
    const int gpus = nodes * study.source().gpusPerNode;
    QueuePoint point{nodes, logGpusOf(study, nodes), waitHoursAt(replayed, study.use().startWithinShare),
                     totalsOf(study.log, replayed),
                     busyGpuHourCost(model.scenario(), study.supply, gpus, {}) *
                         (gpus * study.source().availability * hoursPerMonth)};
    if (point.totals.cloudGpuHours > 0) {
        point.cloudCost =
            cloudCostOf(study, point.totals.cloudGpuHours / study.months * study.use().jobGpuSpeed);
    }
    return point;
}

QueuePoint pointOf(const QueueStudy& study, int nodes) {
    return pointOf(study, nodes, replay(study.log, logGpusOf(study, nodes), study.rules));
}

int plannedNodes(const Evaluation& evaluation, int supply) {
    if (!evaluation.recommended) {
        return 0;
    }
    const std::vector<Order>& orders = evaluation.plans[*evaluation.recommended].orders;
    int nodes = 0;
    for (const Order& order : orders) {
        nodes += order.supply == supply && order.month == std::ranges::min(orders, {}, &Order::month).month
                     ? order.nodes
                     : 0;
    }
    return nodes;
}

} // namespace

std::vector<int> clusterSupplies(const Model& model, int workload) {
    std::vector<int> supplies = hardwareSupplies(model.scenario());
    std::erase_if(supplies, [&](int supply) { return model.speed(workload, supply) <= 0; });
    const auto isCloud = [&model](int supply) { return !model.source(supply).comesInBlocks(); };
    if (!std::ranges::all_of(supplies, isCloud)) {
        std::erase_if(supplies, isCloud);
    }
    return supplies;
}

bool cloudTakesJobs(const Model& model, int workload) {
    const Workload& rules = model.scenario().workloads[workload];
    return model.todaysCloud() >= 0 && model.speed(workload, model.todaysCloud()) > 0 &&
           model.source(model.todaysCloud()).mayHoldData && !rules.restricted &&
           (rules.placement == Placement::Anywhere || rules.placement == Placement::Cloud);
}

std::optional<double> plannedCloudWait(const Evaluation& evaluation, int workload, int supply) {
    const bool sendsJobs = evaluation.recommended && plannedNodes(evaluation, supply) > 0 &&
                           !evaluation.scenario.options[*evaluation.recommended].overflow.isEmpty() &&
                           cloudTakesJobs(evaluation.model, workload);
    return sendsJobs ? evaluation.scenario.workloads[workload].as<MeasuredUse>().startWithinHours
                     : std::nullopt;
}

const QueuePoint& QueueStudy::typicalPoint() const {
    if (planned) {
        return *planned;
    }
    const auto quick =
        std::ranges::find_if(curve, [](const QueuePoint& point) { return point.waitHours <= 4; });
    return required ? *required : quick == curve.end() ? curve.back() : *quick;
}

QueueStudy studyQueue(const EvaluationPtr& evaluation, int workload, int supply,
                      std::optional<double> cloudAfterHours, Progress* progress) {
    constexpr int points = 24;
    QueueStudy study{evaluation, workload, supply};
    const MeasuredUse& use = study.use();
    study.log = jobLogOf(use);
    study.rules = rulesOf(use);
    study.check = checkReplay(study.log, study.rules);
    const QList<double> hourly = hourlyGpusHeld(study.log);
    const auto hours = static_cast<double>(hourly.size());
    study.months = hours / hoursPerMonth;

    // On fewer GPUs than the mean, the queue only grows.
    const double largest = study.rules.gpusHeld(study.log.largestJob());
    int fewest =
        nodesForLogGpus(study, std::max({largest, 1.0 * study.rules.gpusPerNode,
                                         std::accumulate(hourly.begin(), hourly.end(), 0.0) / hours}));
    const int most = std::max(nodesForLogGpus(study, static_cast<double>(gpusForWait(
                                                         study.log, study.rules, use.startWithinShare, 0))),
                              fewest + 1);
    const int required = use.startWithinHours
                             ? nodesForLogGpus(study, static_cast<double>(gpusForWait(study.log, study.rules,
                                                                                      use.startWithinShare,
                                                                                      *use.startWithinHours)))
                             : 0;
    if (cloudAfterHours && cloudTakesJobs(evaluation->model, workload)) {
        study.rules.cloudAfterHours = cloudAfterHours;
        fewest = std::max(fewest / 4, 1);
    }
    std::set<int> sizes;
    for (int point = 0; point <= points; ++point) {
        sizes.insert(
            static_cast<int>(std::lround(fewest * std::pow(1.0 * most / fewest, 1.0 * point / points))));
    }
    const int planned = study.rules.cloudAfterHours ? plannedNodes(*evaluation, supply) : 0;
    sizes.insert({required, planned});
    sizes.erase(0);
    for (const int nodes : sizes) {
        if (progress) {
            progress->throwIfCancelled();
        }
        study.curve.push_back(pointOf(study, nodes));
        if (nodes == planned) {
            study.planned = study.curve.back();
        }
        if (nodes == required) {
            study.required = study.curve.back();
        }
    }
    return study;
}

QueueDetail queueDetail(const QueueStudy& study, int nodes) {
    const Replay replayed = replay(study.log, logGpusOf(study, nodes), study.rules);
    return {pointOf(study, nodes, replayed), totalsByTeam(study.log, replayed),
            totalsBySize(study.log, replayed)};
}

} // namespace waterline
