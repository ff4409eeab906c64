#include "core/performance/training_run.h"

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

TrainingSetup benchmarkedTraining() {
    return {.model = builtInCatalog()->modelNamed("Llama 3.1 405B").shape, .batchSequences = 2048};
}

/// The target is 500,000 layouts a second. Only those that fit and are timed count.
void layoutSearch(benchmark::State& state, const char* model) {
    const TrainingSetup setup{.model = builtInCatalog()->modelNamed(model).shape, .batchSequences = 2048};
    const Cluster cluster{acceleratorNamed(*builtInCatalog(), "H100"), static_cast<int>(state.range(0))};
    long long layouts = 0;
    while (state.KeepRunning()) {
        layouts += searchLayouts(setup, cluster).layoutsTimed;
    }
    state.counters["layouts"] = benchmark::Counter(static_cast<double>(layouts), benchmark::Counter::kIsRate);
}

BENCHMARK_CAPTURE(layoutSearch, dense, "Llama 3.1 405B")
    ->Arg(1536)
    ->Arg(15'360)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(layoutSearch, experts, "DeepSeek V3")->Arg(2048)->Unit(benchmark::kMicrosecond);

/// What one move of a fabric slider costs: the bandwidth differs each time, so nothing is remembered.
void cheapestCluster(benchmark::State& state) {
    const TrainingTask task{benchmarkedTraining(), static_cast<double>(state.range(0)) * 1e12};
    static Cluster node{acceleratorNamed(*builtInCatalog(), "H100")};
    while (state.KeepRunning()) {
        node.fabric.gbpsPerNode += 1e-3;
        benchmark::DoNotOptimize(cheapestRun(task, node, 90));
    }
}

BENCHMARK(cheapestCluster)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waterline
