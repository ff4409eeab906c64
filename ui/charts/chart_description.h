#pragma once

#include "core/base/table.h"
#include "ui/charts/ink.h"

#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

// What a chart shows, as plain values. The window and the PDF draw the same descriptions. Every text is
// plain text, never markup, and a point that is not finite is a gap.
namespace waterline {

enum class AxisFormat {
    Number,
    Money,    ///< compact on the axis, in the description's currency; also suits unit prices
    Percent,  ///< values are fractions
    Months,   ///< whole numbers, with ticks at quarters and years
    Date,     ///< values are milliseconds since 1970, in UTC
    Category, ///< values are 0, 1, 2 … and index `categories`
};

struct ChartAxis {
    QString title;
    AxisFormat format = AxisFormat::Number;
    QStringList categories;
    /// Left out, x fits the data, and y fits the data and zero and ends on round ticks.
    std::optional<double> minimum;
    std::optional<double> maximum;
    bool logarithmic = false;
    bool includesZero = true;             ///< only for y
    std::function<QString(double)> label; ///< replaces the format, as for bytes or seconds
};

enum class SeriesKind {
    Line,
    Steps,        ///< each y holds until the next x, so repeat the last y at the end
    Area,         ///< filled down to zero, to `bases`, or to the series below if stacked
    StepArea,     ///< the same, in steps
    Bars,         ///< side by side with other bars, unless stacked
    FloatingBars, ///< from `bases` to y, in the middle of their place: waterfall, tornado, spread
    Points,
};

struct ChartSeries {
    QString name; ///< for the legend, hover and table; a series without one is in none of them
    SeriesKind kind = SeriesKind::Line;
    Ink ink;
    QList<QPointF> points; ///< lines and areas in rising x
    QList<double> bases;   ///< one for each point, or none
    QStringList labels;    ///< printed beside each bar's end or each point; one for each point, or none
    bool stacked = false;  ///< on the earlier stacked series of its kind, which have the same x
    bool ghost = false;    ///< faint and behind the rest, and not in the legend
    bool emphasised = false;
};

/// A labelled point, such as a crossing. Labels move aside to keep clear of each other.
struct ChartMark {
    QPointF position;
    QString label;
    Ink ink = Ink::text();
};

struct ReferenceLine {
    enum class On { X, Y };

    On axis = On::Y; ///< the axis that `value` lies on
    double value = 0;
    QString label;
    Ink ink = Ink::neutral();
};

/// Equal cells that fill the ranges of both axes, such as a map of which option wins where.
struct ChartGrid {
    struct Class {
        QString name;
        Ink ink;
    };

    int columns = 0;
    int rows = 0;
    QRectF extent;          ///< x, y, width and height in axis values
    std::vector<int> cells; ///< index into `classes`, or -1; row by row from the lowest y
    std::vector<Class> classes;
};

/// "You are here": a vertical line, or a ring where it moves both ways.
struct ChartMarker {
    enum class Drag { None, AlongX, BothWays };

    QPointF position;
    QString label;
    Drag drag = Drag::AlongX;
};

/// Named stretches of x, drawn under its ticks.
struct ChartStrip {
    struct Stretch {
        double from = 0;
        double to = 0;
        QString label;
        Ink ink;
    };
    std::vector<Stretch> stretches;
    bool isStale = true; ///< drawn pale, while the right one is worked out
};

struct ChartDescription {
    QString title;   ///< what it plots: "Present cost by utilization"; also its accessible name
    QString finding; ///< what it shows, in a sentence; heads the chart
    QString currency = "USD";
    ChartAxis x;
    ChartAxis y;
    bool horizontal = false; ///< x runs down the left side and y along the bottom; points stay (x, y)
    std::vector<ChartSeries> series;
    std::vector<ChartMark> marks;
    std::vector<ReferenceLine> referenceLines;
    std::optional<ChartGrid> grid;
    std::optional<ChartMarker> marker;
    std::optional<ChartStrip> strip;
    std::optional<Table> table; ///< replaces the table that is otherwise made from the series
};

} // namespace waterline
