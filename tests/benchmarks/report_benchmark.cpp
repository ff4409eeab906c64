#include "core/io/export/workbook.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/report/full_report.h"
#include "ui/report/paged_report.h"

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

/// The five standard options over 60 months, for this many workloads.
Scenario reportedScenario(int64_t workloadCount) {
    QByteArrayList workloads;
    for (int index = 0; index < workloadCount; ++index) {
        workloads << QString(R"({"kind": "steady", "gpus": 64, "utilization": %1, "growth_per_year": 0.15})")
                         .arg(0.9 - 0.6 * index / static_cast<double>(workloadCount))
                         .toUtf8();
    }
    return parseScenario(
        R"({"version": 1, "horizon_months": 60, "workloads": [)" + workloads.join(',') + "]}", "benchmark");
}

/// From the scenario to the bytes of the PDF: planning, risk, layout and drawing.
void fullReportPdf(benchmark::State& state) {
    Scenario scenario = reportedScenario(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        ++scenario.riskSeed;
        Progress progress;
        const PagedReport pages(composeReport({evaluate(scenario)}, reportSectionKeys(), progress), {});
        benchmark::DoNotOptimize(pages.pdf());
        state.counters["pages"] = pages.pageCount();
    }
}

void workbookWithFormulas(benchmark::State& state) {
    const EvaluationPtr evaluation = evaluate(reportedScenario(state.range(0)));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(workbookBytes(*evaluation, QDate(2027, 1, 4), {}));
    }
}

BENCHMARK(fullReportPdf)->Arg(2)->Arg(20)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(workbookWithFormulas)->Arg(2)->Arg(20)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waterline
