#include "ui/charts/chart_widget.h"

#include <QImage>

namespace waterline {

struct ChartWidget::Parts {
    ChartDescription chart;
};

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>()) {}
ChartWidget::~ChartWidget() = default;
void ChartWidget::setChart(ChartDescription chart) {
    m_parts->chart = std::move(chart);
}
const ChartDescription& ChartWidget::chart() const {
    return m_parts->chart;
}

} // namespace waterline
