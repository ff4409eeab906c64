// Job logs, with their replay.

#include "core/base/errors.h"
#include "core/io/jobs/job_log_reader.h"
#include "core/jobs/replay.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    try {
        const JobLog log =
            readJobLog(tableSources("fuzz", QByteArray(data, static_cast<qsizetype>(size))), {}, nullptr).log;
        for (const Scheduler scheduler : {Scheduler::FirstCome, Scheduler::Backfill}) {
            if (!std::ranges::all_of(replay(log, 64, {scheduler}).waits,
                                     [](double wait) { return wait >= 0; })) {
                std::abort();
            }
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
