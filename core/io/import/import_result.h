#pragma once

#include "core/catalog/offer.h"
#include "core/io/import/hourly_series.h"
#include "core/io/import/import_options.h"

namespace waterline {

struct SkippedRow {
    QString source;
    qint64 line = 0;
    QString reason;
};

struct ActivityTotals {
    int gpus = 0;
    double meanUtilization = 0;          ///< a fraction
    std::optional<double> peakMemoryGib; ///< of one GPU
    HourlySeries busy;                   ///< GPUs × utilization
    HourlySeries working;                ///< GPUs that did any work in the hour
};

struct InstanceUse {
    QString instance;
    QString gpu;
    std::optional<double> gpusEach; ///< empty if it looks like a GPU instance but is not known
    double hours = 0;
    Money cost;
};

/// One calendar month of a bill.
struct BillMonth {
    QDate firstDay;
    double gpuHours = 0;
    Money gpuCost;
    double coveredHours = 0; ///< fewer than the month has, if the bill starts or stops within it
};

/// Charges of one wording that are none of GPU use, unused commitment, egress and storage.
struct OtherCharge {
    QString label;
    Money cost;
    bool namesGpu = false;
};

/// A reservation or savings plan that GPUs still used at the end of a bill.
struct RunningCommitment {
    QString gpu;
    double gpus = 0; ///< that it pays for in every hour, used or not
    Money ratePerGpuHour;
    QDate lastDay; ///< not valid if the bill does not say
};

struct BillTotals {
    QString currency; ///< empty if the bill names none
    Money billedCost;
    Money gpuCost; ///< what the used GPU compute cost after commitments
    double gpuHours = 0;
    Money unusedCommitment;
    Money unusedGpuCommitment; ///< the part of it that was bought for GPUs
    bool gpusUseCommitments = false;
    Money egressCost;
    Money storageCost;
    std::vector<InstanceUse> instances; ///< the dearest first
    std::vector<BillMonth> months;
    Money gpuCostWithoutHours; ///< of GPU machines whose hours or GPUs are not known
    Money otherCost;
    std::vector<OtherCharge> largestOthers;
    std::vector<RunningCommitment> commitments;

    /// What was billed for commitments, less the part of them that belongs to this period.
    [[nodiscard]] Money paidForOtherPeriods() const {
        return billedCost - gpuCost - gpuCostWithoutHours - unusedCommitment - egressCost - storageCost -
               otherCost;
    }

    /// For a GPU-hour. Empty without GPU-hours.
    [[nodiscard]] std::optional<Money> rate() const {
        return gpuHours > 0 ? std::optional(gpuCost / gpuHours) : std::nullopt;
    }
    [[nodiscard]] std::optional<Money> rateWithUnused() const {
        return gpuHours > 0 ? std::optional((gpuCost + unusedGpuCommitment) / gpuHours) : std::nullopt;
    }
};

struct RequestTotals {
    double requests = 0;
    double inputTokens = 0;
    double outputTokens = 0;
    bool countsRequests = true; ///< if not, the rows are sums of tokens, and so is the hourly series
};

/// The share of `ImportResult::hours` that one kind of GPU or one team has, over the same hours.
struct UsagePart {
    QString gpu; ///< as the files name it; empty if they do not
    QString team;
    HourlySeries hours;
    HourlySeries busy; ///< of activity alone, like `working`
    HourlySeries working;
    Money cost; ///< of a bill alone
};

struct ImportResult {
    ImportFormat format = ImportFormat::GpuCounts;
    QStringList sources;
    /// Allocated GPUs; for activity, the GPUs that report; for a bill, those billed; or requests an hour.
    HourlySeries hours;
    bool isRelative = false;       ///< its times are counts from the start of the log, not dates
    bool isCoarse = false;         ///< its rows are days or months, so the hourly peak is unknown
    std::optional<QTimeZone> zone; ///< in which times without one were read; empty if there were none
    QString gpuModel;              ///< as the files name it, if they do

    /// They add up to `hours`, the largest first. Empty if the files have one kind of GPU and one team.
    std::vector<UsagePart> parts;

    std::optional<ActivityTotals> activity;
    std::optional<BillTotals> bill;
    std::optional<RequestTotals> requests;
    std::vector<Offer> offers;

    qint64 rowCount = 0;
    qint64 skippedCount = 0;
    std::vector<SkippedRow> skipped; ///< the first `maxListedRows` of them
    QStringList warnings;

    static constexpr std::size_t maxListedRows = 10'000;

    [[nodiscard]] ImportKind kind() const { return formatInfo(format).kind; }
};

} // namespace waterline
