#include "ui/charts/line_plot.h"

#include "ui/charts/chart_fills.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace waterline {
namespace {

class FillLayer : public QGraphicsItem {
public:
    explicit FillLayer(QChart* chart) : QGraphicsItem(chart) {
        constexpr double underTheLines = 2.5;
        setZValue(underTheLines);
    }

    [[nodiscard]] QRectF boundingRect() const override { return parentItem()->boundingRect(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        draw(*painter);
    }

    std::function<void(QPainter&)> draw;
};

/// Both axes run from 0 to 1 for ever, since a new range makes Qt Charts lay out every series again.
QValueAxis* addUnitAxis(QChart& chart, Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setRange(0, 1);
    axis->setLabelsVisible(false);
    axis->setLabelFormat(" ");
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    chart.addAxis(axis, side);
    return axis;
}

} // namespace

struct LinePlot::Scene {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* across = addUnitAxis(*chart, Qt::AlignBottom);
    QValueAxis* upwards = addUnitAxis(*chart, Qt::AlignLeft);
    FillLayer* fills = new FillLayer(chart);
    std::vector<QLineSeries*> lines;

    void setLine(size_t index, QPolygonF outline, QPen pen) {
        if (index == lines.size()) {
            lines.push_back(new QLineSeries);
            chart->addSeries(lines.back());
            lines.back()->attachAxis(across);
            lines.back()->attachAxis(upwards);
        }
        const QRectF plot = chart->plotArea();
        if (static_cast<double>(outline.size()) > plot.width()) {
            pen = QPen(pen.color(), 1);
        }
        for (QPointF& point : outline) {
            point = {(point.x() - plot.left()) / plot.width(), (plot.bottom() - point.y()) / plot.height()};
        }
        lines[index]->setPen(pen);
        lines[index]->replace(outline);
        lines[index]->setVisible(true);
    }
};

LinePlot::LinePlot() : m_scene(std::make_unique<Scene>()) {
    m_scene->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene->scene.addItem(m_scene->chart);
    m_scene->chart->legend()->hide();
    m_scene->chart->legend()->detachFromChart();
    m_scene->chart->setBackgroundVisible(false);
    m_scene->chart->setMargins({});
    m_scene->chart->layout()->setContentsMargins(0, 0, 0, 0);
}

LinePlot::~LinePlot() = default;

void LinePlot::update(const ChartDescription& chart, const ChartLayout& layout, const ChartStyle& style) {
    m_scene->chart->resize(layout.size);
    m_scene->chart->setPlotArea(layout.plot);
    m_scene->chart->layout()->activate();
    size_t used = 0;
    for (const bool ghosts : {true, false}) {
        for (size_t index = 0; index < chart.series.size(); ++index) {
            const ChartSeries& series = chart.series[index];
            if (isLine(series.kind) && series.ghost == ghosts) {
                for (const QPolygonF& piece : outlines(layout, layout.spans[index], isStepped(series.kind))) {
                    m_scene->setLine(used++, piece, style.linePen(series));
                }
            }
        }
    }
    for (; used < m_scene->lines.size(); ++used) {
        m_scene->lines[used]->setVisible(false);
    }
}

void LinePlot::draw(QPainter& painter, std::function<void(QPainter&)> drawBehindLines) {
    m_scene->fills->draw = std::move(drawBehindLines);
    const QRectF whole = m_scene->chart->geometry();
    m_scene->scene.render(&painter, whole, whole);
}

} // namespace waterline
