#include "ui/import/choose_files_page.h"

#include "core/base/tr.h"
#include "ui/common/card.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/import/export_help.h"

#include <QListWidget>

namespace waterline {
namespace {

Card* exportGuide(ImportPurpose purpose) {
    auto* card = new Card(Tr::tr("How to export"));
    auto* help = new ExportHelp("guide");
    auto* formats = named(new QListWidget, "guideFormats", Tr::tr("Format"));
    for (const FormatInfo& info : importFormats()) {
        if ((info.kind == ImportKind::Offers) == (purpose == ImportPurpose::PriceList)) {
            auto* item = new QListWidgetItem(info.label, formats);
            item->setData(Qt::UserRole, static_cast<int>(info.format));
            item->setSizeHint({0, formats->fontMetrics().height() + spacing::medium});
        }
    }
    QObject::connect(formats, &QListWidget::currentItemChanged, help, [help](const QListWidgetItem* item) {
        if (item != nullptr) {
            help->showFormat(static_cast<ImportFormat>(item->data(Qt::UserRole).toInt()));
        }
    });
    formats->setCurrentRow(0);

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::page);
    row->addWidget(formats, 1);
    row->addWidget(help, 2);
    card->body()->addLayout(row, 1);
    if (formats->count() == 1) {
        formats->hide();
    }
    return card;
}

} // namespace

ChooseFilesPage::ChooseFilesPage(ImportPurpose purpose, QWidget* parent) : QWidget(parent) {
    auto* choose = makePrimary(makeButton(Tr::tr("Choose files…"), "chooseFiles"));
    connect(choose, &QPushButton::clicked, this, &ChooseFilesPage::chooseRequested);

    auto* target = new Card;
    target->setHighlighted(true);
    target->body()->addStretch();
    for (QLabel* label :
         {titleLabel(Tr::tr("Drop files or a folder here")),
          mutedLabel(Tr::tr("CSV, TSV, JSON, JSON Lines or xlsx; plain or in an archive; one file or many.")),
          mutedLabel(
              Tr::tr("They stay on this computer, and nothing changes until you have reviewed them."))}) {
        label->setAlignment(Qt::AlignCenter);
        target->body()->addWidget(label);
    }
    QPushButton* folder = makeButton(Tr::tr("Choose a folder…"), "chooseFolder");
    connect(folder, &QPushButton::clicked, this, &ChooseFilesPage::folderRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(choose);
    buttons->addWidget(folder);
    buttons->addStretch();
    target->body()->addLayout(buttons);
    target->body()->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    layout->addWidget(target, 1);
    layout->addWidget(exportGuide(purpose), 2);
    setFocusProxy(choose);
}

} // namespace waterline
