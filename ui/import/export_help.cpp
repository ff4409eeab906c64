#include "ui/import/export_help.h"

#include "core/base/tr.h"
#include "ui/common/widgets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace waterline {

ExportHelp::ExportHelp(const QString& name, QWidget* parent)
    : QWidget(parent), m_heading(headingLabel()), m_steps(plainLabel()),
      m_example(named(new QPlainTextEdit, name + "Example", Tr::tr("Command or example"))),
      m_copy(makeButton(Tr::tr("Copy"), name + "Copy")) {
    m_steps->setObjectName(name + "Steps");
    m_example->setReadOnly(true);
    m_example->setTabChangesFocus(true);
    m_example->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_example->setFixedHeight(m_example->fontMetrics().lineSpacing() * 6);
    m_copy->setAutoDefault(false);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_example->toPlainText()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading);
    layout->addWidget(m_steps);
    layout->addWidget(m_example);
    layout->addWidget(m_copy, 0, Qt::AlignLeft);
    layout->addStretch();
}

void ExportHelp::showFormat(ImportFormat format) {
    const FormatInfo info = formatInfo(format);
    m_heading->setText(info.label);
    m_steps->setText(info.howToExport);
    m_example->setPlainText(info.example);
    m_example->setVisible(!info.example.isEmpty());
    m_copy->setVisible(!info.example.isEmpty());
}

} // namespace waterline
