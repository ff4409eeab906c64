#include "core/base/tr.h"
#include "core/inputs/own_plans.h"
#include "core/store/price_effects.h"
#include "ui/common/messages.h"
#include "ui/forms/number_field.h"
#include "ui/prices/prices_dialog.h"
#include "ui/window/commands.h"

namespace waterline {

// The part of Commands that brings in prices from feeds.
void Commands::takeLibraryPrices() {
    try {
        if (const CatalogPtr catalog = catalogOfLibrary(m_library);
            catalog->offers != currentCatalog()->offers) {
            setCurrentCatalog(catalog);
        }
    } catch (const LibraryError&) { // the start page says what is wrong with the library
        setCurrentCatalog(builtInCatalog());
    }
}

void Commands::updatePrices(const QStringList& paths) {
    commitNumberFields(m_window);
    auto* dialog = new PricesDialog(m_library, m_document.isOpen(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PricesDialog::pricesChanged, this, [this] {
        takeLibraryPrices();
        if (m_document.isOpen() && m_document.entered().catalog != currentCatalog()) {
            // Its values stay as they are. Repricing and the offers now see the new prices.
            Scenario scenario = m_document.entered();
            scenario.catalog = currentCatalog();
            runOrShowError(&m_window, Tr::tr("The scenario was not opened."),
                           [&] { m_document.open(scenario, m_document.origin(), m_document.isModified()); });
        }
    });
    connect(dialog, &PricesDialog::tokenPriceChosen, this,
            [this](const TokenPrice& price, const Provenance& provenance) {
                runOrShowError(&m_window, Tr::tr("The change was not made."), [&] {
                    m_document.edit(Tr::tr("Update prices"), [&](Scenario& scenario) {
                        const int api = ensureHostedApi(scenario);
                        const Origin origin{Origin::Kind::Entered, provenance};
                        setInput(scenario, inputAt(scenario, &Place::product, api), price.model, origin);
                        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionInputTokens, api),
                                 price.input.amount * scenario.unitsPerUsd(), origin);
                        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionOutputTokens, api),
                                 price.output.amount * scenario.unitsPerUsd(), origin);
                    });
                });
            });
    dialog->read(paths);
    dialog->open();
}

} // namespace waterline
