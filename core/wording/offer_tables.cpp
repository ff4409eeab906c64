#include "core/wording/offer_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/price_units.h"
#include "core/wording/explain.h"
#include "core/wording/objection_text.h"

namespace waterline {

namespace {

QString titleOf(const RankedOffer& entry) {
    return entry.quote ? entry.title : Tr::tr("In this scenario: %1").arg(entry.title);
}

/// Keeping a hundred evaluations alive would cost far more than pricing one again when asked.
Explainer explainCostOn(const RankedOffer& entry) {
    return [trial = entry.trial, plans = entry.plans] {
        return explainPresentCost(evaluatePlans(Model(*trial), plans, Detail::Quick), 0)();
    };
}

QString describeScreen(Screen screen) {
    const QStringList reasons{{},
                              Tr::tr("It has no price."),
                              Tr::tr("It is withdrawn, or not sold to ordinary buyers."),
                              Tr::tr("You would not buy from this kind of seller."),
                              Tr::tr("You would not buy from this provider."),
                              Tr::tr("The work may not move to this GPU."),
                              Tr::tr("Its GPU has less memory than today's."),
                              Tr::tr("Your quote replaces it.")};
    return reasons.at(static_cast<int>(screen));
}

QString whyUnfit(const RankedOffer& entry) {
    if (entry.screen == Screen::NotForSale) {
        return describeScreen(entry.screen);
    }
    return !entry.refusal.isEmpty()   ? entry.refusal
           : entry.objections.empty() ? Tr::tr("The planner would order none of it.")
                                      : describeObjections(*entry.trial, entry.objections);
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
                                     {titleOf(entry), formatMoney(entry.presentCost, currency),
                                      entry.provenance.source, explainCostOn(entry)}}};
    });
}

} // namespace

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
        table.rows.push_back({{entry.screen == Screen::Passes
                                   ? titleOf(entry)
                                   : QString("%1 (%2)").arg(titleOf(entry), describeScreen(entry.screen)),
                               offerKindLabel(entry.kind), describePriceDate(entry.provenance, today),
                               Cell(formatPrice(entry.price, currency), entry.price.amount),
                               Cell(formatNumber(entry.speed, 2), entry.speed),
                               moneyCell(entry.presentCost, currency, explainCostOn(entry)),
                               savingOnOfferCell(entry, evaluation)}});
    }
    return table;
}

Table unfitOffersTable(const std::vector<RankedOffer>& unfit) {
    Table table{.title = Tr::tr("Offers that do not fit"),
                .headers = {Tr::tr("Offer"), Tr::tr("Reason")},
                .textColumns = 2};
    for (const RankedOffer& entry : unfit) {
        table.rows.push_back({{titleOf(entry), whyUnfit(entry)}});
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

QString describeQuotedPrice(const Quote& quote, const Scenario& scenario) {
    const std::optional<Money> price = quote.price();
    const std::optional<double> rate = quoteExchangeRate(scenario, quote);
    return price ? formatPrice(*price * rate.value_or(1), rate ? scenario.currency : quote.terms.currency) +
                       ' ' + quoteUnitLabel(quoteUnits(quote.kind()).front())
                 : QString("–");
}

} // namespace waterline
