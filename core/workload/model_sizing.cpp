#include "core/workload/model_sizing.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/performance/memo.h"
#include "core/scenario/labels.h"
#include "core/workload/inference_sizing.h"
#include "core/workload/training_sizing.h"

namespace waterline {
namespace {

/// Everything that a sizing depends on, and nothing that sliders and draws usually change.
struct SizingKey {
    struct Hardware {
        QString gpu;
        int gpusPerNode = 0;
        FabricInputs fabric;
        std::optional<double> givenSpeed;

        friend bool operator==(const Hardware&, const Hardware&) = default;
    };

    WorkloadKind kind;
    TrainingJob training;
    InferenceService inference;
    QList<double> dailyProfile;
    QList<double> weeklyProfile;
    int startMonth;
    int horizonMonths;
    QString referenceGpu;
    std::vector<Hardware> supplies;

    friend bool operator==(const SizingKey&, const SizingKey&) = default;
};

SizingKey sizingKeyOf(const Scenario& scenario, const Workload& workload) {
    SizingKey key{workload.kind,          workload.training,   workload.inference,     workload.dailyProfile,
                  workload.weeklyProfile, workload.startMonth, scenario.horizonMonths, scenario.referenceGpu};
    for (const Supply& supply : scenario.supplies) {
        const Supply& hardware = scenario.hardwareOf(supply);
        key.supplies.push_back({hardware.gpu, hardware.gpusPerNode, hardware.fabric, givenSpeed(hardware)});
    }
    return key;
}

template <typename SpeedOfNode>
std::vector<double> speedsOfSupplies(const Scenario& scenario, const SpeedOfNode& speedOf) {
    std::vector<double> speeds;
    for (const Supply& supply : scenario.supplies) {
        const Supply& hardware = scenario.hardwareOf(supply);
        const std::optional<double> given = givenSpeed(hardware);
        speeds.push_back(given ? *given : speedOf(nodeOf(scenario, hardware)));
    }
    return speeds;
}

ModelSizing sizeTraining(const Scenario& scenario, const Workload& workload) {
    const TrainingJob& job = workload.training;
    const TrainingTask task = trainingTaskOf(scenario, job);
    const TrainingOnNodes reference = trainOn(task, job, referenceNode(scenario));
    if (!reference.problem.isEmpty()) {
        throw InputError(reference.problem);
    }
    const double gpuHours = reference.run->gpuHours();
    const auto speedOf = [&](const Cluster& node) {
        const TrainingOnNodes here = trainOn(task, job, node);
        return here.problem.isEmpty() ? gpuHours / here.run->gpuHours() : 0;
    };
    return {.hourlyGpus = trainingHours(workload, *reference.run, scenario.horizonMonths),
            .speeds = speedsOfSupplies(scenario, speedOf),
            .storageGb = trainingStorageGb(job, *reference.run),
            .egressGbPerGpuHour = job.egressGbPerRun / gpuHours};
}

ModelSizing sizeInference(const Scenario& scenario, const Workload& workload) {
    constexpr double bytesPerTokenOfText = 4;
    const ServingSetup setup = servingSetupOf(scenario, workload.inference);
    const ServingOnNodes reference = serveOn(setup, workload, referenceNode(scenario));
    if (!reference.problem.isEmpty()) {
        throw InputError(reference.problem);
    }
    const auto speedOf = [&](const Cluster& node) {
        const ServingOnNodes here = serveOn(setup, workload, node);
        return here.problem.isEmpty() ? reference.gpuHours() / here.gpuHours() : 0;
    };
    const double requestsPerGpuHour = reference.requests / reference.gpuHours();
    ModelSizing sizing{.hourlyGpus = reference.replicas,
                       .speeds = speedsOfSupplies(scenario, speedOf),
                       .storageGb = reference.plan->weightBytes * reference.plan->tensor / 1e9,
                       .egressGbPerGpuHour =
                           requestsPerGpuHour * setup.outputTokens * bytesPerTokenOfText / 1e9,
                       .inputTokensPerGpuHour = requestsPerGpuHour * setup.inputTokens,
                       .outputTokensPerGpuHour = requestsPerGpuHour * setup.outputTokens};
    for (double& gpus : sizing.hourlyGpus) {
        gpus *= reference.plan->tensor;
    }
    return sizing;
}

} // namespace

std::optional<double> givenSpeed(const Supply& supply) {
    if (supply.kind == SupplyKind::Api) {
        return 1;
    }
    const Origin::Kind origin = supply.origins.value("speed").kind;
    return origin == Origin::Kind::Entered || origin == Origin::Kind::Measured ? std::optional(supply.speed)
                                                                               : std::nullopt;
}

std::shared_ptr<const ModelSizing> sizeModelWork(const Scenario& scenario, const Workload& workload) {
    thread_local Memo<SizingKey, std::shared_ptr<const ModelSizing>> sizings(64);
    try {
        return sizings.get(sizingKeyOf(scenario, workload), [&] {
            return std::make_shared<const ModelSizing>(workload.kind == WorkloadKind::Training
                                                           ? sizeTraining(scenario, workload)
                                                           : sizeInference(scenario, workload));
        });
    } catch (const InputError& error) {
        throw InputError(Tr::tr("%1: %2").arg(workloadLabel(workload), error.message()));
    }
}

} // namespace waterline
