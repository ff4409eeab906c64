#include "ui/performance/kit_view.h"

#include "core/base/tr.h"
#include "core/io/measurements/validation_kit.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/performance/supply_picker.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace waterline {

KitView::KitView()
    : m_supply(new SupplyPicker("kit.supply")),
      m_text(named(new QPlainTextEdit, "kit.text", Tr::tr("Validation kit"))) {
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Offer"), m_supply);
    const auto addField = [&](const QString& name, const QString& label, const QString& placeholder) {
        QLineEdit* field = named(new QLineEdit, "kit." + name, label);
        field->setPlaceholderText(placeholder);
        form->addRow(label, field);
        connect(field, &QLineEdit::textChanged, this, [this] { writeKit(); });
        return field;
    };
    const LaunchValues usual;
    m_model = addField("model", Tr::tr("Model path"), "MODEL_PATH");
    m_script = addField("script", Tr::tr("Training script"), usual.script);
    m_firstHost = addField("firstHost", Tr::tr("First node"), usual.firstHost);
    m_hostFile = addField("hostFile", Tr::tr("List of nodes"), usual.hostFile);
    m_interface = addField("interface", Tr::tr("Network interface"), {});
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(QFontInfo(font()).pointSizeF() * 0.9);
    m_text->setFont(fixed);

    QPushButton* copy = makePrimary(makeButton(Tr::tr("Copy"), "kit.copy"));
    auto* side = new QVBoxLayout;
    side->addWidget(headingLabel(Tr::tr("Measure before you sign")));
    side->addWidget(
        mutedLabel(Tr::tr("Ask for a trial, run these on it, and compare with the figures to expect.")));
    side->addLayout(form);
    side->addWidget(copy, 0, Qt::AlignLeft);
    side->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::large);
    row->addLayout(side, 1);
    row->addWidget(m_text, 2);
    body()->addLayout(row);
    connect(m_supply, &QComboBox::activated, this, [this] { writeKit(); });
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
}

void KitView::present(TrainingStudy study) {
    m_study = std::move(study);
    writeKit();
}

void KitView::writeKit() {
    if (!m_study) {
        return;
    }
    const auto site = std::ranges::find(m_study->sites, m_supply->present(*m_study), &TrainingSite::supply);
    if (site == m_study->sites.end() || !site->run) {
        m_text->setPlainText(site == m_study->sites.end() ? QString() : site->problem);
        return;
    }
    const auto valueOf = [](const QLineEdit* field) {
        return field->text().trimmed().isEmpty() ? field->placeholderText() : field->text().trimmed();
    };
    const LaunchValues values{valueOf(m_model), valueOf(m_script), valueOf(m_firstHost), valueOf(m_hostFile),
                              valueOf(m_interface)};
    const QString kit = validationKit(m_study->task.setup, site->run->cluster, values);
    if (kit != m_text->toPlainText()) {
        m_text->setPlainText(kit);
    }
}

} // namespace waterline
