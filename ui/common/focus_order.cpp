#include "ui/common/focus_order.h"

#include <QLayout>

namespace waterline {
namespace {

void appendLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            appendLaidOut(*item->layout(), widgets);
        }
    }
}

void appendControls(QWidget& widget, QWidgetList& controls) {
    if (!widget.isVisible() || !widget.isEnabled()) {
        return;
    }
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr) {
        controls << &widget;
    }
    QWidgetList laidOut;
    if (widget.layout() != nullptr) {
        appendLaidOut(*widget.layout(), laidOut);
    }
    QWidgetList others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&laidOut](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::ranges::stable_sort(others, {},
                             [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : laidOut + others) {
        appendControls(*child, controls);
    }
}

} // namespace

bool focusInReadingOrder(QWidget& container, bool next) {
    QWidgetList controls;
    appendControls(container, controls);
    if (controls.isEmpty()) {
        return false;
    }
    const qsizetype current = controls.indexOf(container.window()->focusWidget());
    const qsizetype target = next ? current + 1 : std::max<qsizetype>(current, 0) - 1 + controls.size();
    container.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    controls[target % controls.size()]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace waterline
