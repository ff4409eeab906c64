#include "core/analysis/model_work_cautions.h"

#include "core/demand/inference_sizing.h"
#include "core/inputs/model_work_setup.h"
#include "core/performance/accuracy.h"

namespace waterline {

void checkModelWork(std::vector<Caution>& cautions, const Scenario& scenario, int workload) {
    constexpr double longestUsualWaitSeconds = 5;
    const Workload& work = scenario.workloads[workload];
    const auto* job = work.find<TrainingJob>();
    const auto* service = work.find<InferenceService>();
    if (service && service->gpuSecondsPerRequest) {
        return;
    }
    if (!(job ? isLikePublishedRuns(trainingTaskOf(scenario, *job).setup)
              : isLikePublishedRuns(servingSetupOf(scenario, *service)))) {
        cautions.push_back({Doubt::UnmeasuredModel, workload});
    }
    if (!service) {
        return;
    }
    const double context = shapeOf(*scenario.catalog, *service).contextTokens;
    if (const double tokens = service->inputTokens + service->outputTokens; context > 0 && tokens > context) {
        cautions.push_back({Doubt::BeyondContext, workload, tokens, context});
    }
    if (!isGiven(work, &InferenceService::targetFirstTokenSeconds)) {
        const double wait = serveOn(scenario, work, referenceNode(scenario)).busiest.secondsToFirstToken;
        if (wait > longestUsualWaitSeconds) {
            cautions.push_back({Doubt::SlowFirstToken, workload, wait});
        }
    }
}

} // namespace waterline
