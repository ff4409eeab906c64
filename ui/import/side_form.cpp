#include "ui/import/side_form.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QApplication>

namespace waterline {

SideForm::SideForm(const QString& heading, QWidget* parent) : Card(heading, parent) {}

void SideForm::startOver() {
    const QWidget* focused = QApplication::focusWidget();
    m_focusName = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    if (m_fields != nullptr) {
        for (QObject* child : m_fields->findChildren<QWidget*>()) {
            child->blockSignals(true); // losing the focus must not commit a field again
        }
        m_fields->setParent(nullptr);
        m_fields->deleteLater();
    }
    m_fields = new QWidget;
    auto* layout = new QVBoxLayout(m_fields);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::small);
    body()->addWidget(m_fields, 1);
}

void SideForm::finishFields() {
    static_cast<QVBoxLayout*>(m_fields->layout())->addStretch();
    m_fields->show();
    if (auto* field = m_focusName.isEmpty() ? nullptr : m_fields->findChild<QWidget*>(m_focusName)) {
        field->setFocus();
    }
}

void SideForm::addField(const QString& label, QWidget* field) {
    QLabel* caption = mutedLabel(label);
    caption->setContentsMargins(0, m_fields->layout()->isEmpty() ? 0 : spacing::small, 0, 0);
    addPlain(caption);
    addPlain(field);
}

void SideForm::addPlain(QWidget* widget) {
    m_fields->layout()->addWidget(widget);
}

} // namespace waterline
