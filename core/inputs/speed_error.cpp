#include "core/inputs/speed_error.h"

#include "core/inputs/input_spec.h"
#include "core/inputs/model_work_setup.h"

namespace waterline {

Accuracy predictionAccuracy(const Scenario& scenario, const Workload& workload, const Accelerator& gpu) {
    if (const auto* job = workload.find<TrainingJob>()) {
        return stepAccuracyOf(trainingTaskOf(scenario, *job).setup, gpu);
    }
    const InferenceService& service = workload.as<InferenceService>();
    if (!service.gpuSecondsPerRequest) {
        return throughputAccuracyOf(servingSetupOf(scenario, service), gpu);
    }
    return gpu == referenceNode(scenario).gpu || isMeasuredOn(scenario, service, gpu) ? Accuracy()
                                                                                      : unmodelledAccuracy();
}

std::optional<Range> predictedSpeedFactors(const Scenario& scenario, int supply) {
    const Supply& terms = scenario.supplies.at(supply);
    if (!terms.is<Hardware>() || isGiven(terms, &Hardware::speed) ||
        !scenario.catalog->findGpu(terms.as<Hardware>().gpu)) {
        return {};
    }
    const Accelerator gpu = acceleratorNamed(*scenario.catalog, terms.as<Hardware>().gpu);
    double error = 0;
    for (const Workload& workload : scenario.workloads) {
        if (workload.is<ModelWork>() && gpu != referenceNode(scenario).gpu) {
            error = std::max(error, predictionAccuracy(scenario, workload, gpu).nineInTen);
        }
    }
    return error > 0 ? std::optional(Range{1 / (1 + error), 1 + error}) : std::nullopt;
}

} // namespace waterline
