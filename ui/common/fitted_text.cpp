#include "ui/common/fitted_text.h"

#include "ui/common/explanation_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QFontMetrics>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QRect>
#include <QSizePolicy>
#include <QTextLayout>
#include <QTextLine>
#include <QTextOption>
#include <QToolTip>

#include <cmath>

namespace waterline {

namespace {

/// The last line takes all that is left, cut short.
QStringList linesOf(const QString& text, const QFont& font, int width, int mostLines) {
    QTextLayout layout(text, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines;
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines << (lines.size() + 1 < mostLines
                      ? text.mid(line.textStart(), line.textLength())
                      : QFontMetrics(font).elidedText(text.mid(line.textStart()), Qt::ElideRight, width));
    }
    layout.endLayout();
    return lines;
}

} // namespace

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
    if (!isTooWide || m_style.lines == 1) {
        painter.drawText(rect(), m_style.alignsTop ? Qt::AlignTop : Qt::AlignVCenter,
                         isTooWide ? painter.fontMetrics().elidedText(text, Qt::ElideRight, width()) : text);
        return;
    }
    const QStringList lines = linesOf(text, font, width(), m_style.lines);
    const int pitch = painter.fontMetrics().height();
    int top = m_style.alignsTop ? 0 : (height() - pitch * static_cast<int>(lines.size())) / 2;
    for (const QString& line : lines) {
        painter.drawText(QRect(0, top, width(), pitch), Qt::AlignTop, line);
        top += pitch;
    }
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
