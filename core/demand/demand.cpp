#include "core/demand/demand.h"

#include "core/demand/demand_shape.h"
#include "core/demand/hour_kernels.h"
#include "core/inputs/input_spec.h"
#include "core/jobs/queue_sizing.h"

#include <QDateTime>
#include <QTimeZone>

#include <limits>

namespace waterline {

namespace {
bool continuesTrend(const Workload& workload) {
    // A queue is sized on its jobs as they were submitted, which a forecast does not have.
    const auto* measured = workload.find<MeasuredUse>();
    return measured && measured->forecast == Continuation::Trend && !measured->startWithinHours;
}

/// For each workload, the hours by which its series starts after the earliest that has dates. One that is
/// forecast goes on from its end, so it counts back from the latest end.
std::vector<qint64> lateHoursOf(const std::vector<Workload>& workloads) {
    std::vector<qint64> late(workloads.size());
    std::vector<size_t> dated;
    qint64 earliest = std::numeric_limits<qint64>::max();
    qint64 latestEnd = std::numeric_limits<qint64>::min();
    for (size_t index = 0; workloads.size() > 1 && index < workloads.size(); ++index) {
        if (const auto* series = workloads[index].find<MeasuredUse>();
            series && !series->firstHour.isEmpty()) {
            QDateTime first = QDateTime::fromString(series->firstHour, Qt::ISODate);
            if (first.timeSpec() == Qt::LocalTime) {
                first = QDateTime(first.date(), first.time(), QTimeZone::utc());
            }
            late[index] = first.toSecsSinceEpoch();
            if (continuesTrend(workloads[index])) {
                late[index] += series->hourlyGpus.size() * 3600;
                latestEnd = std::max(latestEnd, late[index]);
            } else {
                earliest = std::min(earliest, late[index]);
            }
            dated.push_back(index);
        }
    }
    for (const size_t index : dated) {
        late[index] = std::llround(
            static_cast<double>(late[index] - (continuesTrend(workloads[index]) ? latestEnd : earliest)) /
            3600);
    }
    return late;
}
} // namespace

WorkloadDemand::WorkloadDemand(const Scenario& scenario, const Workload& workload, qint64 lateHours,
                               const WorkloadDemand* earlier)
    : m_isForecast(continuesTrend(workload)), m_growth(workload.growth),
      m_monthFactors(scenario.horizonMonths) {
    if (workload.is<ModelWork>()) {
        m_sizing = sizeModelWork(scenario, workload);
    }
    SizedRecipe sized = recipeOf(workload, m_sizing.get(), scenario.horizonMonths);
    sized.recipe.lateHours = lateHours;
    if (const auto* measured = workload.find<MeasuredUse>()) {
        const QList<double>& history = measured->hourlyGpus;
        m_outlook = earlier && earlier->m_outlook && earlier->m_outlook->history == history
                        ? earlier->m_outlook
                        : std::make_shared<const Outlook>(Outlook{
                              history, Forecast({history.data(), static_cast<size_t>(history.size())})});
        m_forecastError = measured->forecastError;
    }
    if (m_isForecast) {
        m_followsFittedTrend = !isGiven(workload, &Workload::growth);
        const bool isKnown = earlier && earlier->m_isForecast && earlier->m_outlook == m_outlook;
        sized.recipe.series = isKnown ? earlier->m_shape->recipe().series
                                      : QList<double>(m_outlook->forecast.pattern().begin(),
                                                      m_outlook->forecast.pattern().end());
    }
    const bool comesInRuns = isPlacedWhole(workload, m_sizing.get());
    const auto* log = workload.find<MeasuredUse>();
    if (log && log->startWithinHours) {
        sized.recipe.series = queuedDemand(*log);
        sized.gpus = log->jobGpuSpeed;
    }
    if (comesInRuns || (log && log->startWithinHours)) {
        sized.recipe.waitHours = 0; // runs and queues wait in their own ways
    }
    const bool isUnchanged = earlier && earlier->m_shape->recipe() == sized.recipe;
    m_shape = isUnchanged ? earlier->m_shape : std::make_shared<DemandShape>(sized.recipe);
    m_gpus = sized.gpus * workload.demandFactor;
    setUtilization(workload.utilization.value_or(Share(m_shape->meanToPeak())));

    const double monthlyGrowth = workload.growth.factorAfter(1);
    double factor = m_gpus;
    for (int month = 0; month < scenario.horizonMonths; ++month, factor *= monthlyGrowth) {
        const bool runs = month >= workload.startMonth && month < workload.endMonth.value_or(month + 1);
        m_monthFactors[month] = !runs ? 0 : m_isForecast ? m_gpus * growthFactor(month) : factor;
    }
    if (comesInRuns) {
        m_runs = std::make_shared<const std::vector<WholeRun>>(
            wholeRunsOf(workload, *m_sizing, *m_shape, m_monthFactors));
    }
}

double WorkloadDemand::growthFactor(int month) const {
    if (!m_isForecast) {
        return m_growth.factorAfter(month);
    }
    const Forecast& forecast = m_outlook->forecast;
    return m_growth.factorAfter(month) * (m_followsFittedTrend ? forecast.factor(month) : 1) *
           (m_forecastError == 0 ? 1 : std::exp(m_forecastError * forecast.spread(month)));
}

double WorkloadDemand::peakGpus() const {
    return m_gpus * m_shape->peak();
}

void WorkloadDemand::setUtilization(Share utilization) {
    m_utilization = utilization;
    const double wanted = utilization.fraction;
    const double own = m_shape->meanToPeak();
    m_scale = 1;
    m_offset = 0;
    if (wanted == own) {
        return;
    }
    if (m_shape->recipe().kind == WorkloadKind::Steady) {
        DemandShape::Recipe recipe = m_shape->recipe();
        recipe.meanToPeak = wanted;
        m_shape = std::make_shared<DemandShape>(std::move(recipe));
    } else if (wanted < own) {
        m_scale = wanted / own;
    } else {
        const double filled = (wanted - own) / (1 - own);
        m_scale = 1 - filled;
        m_offset = m_shape->peak() * filled;
    }
}

ScaledHours WorkloadDemand::month(int index) const {
    return {m_shape->month(index), m_scale * m_monthFactors[index], m_offset * m_monthFactors[index]};
}

std::vector<WholeRun> WorkloadDemand::runs() const {
    std::vector<WholeRun> runs = m_runs && m_scale > 0 ? *m_runs : std::vector<WholeRun>();
    for (WholeRun& run : runs) {
        run.gpuHours *= m_scale;
        run.size *= m_scale;
    }
    return runs;
}

ScaledHours WorkloadDemand::looseMonth(int index) const {
    ScaledHours hours = month(index);
    hours.scale = m_runs ? 0 : hours.scale;
    return hours;
}

double WorkloadDemand::runGpusIn(int month) const {
    return m_runs ? m_shape->peak() * m_scale * m_monthFactors[month] : 0;
}

Demand::Demand(const Scenario& scenario, const Demand* earlier) : m_months(scenario.horizonMonths) {
    const std::vector<qint64> lateHours = lateHoursOf(scenario.workloads);
    m_workloads.reserve(scenario.workloads.size());
    for (const Workload& workload : scenario.workloads) {
        const size_t index = m_workloads.size();
        const bool hasEarlier = earlier && index < earlier->m_workloads.size();
        m_workloads.emplace_back(scenario, workload, lateHours[index],
                                 hasEarlier ? &earlier->m_workloads[index] : nullptr);
    }
}

Demand Demand::atUtilization(Share utilization) const {
    Demand changed = *this;
    for (WorkloadDemand& workload : changed.m_workloads) {
        workload.setUtilization(utilization);
    }
    return changed;
}

bool Demand::countsInUtilization(const WorkloadDemand& workload) const {
    return !workload.comesInRuns() || std::ranges::all_of(m_workloads, &WorkloadDemand::comesInRuns);
}

Share Demand::movedUtilization(int workload, Share overall) const {
    const Share own = m_workloads[workload].utilization();
    const Share today = utilization();
    if (overall == today || !countsInUtilization(m_workloads[workload])) {
        return own;
    }
    return Share(overall < today ? own.fraction * overall.fraction / today.fraction
                                 : 1 - (1 - own.fraction) * (1 - overall.fraction) / (1 - today.fraction));
}

Demand Demand::movedTo(Share overall) const {
    Demand changed = *this;
    for (int index = 0; WorkloadDemand& workload : changed.m_workloads) {
        workload.setUtilization(movedUtilization(index++, overall));
    }
    return changed;
}

Share Demand::utilization() const {
    double means = 0;
    double peaks = 0;
    for (const WorkloadDemand& workload : m_workloads) {
        if (countsInUtilization(workload)) {
            means += workload.peakGpus() * workload.utilization().fraction;
            peaks += workload.peakGpus();
        }
    }
    return Share(peaks > 0 ? means / peaks : 0);
}

std::vector<double> Demand::hours(int month, std::optional<int> workload) const {
    std::vector<double> total(hoursPerMonth);
    for (int index = 0; index < std::ssize(m_workloads); ++index) {
        if (workload.value_or(index) == index) {
            const ScaledHours part = m_workloads[index].month(month);
            addLinear(total, part.values, part.scale, part.offset);
        }
    }
    return total;
}

} // namespace waterline
