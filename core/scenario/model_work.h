#pragma once

namespace waterline {

/// A model to train, from which a workload's demand follows.
struct TrainingJob {
    friend bool operator==(const TrainingJob&, const TrainingJob&) = default;
};

/// A model to serve, from which a workload's demand follows.
struct InferenceService {
    friend bool operator==(const InferenceService&, const InferenceService&) = default;
};

/// The network between a supply's nodes.
struct FabricInputs {
    friend bool operator==(const FabricInputs&, const FabricInputs&) = default;
};

} // namespace waterline
