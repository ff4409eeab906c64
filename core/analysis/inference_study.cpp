#include "core/analysis/inference_study.h"

#include "core/analysis/token_costs.h"
#include "core/base/errors.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"
#include <set>

namespace waterline {
namespace {

/// The same service on GPUs that take `factor` times as long.
void slowDown(InferenceSite& site, ServingPlan& plan, double factor) {
    plan.requestsPerSecond /= factor;
    site.slowdown = factor;
    for (ServingPoint* point : {&plan.point, &site.busiest}) {
        point->secondsPerOutputToken *= factor;
        point->secondsToFirstToken *= factor;
    }
    for (double& replicas : site.replicas) {
        replicas *= factor;
    }
}

} // namespace

InferenceStudy studyInference(const EvaluationPtr& evaluation, int workload) {
    const Scenario& scenario = evaluation->scenario;
    const Workload& work = scenario.workloads[workload];
    InferenceStudy study{evaluation, workload};
    if (study.countsTokens()) {
        study.setup = servingSetupOf(scenario, study.service());
    }
    study.reference = serveOn(scenario, work, referenceNode(scenario));
    const ModelSizing& sizing = *evaluation->demand.workloads()[workload].sizing();
    for (const int index : hardwareSupplies(scenario)) {
        InferenceSite& site = study.sites.emplace_back(
            InferenceSite{.supply = index, .label = supplyLabel(scenario.supplies[index])});
        try {
            site.node = nodeOf(scenario, scenario.supplies[index].as<Hardware>());
            static_cast<ServingOnNodes&>(site) = serveOn(scenario, work, site.node);
        } catch (const InputError& error) {
            site.problem = error.message(); // an unknown GPU, which a supply with an entered speed may have
        }
        if (site.plan) {
            if (isGiven(scenario.supplies[index], &Hardware::speed) && site.gpuHours() > 0) {
                slowDown(site, *site.plan,
                         study.reference.gpuHours() / evaluation->model.speed(workload, index) /
                             site.gpuHours());
            }
            const double gpus = std::min(site.peakReplicas() * site.plan->gpus(), 1e7);
            site.gpuHourCost = busyGpuHourCost(scenario, index, static_cast<int>(gpus),
                                               {sizing.storageGb, sizing.egressGbPerGpuHour});
        }
    }
    std::set<int> cheapest;
    for (const InferenceSite* site : cheapestSiteOfEachGpu(study)) {
        cheapest.insert(site->supply);
    }
    std::erase_if(study.sites, [&](const InferenceSite& site) {
        return !cheapest.contains(site.supply) && !isInPlay(*evaluation, site.supply);
    });
    return study;
}

} // namespace waterline
