#include "core/analysis/offer_ranking.h"

#include "core/analysis/explain.h"
#include "core/analysis/rules.h"
#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/quote.h"
#include "core/scenario/defaults.h"
#include "core/scenario/labels.h"
#include "core/scenario/own_plans.h"
#include "core/scenario/validation.h"

#include <algorithm>

namespace waterline {
namespace {

void describeSupplyIn(RankedOffer& entry, const Supply& supply) {
    const auto [key, nodePrice] =
        supply.kind == SupplyKind::Cloud       ? std::pair("price_per_node_hour", supply.pricePerNodeHour)
        : supply.kind == SupplyKind::Dedicated ? std::pair("price_per_node_month", supply.pricePerNodeMonth)
                                               : std::pair("price_per_node", supply.pricePerNode);
    entry.price = usualQuote({.kind = entry.kind, .gpusPerNode = supply.gpusPerNode}, nodePrice);
    entry.provenance = entry.offer ? entry.offer->provenance : supply.origins.value(key).provenance;
    entry.gpu = supply.gpu;
    entry.speed = supply.speed;
}

/// Prices one option that rests on the supply. Throws InputError where the work cannot run there.
void priceOnSupply(RankedOffer& entry, Scenario trial, const QString& supplyName, PeakRule peaks,
                   const Demand& similar, Progress& progress) {
    const int index = trial.supplyIndex(supplyName);
    const Supply& supply = trial.supplies.at(index);
    describeSupplyIn(entry, supply);
    entry.objection = objectionsToSupply(trial, supply).join(' ');
    if (!entry.objection.isEmpty()) {
        return;
    }
    trial.options = {optionOfSupply(trial, supply, peaks == PeakRule::OverflowToCloud)};
    trial.baseline.clear();
    requireValid(trial);
    const Demand demand(trial, &similar);
    const Plans plans = planOptions(trial, demand, &progress);
    const EvaluationPtr evaluation = evaluatePlans(trial, demand, plans, Detail::Quick);
    const OptionResult& result = evaluation->options.front();
    entry.presentCost = result.presentCost;
    entry.objection = result.objections.join(' ');
    if (entry.objection.isEmpty() && supply.comesInBlocks() && plans.front().blocks.empty()) {
        entry.objection = Tr::tr("The planner would order none of it.");
    }
    // Keeping a hundred evaluations alive would cost far more than pricing one again when asked.
    entry.explainCost = [trial = std::move(trial), plans] {
        return explainPresentCost(evaluatePlans(trial, Demand(trial), plans, Detail::Quick), 0)();
    };
}

RankedOffer tryOffer(const Scenario& scenario, const Offer& offer, PeakRule peaks, const Demand& demand,
                     Progress& progress) {
    RankedOffer entry{.offer = offer,
                      .kind = offer.kind,
                      .title = offer.title(),
                      .gpu = offer.gpu,
                      .objection = whyNotAdoptable(scenario, offer)};
    if (!entry.objection.isEmpty()) {
        return entry;
    }
    try {
        Scenario trial = scenario;
        const QString supply = putOfferInScenario(trial, offer);
        priceOnSupply(entry, std::move(trial), supply, peaks, demand, progress);
    } catch (const InputError& problem) {
        entry.objection = problem.message();
    }
    return entry;
}

RankedOffer tryOwnSupply(const Scenario& scenario, const Supply& supply, PeakRule peaks, const Demand& demand,
                         Progress& progress) {
    RankedOffer entry{.kind = *offerKindFor(supply.kind),
                      .title = Tr::tr("In this scenario: %1")
                                   .arg(supply.gpu.isEmpty() ? supplyLabel(supply)
                                                             : supplyLabel(supply) + ", " + supply.gpu)};
    try {
        priceOnSupply(entry, scenario, supply.name, peaks, demand, progress);
    } catch (const InputError& problem) {
        entry.objection = problem.message();
    }
    return entry;
}

Cell savingOnOfferCell(const RankedOffer& entry, const EvaluationPtr& evaluation) {
    const QString currency = evaluation->scenario.currency;
    const Money baseline = evaluation->options[evaluation->baseline].presentCost;
    const Money saving = baseline - entry.presentCost;
    return moneyCell(saving, currency, [=] {
        return Explanation{.title = Tr::tr("Saving"),
                           .formula = Tr::tr("present cost of the baseline − present cost on this offer"),
                           .result = formatMoney(saving, currency),
                           .terms = {{evaluation->options[evaluation->baseline].label,
                                      formatMoney(baseline, currency),
                                      {},
                                      explainPresentCost(evaluation, evaluation->baseline)},
                                     {entry.title, formatMoney(entry.presentCost, currency),
                                      entry.provenance.source, entry.explainCost}}};
    });
}

} // namespace

std::vector<RankedOffer> rankOffers(const Scenario& scenario, const std::vector<Offer>& offers,
                                    PeakRule peaks, Progress& progress,
                                    const std::function<void(const std::vector<RankedOffer>&)>& partial) {
    const Demand demand(scenario);
    std::vector<RankedOffer> ranking;
    const auto insert = [&](RankedOffer entry) {
        const auto order = [](const RankedOffer& one) {
            return one.objection.isEmpty() ? std::pair(0, one.presentCost) : std::pair(1, Money());
        };
        const auto place = std::ranges::upper_bound(ranking, order(entry), {}, order);
        ranking.insert(place, std::move(entry));
    };
    for (const Supply& supply : scenario.supplies) {
        if (offerKindFor(supply.kind)) {
            insert(tryOwnSupply(scenario, supply, peaks, demand, progress));
        }
    }
    for (size_t index = 0; index < offers.size(); ++index) {
        progress.throwIfCancelled();
        if (partial) {
            partial(ranking);
        }
        insert(tryOffer(scenario, offers[index], peaks, demand, progress));
        progress.setFraction(static_cast<double>(index + 1) / static_cast<double>(offers.size()));
    }
    return ranking;
}

Table offersTable(const std::vector<RankedOffer>& ranking, const EvaluationPtr& evaluation, QDate today) {
    const QString& currency = evaluation->scenario.currency;
    Table table{
        .title = Tr::tr("Your demand on each offer, cheapest first"),
        .headers = {Tr::tr("Offer"), Tr::tr("Kind"), Tr::tr("Price as of"), Tr::tr("Price"), Tr::tr("Speed"),
                    Tr::tr("Present cost"), Tr::tr("Saving")},
        .textColumns = 3,
        .note = Tr::tr("Prices are for a GPU-hour or a server. Speed is how many of your GPUs one of these "
                       "replaces; for another GPU type it is an estimate. Saving is against %1.")
                    .arg(evaluation->options[evaluation->baseline].label)};
    for (const RankedOffer& entry : ranking) {
        table.rows.push_back(
            {{entry.title, offerKindLabel(entry.kind), describePriceDate(entry.provenance, today),
              Cell(formatPrice(entry.price, currency), entry.price.amount),
              Cell(formatNumber(entry.speed, 2), entry.speed),
              moneyCell(entry.presentCost, currency, entry.explainCost),
              savingOnOfferCell(entry, evaluation)}});
    }
    return table;
}

Table unfitOffersTable(const std::vector<RankedOffer>& unfit) {
    Table table{.title = Tr::tr("Offers that do not fit"),
                .headers = {Tr::tr("Offer"), Tr::tr("Reason")},
                .textColumns = 2};
    for (const RankedOffer& entry : unfit) {
        table.rows.push_back({{entry.title, entry.objection}});
    }
    return table;
}

QString describePriceDate(const Provenance& provenance, QDate today) {
    if (provenance.source.isEmpty() && provenance.asOf.isEmpty()) {
        return Tr::tr("entered");
    }
    const QDate day = QDate::fromString(provenance.asOf, Qt::ISODate);
    QStringList parts{day.isValid()       ? formatDate(day)
                      : provenance.date() ? provenance.asOf
                                          : Tr::tr("undated")};
    if (provenance.isOlderThanSixMonths(today)) {
        parts << Tr::tr("over six months old");
    }
    if (provenance.basis == Basis::Estimate) {
        parts << Tr::tr("an estimate");
    }
    return parts.join(", ");
}

} // namespace waterline
