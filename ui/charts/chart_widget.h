#pragma once

#include "ui/charts/chart_description.h"

#include <QWidget>

#include <memory>

namespace waterline {

/// A chart under its finding, with hover values, a table view, and copying or saving as a picture.
/// It follows the palette. Its accessible name is the description's title; give it an objectName.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);
    ~ChartWidget() override;

    /// Cheap enough to call for every move of a slider. A hidden chart does no work until it is shown.
    void setChart(ChartDescription chart);
    [[nodiscard]] const ChartDescription& chart() const;

    void setTableShown(bool shown);
    /// A small chart has no room for them. Its context menu stays.
    void setButtonsShown(bool shown);
    /// The chart with its heading, as it is copied and saved.
    [[nodiscard]] QImage picture() const;
    /// Where a point (x, y) of the chart lies in `plot()`.
    [[nodiscard]] QPoint positionOf(QPointF point) const;
    /// The child that takes the mouse and the arrow keys.
    [[nodiscard]] QWidget* plot() const;

signals:
    void markerDragStarted();
    /// In axis values, within the axes' ranges. Answer with `setChart`.
    void markerMoved(QPointF position);
    void markerDragFinished();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

[[nodiscard]] ChartWidget* makeChart(const QString& objectName, int leastHeight = 230);

} // namespace waterline
