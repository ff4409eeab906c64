#include "ui/import/import_chart.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/import_tables.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace waterline {
namespace {

/// The date axis is in UTC, so local times are shifted to read as they do in the file.
double chartTime(const ImportResult& result, int hour) {
    const double seconds = result.hours.startOfHour(hour);
    return result.isRelative ? seconds / secondsPerHour
                             : (seconds + timeOfHour(result, 0).offsetFromUtc()) * 1000;
}

/// Steps for the hours that have a value, each run closed at its end.
QList<QPointF> hourlySteps(const ImportResult& result, HourRange period,
                           const std::function<std::optional<double>(int)>& valueOf) {
    const double origin = chartTime(result, 0);
    const double perHour = chartTime(result, 1) - origin;
    QList<QPointF> points;
    std::optional<double> last;
    for (int hour = period.first; hour <= period.last; ++hour) {
        const auto value = hour < period.last ? valueOf(hour) : std::nullopt;
        const double x = origin + hour * perHour;
        if (value) {
            points << QPointF(x, *value);
        } else if (last) {
            points << QPointF(x, *last);
            if (hour < period.last) {
                points << QPointF(x, std::nan(""));
            }
        }
        last = value;
    }
    return points;
}

} // namespace

ChartDescription importChart(const ImportResult& result, const ImportChoices& choices) {
    const HourRange period = choices.period.value_or(HourRange{0, result.hours.size()});
    const std::vector<double> demand = chosenDemand(result, choices);
    const auto demandIn = [&](bool isMeasured) {
        return hourlySteps(result, period, [&](int hour) {
            const double value = demand[static_cast<std::size_t>(hour - period.first)];
            return result.hours.mean(hour).has_value() == isMeasured ? std::optional(value) : std::nullopt;
        });
    };
    const QString mean =
        formatSignificant(std::accumulate(demand.begin(), demand.end(), 0.0) / period.size(), 3);
    const QString busiest = formatSignificant(demand.empty() ? 0 : std::ranges::max(demand), 3);
    ChartDescription chart{
        .title = result.requests ? Tr::tr("Requests by hour") : Tr::tr("GPUs by hour"),
        .finding =
            result.requests
                ? Tr::tr("%1 requests an hour on average, and %2 in the busiest hour").arg(mean, busiest)
                : Tr::tr("GPUs in use: %1 on average, and %2 in the busiest hour").arg(mean, busiest),
        .x = {.title = result.isRelative
                           ? Tr::tr("Hours from the start")
                           : Tr::tr("Time (%1)")
                                 .arg(QString::fromLatin1(result.zone.value_or(QTimeZone::utc()).id())),
              .format = result.isRelative ? AxisFormat::Number : AxisFormat::Date},
        .y = {.title = result.requests ? Tr::tr("Requests an hour") : Tr::tr("GPUs")}};
    chart.series.push_back({.name = Tr::tr("Demand"),
                            .kind = SeriesKind::StepArea,
                            .ink = Ink::category(0),
                            .points = demandIn(true)});
    if (const QList<QPointF> filled = demandIn(false); !filled.isEmpty()) {
        chart.series.push_back({.name = Tr::tr("Gap, filled from like hours"),
                                .kind = SeriesKind::StepArea,
                                .ink = Ink::neutral(),
                                .points = filled});
    }
    if (result.activity) {
        const bool showsBusy = choices.meaning != UsageMeaning::Busy;
        const HourlySeries& other = showsBusy ? result.activity->busy : result.hours;
        chart.series.push_back(
            {.name = showsBusy ? Tr::tr("Busy") : Tr::tr("Allocated"),
             .kind = SeriesKind::Steps,
             .ink = Ink::text(),
             .points = hourlySteps(result, period, [&](int hour) { return other.mean(hour); })});
    }
    return chart;
}

} // namespace waterline
