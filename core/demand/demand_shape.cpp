#include "core/demand/demand_shape.h"

#include "core/forecast/forecast.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace waterline {
namespace {

constexpr int hoursPerDay = 24;

using Series = std::vector<double>;

double meanOf(const Series& series) {
    return std::accumulate(series.begin(), series.end(), 0.0) / static_cast<double>(series.size());
}

Series steadyMonth(double utilization) {
    Series series(hoursPerMonth);
    for (int hour = 0; hour < hoursPerMonth; ++hour) {
        series[hour] = std::clamp(utilization * hoursPerMonth - hour, 0.0, 1.0);
    }
    return series;
}

/// Thirty days between 0 and 1, highest at the middle of each; only one hour of the month reaches 1.
const Series& thirtyWaves() {
    static const Series waves = [] {
        Series series(hoursPerMonth);
        for (int hour = 0; hour < hoursPerMonth; ++hour) {
            const double angle = 2 * std::numbers::pi * (hour - 14) / hoursPerMonth;
            series[hour] = (1 + std::cos(30 * angle)) / 2 * (0.95 + 0.05 * std::cos(angle));
        }
        return series;
    }();
    return waves;
}

/// A month with a peak of 1 and exactly this mean, which rises and falls once a day.
Series waveMonth(double mean, double quietShare) {
    if (mean >= 1) {
        return {1};
    }
    constexpr double oneHour = 1.0 / hoursPerMonth;
    const double floor = std::clamp((mean - oneHour) / (1 - oneHour), 0.0, quietShare * mean);
    // A positive bend cuts the troughs off, and a negative one the crests.
    Series series(hoursPerMonth);
    double low = -1;
    double high = 1;
    for (int step = 0; step < 50; ++step) {
        const double bend = (low + high) / 2;
        const double cut = std::max(bend, 0.0);
        const double stretch = 1 / (1 - std::abs(bend));
        std::ranges::transform(thirtyWaves(), series.begin(), [=](double wave) {
            return floor + (1 - floor) * std::clamp((wave - cut) * stretch, 0.0, 1.0);
        });
        (meanOf(series) > mean ? low : high) = bend;
    }
    return series;
}

Series profileWeek(const QList<double>& daily, const QList<double>& weekly) {
    Series series(hoursPerWeek);
    for (int hour = 0; hour < hoursPerWeek; ++hour) {
        series[hour] = daily.value(hour % hoursPerDay, 1) * weekly.value(hour / hoursPerDay, 1);
    }
    return series;
}

Series basePeriod(const DemandShape::Recipe& recipe) {
    switch (recipe.kind) {
    case WorkloadKind::Steady:
        return steadyMonth(recipe.meanToPeak);
    case WorkloadKind::Spend:
    case WorkloadKind::Hours:
        return waveMonth(recipe.meanToPeak, recipe.quietShare);
    case WorkloadKind::Profile:
        return profileWeek(recipe.daily, recipe.weekly);
    default:
        break;
    }
    Series series = recipe.series.isEmpty() ? Series{0} : Series(recipe.series.begin(), recipe.series.end());
    std::rotate(series.begin(),
                series.end() -
                    (recipe.lateHours % std::ssize(series) + std::ssize(series)) % std::ssize(series),
                series.end());
    return series;
}

Series withSeasonsAndSpikes(const Series& period, const DemandShape::Recipe& recipe) {
    Series series(static_cast<size_t>(recipe.months) * hoursPerMonth);
    for (size_t hour = 0; hour < series.size(); ++hour) {
        const auto season = static_cast<qsizetype>(hour / hoursPerMonth % monthsPerYear);
        series[hour] = period[hour % period.size()] * recipe.seasonal.value(season, 1);
    }
    for (const Spike& spike : recipe.spikes) {
        const size_t first = static_cast<size_t>(spike.month) * hoursPerMonth;
        const size_t end = first + static_cast<size_t>(std::ceil(spike.days * hoursPerDay));
        for (size_t hour = first; hour < std::min(end, series.size()); ++hour) {
            series[hour] = std::max(series[hour] * spike.times, spike.gpus);
        }
    }
    return series;
}

/// Spreads each hour's work evenly over itself and the hours that it can wait. No work is lost or done early.
Series spreadOverWait(const Series& series, int waitHours) {
    const size_t period = series.size();
    const size_t window = static_cast<size_t>(waitHours) + 1;
    // Running totals never fall, so no difference of two is negative.
    Series totals(period + window, 0);
    const size_t shift = period - (window - 1) % period;
    for (size_t index = 1; index < totals.size(); ++index) {
        totals[index] = totals[index - 1] + series[(index - 1 + shift) % period];
    }
    Series spread(period);
    for (size_t hour = 0; hour < period; ++hour) {
        spread[hour] = (totals[hour + window] - totals[hour]) / static_cast<double>(window);
    }
    return spread;
}

} // namespace

