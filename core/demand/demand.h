#pragma once

#include "core/base/lazy.h"
#include "core/demand/model_sizing.h"
#include "core/demand/whole_runs.h"
#include "core/forecast/forecast.h"
#include "core/forecast/track_record.h"

#include <algorithm>
#include <memory>
#include <span>

namespace waterline {

class DemandShape;

/// What a measured history says of the time after it.
struct Outlook {
    QList<double> history;
    Forecast forecast;
    Lazy<TrackRecord> record;

    [[nodiscard]] const TrackRecord& trackRecord() const {
        return record.get(
            [this] { return trackRecordOf({history.data(), static_cast<size_t>(history.size())}); });
    }
};

/// Demand in each hour is `scale × values[hour] + offset`.
struct ScaledHours {
    const double* values = nullptr;
    double scale = 0;
    double offset = 0;
};

/// One workload's demand in reference GPUs, hour by hour.
class WorkloadDemand {
public:
    WorkloadDemand(const Scenario& scenario, const Workload& workload, qint64 lateHours,
                   const WorkloadDemand* earlier);

    /// Mean over peak, before growth, as it stands.
    [[nodiscard]] Share utilization() const { return m_utilization; }
    /// Before growth, at its own utilization.
    [[nodiscard]] double peakGpus() const;
    /// Null unless it is training or inference.
    [[nodiscard]] const ModelSizingPtr& sizing() const { return m_sizing; }
    /// Null unless it is measured.
    [[nodiscard]] const Outlook* outlook() const { return m_outlook.get(); }
    [[nodiscard]] bool isForecast() const { return m_isForecast; }
    /// Whether it grows as its history did, and not at a rate that was given.
    [[nodiscard]] bool followsFittedTrend() const { return m_followsFittedTrend; }
    /// Of any month, past the horizon too, whether or not the workload runs then.
    [[nodiscard]] double growthFactor(int month) const;
    [[nodiscard]] YearlyRate firstYearGrowth() const {
        return m_followsFittedTrend && growthFactor(0) > 0
                   ? YearlyRate(growthFactor(monthsPerYear) / growthFactor(0) - 1)
                   : m_growth;
    }

    void setUtilization(Share utilization);

    /// The month's 730 hours. They live as long as this does.
    [[nodiscard]] ScaledHours month(int index) const;

    /// Whether it is training runs, each of which is placed whole.
    [[nodiscard]] bool comesInRuns() const { return m_runs != nullptr; }

    /// In order of their release. With the loose hours they make up the months' hours.
    [[nodiscard]] std::vector<WholeRun> runs() const;

    /// The part of the month's hours that may flow to wherever there is room.
    [[nodiscard]] ScaledHours looseMonth(int index) const;

    /// The GPUs that a run would hold if it started in this month; 0 for other work.
    [[nodiscard]] double runGpusIn(int month) const;

private:
    std::shared_ptr<const DemandShape> m_shape;
    std::shared_ptr<const std::vector<WholeRun>> m_runs; ///< before utilization scales them

    ModelSizingPtr m_sizing;
    std::shared_ptr<const Outlook> m_outlook;
    bool m_isForecast = false;
    bool m_followsFittedTrend = false;
    double m_forecastError = 0;
    YearlyRate m_growth;
    std::vector<double> m_monthFactors;
    Share m_utilization;
    double m_gpus = 1;
    double m_scale = 1;
    double m_offset = 0;
};

/// The demand of every workload over the horizon. Cheap to copy.
class Demand {
public:
    /// `earlier`, the demand of a similar scenario, lends what has not changed, which makes this cheap.
    /// Throws InputError for a training or inference workload that cannot run.
    explicit Demand(const Scenario& scenario, const Demand* earlier = nullptr);

    [[nodiscard]] int months() const { return m_months; }
    [[nodiscard]] const std::vector<WorkloadDemand>& workloads() const { return m_workloads; }
    [[nodiscard]] bool hasRuns() const {
        return std::ranges::any_of(m_workloads, &WorkloadDemand::comesInRuns);
    }

    /// With every workload set to it.
    [[nodiscard]] Demand atUtilization(Share utilization) const;
    /// With the overall utilization moved to this, and each workload in proportion. Today's changes nothing.
    [[nodiscard]] Demand movedTo(Share overall) const;
    /// Where one workload's utilization goes when the overall one moves to `overall`.
    [[nodiscard]] Share movedUtilization(int workload, Share overall) const;

    /// The workloads' utilizations, weighted by their peaks: "you are here" on the break-even chart.
    [[nodiscard]] Share utilization() const;

    /// The month's 730 hours, of one workload or of all.
    [[nodiscard]] std::vector<double> hours(int month, std::optional<int> workload = {}) const;

private:
    /// A run is never partly used, and its peak would dwarf other work's. So it counts only where all work is
    /// runs.
    [[nodiscard]] bool countsInUtilization(const WorkloadDemand& workload) const;

    int m_months;
    std::vector<WorkloadDemand> m_workloads;
};

} // namespace waterline
