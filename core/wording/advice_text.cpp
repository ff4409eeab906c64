#include "core/wording/advice_text.h"

#include "core/base/format.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/market/screening.h"
#include "core/risk/deal_terms.h"
#include "core/wording/deal_tables.h"
#include "core/wording/verdict.h"

#include "core/inputs/own_plans.h"
#include "core/wording/verdict.h"
#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

bool restsOnListPrice(const Evaluation& evaluation, int option) {
    const int supply = mainSupplyOf(evaluation, option);
    return supply >= 0 && supply != evaluation.model.todaysCloud() &&
           inputOrigin(evaluation.scenario, priceInputOf(evaluation.scenario, supply)).kind ==
               Origin::Kind::Assumed;
}

QString adviceOnQuotes(const Evaluation& evaluation, int best) {
    if (!restsOnListPrice(evaluation, best)) {
        return {};
    }
    const Scenario& scenario = evaluation.scenario;
    const int supply = mainSupplyOf(evaluation, best);
    const QStringList providers = providersToAsk(scenario, supply);
    if (providers.isEmpty()) {
        return {};
    }
    const std::optional<Money> toBeat =
        evaluation.detail == Detail::Fine ? costToBeat(evaluation, best) : std::nullopt;
    const std::optional<double> price =
        toBeat ? priceThatCosts(evaluation, best, priceInputOf(scenario, supply), *toBeat) : std::nullopt;
    const QString listed =
        describePrice(scenario, supply, inputNumber(scenario, priceInputOf(scenario, supply)));
    return price ? Tr::tr("The plan rests on a list price of %1. Ask %2 for quotes: it is worth it up to %3.")
                       .arg(listed, formatList(providers), describePrice(scenario, supply, *price))
                 : Tr::tr("The plan rests on a list price of %1. Ask %2 for quotes.")
                       .arg(listed, formatList(providers));
}

struct OwnQuote {
    int supply = 0;
    std::optional<int> option; ///< the best one that orders it first, and no other seller's hardware
};

/// The servers, rentals and commitments that can be ordered at a price that the user gave. The best is first.
std::vector<OwnQuote> ownQuotesOf(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    const auto costOf = [&](std::optional<int> option) {
        return option ? evaluation.options[*option].expectedCost.amount : HUGE_VAL;
    };
    std::vector<OwnQuote> quotes;
    for (int supply = 0; supply < std::ssize(scenario.supplies); ++supply) {
        if (!scenario.supplies[supply].comesInBlocks() ||
            isOnlyHeld(scenario, scenario.supplies[supply].id) ||
            !inputOrigin(scenario, priceInputOf(scenario, supply)).isOwn()) {
            continue;
        }
        OwnQuote& quote = quotes.emplace_back(OwnQuote{supply});
        const auto isItsHardware = [&](const Order& order) {
            return evaluation.model.source(order.supply).hardware == evaluation.model.source(supply).hardware;
        };
        for (int option = 0; option < std::ssize(evaluation.options); ++option) {
            if (evaluation.options[option].isEligible() && mainSupplyOf(evaluation, option) == supply &&
                std::ranges::all_of(evaluation.plans[option].orders, isItsHardware) &&
                costOf(option) < costOf(quote.option) - 0.5) {
                quote.option = option;
            }
        }
    }
    std::ranges::stable_sort(quotes, {}, [&](const OwnQuote& quote) { return costOf(quote.option); });
    return quotes;
}

QString describeTerms(const Scenario& scenario, int index) {
    const Supply& supply = scenario.supplies[index];
    QStringList terms{describePrice(scenario, index, inputNumber(scenario, priceInputOf(scenario, index)))};
    if (const auto* term = supply.find<Term>()) {
        terms << Tr::tr("%n month(s)", nullptr, term->termMonths);
        terms << (term->upfrontShare > Share()
                      ? Tr::tr("%1 up front").arg(formatPercent(term->upfrontShare.fraction))
                      : QString());
    }
    terms << scenario.hardwareOf(supply).as<Place>().country;
    terms.removeAll(QString());
    return terms.join(", ");
}

