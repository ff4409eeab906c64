#pragma once

#include "core/analysis/evaluation.h"

// What training and inference cost, from the same ledgers as every other figure.
namespace waterline {

/// The indices of the workloads of one kind.
[[nodiscard]] std::vector<int> workloadsOfKind(const Scenario& scenario, WorkloadKind kind);
/// The indices of the supplies that have hardware of their own: not commitments, and not hosted APIs.
[[nodiscard]] std::vector<int> hardwareSupplies(const Scenario& scenario);
/// The one of those on which the recommended option serves most; else the first.
[[nodiscard]] int mainHardwareSupply(const Evaluation& evaluation);

/// What a job brings along besides GPUs.
struct JobData {
    double storageGb = 0;
    double egressGbPerGpuHour = 0;
};

/// The total cost of one GPU-hour on so many GPUs of the supply, kept busy for their whole term or life, or
/// for a month on demand.
[[nodiscard]] Money busyGpuHourCost(const Scenario& scenario, int supply, int gpus, JobData data);

/// The workload's reference GPU-hours over the horizon.
[[nodiscard]] double horizonGpuHours(const Evaluation& evaluation, int workload);

/// False for an offer of the market's shortlist that no option pays for.
[[nodiscard]] bool isInPlay(const Evaluation& evaluation, int supply);

} // namespace waterline
