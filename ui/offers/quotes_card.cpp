#include "ui/offers/quotes_card.h"

#include "core/analysis/offer_ranking.h"
#include "core/base/tr.h"
#include "core/store/library.h"
#include "core/wording/offer_tables.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/forms/quote_dialog.h"
#include "ui/import/import_actions.h"

#include <QMenu>

namespace waterline {
namespace {

constexpr int editQuoteColumn = 4;
constexpr int removeQuoteColumn = 5;

Table quotesTable(const std::vector<Quote>& offers) {
    Table table{
        .title = Tr::tr("Your quotes"),
        .headers = {Tr::tr("Offer"), Tr::tr("Kind"), Tr::tr("Price as of"), Tr::tr("Price"), {}, {}},
        .textColumns = 3,
        .note = Tr::tr("They are kept for all your scenarios. A scenario keeps the prices that it adopted.")};
    for (const Quote& offer : offers) {
        table.rows.push_back(
            {{offer.title(), offerKindLabel(offer.kind()),
              describePriceDate(offer.source(), QDate::currentDate()),
              describeQuotedPrice(offer, offer.terms), Cell(Tr::tr("Edit")), Cell(Tr::tr("Remove"))}});
    }
    return table;
}

} // namespace

QuotesCard::QuotesCard(Document& document, Library& library)
    : m_document(document), m_library(library), m_problem(new Notice(Tone::Error)),
      m_table(new TableView("offers.own")) {
    body()->addWidget(m_problem);
    body()->addWidget(m_table);
    m_table->grid()->setActionColumns({editQuoteColumn, removeQuoteColumn});
    connect(m_table->grid(), &TableGrid::cellChosen, this, [this](int row, int column) {
        const Quote offer = m_offers.at(row);
        if (column == editQuoteColumn) {
            edit(offer);
        } else if (column == removeQuoteColumn) {
            remove(offer);
        }
    });
}

void QuotesCard::reload() {
    try {
        m_offers = m_library.quotes();
        m_problem->setText({});
    } catch (const Error& problem) {
        m_offers.clear();
        m_problem->setText(problem.message());
    }
    m_table->setTable(quotesTable(m_offers));
    setVisible(!m_offers.empty() || !m_problem->text().isEmpty());
}

QWidget* QuotesCard::makeAddButton() {
    QPushButton* button = makeButton(Tr::tr("Add a quote"), "offers.add");
    auto* menu = new QMenu(button);
    for (const OfferKind kind : {OfferKind::Cloud, OfferKind::Dedicated, OfferKind::Server}) {
        menu->addAction(offerKindLabel(kind), this,
                        [this, kind] {
                            edit(blankQuote(kind, m_document.scenario().referenceGpu,
                                            m_document.scenario().currency));
                        })
            ->setObjectName("offers.add." + offerKindKey(kind));
    }
    button->setMenu(menu);
    return button;
}

QWidget* QuotesCard::makeImportButton() {
    QPushButton* button = makeButton(Tr::tr("Import a price list…"), "offers.import");
    connect(button, &QPushButton::clicked, this, [this] {
        const auto imported = importPriceList(window());
        if (!imported.empty()) {
            store([&] {
                for (const auto& offer : imported) {
                    m_library.saveQuote(quoteOf(offer, m_document.scenario().catalog));
                }
            });
        }
    });
    return button;
}

void QuotesCard::edit(const Quote& offer) {
    auto* dialog = new QuoteDialog(offer, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { store([&] { m_library.saveQuote(dialog->quote()); }); });
    dialog->open();
}

void QuotesCard::remove(const Quote& offer) {
    if (confirm(window(), Tr::tr("Remove this quote?"), offer.title(), Tr::tr("Remove"))) {
        store([&] { m_library.removeQuote(offer.id); });
    }
}

void QuotesCard::store(const std::function<void()>& change) {
    runOrShowError(window(), Tr::tr("The quote could not be kept in the library."), change);
    emit changed();
}

} // namespace waterline