std::optional<int> cheapestThat(const Evaluation& evaluation, bool (*holds)(const Evaluation&, int)) {
    std::optional<int> cheapest;
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        if (evaluation.options[option].isEligible() && holds(evaluation, option) &&
            (!cheapest || isCheaper(evaluation.options[option].expectedCost,
                                    evaluation.options[*cheapest].expectedCost))) {
            cheapest = option;
        }
    }
    return cheapest;
}

QString extraCostOf(const Evaluation& evaluation, int option, int best) {
    return formatCompactMoney(evaluation.options[option].expectedCost - evaluation.options[best].expectedCost,
                              evaluation.scenario.currency);
}

/// A list price cannot be signed, so the best of those that can is named beside it.
QString adviceOnOwnQuotes(const Evaluation& evaluation, int best) {
    const std::vector<OwnQuote> quotes = ownQuotesOf(evaluation);
    const std::optional<int> option = quotes.empty() ? std::nullopt : quotes.front().option;
    if (!option || !restsOnListPrice(evaluation, best)) {
        return {};
    }
    return Tr::tr("The best of your own quotes is “%1”, at %2 more.")
        .arg(supplyLabel(evaluation.scenario.supplies[quotes.front().supply]),
             extraCostOf(evaluation, *option, best));
}

bool staysOnTodaysGpu(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<int> supplies = evaluation.plans[option].addedClouds;
    std::ranges::transform(evaluation.plans[option].orders, std::back_inserter(supplies), &Order::supply);
    return std::ranges::all_of(supplies, [&](int supply) {
        const Gpu* gpu =
            scenario.catalog->findGpu(scenario.hardwareOf(scenario.supplies[supply]).as<Hardware>().gpu);
        return !gpu || gpu == scenario.catalog->findGpu(scenario.referenceGpu);
    });
}

QString adviceOnGpu(const Evaluation& evaluation, int best) {
    const std::optional<int> rival = cheapestThat(evaluation, staysOnTodaysGpu);
    if (!rival || staysOnTodaysGpu(evaluation, best)) {
        return {};
    }
    return Tr::tr("Staying on the %1 costs %2 more.")
        .arg(evaluation.scenario.referenceGpu, extraCostOf(evaluation, *rival, best));
}

QString adviceOnProof(const Evaluation& evaluation) {
    if (std::ranges::none_of(evaluation.plans,
                             [](const Plan& plan) { return plan.lowerBound.has_value(); })) {
        return {};
    }
    const std::optional<Share> gap = evaluation.provedGap();
    constexpr double widestWorthShowing = 0.1;
    return gap && gap->fraction <= widestWorthShowing
               ? Tr::tr("The plan is proved to be within %1 of the best that these offers allow.")
                     .arg(formatPercent(std::max(std::ceil(gap->fraction * 1000), 1.0) / 1000, 1))
               : Tr::tr("It is the best plan that the search found; a cheaper one is not ruled out.");
}

} // namespace

Table ownQuotesTable(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    Table table{.title = Tr::tr("Your quotes"),
                .headers = {Tr::tr("Offer"), Tr::tr("Terms"), Tr::tr("Best use"), Tr::tr("Present cost")},
                .textColumns = 3};
    for (const auto& [supply, option] : ownQuotesOf(evaluation)) {
        table.rows.push_back(
            {{supplyLabel(scenario.supplies[supply]), describeTerms(scenario, supply),
              option ? describeSignature(evaluation, *option, ContractTerms::LeftOut)
                     : Tr::tr("No option rests on it alone"),
              option ? moneyCell(evaluation.options[*option].presentCost, scenario.currency) : emptyCell()}});
    }
    return table;
}

QStringList adviceOf(const Evaluation& evaluation, int best) {
    QStringList advice{adviceOnQuotes(evaluation, best), adviceOnOwnQuotes(evaluation, best),
                       adviceOnGpu(evaluation, best), adviceOnProof(evaluation)};
    advice.removeAll(QString());
    return advice;
}

} // namespace waterline
