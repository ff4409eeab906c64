#include "ui/common/notice.h"

#include "ui/common/flat_style.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QPainter>

namespace waterline {

QColor toneColor(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return themeColors().good;
    case Tone::Warning:
        return themeColors().warning;
    case Tone::Error:
        return themeColors().danger;
    case Tone::Information:
        break;
    }
    return themeColors().accent;
}

void paintBadge(QPainter& painter, const QRect& box, Tone tone) {
    paintBox(painter, box, toneColor(tone), Qt::transparent, box.height() / 2);
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(box.height() * 3 / 4);
    painter.setFont(font);
    painter.setPen(themeColors().surface);
    painter.drawText(box, Qt::AlignCenter, tone == Tone::Information ? "i" : tone == Tone::Good ? "✓" : "!");
}

Notice::Notice(Tone tone, const QString& text, QWidget* parent)
    : QWidget(parent), m_tone(tone), m_label(plainLabel(text)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(32, 6, spacing::medium, 6);
    row->addWidget(m_label, 1);
    if (text.isEmpty()) {
        hide();
    }
}

void Notice::setText(const QString& text) {
    m_label->setText(text);
    // Shown without a parent, it would flash up as a window.
    if (text.isEmpty() || parentWidget() != nullptr) {
        setVisible(!text.isEmpty());
    } else {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    }
}

void Notice::setTone(Tone tone) {
    if (std::exchange(m_tone, tone) != tone) {
        update();
    }
}

void Notice::addWidget(QWidget* widget) {
    layout()->addWidget(widget);
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor color = toneColor(m_tone);
    paintBox(painter, rect(), tinted(color, 0.09F), tinted(color, 0.28F), spacing::cornerRadius);
    paintBadge(painter, QRect(10, height() / 2 - 7, 14, 14), m_tone);
}

} // namespace waterline
