#pragma once

#include "core/scenario/input_holder.h"
#include "core/scenario/model_work.h"
#include "core/scenario/parts.h"

namespace waterline {

// The input table (core/inputs) says what each member means.

/// Where work may run.
enum class Placement {
    Anywhere,
    Cloud,
    Dedicated,
    Owned,
    Private, ///< dedicated or owned
};

/// A stretch of days in which demand is `times` the usual, and at least `gpus`, before growth.
struct Spike {
    int month = 0;
    double days = 0;
    double gpus = 0;
    double times = 1;

    friend bool operator==(const Spike&, const Spike&) = default;
};

/// GPUs that are held for a share of each month.
struct SteadyUse {
    double gpus = 0;
    friend bool operator==(const SteadyUse&, const SteadyUse&) = default;
};

/// How a history goes on.
enum class Continuation { Repeat, Trend };

enum class Scheduler { FirstCome, Backfill };

struct MeasuredUse {
    QList<double> hourlyGpus;
    QString firstHour; ///< ISO 8601; empty for a series without dates
    Continuation forecast = Continuation::Repeat;
    double forecastError = 0; ///< in standard errors
                              // The job log that the hours come from, if it was kept, and its queue.
    QList<double> jobs;       ///< see packedJobs()
    QString jobTeams;         ///< names, with commas between them
    double jobGpuSpeed = 1;
    Scheduler scheduler = Scheduler::FirstCome;
    int jobNodeGpus = 1;
    bool jobsTakeWholeNodes = false;
    std::optional<double> startWithinHours;
    Share startWithinShare{0.95};

    friend bool operator==(const MeasuredUse&, const MeasuredUse&) = default;
};

struct Events {
    QList<double> seasonalProfile;
    QList<Spike> spikes;
    friend bool operator==(const Events&, const Events&) = default;
};

/// Demand that rises and falls once a day.
struct DailyWave : Events {
    Share quietShare;
    friend bool operator==(const DailyWave&, const DailyWave&) = default;
};

struct Spend : DailyWave {
    Money monthlySpend;
    Money ratePerGpuHour;
    double peakToMean = 1;
    friend bool operator==(const Spend&, const Spend&) = default;
};

struct HoursAndPeak : DailyWave {
    double gpuHoursPerMonth = 0;
    double peakGpus = 0;
    friend bool operator==(const HoursAndPeak&, const HoursAndPeak&) = default;
};

struct WeekProfile : Events {
    QList<double> dailyProfile;
    QList<double> weeklyProfile;
    friend bool operator==(const WeekProfile&, const WeekProfile&) = default;
};

struct ProfiledUse : SteadyUse, WeekProfile {
    friend bool operator==(const ProfiledUse&, const ProfiledUse&) = default;
};

struct ServedModel : InferenceService, WeekProfile {
    friend bool operator==(const ServedModel&, const ServedModel&) = default;
};

using Work = std::variant<SteadyUse, MeasuredUse, Spend, HoursAndPeak, ProfiledUse, TrainingJob, ServedModel>;
/// In the order of Work.
enum class WorkloadKind { Steady, Measured, Spend, Hours, Profile, Training, Inference };

/// A source of hourly demand, in allocated reference GPUs.
struct Workload : InputHolder {
    QString name; ///< unique in the scenario
    QString team;
    Work work;
    QStringList warnings; ///< those of the file that it was read from

    std::optional<Share> utilization;
    YearlyRate growth;
    double demandFactor = 1;
    int startMonth = 0;
    std::optional<int> endMonth; ///< the first month without it
    int canWaitHours = 0;
    bool interruptible = false;
    bool restricted = false; ///< its data may not leave the company's own hardware
    Placement placement = Placement::Anywhere;
    QString dataCountries; ///< see countriesIn(); empty for anywhere
    std::optional<GpuMaker> gpuMaker;
    int leastGpusPerNode = 1;
    double leastGpuMemoryGb = 0;
    double leastGbpsPerNode = 0;
    QMap<QString, double> speeds; ///< by supply id; 0 where it cannot run

    [[nodiscard]] WorkloadKind kind() const { return static_cast<WorkloadKind>(work.index()); }
    /// Null if its kind has no such part.
    template <typename Part>
    [[nodiscard]] const Part* find() const {
        return partIn<Part>(work);
    }
    template <typename Part>
    [[nodiscard]] Part* find() {
        return partIn<Part>(work);
    }
    template <typename Part>
    [[nodiscard]] const Part& as() const {
        return existing(find<Part>());
    }
    template <typename Part>
    [[nodiscard]] Part& as() {
        return existing(find<Part>());
    }
    template <typename Part>
    [[nodiscard]] bool is() const {
        return find<Part>() != nullptr;
    }

    friend bool operator==(const Workload&, const Workload&) = default;
};

} // namespace waterline
