#include "ui/workspace/fitted_text.h"

#include "ui/common/explanation_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace waterline {

FittedText::FittedText(const QString& objectName, Style style, QWidget* parent)
    : QWidget(parent), m_style(style) {
    setObjectName(objectName);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(QFontMetrics(scaledFont(style.scale)).height(),
                            style.lines * QFontMetrics(scaledFont(style.leastScale)).height()));
}

void FittedText::setText(const QString& text, std::optional<Tone> tone) {
    if (text != m_text || tone != m_tone) {
        m_text = text;
        m_tone = tone;
        setAccessibleName(text);
        update();
    }
}

void FittedText::setExplainer(Explainer explain) {
    if (static_cast<bool>(explain) != static_cast<bool>(m_explain)) {
        setFocusPolicy(explain ? Qt::TabFocus : Qt::NoFocus);
        setCursor(explain ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    m_explain = std::move(explain);
}

bool FittedText::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(m_text), this);
        return true;
    }
    return QWidget::event(event);
}

void FittedText::paintEvent(QPaintEvent* /*event*/) {
    const QString text = QString(m_text).replace('\n', ' ');
    QFont font = scaledFont(m_style.scale, m_style.weight);
    const int fullWidth = QFontMetrics(font).horizontalAdvance(text);
    const bool isTooWide = fullWidth > width();
    if (isTooWide) {
        // A few sizes only, since each new one costs a font engine.
        const double fitting = std::floor(m_style.scale * width() / fullWidth * 19.5) / 20;
        font = scaledFont(std::max(m_style.leastScale, fitting), m_style.weight);
    }
    const bool isPointedAt = m_explain && (underMouse() || hasFocus());
    font.setUnderline(isPointedAt);
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.setFont(font);
    painter.setPen(isPointedAt     ? colors.accent
                   : m_tone        ? toneColor(*m_tone)
                   : m_style.muted ? colors.mutedText
                                   : colors.text);
    const int room = m_style.lines == 1 ? width() : width() * m_style.lines * 9 / 10;
    painter.drawText(rect(),
                     (m_style.alignsTop ? Qt::AlignTop : Qt::AlignVCenter) |
                         (m_style.lines > 1 ? Qt::TextWordWrap : 0),
                     isTooWide ? painter.fontMetrics().elidedText(text, Qt::ElideRight, room) : text);
}

void FittedText::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint())) {
        showExplanation(this, m_explain);
    }
}

void FittedText::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        showExplanation(this, m_explain);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace waterline
