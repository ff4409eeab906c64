#pragma once

#include "core/performance/cluster.h"

namespace waterline {

enum class Engine { TensorRt, Vllm, Sglang };

/// What is served, whatever it runs on.
struct ServingSetup {
    ModelShape model;
    Precision precision = Precision::Fp8;
    Engine engine = Engine::Vllm;
    double inputTokens = 1000;
    double outputTokens = 300;
    double calibration = 1;  ///< measured over predicted time
    Corrections corrections; ///< on top of `calibration`
    double cachedShare = 0;  ///< of the input, which needs no prefill
    bool speculates = false;
    bool lengthsVary =
        true; ///< if not, as in some benchmarks, requests end together and are prefilled together

    [[nodiscard]] double calibrationOn(const Accelerator& gpu) const {
        return calibration * corrections.value(gpu.name, 1);
    }

    friend bool operator==(const ServingSetup&, const ServingSetup&) = default;
};

/// How one copy of the model is divided over GPUs.
struct WorkerLayout {
    int tensor = 1; ///< the GPUs of a stage
    int pipeline = 1;
    int expert = 1;          ///< over how many of a stage's GPUs the experts are spread
    int attentionGroups = 1; ///< parts of a stage that have their own requests

    [[nodiscard]] int gpus() const { return tensor * pipeline; }
    [[nodiscard]] int gpusForAttention() const { return tensor / attentionGroups; }

    friend bool operator==(const WorkerLayout&, const WorkerLayout&) = default;
};

/// The copies of the model that answer requests together.
struct ReplicaLayout {
    WorkerLayout decoding;
    int decodingWorkers = 1;
    WorkerLayout prefill;
    int prefillWorkers = 0; ///< 0 where the decoding workers prefill too

    [[nodiscard]] int gpus() const {
        return decodingWorkers * decoding.gpus() + prefillWorkers * prefill.gpus();
    }

    friend bool operator==(const ReplicaLayout&, const ReplicaLayout&) = default;
};

/// Throws InputError, naming the cause, if engines do not accept this split of the model.
void checkWorkerLayout(const WorkerLayout& layout, const ModelShape& model);

} // namespace waterline
