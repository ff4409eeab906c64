#include "core/io/scenario/scenario_file.h"
#include "core/risk/odds.h"
#include "tests/support/hourly_oracle.h"

#include <QRandomGenerator>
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

/// From two inputs, on the whole market, with the search for rival signatures.
void riskUsualPaths(benchmark::State& state) {
    const EvaluationPtr evaluation = evaluate(parseScenario(
        R"({"version": 2, "workloads": [{"kind": "spend", "monthly_spend": 190000, "growth_per_year": 0.3}]})",
        "usual"));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(simulate(*evaluation, {.draws = 10'000, .seed = 1}));
    }
}

void forecastWithTrackRecord(benchmark::State& state) {
    QRandomGenerator random(16);
    std::vector<double> hours(static_cast<size_t>(state.range(0)) * monthsPerYear * hoursPerMonth);
    for (double level = 50; double& gpus : hours) {
        gpus = (level += 0.005) * (0.5 + random.generateDouble());
    }
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(Forecast(hours).highGpus(59));
        benchmark::DoNotOptimize(trackRecordOf(hours));
    }
}

BENCHMARK(riskUsualPaths)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(forecastWithTrackRecord)->Arg(3)->Arg(30)->Unit(benchmark::kMillisecond);
BENCHMARK(riskSimulation)->Arg(10'000)->Arg(100'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(riskPlainHourlyLoop)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waterline
