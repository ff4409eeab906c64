#include "ui/charts/axis_scale.h"

#include "core/base/format.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>

namespace waterline {
namespace {

constexpr double millisecondsPerHour = 3600e3;
constexpr double millisecondsPerDay = 24 * millisecondsPerHour;
constexpr double tickSlack = 1e-9;

QDateTime momentAt(double milliseconds) {
    return QDateTime::fromMSecsSinceEpoch(std::llround(milliseconds), QTimeZone::utc());
}

double firstStepFrom(std::initializer_list<double> steps, double least, double otherwise) {
    const auto* found = std::ranges::find_if(steps, [&](double step) { return step >= least; });
    return found == steps.end() ? otherwise : *found;
}

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    return decade * firstStepFrom({1, 2, 5}, least / decade - tickSlack, 10);
}

double monthStep(double least) {
    return firstStepFrom({1, 3, 6, 12}, least, monthsPerYear * roundStep(least / monthsPerYear));
}

int decimalsOfStep(double step) {
    return std::clamp(static_cast<int>(-std::floor(std::log10(step) + tickSlack)), 0, 12);
}

QString tickLabel(const ChartAxis& axis, const QString& currency, double value, double step, bool compact) {
    if (axis.label) {
        return axis.label(value);
    }
    if (axis.format == AxisFormat::Percent) {
        return formatPercent(value, decimalsOfStep(step * 100));
    }
    if (axis.format == AxisFormat::Money) {
        return compact
                   ? formatCompactMoney(Money(value), currency)
                   : formatMoney(Money(value), currency, step < 1 ? std::max(2, decimalsOfStep(step)) : 0);
    }
    return compact ? formatCompact(value) : formatNumber(value, decimalsOfStep(step));
}

void addLinearTicks(AxisScale& scale, const ChartAxis& axis, const QString& currency, double step) {
    // Compact figures keep three digits, which may be too few to tell close ticks apart.
    const double size = std::max(std::abs(scale.minimum), std::abs(scale.maximum));
    const bool compact = size >= 1e4 && size / step <= 100;
    const double first = std::ceil(scale.minimum / step - tickSlack);
    for (int count = 0; (first + count) * step <= scale.maximum + step * tickSlack && count < 100; ++count) {
        const double value = (first + count) * step;
        scale.ticks.push_back({value, tickLabel(axis, currency, value, step, compact)});
    }
}

void addDateTicks(AxisScale& scale, int wantedTicks) {
    const double days = (scale.maximum - scale.minimum) / wantedTicks / millisecondsPerDay;
    if (days <= 14) {
        const double step = millisecondsPerHour * firstStepFrom({1, 3, 6, 12, 24, 48, 168}, days * 24, 336);
        for (auto count = std::llround(std::ceil(scale.minimum / step));
             static_cast<double>(count) * step <= scale.maximum; ++count) {
            const double value = static_cast<double>(count) * step;
            const QDateTime moment = momentAt(value);
            scale.ticks.push_back(
                {value, QLocale().toString(moment, moment.time().hour() ? "HH:mm" : "d MMM")});
        }
        return;
    }
    const int months = static_cast<int>(monthStep(days / 30.4));
    for (QDate day(momentAt(scale.minimum).date().year(), 1, 1); day.isValid(); day = day.addMonths(months)) {
        const auto value = static_cast<double>(day.startOfDay(QTimeZone::utc()).toMSecsSinceEpoch());
        if (value > scale.maximum) {
            break;
        }
        if (value >= scale.minimum) {
            scale.ticks.push_back({value, QLocale().toString(day, months < 12 ? "MMM yyyy" : "yyyy")});
        }
    }
}

AxisScale logarithmicScale(const ChartAxis& axis, const QString& currency, ValueRange data, int wantedTicks,
                           AxisEnds ends) {
    const double high = data.high > 0 ? data.high : 10;
    const double low = data.low > 0 && data.low < high ? data.low : high / 10;
    AxisScale scale{low, high, true};
    if (ends == AxisEnds::AtTicks) {
        scale.minimum = axis.minimum ? low : std::pow(10.0, std::floor(std::log10(low)));
        scale.maximum = axis.maximum ? high : std::pow(10.0, std::ceil(std::log10(high)));
    }
    const double decades = std::log10(scale.maximum / scale.minimum);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / wantedTicks)));
    const bool between = decades * 3 <= wantedTicks + 1 || decades < 2;
    const int last = static_cast<int>(std::ceil(std::log10(scale.maximum)));
    for (int power = static_cast<int>(std::floor(std::log10(scale.minimum))); power <= last;
         power += stride) {
        for (const double multiple : {1, 2, 5}) {
            const double value = multiple * std::pow(10.0, power);
            if ((multiple == 1 || between) && scale.contains(value)) {
                scale.ticks.push_back({value, tickLabel(axis, currency, value, value, value >= 1e4)});
            }
        }
    }
    return scale;
}

