#include "core/analysis/training_study.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"
#include "core/model/run_ways.h"
#include "core/network/ring_all_reduce.h"

#include "core/analysis/placed_runs.h"
#include <bit>
#include <map>
#include <set>

namespace waterline {
namespace {

std::optional<int> advisedPlaceOf(const Evaluation& evaluation, int workload) {
    if (evaluation.recommended) {
        for (const PlacedRun& placed :
             placedRunsOf(evaluation.model, evaluation.plans[*evaluation.recommended])) {
            if (placed.workload == workload && placed.place >= 0) {
                return placed.place;
            }
        }
    }
    return {};
}

void dropAlsoRans(TrainingStudy& study) {
    const Evaluation& evaluation = *study.evaluation;
    std::map<SupplyKind, std::pair<Money, int>> cheapest;
    for (const TrainingSite& site : study.sites) {
        if (site.run && site.problem.isEmpty() && site.run->days() <= study.job().deadlineDays) {
            const std::pair own(site.runCost(), site.supply);
            auto& least = cheapest.try_emplace(evaluation.model.source(site.supply).kind, own).first->second;
            least = std::min(least, own);
        }
    }
    std::erase_if(study.sites, [&](const TrainingSite& site) {
        const auto best = cheapest.find(evaluation.model.source(site.supply).kind);
        const bool isBest = best != cheapest.end() && best->second.second == site.supply;
        // An offer that only serves other work has nothing to show.
        const bool isIdle =
            !site.run && evaluation.scenario.supplies[site.supply].isFromMarket && !cheapest.empty();
        return !isBest && (isIdle || !isInPlay(evaluation, site.supply));
    });
}

void priceTrainingSite(const TrainingStudy& study, TrainingSite& site) {
    if (site.run) {
        slowDown(*site.run, site.slowdown);
        site.gpuHourCost = busyGpuHourCost(
            study.evaluation->scenario, site.supply, site.run->cluster.gpus,
            {trainingStorageGb(study.job(), *site.run), study.job().egressGbPerRun / site.run->gpuHours()});
    }
}

} // namespace

const TrainingSite* TrainingStudy::cheapestSite() const {
    const TrainingSite* cheapest = nullptr;
    for (const TrainingSite& site : sites) {
        if (site.problem.isEmpty() && (cheapest == nullptr || site.runCost() < cheapest->runCost())) {
            cheapest = &site;
        }
    }
    return cheapest;
}

void slowDown(TrainingRun& run, double factor) {
    for (double* seconds : {&run.stepping, &run.checkpointing, &run.recovering}) {
        *seconds *= factor;
    }
    for (double& seconds : run.plan.step.parts) {
        seconds *= factor;
    }
    run.plan.tokensPerSecond /= factor;
    run.plan.mfu /= factor;
}

TrainingStudy studyTraining(const EvaluationPtr& evaluation, int workload) {
    const Scenario& scenario = evaluation->scenario;
    TrainingStudy study{evaluation, workload};
    study.task = trainingTaskOf(scenario, study.job());
    study.reference = trainOn(study.task, study.job(), referenceNode(scenario)).run.value_or(TrainingRun());
    for (const int index : hardwareSupplies(scenario)) {
        TrainingSite& site = study.sites.emplace_back(
            TrainingSite{.supply = index, .label = supplyLabel(scenario.supplies[index])});
        try {
            site.node = nodeOf(scenario, scenario.supplies[index].as<Hardware>());
            static_cast<TrainingOnNodes&>(site) = trainOn(study.task, study.job(), site.node);
            if (site.problem.isEmpty() &&
                lacksFabricFor(scenario, scenario.workloads[workload], scenario.supplies[index])) {
                site.run.reset();
                throw InputError(
                    Tr::tr("The run needs several nodes, and no network between these is known."));
            }
            if (site.run && study.job().nodes && evaluation->model.speed(workload, index) == 0 &&
                site.run->days() > study.job().deadlineDays) {
                throw InputError(Tr::tr("On these GPUs a run takes %1, and its deadline is %2.")
                                     .arg(formatDuration(site.run->seconds()),
                                          formatDuration(study.job().deadlineDays * 24 * 3600)));
            }
        } catch (const InputError& error) {
            site.problem =
                error.message(); // also an unknown GPU, which a supply with an entered speed may have
        }
        if (site.run && evaluation->model.speed(workload, index) > 0 &&
            isGiven(scenario.supplies[index], &Hardware::speed)) {
            site.slowdown =
                study.reference.gpuHours() / evaluation->model.speed(workload, index) / site.run->gpuHours();
        }
        priceTrainingSite(study, site);
    }
    study.advisedPlace = advisedPlaceOf(*evaluation, workload);
    dropAlsoRans(study);
    return study;
}

std::vector<TrainingSite> scaleTraining(const TrainingStudy& study, const TrainingSite& site) {
    if (!site.run) {
        return {};
    }
    const int chosen = site.run->cluster.nodes();
    const int middle = static_cast<int>(std::bit_floor(static_cast<unsigned>(chosen)));
    std::set<int> sizes{chosen};
    for (int nodes = std::max(middle / 8, 1); nodes <= std::min(middle * 8, mostTrainingNodes); nodes *= 2) {
        sizes.insert(nodes);
    }
    std::vector<TrainingSite> points;
    for (const int nodes : sizes) {
        TrainingSite point = site;
        point.run = fastestRun(study.task, site.node.withNodes(nodes));
        if (point.run && point.run->goodput() > 1e-3) {
            priceTrainingSite(study, point);
            points.push_back(std::move(point));
        }
    }
    return points;
}

} // namespace waterline
