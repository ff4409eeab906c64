#include "core/io/scenario/scenario_file.h"
#include "core/risk/odds.h"
#include "tests/support/hourly_oracle.h"

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

/// Five years of hourly demand, two workloads and four fixed plans.
Scenario riskScenario() {
    return readScenarioFile(WATERLINE_SOURCE_DIR "/tests/benchmarks/risk_scenario.json");
}

void countDraws(benchmark::State& state, int64_t draws) {
    state.counters["draws"] =
        benchmark::Counter(static_cast<double>(draws), benchmark::Counter::kIsIterationInvariantRate);
}

void riskSimulation(benchmark::State& state) {
    const EvaluationPtr evaluation = evaluate(riskScenario());
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(
            simulate(*evaluation, {.draws = static_cast<int>(state.range(0)), .seed = 1}));
    }
    countDraws(state, state.range(0));
}

/// What one draw takes in the plain loop over the hours, on one core.
void riskPlainHourlyLoop(benchmark::State& state) {
    const Scenario scenario = riskScenario();
    for ([[maybe_unused]] auto iteration : state) {
        const std::vector<double> demand = testing::oracleDemand(scenario);
        for (const Option& option : scenario.options) {
            benchmark::DoNotOptimize(testing::oracleCost(scenario, demand, option, option.blocks));
        }
    }
    countDraws(state, 1);
}

BENCHMARK(riskSimulation)->Arg(10'000)->Arg(100'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(riskPlainHourlyLoop)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waterline
