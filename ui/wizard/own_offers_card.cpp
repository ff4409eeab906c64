#include "ui/wizard/own_offers_card.h"

#include "core/analysis/offer_ranking.h"
#include "core/base/tr.h"
#include "core/catalog/quote.h"
#include "core/store/library.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/forms/offer_dialog.h"
#include "ui/import/import_actions.h"

#include <QMenu>

namespace waterline {
namespace {

constexpr int editQuoteColumn = 4;
constexpr int removeQuoteColumn = 5;

Table ownOffersTable(const std::vector<Offer>& offers) {
    Table table{
        .title = Tr::tr("Your quotes"),
        .headers = {Tr::tr("Offer"), Tr::tr("Kind"), Tr::tr("Price as of"), Tr::tr("Price"), {}, {}},
        .textColumns = 3,
        .note = Tr::tr("They are kept for all your scenarios. A scenario keeps the prices that it adopted.")};
    for (const Offer& offer : offers) {
        table.rows.push_back({{offer.title(), offerKindLabel(offer.kind),
                               describePriceDate(offer.provenance, QDate::currentDate()), quoteText(offer),
                               Cell(Tr::tr("Edit")), Cell(Tr::tr("Remove"))}});
    }
    return table;
}

} // namespace

OwnOffersCard::OwnOffersCard(Document& document, Library& library)
    : m_document(document), m_library(library), m_problem(new Notice(Tone::Error)),
      m_table(new TableView("offers.own")) {
    body()->addWidget(m_problem);
    body()->addWidget(m_table);
    m_table->grid()->setActionColumns({editQuoteColumn, removeQuoteColumn});
    connect(m_table->grid(), &TableGrid::cellChosen, this, [this](int row, int column) {
        const Offer offer = m_offers.at(row);
        if (column == editQuoteColumn) {
            edit(offer);
        } else if (column == removeQuoteColumn) {
            remove(offer);
        }
    });
}

void OwnOffersCard::reload() {
    try {
        m_offers = m_library.ownOffers();
        m_problem->setText({});
    } catch (const Error& problem) {
        m_offers.clear();
        m_problem->setText(problem.message());
    }
    m_table->setTable(ownOffersTable(m_offers));
    setVisible(!m_offers.empty() || !m_problem->text().isEmpty());
}

QWidget* OwnOffersCard::makeAddButton() {
    QPushButton* button = makeButton(Tr::tr("Add a quote"), "offers.add");
    auto* menu = new QMenu(button);
    for (const OfferKind kind : {OfferKind::Cloud, OfferKind::Dedicated, OfferKind::Server}) {
        menu->addAction(offerKindLabel(kind), this,
                        [this, kind] {
                            edit({.kind = kind,
                                  .gpu = m_document.scenario().referenceGpu,
                                  .currency = m_document.scenario().currency});
                        })
            ->setObjectName("offers.add." + offerKindKey(kind));
    }
    button->setMenu(menu);
    return button;
}

QWidget* OwnOffersCard::makeImportButton() {
    QPushButton* button = makeButton(Tr::tr("Import a price list…"), "offers.import");
    connect(button, &QPushButton::clicked, this, [this] {
        const std::vector<Offer> imported = importPriceList(window());
        if (!imported.empty()) {
            store([&] {
                for (const Offer& offer : imported) {
                    m_library.saveOffer(offer);
                }
            });
        }
    });
    return button;
}

void OwnOffersCard::edit(const Offer& offer) {
    auto* dialog = new OfferDialog(offer, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { store([&] { m_library.saveOffer(dialog->offer()); }); });
    dialog->open();
}

void OwnOffersCard::remove(const Offer& offer) {
    if (confirm(window(), Tr::tr("Remove this quote?"), offer.title(), Tr::tr("Remove"))) {
        store([&] { m_library.removeOffer(offer.id); });
    }
}

void OwnOffersCard::store(const std::function<void()>& change) {
    runOrShowError(window(), Tr::tr("The quote could not be kept in the library."), change);
    emit changed();
}

} // namespace waterline
