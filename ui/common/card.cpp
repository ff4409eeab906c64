#include "ui/common/card.h"

#include "ui/common/flat_style.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QPaintEvent>
#include <QPainter>

namespace waterline {

Card::Card(const QString& heading, QWidget* parent) : QWidget(parent), m_body(new QVBoxLayout(this)) {
    m_body->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    m_body->setSpacing(spacing::medium);
    if (!heading.isEmpty()) {
        m_body->addWidget(headingLabel(heading));
    }
}

void Card::setHighlighted(bool highlighted) {
    if (std::exchange(m_highlighted, highlighted) != highlighted) {
        update();
    }
}

void Card::paintEvent(QPaintEvent* event) {
    const ThemeColors& colors = themeColors();
    constexpr int radius = spacing::cornerRadius;
    QPainter painter(this);
    if (rect().adjusted(radius, radius, -radius, -radius).contains(event->rect())) {
        painter.fillRect(event->rect(), colors.surface);
        return;
    }
    paintBox(painter, rect(), colors.surface, m_highlighted ? colors.accent : colors.border, radius);
    if (m_highlighted) {
        paintBox(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, colors.accent, radius - 1);
    }
}

Card* onCard(QWidget* content) {
    auto* card = new Card;
    card->body()->addWidget(content);
    return card;
}

} // namespace waterline