AxisScale categoryScale(const ChartAxis& axis) {
    AxisScale scale{-0.5, static_cast<double>(std::max<qsizetype>(axis.categories.size(), 1)) - 0.5};
    for (const QString& category : axis.categories) {
        scale.ticks.push_back({static_cast<double>(scale.ticks.size()), category});
    }
    return scale;
}

} // namespace

void ValueRange::include(double value) {
    if (std::isfinite(value)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

double AxisScale::fractionOf(double value) const {
    if (logarithmic) {
        return value > 0 ? std::log(value / minimum) / std::log(maximum / minimum) : 0;
    }
    return (value - minimum) / (maximum - minimum);
}

double AxisScale::valueAt(double fraction) const {
    return logarithmic ? minimum * std::pow(maximum / minimum, fraction)
                       : std::lerp(minimum, maximum, fraction);
}

bool AxisScale::contains(double value) const {
    return std::isfinite(value) && std::abs(fractionOf(value) - 0.5) <= 0.5 + 1e-6;
}

AxisScale scaleFor(const ChartAxis& axis, const QString& currency, ValueRange data, int wantedTicks,
                   AxisEnds ends) {
    if (axis.format == AxisFormat::Category) {
        return categoryScale(axis);
    }
    wantedTicks = std::max(wantedTicks, 2);
    ValueRange range{axis.minimum.value_or(data.low), axis.maximum.value_or(data.high)};
    if (axis.logarithmic) {
        return logarithmicScale(axis, currency, range, wantedTicks, ends);
    }
    range.low = std::isfinite(range.low) ? range.low : 0;
    if (!std::isfinite(range.high) || range.high - range.low <= std::abs(range.low) * 1e-12) {
        const double spread = axis.format == AxisFormat::Date ? millisecondsPerDay : std::abs(range.low) / 10;
        range = {range.low - spread, range.low + (spread > 0 ? spread : 1)};
    }
    AxisScale scale{range.low, range.high};
    if (axis.format == AxisFormat::Date) {
        addDateTicks(scale, wantedTicks);
        return scale;
    }
    const double least = (range.high - range.low) / wantedTicks;
    const double step = axis.format == AxisFormat::Months ? monthStep(least) : roundStep(least);
    if (ends == AxisEnds::AtTicks) {
        scale.minimum = axis.minimum ? range.low : std::floor(range.low / step + tickSlack) * step;
        scale.maximum = axis.maximum ? range.high : std::ceil(range.high / step - tickSlack) * step;
    }
    addLinearTicks(scale, axis, currency, step);
    return scale;
}

QString axisValueText(const ChartAxis& axis, const QString& currency, double value) {
    if (!std::isfinite(value)) {
        return formatNumber(value);
    }
    if (axis.label) {
        return axis.label(value);
    }
    switch (axis.format) {
    case AxisFormat::Money:
        return value == 0 ? formatMoney(Money(), currency) : formatPrice(Money(value), currency);
    case AxisFormat::Percent:
        return formatPercent(value, std::abs(value * 100 - std::round(value * 100)) < 0.05 ? 0 : 1);
    case AxisFormat::Date: {
        const QDateTime moment = momentAt(value);
        const bool midnight = moment.time() == QTime(0, 0);
        return formatDate(moment.date()) + (midnight ? QString() : moment.toString(" HH:mm"));
    }
    case AxisFormat::Category:
        return axis.categories.value(std::lround(value));
    case AxisFormat::Number:
    case AxisFormat::Months:
        break;
    }
    return formatSignificant(value);
}

} // namespace waterline
