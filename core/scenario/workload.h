#pragma once

#include "core/base/units.h"
#include "core/scenario/input_holder.h"
#include "core/scenario/model_work.h"

#include <QList>

#include <optional>

namespace waterline {

enum class WorkloadKind { Steady, Measured, Spend, Hours, Profile, Training, Inference };

/// Whether its demand comes from a model and the performance model.
[[nodiscard]] constexpr bool isModelWork(WorkloadKind kind) {
    return kind == WorkloadKind::Training || kind == WorkloadKind::Inference;
}

/// Where work may run.
enum class Placement {
    Anywhere,
    Cloud,
    Dedicated,
    Owned,
    Private, ///< dedicated or owned
};

/// A stretch of days in which demand is at least `gpus`, before growth.
struct Spike {
    int month = 0;
    double days = 0;
    double gpus = 0;

    friend bool operator==(const Spike&, const Spike&) = default;
};

/// A source of hourly demand, in allocated reference GPUs. The input table says what each member means
/// and which kinds use it.
struct Workload : InputHolder {
    WorkloadKind kind = WorkloadKind::Steady;
    QString name; ///< unique in the scenario
    QString team;

    double gpus = 0;
    std::optional<Share> utilization;
    QList<double> hourlyGpus;
    Money monthlySpend;
    Money ratePerGpuHour;
    double peakToMean = 1;
    double gpuHoursPerMonth = 0;
    double peakGpus = 0;
    Share quietShare;
    TrainingJob training;
    InferenceService inference;

    QList<double> dailyProfile;
    QList<double> weeklyProfile;
    QList<double> seasonalProfile;
    QList<Spike> spikes;
    YearlyRate growth;
    double demandFactor = 1;
    int startMonth = 0;
    std::optional<int> endMonth; ///< the first month without it

    int canWaitHours = 0;
    bool interruptible = false;
    bool restricted = false; ///< its data may not leave the company's own hardware
    Placement placement = Placement::Anywhere;

    friend bool operator==(const Workload&, const Workload&) = default;
};

} // namespace waterline
