#include "core/inputs/model_work_setup.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/model_work_parts.h"
#include "core/performance/calibration.h"
#include "core/performance/typical_speed.h"

#include <utility>

namespace waterline {
namespace {

std::vector<InputHandle> shapeHandles() {
    std::vector<InputHandle> handles{&ModelWork::feedForwardType, &ModelWork::embeddings};
    std::ranges::transform(shapeInputs(), std::back_inserter(handles), &ShapeInput::input);
    return handles;
}

struct MeasuredRun {
    Cluster cluster;
    double rate = 0;
};

/// `firstRate` is for a first run that was given by its step time.
std::vector<MeasuredRun> measuredRunsOf(const Scenario& scenario, const ModelWork& work,
                                        std::optional<double> firstRate = {}) {
    std::vector<MeasuredRun> runs;
    for (const RunInputs& inputs : runInputs()) {
        const std::optional<double> rate = firstRate ? std::exchange(firstRate, {}) : work.*inputs.rate;
        const std::optional<int> gpus = work.*inputs.gpus;
        if (!rate) {
            continue;
        }
        if (!gpus) {
            throw InputError(
                Tr::tr("A measured run needs the number of GPUs that it ran on (%1).").arg(inputs.keys[1]));
        }
        const QString& name = work.*inputs.gpu;
        const Accelerator gpu =
            name.isEmpty() ? referenceNode(scenario).gpu : acceleratorNamed(*scenario.catalog, name);
        if (std::ranges::any_of(runs, [&](const MeasuredRun& run) { return run.cluster.gpu == gpu; })) {
            throw InputError(Tr::tr("Two measured runs are on %1. Keep one for each GPU.").arg(gpu.name));
        }
        runs.push_back({{.gpu = gpu, .gpus = *gpus}, *rate});
    }
    return runs;
}

bool hasMeasuredRate(const ModelWork& work) {
    return std::ranges::any_of(runInputs(),
                               [&](const RunInputs& inputs) { return (work.*inputs.rate).has_value(); });
}

} // namespace

ModelShape shapeOf(const Catalog& catalog, const ModelWork& work) {
    const bool hasOwnShape = work.layers && work.hidden && work.heads && work.feedForward && work.vocabulary;
    ModelShape shape =
        hasOwnShape ? ModelShape{.kvHeads = *work.heads, .headSize = *work.hidden / std::max(*work.heads, 1)}
                    : catalog.modelNamed(work.model).shape;
    for (const ShapeInput& size : shapeInputs()) {
        shape.*size.size = (work.*size.input).value_or(shape.*size.size);
    }
    shape.isGated = work.feedForwardType ? work.feedForwardType == FeedForwardType::Gated : shape.isGated;
    shape.hasTiedEmbeddings = work.embeddings ? work.embeddings == Embeddings::Tied : shape.hasTiedEmbeddings;
    checkShape(shape);
    return shape;
}

std::optional<ModelShape> shapeIfValid(const Catalog& catalog, const ModelWork& work) {
    try {
        return shapeOf(catalog, work);
    } catch (const InputError&) {
        return {};
    }
}

void adoptModel(Scenario& scenario, int workload, const QString& name, const ModelShape& shape,
                std::optional<Precision> precision) {
    auto& work = scenario.workloads.at(workload).as<ModelWork>();
    work.model = name;
    for (const ShapeInput& size : shapeInputs()) {
        work.*size.input = shape.*size.size > 0 ? std::optional(shape.*size.size) : std::nullopt;
    }
    if (precision && scenario.workloads[workload].is<InferenceService>()) {
        work.precision = *precision;
        scenario.workloads[workload].origins.remove(anySpec(&ModelWork::precision).key);
    }
    work.feedForwardType = shape.isGated ? FeedForwardType::Gated : FeedForwardType::Plain;
    work.embeddings = shape.hasTiedEmbeddings ? Embeddings::Tied : Embeddings::Separate;
    scenario.workloads[workload].origins.remove(anySpec(&ModelWork::model).key);
    for (const InputHandle member : shapeHandles()) {
        scenario.workloads[workload].origins.remove(anySpec(member).key);
    }
}

void forgetModelShape(Scenario& scenario, int workload) {
    scenario.workloads.at(workload).warnings.clear();
    for (const InputHandle member : shapeHandles()) {
        omitInput(scenario, inputAt(scenario, member, workload));
    }
}

bool isCalibrated(const TrainingJob& job) {
    return job.measuredStepSeconds || hasMeasuredRate(job);
}

bool isCalibrated(const InferenceService& service) {
    return hasMeasuredRate(service);
}

TrainingTask trainingTaskOf(const Scenario& scenario, const TrainingJob& job) {
    TrainingTask task{.setup = {.model = shapeOf(*scenario.catalog, job),
                                .method = job.method,
                                .loraRank = job.loraRank,
                                .sequenceTokens = job.sequenceTokens,
                                .batchSequences = job.batchSequences,
                                .accumulationSteps = job.accumulationSteps.value_or(0),
                                .precision = job.precision,
                                .software = softwareOf(job.software),
                                .dataBytesPerToken = job.dataBytesPerToken},
                      .tokens = job.tokens,
                      .reliability = {job.gpuHoursPerFailure, job.interruptionsPerNodeDay,
                                      job.restartMinutes * 60, job.checkpointMinutes.value_or(0) * 60}};
    if (job.measuredStepSeconds && job.measuredTokensPerSecond) {
        throw InputError(Tr::tr("Give the measured run's step time or its throughput, not both."));
    }
    const double batchTokens = 1.0 * job.batchSequences * job.sequenceTokens;
    const TrainingSetup predicted = task.setup;
    for (MeasuredRun& run :
         measuredRunsOf(scenario, job,
                        job.measuredStepSeconds ? std::optional(batchTokens / *job.measuredStepSeconds)
                                                : std::nullopt)) {
        run.cluster.fabric.gbpsPerNode = job.measuredGbpsPerNode.value_or(run.cluster.fabric.gbpsPerNode);
        task.setup.corrections[run.cluster.gpu.name] = trainingCalibration(predicted, run.cluster, run.rate);
    }
    return task;
}

ServingSetup servingSetupOf(const Scenario& scenario, const InferenceService& service) {
    ServingSetup setup{.model = shapeOf(*scenario.catalog, service),
                       .precision = service.precision,
                       .engine = service.engine,
                       .inputTokens = service.inputTokens,
                       .outputTokens = service.outputTokens,
                       .cachedShare = service.cachedShare.fraction,
                       .speculates = service.speculates};
    for (const MeasuredRun& run : measuredRunsOf(scenario, service)) {
        const double factor = servingCalibration(setup, run.cluster, run.rate, service.measuredConcurrency);
        setup.corrections[run.cluster.gpu.name] = factor;
    }
    return setup;
}

double gpuSecondsOn(const Scenario& scenario, const InferenceService& service, const Accelerator& gpu) {
    for (const MeasuredRun& run : measuredRunsOf(scenario, service)) {
        if (run.cluster.gpu == gpu) {
            return run.cluster.gpus / run.rate;
        }
    }
    const Catalog& catalog = *scenario.catalog;
    const Gpu* own = catalog.findGpu(gpu.name);
    const Gpu* reference = catalog.findGpu(referenceNode(scenario).gpu.name);
    return service.gpuSecondsPerRequest.value_or(0) /
           (own && reference ? typicalSpeed(catalog, *own, *reference) : 1);
}

bool isMeasuredOn(const Scenario& scenario, const ModelWork& work, const Accelerator& gpu) {
    return std::ranges::any_of(measuredRunsOf(scenario, work),
                               [&](const MeasuredRun& run) { return run.cluster.gpu == gpu; });
}

int addLaterService(Scenario& scenario, int workload, int month, const QString& name) {
    Workload copy = scenario.workloads.at(workload);
    copy.name = name;
    scenario.workloads.push_back(std::move(copy));
    const int later = static_cast<int>(scenario.workloads.size()) - 1;
    setInput(scenario, inputAt(scenario, &Workload::startMonth, later), 1.0 * month);
    // They were measured with the earlier model and lengths.
    for (const RunInputs& run : runInputs()) {
        omitInput(scenario, inputAt(scenario, run.rate, later));
    }
    return later;
}

void handOverService(Scenario& scenario, int workload, int later) {
    const int month = scenario.workloads.at(later).startMonth;
    if (month <= scenario.workloads.at(workload).startMonth) {
        throw InputError(Tr::tr("The change must come after the service's own start."));
    }
    setInput(scenario, inputAt(scenario, &Workload::endMonth, workload), 1.0 * month);
}

Cluster referenceNode(const Scenario& scenario) {
    return {.gpu = acceleratorNamed(*scenario.catalog,
                                    scenario.referenceGpu.isEmpty() ? "H100 SXM" : scenario.referenceGpu)};
}

Cluster nodeOf(const Scenario& scenario, const Hardware& supply) {
    const FabricInputs& inputs = supply.fabric;
    return {.gpu = supply.gpu.isEmpty() ? referenceNode(scenario).gpu
                                        : acceleratorNamed(*scenario.catalog, supply.gpu),
            .gpus = supply.gpusPerNode,
            .gpusPerNode = supply.gpusPerNode,
            .fabric = {.transport = fabricPreset(inputs.preset).fabric.transport,
                       .gbpsPerNode = inputs.gbpsPerNode,
                       .latencySeconds = inputs.latencyMicroseconds * 1e-6,
                       .oversubscription = inputs.oversubscription,
                       .isLossless = inputs.isLossless,
                       .virtualizationOverhead = inputs.virtualizationOverhead.fraction,
                       .measuredBusGbPerSecond = inputs.measuredBusGbPerSecond.value_or(0),
                       .jitter = {.latencySpread = inputs.latencyJitter.fraction,
                                  .nodeNoise = inputs.stepJitter.fraction,
                                  .stallChance = inputs.stallChance.fraction,
                                  .stallSeconds = inputs.stallMs * 1e-3,
                                  .slowNode = inputs.slowNode.fraction}},
            .storageBytesPerSecond = inputs.storageGbPerSecond * 1e9};
}

} // namespace waterline
