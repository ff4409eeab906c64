#include "ui/forms/form_row.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace waterline {

FormRow::FormRow(const QString& label, QWidget* editor, const QString& help, QWidget* parent)
    : QWidget(parent), m_editorLine(new QHBoxLayout), m_answer(new QVBoxLayout), m_help(mutedLabel({}, this)),
      m_source(mutedLabel({}, this)) {
    QLabel* caption = plainLabel(label, this);
    caption->setFixedWidth(fontMetrics().horizontalAdvance("0") * 23);
    caption->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    caption->setContentsMargins(0, spacing::small + 1, 0, 0);
    if (editor->accessibleName().isEmpty()) {
        editor->setAccessibleName(label);
    }
    m_editorLine->addWidget(editor, 1);

    m_answer->setSpacing(2);
    m_answer->addLayout(m_editorLine);
    m_answer->addWidget(m_help);
    m_answer->addWidget(m_source);
    m_answer->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    layout->addWidget(caption);
    layout->addLayout(m_answer, 1);
    setHelp(help);
    setSource({});
}

void FormRow::setHelp(const QString& help) {
    m_help->setText(help);
    m_help->setVisible(!help.isEmpty());
}

void FormRow::setSource(const QString& source) {
    m_source->setText(Tr::tr("Source: %1").arg(source));
    m_source->setVisible(!source.isEmpty());
}

void FormRow::addBelowEditor(QWidget* widget) {
    m_answer->insertWidget(1, widget);
}

void FormRow::addTrailing(QWidget* widget) {
    m_editorLine->addWidget(widget, 0, Qt::AlignTop);
}

} // namespace waterline
