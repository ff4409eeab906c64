#pragma once

#include "core/io/import/import_result.h"
#include "core/jobs/job_log.h"
#include "core/scenario/scenario.h"

namespace waterline {

/// Which of the quantities that a file can show is the demand. Hardware is bought by allocation.
enum class UsageMeaning {
    Allocated, ///< held, busy or not: the counts as they are, or every GPU that reports
    Billed,    ///< paid for, and so taken as allocated
    Working,   ///< each GPU, in the hours in which it did any work
    Busy,      ///< busy time alone; for counts, the counts are busy time and `busyShare` scales them up
};

/// What a workload is made for.
enum class WorkloadSplit { Whole, EachGpu, EachTeam };

/// What the user decides in the review.
struct ImportChoices {
    QString name;
    bool replacesWorkload = false; ///< the one of that name
    UsageMeaning meaning = UsageMeaning::Allocated;
    Share busyShare{1};
    std::optional<HourRange> period;
    std::optional<double> peakGpus; ///< where the rows are days
    QString gpu;                    ///< in the catalogue; empty for the scenario's reference GPU
    bool usesRatePaid = false;      ///< as the price of today's cloud
    bool isGpuOpen = false; ///< the files name one that the catalogue lacks, and none has been chosen for it
    QMap<QString, QString> gpuOfKind; ///< as `gpu`, for the files' further kinds
    WorkloadSplit split = WorkloadSplit::Whole;
    QMap<int, int>
        monthsLeft; ///< of those of a bill's commitments that the company is taken to have, by position
    std::optional<double> tokensPerRequest; ///< where the files do not count requests
    std::shared_ptr<const JobLog> jobs;     ///< where the files have submit times
    std::optional<double> startWithinHours;

    /// A queue is that of the whole cluster, so a part of the log has none.
    [[nodiscard]] bool keepsJobs() const { return jobs && split == WorkloadSplit::Whole && !peakGpus; }
};

/// The demand that the choices give, hour by hour, with gaps filled: GPUs, or requests an hour.
[[nodiscard]] std::vector<double> chosenDemand(const ImportResult& result, const ImportChoices& choices);

/// The catalogue's GPU that one of the files' kinds counts as, or an empty name for the reference GPU.
/// Nothing while that is open.
[[nodiscard]] std::optional<QString> chosenGpu(const ImportResult& result, const ImportChoices& choices,
                                               const QString& kind);
/// That demand in reference GPUs, each kind by its own speed. With `isWanted`, that of some parts alone.
[[nodiscard]] std::vector<double> referenceDemand(const ImportResult& result, const ImportChoices& choices,
                                                  const Catalog& catalog, const QString& referenceGpu,
                                                  const std::function<bool(const UsagePart&)>& isWanted = {});
/// Why these choices cannot become a workload; empty if they can.
[[nodiscard]] QString whyNoWorkload(const ImportResult& result, const ImportChoices& choices);

/// The scenario with the import as a workload; a bill also fills the invoice. Without a scenario it is a new
/// one, in the file's GPU and currency. Throws InputError.
[[nodiscard]] Scenario withImport(std::optional<Scenario> scenario, const ImportResult& result,
                                  const ImportChoices& choices);

} // namespace waterline
