#include "ui/forms/form_parts.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QScrollArea>

namespace waterline {
namespace {

void collectTabStops(QWidget& widget, QWidgetList& stops);

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget()) {
            collectTabStops(*item->widget(), stops);
        } else if (item->layout()) {
            collectTabStops(*item->layout(), stops);
        }
    }
}

void collectTabStops(QWidget& widget, QWidgetList& stops) {
    if (const auto* area = qobject_cast<QScrollArea*>(&widget); area && area->widget()) {
        collectTabStops(*area->widget(), stops);
    } else if (widget.layout()) {
        collectTabStops(*widget.layout(), stops);
    } else if (widget.focusPolicy() & Qt::TabFocus) {
        stops << &widget;
    }
}

} // namespace

QToolButton* quietButton(const QString& text, const QString& objectName) {
    auto* button = named(new QToolButton, objectName, text);
    button->setText(withoutMnemonic(text));
    button->setAutoRaise(true);
    button->setForegroundRole(QPalette::Link);
    return button;
}

QHBoxLayout* buttonLine(const QWidgetList& buttons) {
    auto* line = new QHBoxLayout;
    for (QWidget* button : buttons) {
        line->addWidget(button);
    }
    line->addStretch();
    return line;
}

QVBoxLayout* formColumn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    return column;
}

void retire(QWidget* widget) {
    if (!widget) {
        return;
    }
    // Losing the focus would take half-typed text into an input that may no longer be there.
    for (QObject* part : widget->findChildren<QObject*>()) {
        part->blockSignals(true);
    }
    widget->blockSignals(true);
    widget->hide();
    QObject::connect(widget->window(), &QObject::destroyed, widget, [widget] { delete widget; });
    widget->setParent(nullptr);
    widget->deleteLater();
}

void tabInLayoutOrder(QWidget& top) {
    QWidgetList stops;
    collectTabStops(top, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

} // namespace waterline
