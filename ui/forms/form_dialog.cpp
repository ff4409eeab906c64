#include "ui/forms/form_dialog.h"

#include "core/base/progress.h"
#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/number_field.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QVBoxLayout>

namespace waterline {

FormDialog::FormDialog(QWidget* parent, const QString& objectName, const QString& title,
                       const QString& actionText)
    : QDialog(parent), m_form(new QFormLayout),
      m_error(named(new Notice(Tone::Error), "formError", Tr::tr("Error"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_act(makePrimary(makeButton(actionText, "formAccept"))) {
    named(this, objectName, title);
    setWindowTitle(title);
    setMinimumWidth(560);
    m_buttons->addButton(m_act, QDialogButtonBox::AcceptRole);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    column->setSpacing(spacing::large);
    column->addWidget(headingLabel(title));
    column->addLayout(m_form);
    column->addWidget(m_error);
    column->addStretch();
    column->addWidget(m_buttons);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_act->setDefault(true);
}

void FormDialog::addField(const QString& label, QWidget* editor) {
    m_form->addRow(label, editor);
    if (m_form->rowCount() == 1) {
        editor->setFocus();
    }
}

QLineEdit* FormDialog::addText(const QString& objectName, const QString& label, const QString& text) {
    QLineEdit* edit = named(new QLineEdit(text), objectName, label);
    edit->selectAll();
    addField(label, edit);
    return edit;
}

void FormDialog::addWide(QWidget* widget) {
    m_form->addRow(widget);
}

void FormDialog::addNote(const QString& text) {
    addWide(mutedLabel(text));
}

void FormDialog::setReady(bool ready) {
    m_act->setEnabled(ready);
}

void FormDialog::showProblem(const QString& message) {
    m_error->setText(message);
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

QPushButton* FormDialog::addButton(const QString& text, const QString& objectName) {
    QPushButton* button = makeButton(text, objectName);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

bool FormDialog::run(std::function<void()> action) {
    m_action = std::move(action);
    return exec() == Accepted;
}

void FormDialog::accept() {
    try {
        if (commitNumberFields(*this)) {
            m_action();
            QDialog::accept();
        }
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception&) {
        showProblem(currentErrorMessage());
    }
}

} // namespace waterline
