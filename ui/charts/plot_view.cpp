#include "ui/charts/plot_view.h"

#include "ui/charts/chart_values.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace waterline {
namespace {

constexpr double readingPadding = 8;
constexpr double readingIndent = 14;

void drawReading(QPainter& painter, const ChartReading& reading, QPointF pointer, const ChartLayout& layout,
                 const ChartStyle& style) {
    const double widest = layout.size.width() * 0.4;
    const WrappedText heading(reading.heading, style.boldFont(), widest);
    std::vector<std::pair<WrappedText, WrappedText>> rows;
    QSizeF size = heading.size();
    for (const ChartReading::Row& row : reading.rows) {
        const auto& [name, value] = rows.emplace_back(WrappedText(row.name, style.font, widest),
                                                      WrappedText(row.value, style.boldFont(), widest));
        size = {std::max(size.width(), name.width() + value.width() + 2 * readingIndent),
                size.height() + std::max(name.height(), value.height()) + 2};
    }
    QRectF box(pointer + QPointF(16, 12), size + QSizeF(2, 2) * readingPadding);
    if (box.right() > layout.size.width()) {
        box.moveLeft(std::max(1.0, pointer.x() - 16 - box.width()));
    }
    box.moveTop(std::max(1.0, std::min(box.top(), layout.size.height() - box.height() - 1)));
    painter.setPen(style.tint(Ink::text(), 0.3));
    painter.setBrush(style.background);
    painter.drawRoundedRect(box, 5, 5);
    QRectF line(box.topLeft() + QPointF(readingPadding, readingPadding), size);
    painter.setPen(style.colour(Ink::text()));
    heading.draw(painter, line);
    line.translate(0, heading.height() + 2);
    for (size_t index = 0; index < rows.size(); ++index) {
        const auto& [name, value] = rows[index];
        painter.fillRect(QRectF(line.left(), line.top() + style.lineHeight() / 2 - 4, 8, 8),
                         style.colour(reading.rows[index].ink));
        name.draw(painter, line.translated(readingIndent, 0));
        value.draw(painter, line, Qt::AlignRight);
        line.translate(0, std::max(name.height(), value.height()) + 2);
    }
}

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent) {
    setObjectName("plot");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setChart(ChartDescription chart) {
    m_chart = std::move(chart);
    m_stale = true;
    update();
}

ChartStyle PlotView::chartStyle() const {
    QFont small = font();
    small.setPixelSize(std::max(11, qRound(fontInfo().pixelSize() * 0.92)));
    return {small, palette().color(QPalette::Base), hasDarkBackground(palette())};
}

const ChartLayout& PlotView::chartLayout() {
    if (!m_renderer) {
        m_renderer = std::make_unique<ChartRenderer>();
    }
    if (m_stale || m_renderer->layout().size != QSizeF(size())) {
        m_renderer->prepare(m_chart, chartStyle(), size());
        m_stale = false;
    }
    return m_renderer->layout();
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    if (m_chart.series.empty() && !m_chart.grid) {
        return;
    }
    const ChartLayout& layout = chartLayout();
    const ChartStyle style = chartStyle();
    QPainter painter(this);
    m_renderer->draw(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().highlight(), 1.5));
        painter.drawRoundedRect(layout.plot, 2, 2);
    }
    if (!m_pointer || m_dragging || !layout.plot.contains(*m_pointer)) {
        return;
    }
    const ChartReading reading = readChart(m_chart, layout, *m_pointer);
    if (reading.x && m_chart.x.format != AxisFormat::Category) {
        const double at = layout.x.fractionOf(*reading.x);
        painter.setPen(style.tint(Ink::text(), 0.35));
        painter.drawLine(layout.positionOfFractions(at, 0), layout.positionOfFractions(at, 1));
    }
    if (!reading.rows.empty()) {
        drawReading(painter, reading, *m_pointer, layout, style);
    }
}

void PlotView::changeEvent(QEvent* event) {
    m_stale = m_stale || event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange;
    QWidget::changeEvent(event);
}

bool PlotView::canDrag() const {
    return m_chart.marker && m_chart.marker->drag != ChartMarker::Drag::None;
}

bool PlotView::grabsMarkerAt(QPointF position) {
    constexpr double reach = 12;
    const ChartLayout& layout = chartLayout();
    if (!canDrag() || !layout.plot.adjusted(-reach, -reach, reach, reach).contains(position)) {
        return false;
    }
    const QPointF away = position - layout.positionOf(m_chart.marker->position);
    if (m_chart.marker->drag == ChartMarker::Drag::BothWays) {
        return away.manhattanLength() <= 1.5 * reach;
    }
    const bool onLabel = position.y() < layout.plot.top() + 2 * reach;
    return std::abs(away.x()) <= (onLabel ? 4 * reach : reach);
}

void PlotView::moveMarkerTo(QPointF position) {
    QPointF point = chartLayout().pointAt(position);
    if (m_chart.marker->drag == ChartMarker::Drag::AlongX) {
        point.setY(m_chart.marker->position.y());
    }
    emit markerMoved(point);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_dragging && grabsMarkerAt(event->position())) {
        m_dragging = true;
        emit markerDragStarted();
        update();
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (m_dragging && canDrag()) {
        moveMarkerTo(event->position());
    } else if (grabsMarkerAt(event->position())) {
        setCursor(m_chart.marker->drag == ChartMarker::Drag::BothWays ? Qt::SizeAllCursor
                                                                      : Qt::SizeHorCursor);
    } else {
        unsetCursor();
    }
    update();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false)) {
        emit markerDragFinished();
        update();
    }
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const bool bothWays = canDrag() && m_chart.marker->drag == ChartMarker::Drag::BothWays;
    const int across = (event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0);
    const int down = (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
    if (!canDrag() || m_dragging || (across == 0 && (down == 0 || !bothWays))) {
        QWidget::keyPressEvent(event);
        return;
    }
    const ChartLayout& layout = chartLayout();
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.01;
    const QPointF target = layout.positionOf(m_chart.marker->position) +
                           QPointF(across * layout.plot.width(), down * layout.plot.height()) * step;
    emit markerDragStarted();
    moveMarkerTo(target);
    emit markerDragFinished();
}

} // namespace waterline
