#include "core/performance/typical_speed.h"

#include "core/base/memo.h"
#include "core/performance/inference.h"
#include "core/performance/layout_search.h"
#include "core/performance/serving_plan.h"

namespace waterline {

namespace {

/// Tokens a second for each GPU; training is 0 where it does not fit.
struct Throughput {
    double training = 0;
    double serving = 0;
};

Throughput throughputOf(const Catalog& catalog, const Gpu& gpu) {
    static Memo<Accelerator, Throughput> known(64);
    const Cluster node{acceleratorNamed(catalog, gpu.name)};
    return known.get(node.gpu, [&] {
        const ModelShape& model = catalog.modelNamed("Llama 3 8B").shape;
        const std::optional<TrainingPlan> run =
            searchLayouts({.model = model, .batchSequences = 128}, node).fastest;
        const ServingPlan service =
            planServing({.model = model, .precision = Precision::Bf16}, node, {.secondsPerToken = 1});
        return Throughput{run ? run->tokensPerSecond : 0,
                          service.point.outputTokensPerSecond / service.gpus()};
    });
}

} // namespace

double typicalSpeed(const Catalog& catalog, const Gpu& gpu, const Gpu& reference) {
    if (gpu.name == reference.name) {
        return 1;
    }
    const Throughput own = throughputOf(catalog, gpu);
    const Throughput other = throughputOf(catalog, reference);
    const double serving = own.serving / other.serving;
    const double training = own.training > 0 && other.training > 0 ? own.training / other.training : serving;
    return std::max(std::round(std::sqrt(serving * training) * 100) / 100, 0.01);
}

} // namespace waterline
