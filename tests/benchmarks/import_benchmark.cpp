#include "core/io/import/importer.h"

#include <QDateTime>

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

QByteArray timeOfRow(qint64 row) {
    return QDateTime::fromSecsSinceEpoch(1'767'225'600 + row * 30, QTimeZone::utc())
        .toString("yyyy-MM-ddTHH:mm:ss")
        .toLatin1();
}

/// In `pattern`, TIME is the row's time and ROW its number.
void importRows(benchmark::State& state, const char* header, const char* pattern) {
    QByteArray content = header;
    for (qint64 row = 0; row < state.range(0); ++row) {
        content +=
            QByteArray(pattern).replace("TIME", timeOfRow(row)).replace("ROW", QByteArray::number(row));
    }
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(importTables(tableSources("rows", content)));
    }
    state.SetBytesProcessed(state.iterations() * content.size());
}

constexpr auto atBothImportSizes = [](auto* run) {
    run->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
};

BENCHMARK_CAPTURE(importRows, slurm, "JobID|Start|Elapsed|AllocTRES\n",
                  "ROW|TIME|02:30:00|cpu=8,gres/gpu:a100=2,gres/gpu=2\n")
    ->Apply(atBothImportSizes);
BENCHMARK_CAPTURE(importRows, nvidiaSmi, "timestamp, index, utilization.gpu [%], memory.used [MiB]\n",
                  "TIME, 0, 45 %, 2048 MiB\n")
    ->Apply(atBothImportSizes);
BENCHMARK_CAPTURE(importRows, counts, "time,gpus\n", "TIME,12\n")->Apply(atBothImportSizes);
BENCHMARK_CAPTURE(importRows, requestsAsJsonLines, "",
                  "{\"time\": \"TIME\", \"input_tokens\": ROW, \"output_tokens\": 50}\n")
    ->Apply(atBothImportSizes);

} // namespace
} // namespace waterline