DemandShape::DemandShape(Recipe recipe) : m_recipe(std::move(recipe)), m_values(basePeriod(m_recipe)) {
    if (m_recipe.months > 0) {
        m_values = withSeasonsAndSpikes(m_values, m_recipe);
    }
    if (m_recipe.kind == WorkloadKind::Steady) {
        m_peak = 1;
        m_meanToPeak = m_recipe.meanToPeak;
    } else {
        m_peak = std::ranges::max(m_values);
        m_meanToPeak = m_peak > 0 ? std::min(meanOf(m_values) / m_peak, 1.0) : 0;
    }
    if (m_recipe.waitHours > 0) {
        m_values = spreadOverWait(m_values, m_recipe.waitHours);
    }
    m_period = m_values.size();
    if (m_period % hoursPerMonth != 0) {
        m_values.resize(m_period + hoursPerMonth);
        for (size_t hour = m_period; hour < m_values.size(); ++hour) {
            m_values[hour] = m_values[hour - m_period];
        }
    }
}

SizedRecipe recipeOf(const Workload& workload, const ModelSizing* sizing, int horizonMonths) {
    const Events events = workload.is<Events>() ? workload.as<Events>() : Events();
    SizedRecipe sized{
        {.kind = workload.kind(), .seasonal = events.seasonalProfile, .waitHours = workload.canWaitHours}};
    DemandShape::Recipe& recipe = sized.recipe;
    if (const auto* profile = workload.find<ProfiledUse>()) {
        sized.gpus = profile->gpus;
        recipe.daily = profile->dailyProfile;
        recipe.weekly = profile->weeklyProfile;
    } else if (const auto* steady = workload.find<SteadyUse>()) {
        sized.gpus = steady->gpus;
        recipe.meanToPeak = workload.utilization.value_or(Share()).fraction;
    } else if (const auto* bill = workload.find<Spend>()) {
        sized.gpus = bill->monthlySpend / bill->ratePerGpuHour / hoursPerMonth * bill->peakToMean;
        recipe.meanToPeak = 1 / bill->peakToMean;
        recipe.quietShare = bill->quietShare.fraction;
    } else if (const auto* use = workload.find<HoursAndPeak>()) {
        sized.gpus = use->gpuHoursPerMonth > 0 ? use->peakGpus : 0;
        recipe.meanToPeak = sized.gpus > 0 ? use->gpuHoursPerMonth / hoursPerMonth / sized.gpus : 1;
        recipe.quietShare = use->quietShare.fraction;
    } else {
        recipe.series = sizing ? sizing->hourlyGpus : workload.as<MeasuredUse>().hourlyGpus;
    }
    if (!(sized.gpus > 0) || !std::isfinite(sized.gpus)) {
        // Nothing but its spikes is left.
        recipe.kind = WorkloadKind::Measured;
        sized.gpus = 1;
    }
    for (Spike spike : events.spikes) {
        spike.gpus /= sized.gpus;
        recipe.spikes << spike;
    }
    recipe.months = recipe.seasonal.isEmpty() && recipe.spikes.isEmpty() ? 0 : horizonMonths;
    return sized;
}

} // namespace waterline
