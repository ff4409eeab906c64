#pragma once

#include "ui/charts/chart_layout.h"

// A chart's figures as text.
namespace waterline {

/// The description's own table, or one made from its series or grid.
[[nodiscard]] Table chartTable(const ChartDescription& chart);

/// What lies under the pointer.
struct ChartReading {
    struct Row {
        QString name;
        QString value;
        Ink ink;
    };

    QString heading;
    std::optional<double> x; ///< where to draw a guide line
    std::vector<Row> rows;
};

[[nodiscard]] ChartReading readChart(const ChartDescription& chart, const ChartLayout& layout,
                                     QPointF position);

} // namespace waterline
