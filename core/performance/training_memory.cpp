#include "core/performance/training_memory.h"

#include <algorithm>

namespace waterline {
namespace {

double activationBytes(const TrainingSetup& setup, const Layout& layout) {
    const ModelShape& model = setup.model;
    const Software& software = setup.software;
    const double hidden = 1.0 * model.hidden / (software.hasSequenceParallel ? layout.tensor : 1);
    const double scores = software.attention == AttentionKernel::Unfused
                              ? 5.0 * model.heads * setup.sequenceTokens / layout.tensor
                              : 0;
    // For one token in one layer.
    const double whole =
        (10 + 2 * model.routedPerLayer()) * hidden + 2 * model.innerWidth() / layout.tensor + scores;
    double kept = whole;
    if (layout.recompute == Recompute::Full) {
        kept = 2 * hidden;
    } else if (layout.recompute == Recompute::Half) {
        kept = whole / 2 + hidden;
    } else if (layout.recompute == Recompute::Selective) {
        kept = software.isMegatron ? whole - scores : whole / 3;
    }
    // The first stage holds a micro-batch for each stage, and more when stages are interleaved.
    const double stages = layout.pipeline;
    const double inFlight = std::min(layout.microBatches,
                                     stages + (layout.interleave > 1 ? (stages - 1) / layout.interleave : 0));
    const double logits = (software.fusesOperations ? 4.0 : 6.0) * model.vocabulary / layout.tensor;
    const double tokens = 1.0 * layout.microBatch * setup.sequenceTokens / layout.context;
    return tokens * (kept * inFlight * model.layers / stages + std::max(whole - kept, logits));
}

} // namespace

TrainingMemory trainingMemory(const TrainingSetup& setup, const Layout& layout, int gpusPerNode) {
    const LocalParameters local(setup, layout, gpusPerNode);
    const double shard = local.shard(layout);
    // Shards are gathered two layers at a time, but a pipeline keeps its stage whole for the step.
    const double gathered = 2 * local.all() * layout.pipeline / setup.model.layers;
    const double sharded = layout.pipeline > 1 ? local.all() : std::min(shard + gathered, local.all());
    return {.weights = 2 * (layout.shardsWeights() ? sharded : local.all()),
            .gradients =
                2 * local.trainedShare * (layout.sharding >= Sharding::Gradients ? sharded : local.all()),
            .optimizer = 12 * local.trainedShare * shard,
            .activations = activationBytes(setup, layout),
            .reserve = 4e9};
}

} // namespace waterline
