#include "ui/history/page_parts.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QScreen>

namespace waterline {

QWidget* sideBySide(const QList<QWidget*>& contents) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(spacing::large);
    for (QWidget* content : contents) {
        row->addWidget(onCard(content), 1);
    }
    return holder;
}

QWidget* scrollingColumn(const QList<QWidget*>& widgets) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(spacing::large);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    column->addStretch(1);
    return scrollable(holder);
}

QVBoxLayout* setUpLargeDialog(QDialog& dialog, const QString& objectName, const QString& title) {
    named(&dialog, objectName, title);
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.resize(QSize(1120, 800).boundedTo(dialog.screen()->availableSize() - QSize(40, 60)));
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    column->setSpacing(spacing::large);
    return column;
}

} // namespace waterline
