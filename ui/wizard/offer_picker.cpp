#include "ui/wizard/offer_picker.h"

#include "core/base/tr.h"
#include "core/inputs/quote.h"
#include "core/store/library.h"
#include "core/wording/offer_tables.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/error_label.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/quote_dialog.h"

#include <algorithm>
#include <utility>

namespace waterline {

OfferPicker::OfferPicker(ScenarioDraft& draft, Library& library, int supply, OfferKind kind)
    : m_draft(draft), m_library(library), m_supply(supply), m_kind(kind) {
    const QString name = "supplies." + draft.scenario().supplies.at(supply).id + ".offer";
    const QString label = kind == OfferKind::Server ? Tr::tr("Server") : Tr::tr("Offer");
    m_box = new ChoiceBox(name, label);
    m_box->setPlaceholderText(Tr::tr("Your own figures"));
    m_error = new ErrorLabel(name + ".problem");
    QPushButton* quote = makeButton(Tr::tr("Enter a quote…"), name + ".quote");
    auto* row = new FormRow(label, m_box,
                            Tr::tr("Fills in the hardware and prices below, which you can then change."));
    row->addTrailing(quote);
    row->addBelowEditor(m_error);
    formColumn(this)->addWidget(row);
    listOffers();
    draft.watch(this, [this] { showAdopted(); });

    connect(quote, &QPushButton::clicked, this, &OfferPicker::enterQuote);
    connect(m_box, &QComboBox::activated, this, [this] {
        const auto chosen = std::ranges::find(m_offers, m_box->currentData().toString(), &Quote::id);
        if (chosen != m_offers.end()) {
            adopt(*chosen);
        }
    });
}

void OfferPicker::listOffers() {
    m_box->clear();
    m_offers.clear();
    try {
        addOffers(Tr::tr("Your quotes"), m_library.quotes());
    } catch (const Error& problem) {
        m_error->setMessage(problem.message());
    }
    std::map<QString, std::vector<Quote>> byGpu;
    for (const Quote& offer : quotesOf(m_draft.scenario().catalog)) {
        byGpu[offer.supply().as<Hardware>().gpu].push_back(offer);
    }
    for (const auto& [gpu, offers] : byGpu) {
        addOffers(gpu, offers);
    }
}

void OfferPicker::addOffers(const QString& heading, const std::vector<Quote>& offers) {
    bool isHeaded = false;
    for (const Quote& offer : offers) {
        if (offer.kind() != m_kind || !offer.price()) {
            continue;
        }
        if (!std::exchange(isHeaded, true)) {
            m_box->addHeading(heading);
        }
        m_box->addItem(offer.title() + "  ·  " + describeQuotedPrice(offer, m_draft.scenario()), offer.id);
        m_offers.push_back(offer);
    }
}

void OfferPicker::showAdopted() {
    const auto identity = [](const Supply& supply) {
        const auto& terms = supply.as<Hardware>();
        return std::tuple(terms.provider, terms.product, terms.gpu);
    };
    const Supply& supply = m_draft.scenario().supplies.at(m_supply);
    const auto own = std::ranges::find(m_offers, identity(supply),
                                       [&](const Quote& quote) { return identity(quote.supply()); });
    const QString& listed = supply.as<Hardware>().offer;
    m_box->select(listed.isEmpty() && own != m_offers.end() ? own->id : listed);
}

void OfferPicker::adopt(const Quote& offer) {
    m_error->setMessage(whyNotAdoptable(m_draft.scenario(), offer));
    if (!m_error->text().isEmpty()) {
        showAdopted();
        return;
    }

    runOrShowError(window(), Tr::tr("The offer could not be adopted."),
                   [&] { m_draft.edit([&](Scenario& scenario) { adoptQuote(scenario, m_supply, offer); }); });
}

void OfferPicker::enterQuote() {
    const Supply& supply = m_draft.scenario().supplies.at(m_supply);
    auto* dialog =
        new QuoteDialog(blankQuote(m_kind, supply.as<Hardware>().gpu, m_draft.scenario().currency), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Quote quote = dialog->quote();
        // The scenario takes the quote even where the library cannot keep it.
        runOrShowError(window(), Tr::tr("The quote could not be kept in the library."),
                       [&] { quote.id = m_library.saveQuote(quote); });
        listOffers();
        adopt(quote);
    });
    dialog->open();
}

} // namespace waterline
