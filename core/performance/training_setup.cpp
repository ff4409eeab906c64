#include "core/performance/training_setup.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>

namespace waterline {

Software softwareOf(Stack stack) {
    Software software;
    if (stack == Stack::MegatronCore) {
        return software;
    }
    software.keepsRanksInStep = false;
    software.fusesExperts = false;
    software.overlapsTensorTraffic = false;
    if (stack == Stack::MegatronLegacy) {
        software.attention = AttentionKernel::Unfused;
        software.hasSequenceParallel = false;
        software.overlapsDataTraffic = false;
        return software;
    }
    software.isMegatron = false;
    software.attention = stack == Stack::LlmFoundry ? AttentionKernel::Triton : AttentionKernel::Flash;
    software.fusesOperations = software.splitsLayers = stack == Stack::Torchtitan;
    return software;
}

double TrainingSetup::trainedParameters() const {
    if (method != TrainingMethod::Lora) {
        return model.parameters();
    }
    // An adapter of rank r on an m × n matrix has r(m + n) parameters. Every matrix of a layer gets one.
    const double attention =
        4.0 * model.hidden + model.queryWidth() + model.valueWidth() + 2 * model.kvWidth();
    const double common = model.commonFeedForward() > 0 ? model.hidden + model.commonFeedForward() : 0;
    const double routed = 1.0 * model.expertLayers() * model.experts * (model.hidden + model.feedForward);
    return loraRank *
           (model.layers * attention + model.feedForwardMatrices() * (model.layers * common + routed));
}

double TrainingSetup::flopsPerToken() const {
    const double passes = method == TrainingMethod::Lora ? 2 : 3;
    return 2 * passes * (model.layers * model.activeLayerParameters() + model.outputParameters()) +
           6.0 * model.layers * model.attendedWithin(sequenceTokens) *
               (model.queryWidth() + model.valueWidth());
}

void checkLayout(const Layout& layout, const ModelShape& model, int gpus) {
    checkTensorParallel(model, layout.tensor);
    const double used = 1.0 * layout.tensor * layout.context * layout.data * layout.pipeline;
    if (used != gpus) {
        throw InputError(Tr::tr("The layout (%1) takes %2 GPUs, but there are %3.")
                             .arg(describeParallelism(layout), formatNumber(used), formatNumber(gpus)));
    }
    if (layout.pipeline > model.layers) {
        throw InputError(Tr::tr("%1 pipeline stages are more than the model's %2 layers.")
                             .arg(layout.pipeline)
                             .arg(model.layers));
    }
    if (model.experts % layout.expert != 0 ||
        gpus / layout.pipeline % (qint64{layout.expert} * layout.gpusForAnExpert()) != 0) {
        throw InputError(Tr::tr("An expert-parallel size of %1 must divide both the experts and the "
                                "data-parallel GPUs.")
                             .arg(layout.expert));
    }
    if (layout.microBatches < 1) {
        throw InputError(Tr::tr("The batch is too small to give a micro-batch of %1 to each of %2 "
                                "data-parallel groups.")
                             .arg(layout.microBatch)
                             .arg(layout.data));
    }
}

QString describeParallelism(const Layout& layout) {
    QStringList parts;
    const auto add = [&](int size, const QString& text) {
        if (size > 1) {
            parts << text.arg(size);
        }
    };
    add(layout.tensor, Tr::tr("tensor %1"));
    add(layout.context, Tr::tr("context %1"));
    add(layout.pipeline, Tr::tr("pipeline %1"));
    add(layout.data, Tr::tr("data %1"));
    const QString product = parts.isEmpty() ? Tr::tr("one GPU") : parts.join(" × ");
    return layout.expert > 1 ? Tr::tr("%1, experts over %2").arg(product).arg(layout.expert) : product;
}

QString shardingLabel(Sharding sharding) {
    switch (sharding) {
    case Sharding::None:
        return Tr::tr("None");
    case Sharding::Optimizer:
        return "ZeRO-1";
    case Sharding::Gradients:
        return "ZeRO-2";
    case Sharding::Full:
        return "FSDP";
    case Sharding::Hybrid:
        return Tr::tr("FSDP in each node");
    }
    return {};
}

QString recomputeLabel(Recompute recompute) {
    switch (recompute) {
    case Recompute::None:
        return Tr::tr("None");
    case Recompute::Selective:
        return Tr::tr("Selective");
    case Recompute::Half:
        return Tr::tr("Every other layer");
    case Recompute::Full:
        return Tr::tr("Every layer");
    }
    return {};
}

LocalParameters::LocalParameters(const TrainingSetup& setup, const Layout& layout, int gpusPerNode) {
    const ModelShape& model = setup.model;
    const double parts = 1.0 * layout.tensor * layout.pipeline;
    const double inExperts = layout.expert > 1 ? model.routedParameters() : 0;
    const double parameters = model.parameters();
    shared = (parameters - inExperts) / parts;
    experts = inExperts / (1.0 * layout.pipeline * layout.expert * layout.gpusForAnExpert());
    trainedShare = setup.method == TrainingMethod::Lora ? setup.trainedParameters() / parameters : 1;
    const int replicas = layout.context * layout.data;
    if (layout.sharding != Sharding::None) {
        shardedOver = layout.sharding == Sharding::Hybrid
                          ? std::clamp(gpusPerNode / layout.tensor, 1, replicas)
                          : replicas;
    }
}

} // namespace waterline
