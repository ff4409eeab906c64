#pragma once

#include "core/performance/training_run.h"
#include "core/scenario/scenario.h"

// From a scenario's inputs to the performance model's terms. Each throws InputError for what cannot be.
namespace waterline {

/// The catalogue model with the given sizes in place of its own, or those sizes alone.
[[nodiscard]] ModelShape shapeOf(const Catalog& catalog, const ModelWork& work);
[[nodiscard]] std::optional<ModelShape> shapeIfValid(const Catalog& catalog, const ModelWork& work);
/// Enters a name and every size in a training or inference workload, and in a service the weights' precision.
void adoptModel(Scenario& scenario, int workload, const QString& name, const ModelShape& shape,
                std::optional<Precision> precision = {});
/// Empties every size, so that the catalogue model's hold again.
void forgetModelShape(Scenario& scenario, int workload);

/// Corrected on each GPU that has a measured run.
[[nodiscard]] TrainingTask trainingTaskOf(const Scenario& scenario, const TrainingJob& job);
[[nodiscard]] ServingSetup servingSetupOf(const Scenario& scenario, const InferenceService& service);
/// For a service in GPU-seconds: as measured on this GPU, or else by its typical speed.
[[nodiscard]] double gpuSecondsOn(const Scenario& scenario, const InferenceService& service,
                                  const Accelerator& gpu);
/// Whether one of the work's measured runs was on this GPU.
[[nodiscard]] bool isMeasuredOn(const Scenario& scenario, const ModelWork& work, const Accelerator& gpu);
[[nodiscard]] bool isCalibrated(const TrainingJob& job);
[[nodiscard]] bool isCalibrated(const InferenceService& service);

/// Adds a copy of a service that starts in `month`, and returns its index. The service itself is left as it
/// is.
int addLaterService(Scenario& scenario, int workload, int month, const QString& name);
/// Ends the service where its later copy starts. Throws InputError unless that is after its own start.
void handOverService(Scenario& scenario, int workload, int later);

/// Eight reference GPUs with a quiet, non-blocking fabric of 3,200 Gb/s: the yardstick for every supply.
[[nodiscard]] Cluster referenceNode(const Scenario& scenario);
/// One node of a cloud, dedicated or owned supply.
[[nodiscard]] Cluster nodeOf(const Scenario& scenario, const Hardware& supply);

} // namespace waterline
