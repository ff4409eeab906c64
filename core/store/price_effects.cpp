#include "core/store/price_effects.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/saved_results.h"
#include "core/store/scenario_store.h"

#include <algorithm>

namespace waterline {

namespace {

PriceEffect::Advice adviceWith(Scenario scenario, const CatalogPtr& catalog, const Progress& outer) {
    outer.throwIfCancelled();
    scenario.catalog = catalog;
    const SavedResults results = resultsToSave(*evaluate(repriced(std::move(scenario))));
    const SavedOption* best = results.option(results.outcome.recommended);
    if (best == nullptr) {
        return {};
    }
    PriceEffect::Advice advice{best->label, best->presentCost};
    for (const SavedOrder& order : best->orders) {
        if (order.block.orderMonth == 0) {
            advice.orders << QString::number(order.block.nodes) + " × " + order.label;
        }
    }
    return advice;
}

QString adviceText(const PriceEffect::Advice& advice) {
    return advice.orders.isEmpty() ? advice.option : advice.option + ": " + advice.orders.join(", ");
}

} // namespace

CatalogPtr catalogOfLibrary(Library& library, const std::vector<PriceSheet>& added) {
    std::vector<PriceSheet> sheets = library.priceSheets();
    for (const PriceSheet& sheet : added) {
        std::erase_if(sheets, [&](const PriceSheet& kept) {
            return kept.date == sheet.date && kept.source == sheet.source;
        });
        sheets.push_back(sheet);
    }
    return withPrices(builtInCatalog(), std::move(sheets));
}

std::vector<PriceEffect> priceEffects(Library& library, const CatalogPtr& before, const CatalogPtr& after,
                                      Progress& progress) {
    std::vector<PriceEffect> effects;
    const std::vector<LibraryEntry> entries =
        before->offers == after->offers ? std::vector<LibraryEntry>() : library.entries();
    for (const LibraryEntry& entry : entries) {
        progress.setFraction(static_cast<double>(effects.size()) / static_cast<double>(entries.size()));
        const std::optional<Decision> decision = library.decision(entry.id);
        const RevisionRef revision =
            decision ? RevisionRef{entry.id, decision->revision} : library.latest(entry.id);
        PriceEffect& effect =
            effects.emplace_back(PriceEffect{entry.name, revision.number, decision.has_value()});
        try {
            const Scenario scenario = loadScenario(library, revision);
            effect.currency = scenario.currency;
            effect.before = adviceWith(scenario, before, progress);
            effect.after = adviceWith(scenario, after, progress);
        } catch (const InputError& error) {
            effect.problem = error.message();
        }
    }
    std::ranges::stable_partition(effects, &PriceEffect::changesAdvice);
    return effects;
}

Table priceEffectsTable(const std::vector<PriceEffect>& effects) {
    Table table{.title = Tr::tr("Saved scenarios"),
                .headers = {Tr::tr("Scenario"), Tr::tr("Advice"), Tr::tr("Present cost now"),
                            Tr::tr("With the new prices")},
                .textColumns = 2,
                .note = Tr::tr("Each is planned afresh, as if nothing were signed yet. Saved revisions keep "
                               "their own prices until you reprice them in the History tab.")};
    for (const PriceEffect& effect : effects) {
        const QString name =
            (effect.isDecided ? Tr::tr("%1, decided in revision %2") : Tr::tr("%1, revision %2"))
                .arg(shortened(effect.scenario), QString::number(effect.revision));
        if (!effect.problem.isEmpty()) {
            table.rows.push_back({{name, effect.problem}});
            continue;
        }
        const QString advice =
            effect.changesAdvice()
                ? Tr::tr("Changes from “%1” to “%2”").arg(adviceText(effect.before), adviceText(effect.after))
                : Tr::tr("Stays “%1”").arg(adviceText(effect.after));
        table.rows.push_back({{name, advice, moneyCell(effect.before.presentCost, effect.currency),
                               moneyCell(effect.after.presentCost, effect.currency)}});
    }
    return table;
}

} // namespace waterline
