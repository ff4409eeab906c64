#include "core/demand/model_sizing.h"

#include "core/base/errors.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/demand/inference_sizing.h"
#include "core/demand/training_sizing.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"

#include <tuple>

namespace waterline {
namespace {

ModelSizing sizeTraining(const Scenario& scenario, const Workload& workload) {
    const TrainingJob& job = workload.as<TrainingJob>();
    const TrainingTask task = trainingTaskOf(scenario, job);
    const TrainingOnNodes reference = trainOn(task, job, referenceNode(scenario));
    if (!reference.run || !reference.problem.isEmpty()) {
        throw InputError(reference.problem);
    }
    const double gpuHours = reference.run->gpuHours();

    return {.hourlyGpus = trainingHours(workload, *reference.run, scenario.horizonMonths),
            .gpuHours = gpuHours,
            .runGpus = reference.run->cluster.gpus,
            .storageGb = trainingStorageGb(job, *reference.run),
            .egressGbPerGpuHour = job.egressGbPerRun / gpuHours};
}

ModelSizing sizeInference(const Scenario& scenario, const Workload& workload) {
    constexpr double bytesPerTokenOfText = 4;
    const InferenceService& service = workload.as<InferenceService>();
    const ServingOnNodes reference = serveOn(scenario, workload, referenceNode(scenario));
    if (!reference.plan || !reference.problem.isEmpty()) {
        throw InputError(reference.problem);
    }

    // A service in GPU-seconds has no tokens.
    const double requestsPerGpuHour =
        service.gpuSecondsPerRequest ? 0 : reference.requests / reference.gpuHours();
    ModelSizing sizing{
        .hourlyGpus = reference.replicas,
        .gpuHours = reference.gpuHours(),
        .storageGb = reference.plan->weightBytes * reference.plan->layout.decoding.gpus() / 1e9,
        .egressGbPerGpuHour = requestsPerGpuHour * service.outputTokens * bytesPerTokenOfText / 1e9,
        .inputTokensPerGpuHour = requestsPerGpuHour * service.inputTokens,
        .outputTokensPerGpuHour = requestsPerGpuHour * service.outputTokens};
    for (double& gpus : sizing.hourlyGpus) {
        gpus *= reference.plan->gpus();
    }
    return sizing;
}

} // namespace

ModelSizingPtr sizeModelWork(const Scenario& scenario, const Workload& workload) {
    static Memo<std::tuple<Work, int, int, QString, CatalogPtr, bool>, ModelSizingPtr> sizings(128);
    try {
        return sizings.get({workload.work, workload.startMonth, scenario.horizonMonths, scenario.referenceGpu,
                            scenario.catalog, isGiven(workload, &InferenceService::targetFirstTokenSeconds)},
                           [&] {
                               return std::make_shared<const ModelSizing>(
                                   workload.is<TrainingJob>() ? sizeTraining(scenario, workload)
                                                              : sizeInference(scenario, workload));
                           });
    } catch (const InputError& error) {
        throw InputError(Tr::tr("%1: %2").arg(workloadLabel(workload), error.message()));
    }
}

double predictedSpeed(const Scenario& scenario, const Workload& workload, const ModelSizingPtr& sizing,
                      const Hardware& hardware) {
    static Memo<std::tuple<ModelSizingPtr, QString, int, FabricInputs>, double> speeds(1024);
    return speeds.get({sizing, hardware.gpu, hardware.gpusPerNode, hardware.fabric}, [&] {
        const Cluster node = nodeOf(scenario, hardware);
        if (const auto* job = workload.find<TrainingJob>()) {
            const TrainingOnNodes here = trainOn(trainingTaskOf(scenario, *job), *job, node);
            return here.run && here.problem.isEmpty() ? sizing->gpuHours / here.run->gpuHours() : 0;
        }
        const ServingOnNodes here = serveOn(scenario, workload, node);
        return here.problem.isEmpty() ? sizing->gpuHours / here.gpuHours() : 0;
    });
}

} // namespace waterline
