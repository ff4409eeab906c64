#pragma once

#include "ui/charts/chart_renderer.h"

#include <QWidget>

namespace waterline {

/// The drawing inside a ChartWidget: hover values, and the marker by mouse and keyboard.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    void setChart(ChartDescription chart);
    [[nodiscard]] const ChartDescription& chart() const { return m_chart; }
    [[nodiscard]] ChartStyle chartStyle() const;
    [[nodiscard]] const ChartLayout& chartLayout();

    [[nodiscard]] QSize sizeHint() const override { return {560, 300}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 140}; }

signals:
    void markerDragStarted();
    void markerMoved(QPointF position);
    void markerDragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool canDrag() const;
    [[nodiscard]] bool grabsMarkerAt(QPointF position);
    void moveMarkerTo(QPointF position);

    ChartDescription m_chart;
    std::unique_ptr<ChartRenderer> m_renderer;
    std::optional<QPointF> m_pointer;
    bool m_stale = true;
    bool m_dragging = false;
};

} // namespace waterline
