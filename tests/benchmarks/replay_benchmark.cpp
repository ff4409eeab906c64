#include "core/jobs/waits.h"

#include <QRandomGenerator>

#include <benchmark/benchmark.h>

namespace waterline {

namespace {

/// Jobs of up to 512 GPUs that ask for about 3,200 on average.
JobLog busyLog(qint64 count) {
    QRandomGenerator random(17);
    JobLog log;
    for (double submit = 0; std::ssize(log.jobs) < count; submit += random.bounded(60)) {
        const double seconds = random.bounded(1, 1 << random.bounded(6, 17));
        log.jobs.push_back({.submit = submit,
                            .seconds = seconds,
                            .limit = static_cast<float>(seconds * random.bounded(1, 5)),
                            .gpus = 1 << random.bounded(random.bounded(1, 11))});
    }
    return log;
}

/// On 2,048 GPUs the queue never stops growing, which is the worst case for backfill.
void replayJobs(benchmark::State& state, Scheduler scheduler, int gpus) {
    const JobLog log = busyLog(state.range(0));
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(totalsOf(log, replay(log, gpus, {scheduler})));
    }
}

constexpr auto atBothLogSizes = [](auto* run) {
    run->Arg(1'000'000)->Arg(10'000'000)->Unit(benchmark::kMillisecond);
};

BENCHMARK_CAPTURE(replayJobs, fifo, Scheduler::FirstCome, 4096)->Apply(atBothLogSizes);
BENCHMARK_CAPTURE(replayJobs, backfill, Scheduler::Backfill, 4096)->Apply(atBothLogSizes);
BENCHMARK_CAPTURE(replayJobs, backfillOverloaded, Scheduler::Backfill, 2048)->Apply(atBothLogSizes);

} // namespace

} // namespace waterline
