#include "ui/forms/number_field.h"

#include "core/base/errors.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace waterline {

NumberField::NumberField(const QString& name, const QString& label, NumberFormat format, QWidget* parent)
    : QWidget(parent), m_edit(new QLineEdit(this)), m_unit(new QLabel(this)),
      m_error(new ErrorLabel(name + ".error", this)) {
    setObjectName(name + ".field");
    m_edit->setObjectName(name);
    m_edit->setAccessibleName(label);
    m_edit->setAlignment(Qt::AlignRight);
    m_edit->setFixedWidth(fontMetrics().horizontalAdvance("0") * 13);
    m_edit->installEventFilter(this);
    m_unit->setTextFormat(Qt::PlainText);
    setFocusProxy(m_edit);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(m_edit, 0, 0);
    layout->addWidget(m_unit, 0, 1);
    layout->addWidget(m_error, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    setFormat(std::move(format));
    connect(m_edit, &QLineEdit::editingFinished, this, &NumberField::commit);
}

void NumberField::setFormat(NumberFormat format) {
    const bool typing = m_edit->text() != m_shownText;
    // An amount that was refused for its currency sign may be right now.
    if (typing && format.currency != m_format.currency && !error().isEmpty()) {
        QMetaObject::invokeMethod(this, &NumberField::commit, Qt::QueuedConnection);
    }
    m_format = std::move(format);
    m_unit->setText(m_format.unit);
    m_unit->setVisible(!m_format.unit.isEmpty());
    if (!typing) {
        revert();
    }
}

void NumberField::setValue(std::optional<double> value) {
    if (value != m_value) {
        m_value = value;
        revert();
    }
}

void NumberField::revert() {
    m_shownText = m_value ? m_format.text(*m_value) : QString();
    if (m_edit->text() != m_shownText) {
        m_edit->setText(m_shownText);
    }
    setError({});
}

bool NumberField::commit() {
    // Untouched text is not read again: it may be rounded.
    if (m_edit->text() == m_shownText) {
        setError({});
        return true;
    }
    const bool emptied = m_format.optional && m_edit->text().trimmed().isEmpty();
    try {
        m_value = emptied ? std::nullopt : std::optional(m_format.value(m_edit->text()));
    } catch (const InputError& mistake) {
        setError(mistake.message());
        return false;
    }
    revert();
    if (m_value) {
        emit edited(*m_value);
    } else {
        emit cleared();
    }
    return true;
}

void NumberField::setError(const QString& message) {
    m_error->setMessage(message);
    m_edit->setAccessibleDescription(message);
}

QString NumberField::error() const {
    return m_error->text();
}

bool NumberField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && m_edit->text() != m_shownText) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape) {
            revert();
            return true;
        }
        // Enter reaches a dialog's default button only once the value has been taken.
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            const QPointer<NumberField> self(this);
            if (commit() && self && error().isEmpty()) {
                QCoreApplication::postEvent(window(), event->clone());
            }
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

bool commitNumberFields(QWidget& container) {
    // Taking one field's value may rebuild others.
    const QList<NumberField*> found = container.findChildren<NumberField*>();
    const QList<QPointer<NumberField>> fields(found.begin(), found.end());
    for (const QPointer<NumberField>& field : fields) {
        if (field && field->isEnabled() && field->isVisibleTo(&container) && !field->commit()) {
            field->setFocus();
            return false;
        }
    }
    return true;
}

} // namespace waterline
