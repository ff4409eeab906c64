#pragma once

#include "core/base/units.h"
#include "core/performance/serving_setup.h"
#include "core/performance/training_setup.h"

#include <optional>

namespace waterline {

enum class FeedForwardType { Gated, Plain };
enum class Embeddings { Separate, Tied };
enum class Traffic { Flat, OfficeHours, Consumer };

/// A model by name, with any of its sizes replaced, and runs of it that were measured, one for each GPU.
struct ModelWork {
    QString model;
    std::optional<int> layers;
    std::optional<int> hidden;
    std::optional<int> heads;
    std::optional<int> kvHeads;
    std::optional<int> headSize;
    std::optional<int> feedForward;
    std::optional<int> vocabulary;
    std::optional<int> experts;
    std::optional<int> activeExperts;
    std::optional<int> sharedFeedForward;
    std::optional<int> denseLayers;
    std::optional<int> denseFeedForward;
    std::optional<int> valueSize;
    std::optional<int> gateWidth;
    std::optional<int> latentRank;
    std::optional<int> queryRank;
    std::optional<int> ropeSize;
    std::optional<int> sparseTokens;
    std::optional<int> indexWidth;
    std::optional<int> windowLayers;
    std::optional<int> windowTokens;
    std::optional<int> linearLayers;
    std::optional<int> linearKeyWidth;
    std::optional<int> linearValueWidth;
    std::optional<int> linearHeadSize;
    std::optional<int> contextTokens;
    std::optional<FeedForwardType> feedForwardType;
    std::optional<Embeddings> embeddings;
    Precision precision = Precision::Bf16;

    QString measuredGpu; ///< empty for the reference GPU
    std::optional<int> measuredGpus;
    std::optional<double> measuredTokensPerSecond;
    QString secondGpu;
    std::optional<int> secondGpus;
    std::optional<double> secondTokensPerSecond;
    QString thirdGpu;
    std::optional<int> thirdGpus;
    std::optional<double> thirdTokensPerSecond;
    QString fourthGpu;
    std::optional<int> fourthGpus;
    std::optional<double> fourthTokensPerSecond;

    friend bool operator==(const ModelWork&, const ModelWork&) = default;
};

/// A model to train, from which a workload's demand follows.
struct TrainingJob : ModelWork {
    TrainingMethod method = TrainingMethod::PreTraining;
    double tokens = 0;
    double runsPerYear = 0; ///< 0 for a single run
    double deadlineDays = 30;
    std::optional<int> nodes;
    int sequenceTokens = 8192;
    int batchSequences = 512;
    std::optional<int> accumulationSteps;
    int loraRank = 16;
    Stack software = Stack::MegatronCore;

    double dataBytesPerToken = 4;
    int checkpointsKept = 0;
    std::optional<double> checkpointMinutes;
    double gpuHoursPerFailure = 50'677;
    double interruptionsPerNodeDay = 0;
    double restartMinutes = 0;
    double egressGbPerRun = 0;

    std::optional<double> measuredStepSeconds;
    std::optional<double> measuredGbpsPerNode;

    friend bool operator==(const TrainingJob&, const TrainingJob&) = default;
};

/// A model to serve, from which a workload's demand follows.
struct InferenceService : ModelWork {
    double requestsPerSecond = 0;
    std::optional<double> concurrentUsers;
    double secondsBetweenRequests = 0;
    double inputTokens = 1000;
    double outputTokens = 300;
    Traffic traffic = Traffic::Flat;
    double targetMsPerToken = 50;
    int spareReplicas = 0;
    Share targetLoad{1};
    std::optional<int> tensorParallel;
    Engine engine = Engine::Vllm;
    std::optional<double> targetFirstTokenSeconds;
    Share cachedShare;
    bool speculates = false;
    bool separatesPrefill = false;
    std::optional<double> gpuSecondsPerRequest; ///< on the reference GPU, in place of a language model

    std::optional<int> measuredConcurrency;

    friend bool operator==(const InferenceService&, const InferenceService&) = default;
};

/// The network between a supply's nodes.
struct FabricInputs {
    QString preset = "on_premises_infiniband";
    double gbpsPerNode = 3200;
    double latencyMicroseconds = 5;
    Share latencyJitter;
    Share stepJitter;
    Share stallChance;
    double stallMs = 0;
    Share slowNode;
    double oversubscription = 1;
    bool isLossless = true;
    Share virtualizationOverhead;
    std::optional<double> measuredBusGbPerSecond;
    double storageGbPerSecond = 1;

    friend bool operator==(const FabricInputs&, const FabricInputs&) = default;
};

} // namespace waterline
