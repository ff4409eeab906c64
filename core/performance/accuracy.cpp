#include "core/performance/accuracy.h"

namespace waterline {

namespace {

constexpr double wideningOutsideRuns = 1.5;
constexpr int longestPublishedSequence = 65'536;
constexpr double longestPublishedRequest = 34'000;

Accuracy widenedUnless(bool isCovered, Accuracy accuracy) {
    return isCovered ? accuracy
                     : Accuracy{accuracy.mean * wideningOutsideRuns, accuracy.nineInTen * wideningOutsideRuns,
                                true};
}

bool isCoveredOn(const ServingSetup& setup, const Accelerator& gpu) {
    return setup.corrections.contains(gpu.name) ||
           (isLikePublishedRuns(setup) && hasServingMeasurements(gpu));
}

} // namespace

bool hasServingMeasurements(const Accelerator& gpu) {
    return gpu.isCard ? gpu.name == "L40S" || gpu.name.startsWith("RTX PRO 6000")
                      : gpu.generation != Generation::Ampere;
}

bool isLikePublishedRuns(const TrainingSetup& setup) {
    const ModelShape& model = setup.model;
    const bool tunesExperts =
        model.hasExperts() && (setup.method == TrainingMethod::Lora || !setup.software.splitsLayers ||
                               setup.precision == Precision::Fp4);
    return !tunesExperts && model.linearLayers == 0 && model.sparseTokens == 0 &&
           setup.sequenceTokens <= longestPublishedSequence;
}

bool isLikePublishedRuns(const ServingSetup& setup) {
    return setup.precision != Precision::Int4 && setup.cachedShare == 0 &&
           (setup.model.hasExperts() || !setup.speculates) &&
           setup.inputTokens + setup.outputTokens <= longestPublishedRequest;
}

Accuracy stepAccuracyOf(const TrainingSetup& setup, const Accelerator& gpu) {
    if (setup.corrections.contains(gpu.name)) {
        return calibratedStepAccuracy;
    }
    const bool isCovered = isLikePublishedRuns(setup) && gpu.hasMeasurements;
    if (setup.model.hasExperts()) {
        return widenedUnless(isCovered && gpu.generation != Generation::Ampere, expertStepAccuracy);
    }
    // The few dense runs on AMD's GPUs are all of one generation.
    return widenedUnless(isCovered && gpu.generation != Generation::Cdna4,
                         setup.method == TrainingMethod::Lora ? loraStepAccuracy : stepAccuracy);
}

Accuracy throughputAccuracyOf(const ServingSetup& setup, const Accelerator& gpu) {
    return widenedUnless(isCoveredOn(setup, gpu),
                         setup.model.hasExperts() ? expertThroughputAccuracy : throughputAccuracy);
}

Accuracy tokenLatencyAccuracyOf(const ServingSetup& setup, const Accelerator& gpu) {
    return widenedUnless(isCoveredOn(setup, gpu),
                         setup.model.hasExperts() ? expertTokenLatencyAccuracy : tokenLatencyAccuracy);
}

Accuracy unmodelledAccuracy() {
    return widenedUnless(false, expertThroughputAccuracy);
}

} // namespace waterline
