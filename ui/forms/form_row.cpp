#include "ui/forms/form_row.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace waterline {

FormRow::FormRow(const QString& label, QWidget* editor, const QString& help, QWidget* parent)
    : QWidget(parent), m_editorLine(new QHBoxLayout), m_help(mutedLabel({}, this)) {
    QLabel* caption = plainLabel(label, this);
    caption->setFixedWidth(fontMetrics().horizontalAdvance("0") * 23);
    caption->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    caption->setContentsMargins(0, spacing::small + 1, 0, 0);
    if (editor->accessibleName().isEmpty()) {
        editor->setAccessibleName(label);
    }
    m_editorLine->addWidget(editor, 1);

    auto* answer = new QVBoxLayout;
    answer->setSpacing(2);
    answer->addLayout(m_editorLine);
    answer->addWidget(m_help);
    answer->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    layout->addWidget(caption);
    layout->addLayout(answer, 1);
    setHelp(help);
}

void FormRow::setHelp(const QString& help) {
    m_help->setText(help);
    m_help->setVisible(!help.isEmpty());
}

void FormRow::addTrailing(QWidget* widget) {
    m_editorLine->addWidget(widget, 0, Qt::AlignTop);
}

} // namespace waterline
