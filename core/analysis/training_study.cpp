#include "core/analysis/training_study.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/performance/calibration.h"
#include "core/scenario/labels.h"

#include <bit>
#include <set>

namespace waterline {
namespace {

void priceTrainingSite(const TrainingStudy& study, TrainingSite& site) {
    if (site.run) {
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

TrainingStudy studyTraining(const EvaluationPtr& evaluation, int workload) {
    const Scenario& scenario = evaluation->scenario;
    TrainingStudy study{evaluation, workload};
    study.task = trainingTaskOf(scenario, study.job());
    study.reference = trainOn(study.task, study.job(), referenceNode(scenario)).run.value();
    for (const int index : hardwareSupplies(scenario)) {
        TrainingSite& site = study.sites.emplace_back(
            TrainingSite{.supply = index, .label = supplyLabel(scenario.supplies[index])});
        try {
            site.node = nodeOf(scenario, scenario.supplies[index]);
            static_cast<TrainingOnNodes&>(site) = trainOn(study.task, study.job(), site.node);
        } catch (const InputError& error) {
            site.problem = error.message(); // an unknown GPU, which a supply with an entered speed may have
        }
        priceTrainingSite(study, site);
    }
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

QString trainingFinding(const TrainingStudy& study) {
    const TrainingSite* site = study.cheapestSite();
    if (site == nullptr) {
        return Tr::tr("No supply can run this job as it stands.");
    }
    return Tr::tr("With the hardware kept busy, a run costs least on %1: %2, in %3 on %4 GPUs.")
        .arg(site->label, formatCompactMoney(site->runCost(), study.evaluation->scenario.currency),
             formatDuration(site->run->seconds()), formatNumber(site->run->cluster.gpus));
}

QString trainingAccuracy(const TrainingStudy& study) {
    if (isCalibrated(study.job())) {
        return Tr::tr("Calibrated on your measured run (compute × %1). So calibrated, published step times "
                      "were off by %2 on average, and nine in ten by under %3.")
            .arg(formatNumber(study.task.setup.calibration, 2), formatPercent(calibratedStepAccuracy.mean),
                 formatPercent(calibratedStepAccuracy.nineInTen));
    }
    return Tr::tr("Not calibrated. On published runs, predicted step times were off by %1 on average, and "
                  "nine in ten by under %2.")
        .arg(formatPercent(stepAccuracy.mean), formatPercent(stepAccuracy.nineInTen));
}

QStringList trainingRemarks(const TrainingStudy& study) {
    QStringList remarks;
    for (const TrainingSite& site : study.sites) {
        if (!site.problem.isEmpty()) {
            remarks << Tr::tr("%1: %2").arg(site.label, site.problem);
        } else if (site.run->days() > study.job().deadlineDays) {
            remarks << Tr::tr("%1: with this number of nodes, a run misses the deadline.").arg(site.label);
        }
        if (site.run) {
            remarks << hardwareRemarks(study.evaluation->scenario.supplies[site.supply], site.node.gpu);
        }
    }
    if (study.task.setup.model.experts > 1 || study.task.setup.method == TrainingMethod::Lora) {
        remarks << Tr::tr("No published run with experts or LoRA was used, so these figures are estimates.");
    }
    remarks.removeDuplicates();
    return remarks;
}

} // namespace waterline
