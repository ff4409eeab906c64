#include "ui/forms/error_label.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace waterline {

ErrorLabel::ErrorLabel(const QString& name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void ErrorLabel::setMessage(const QString& message) {
    if (message != text()) {
        setText(message);
        setVisible(!message.isEmpty());
    }
}

void ErrorLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(themeColors().danger);
    painter.drawText(contentsRect(), Qt::TextWordWrap | Qt::AlignVCenter, text());
}

} // namespace waterline
