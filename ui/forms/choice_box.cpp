#include "ui/forms/choice_box.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QStandardItemModel>
#include <QWheelEvent>

namespace waterline {

ChoiceBox::ChoiceBox(const QString& name, const QString& label, QWidget* parent) : QComboBox(parent) {
    named(this, name, label);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(18);
}

void ChoiceBox::select(const QVariant& key) {
    setCurrentIndex(findData(key));
}

void ChoiceBox::addHeading(const QString& text) {
    auto* heading = new QStandardItem(text);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(scaledFont(1, QFont::DemiBold));
    qobject_cast<QStandardItemModel*>(model())->appendRow(heading);
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 2 * spacing::page, window()->width()));
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QComboBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace waterline
