#include "core/base/tr.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/labels.h"
#include "core/inputs/validation.h"

namespace waterline {
namespace {

constexpr double mostGpus = 1e7;

void addSizeRows(InputRows& rows) {
    using enum WorkloadKind;
    rows.section(Section::Demand);
    rows.add("gpus", &SteadyUse::gpus, TR_LATER("GPUs"))
        .help(TR_LATER("How many GPUs it holds when it runs, busy or not."))
        .range(0, mostGpus)
        .required();
    rows.add("utilization", &Workload::utilization, TR_LATER("Utilization"))
        .help(TR_LATER("The share of each month for which it holds those GPUs."))
        .absoluteSpread(0.1, 0.1)
        .only(Steady)
        .required();
    rows.add("hourly_gpus", &MeasuredUse::hourlyGpus, TR_LATER("Measured demand"))
        .help(TR_LATER("GPUs allocated, hour by hour."))
        .range(0, mostGpus)
        .required();
    rows.add("forecast", &MeasuredUse::forecast, TR_LATER("How it goes on"))
        .help(TR_LATER("A growth that you enter takes the place of the fitted trend."))
        .choices({{"repeat", TR_LATER("The history repeats from its start")},
                  {"trend", TR_LATER("From its recent level, with its trend")}});
    rows.add("forecast_error", &MeasuredUse::forecastError, TR_LATER("Demand within its forecast range"))
        .help(TR_LATER("0 is the forecast, and 1.28 is its 90th percentile."))
        .unit(TR_LATER("standard errors"))
        .range(-5, 5)
        .expert();
    rows.add("first_hour", &MeasuredUse::firstHour, TR_LATER("First hour of the series"))
        .help(
            TR_LATER("Such as 2026-03-02T12:00:00Z. Series with dates keep their clocks against each other."))
        .expert();
    rows.add("monthly_spend", &Spend::monthlySpend, TR_LATER("Spend on GPUs"))
        .help(TR_LATER("What the GPUs cost you today, without storage, traffic and support."))
        .unit(TR_LATER("a month"))
        .required();
    rows.add("rate_per_gpu_hour", &Spend::ratePerGpuHour, TR_LATER("Rate that you pay"))
        .help(TR_LATER("Your on-demand rate today. Spend divided by it gives the GPU-hours that you use."))
        .unit(TR_LATER("a GPU-hour"))
        .positive(1e9)
        .required()
        .sticky();
    rows.add("peak_to_mean", &Spend::peakToMean, TR_LATER("Peak"))
        .help(TR_LATER("The busiest hour against the average one: 2 if peaks are twice the mean."))
        .unit(TR_LATER("times the mean"))
        .range(1, maxPeakToMean);
    rows.add("gpu_hours_per_month", &HoursAndPeak::gpuHoursPerMonth, TR_LATER("GPU-hours"))
        .help(TR_LATER("Allocated hours, busy or not."))
        .unit(TR_LATER("a month"))
        .range(0, mostGpus * hoursPerMonth)
        .required();
    rows.add("peak_gpus", &HoursAndPeak::peakGpus, TR_LATER("GPUs at the peak"))
        .help(TR_LATER("The most that it holds in any hour."))
        .range(0, mostGpus)
        .required();
    rows.add("growth_per_year", &Workload::growth, TR_LATER("Growth"))
        .help(TR_LATER("Compounds month by month. Negative if demand shrinks."))
        .unit(TR_LATER("a year"))
        .absoluteSpread(0.15, 0.15);
    rows.add("team", &Workload::team, TR_LATER("Team"))
        .help(TR_LATER("Costs are also shown by team."))
        .expert();
    rows.add("demand_factor", &Workload::demandFactor, TR_LATER("Level of demand"))
        .help(TR_LATER("Multiplies the whole workload: 1.2 for a fifth more."))
        .unit(TR_LATER("times the forecast"))
        .range(0, 1000)
        .relativeSpread(0.2, 0.2)
        .expert();
    rows.add("utilization", &Workload::utilization, TR_LATER("Utilization"))
        .help(TR_LATER("Mean over peak. Leave it empty to keep the workload's own."))
        .only(Measured, Spend, Hours, Profile, Training, Inference)
        .expert();
}

void addPatternRows(InputRows& rows) {
    rows.section(Section::Pattern);
    rows.add("quiet_share", &DailyWave::quietShare, TR_LATER("Quietest hour"))
        .help(TR_LATER("Demand rises and falls once a day, between this and the peak."))
        .unit(TR_LATER("of the mean"))
        .expert();
    rows.add("daily_profile", &WeekProfile::dailyProfile, TR_LATER("Daily profile"))
        .help(TR_LATER("24 factors, one for each hour from midnight. 1 is the full size."))
        .range(0, 100)
        .length(24);
    rows.add("weekly_profile", &WeekProfile::weeklyProfile, TR_LATER("Weekly profile"))
        .help(TR_LATER("7 factors, one for each day from Monday."))
        .range(0, 100)
        .length(7);
    rows.add("seasonal_profile", &Events::seasonalProfile, TR_LATER("Seasonal profile"))
        .help(TR_LATER("12 factors, one for each month from the first of the horizon."))
        .range(0, 100)
        .length(monthsPerYear);
    rows.add("spikes", &Events::spikes, TR_LATER("Launch spikes"))
        .help(TR_LATER("From the start of a month, for some days, demand is a multiple of the usual, or at "
                       "least some GPUs."))
        .range(0, mostGpus);
    rows.add("start_month", &Workload::startMonth, TR_LATER("Starts in"))
        .help(TR_LATER("The first month with it."))
        .month()
        .range(0, maxHorizonMonths)
        .expert();
    rows.add("end_month", &Workload::endMonth, TR_LATER("Ends before"))
        .month()
        .help(TR_LATER("The first month without it. Leave it empty if it goes on."))
        .range(1, maxHorizonMonths)
        .expert();
}

} // namespace

void addWorkloadRows(InputRows& rows) {
    addSizeRows(rows);
    addPatternRows(rows);
    rows.section(Section::Rules);
    rows.add("placement", &Workload::placement, TR_LATER("Where it runs"))
        .help(TR_LATER("Holds in every option."))
        .choices(placements())
        .expert();
    rows.add("restricted", &Workload::restricted, TR_LATER("Its data may not leave our own hardware"))
        .help(TR_LATER("An option without owned hardware cannot serve it."))
        .expert();
    rows.add("can_wait_hours", &Workload::canWaitHours, TR_LATER("Work can wait"))
        .help(TR_LATER("Each hour's work is spread over this many further hours, which lowers the peaks."))
        .unit(TR_LATER("hours"))
        .range(0, hoursPerMonth - 1)
        .expert();
    rows.add("interruptible", &Workload::interruptible, TR_LATER("Work can be interrupted"))
        .help(TR_LATER("It yields to other work, and uses spot capacity where that is cheaper."))
        .expert();
    addQueueRows(rows);
}

} // namespace waterline
