#include "core/analysis/offer_ranking.h"

#include "core/base/errors.h"
#include "core/catalog/price_units.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"
#include "core/inputs/validation.h"
#include "core/planning/planner.h"

#include <algorithm>

namespace waterline {

namespace {

/// A quote for a number of nodes may be signed once, or again as demand grows.
enum class Ordering { Planned, AsQuoted };

/// Prices one option that rests on the supply. Throws InputError where the work cannot run there.
void priceOnSupply(RankedOffer& entry, Scenario trial, const QString& id, PeakRule peaks, Ordering ordering,
                   const Model& similar, DemandSampler& demand, Progress& progress) {
    int index = trial.supplyIndex(id);
    const auto& hardware = trial.supplies.at(index).as<Hardware>();
    const InputRef price = priceInputOf(trial, index);
    entry.price = usualQuote(entry.kind, hardware.gpusPerNode, Money(inputNumber(trial, price)));
    entry.provenance = entry.quote ? entry.quote->source() : inputOrigin(trial, price).provenance;
    entry.gpu = hardware.gpu;
    entry.speed = hardware.speed;
    const int sized = ordering == Ordering::AsQuoted ? sizedOptionOf(trial, trial.supplies[index]) : -1;
    trial.options = {sized >= 0
                         ? trial.options[sized]
                         : optionOfSupply(trial, trial.supplies[index], peaks == PeakRule::OverflowToCloud)};
    trial.baseline.clear();
    // Of the shortlist only its clouds can matter here.
    const QStringList wanted = trial.options.front().overflowFrom + QStringList(id);
    for (int other = static_cast<int>(trial.supplies.size()) - 1; other >= 0; --other) {
        if (const Supply& supply = trial.supplies[other];
            supply.isFromMarket && !wanted.contains(supply.id) && !supply.commitsTo(id) &&
            !isHeldAlready(trial, supply.id)) {
            removeSupply(trial, other);
        }
    }
    index = trial.supplyIndex(id);
    entry.objections = objectionsToSupply(trial, index);
    entry.trial = std::make_shared<const Scenario>(trial);
    entry.supply = index;
    if (!entry.objections.empty()) {
        return;
    }
    requireValid(trial);
    const Model model(std::move(trial), &similar);
    entry.plans = planOptions(model, Thoroughness::Quick, &progress, &demand);
    const EvaluationPtr evaluation = evaluatePlans(model, entry.plans, Detail::Quick);
    const OptionResult& result = evaluation->options.front();
    entry.presentCost = result.presentCost;
    entry.gpuHours = result.gpuHours;
    entry.objections = result.objections;
    entry.fits =
        result.isEligible() && !(model.source(index).comesInBlocks() && entry.plans.front().orders.empty());
}

} // namespace

std::vector<RankedOffer> rankOffers(const Scenario& scenario, const std::vector<Quote>& offers,
                                    PeakRule peaks, Progress& progress,
                                    const std::function<void(const std::vector<RankedOffer>&)>& partial) {
    const Model model(scenario);
    DemandSampler demand(model.demand());
    std::vector<RankedOffer> ranking;
    const auto rank = [&](RankedOffer entry, QString id) {
        try {
            Scenario trial = scenario;
            id = entry.quote ? putQuoteInScenario(trial, *entry.quote) : id;
            const std::optional<Block> size = entry.quote ? entry.quote->block() : std::nullopt;
            priceOnSupply(entry, trial, id, peaks, size ? Ordering::AsQuoted : Ordering::Planned, model,
                          demand, progress);
            if (size && size->ramp.isEmpty()) {
                RankedOffer again = entry;
                priceOnSupply(again, std::move(trial), id, peaks, Ordering::Planned, model, demand, progress);
                if (again.fits && (!entry.fits || again.presentCost < entry.presentCost)) {
                    entry = std::move(again);
                }
            }
        } catch (const InputError& problem) {
            entry.refusal = problem.message();
        }
        if (const Offer* offer = entry.quote ? scenario.catalog->findOffer(entry.quote->id) : nullptr) {
            entry.screen = screenOffer(scenario, *offer);
        }
        entry.isEligible =
            entry.fits && (!entry.quote || (scenario.market.isOpen && entry.screen == Screen::Passes &&
                                            scenario.catalog->findOffer(entry.quote->id)));
        entry.fits = entry.fits && entry.screen != Screen::NotForSale;
        const auto order = [](const RankedOffer& one) {
            return std::pair(!one.fits, one.fits ? one.presentCost : Money());
        };
        const auto place = std::ranges::upper_bound(ranking, order(entry), {}, order);
        ranking.insert(place, std::move(entry));
    };
    for (const Supply& supply : scenario.supplies) {
        if (const auto* hardware = supply.find<Hardware>(); hardware && !supply.isFromMarket) {
            rank({.kind = offerKindOf(supply.kind()),
                  .title = supplyLabel(supply) + (hardware->gpu.isEmpty() ? "" : ", " + hardware->gpu)},
                 supply.id);
        }
    }
    for (int done = 0; const Quote& quote : offers) {
        progress.throwIfCancelled();
        if (partial) {
            partial(ranking);
        }
        rank({.quote = quote,
              .kind = quote.kind(),
              .title = quote.title(),
              .gpu = quote.supply().as<Hardware>().gpu},
             {});
        progress.setFraction(++done / static_cast<double>(offers.size()));
    }
    return ranking;
}

} // namespace waterline
