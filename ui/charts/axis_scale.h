#pragma once

#include "ui/charts/chart_description.h"

#include <limits>

namespace waterline {

/// The least and greatest of some values.
struct ValueRange {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    /// Ignores what is not finite.
    void include(double value);
    [[nodiscard]] bool isEmpty() const { return low > high; }
};

struct Tick {
    double value = 0;
    QString label;
};

/// An axis with its range and ticks settled.
struct AxisScale {
    double minimum = 0;
    double maximum = 1;
    bool logarithmic = false;
    std::vector<Tick> ticks;

    /// 0 at the minimum and 1 at the maximum.
    [[nodiscard]] double fractionOf(double value) const;
    [[nodiscard]] double valueAt(double fraction) const;
    [[nodiscard]] bool contains(double value) const;
};

enum class AxisEnds { AtData, AtTicks };

/// Round ticks, about `wantedTicks` of them, over the axis's own limits or else the data.
[[nodiscard]] AxisScale scaleFor(const ChartAxis& axis, const QString& currency, ValueRange data,
                                 int wantedTicks, AxisEnds ends);

/// A value in full, for hovering and tables.
[[nodiscard]] QString axisValueText(const ChartAxis& axis, const QString& currency, double value);

} // namespace waterline
