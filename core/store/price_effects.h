#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/store/library.h"

namespace waterline {

/// What new prices do to the advice of a saved scenario: its decided revision, or else its latest.
struct PriceEffect {
    struct Advice {
        QString option; ///< the label of the recommended one; empty if there is none
        Money presentCost;
        QStringList orders; ///< to be signed now
    };

    QString scenario;
    int revision = 0;
    bool isDecided = false;
    QString currency;
    Advice before;
    Advice after;
    QString problem; ///< why it could not be priced

    [[nodiscard]] bool changesAdvice() const {
        return before.option != after.option || before.orders != after.orders;
    }
};

/// The built-in catalogue with the library's prices, and these on top.
[[nodiscard]] CatalogPtr catalogOfLibrary(Library& library, const std::vector<PriceSheet>& added = {});
/// Reprices each scenario with both catalogues, so that only their difference shows. Nothing is saved.
[[nodiscard]] std::vector<PriceEffect> priceEffects(Library& library, const CatalogPtr& before,
                                                    const CatalogPtr& after, Progress& progress);
[[nodiscard]] Table priceEffectsTable(const std::vector<PriceEffect>& effects);

} // namespace waterline
