#pragma once

#include "ui/charts/chart_layout.h"

#include <memory>

namespace waterline {

/// The part that Qt Charts draws: the line series. It is given no text, since it
/// would read it as HTML. Series are kept and refilled, which is several times quicker than making new ones.
class LinePlot {
public:
    LinePlot();
    ~LinePlot();

    void update(const ChartDescription& chart, const ChartLayout& layout, const ChartStyle& style);
    /// `drawBehindLines` is called before the series are drawn.
    void draw(QPainter& painter, std::function<void(QPainter&)> drawBehindLines);

private:
    struct Scene;
    std::unique_ptr<Scene> m_scene;
};

} // namespace waterline
