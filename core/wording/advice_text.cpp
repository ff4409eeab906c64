#include "core/wording/advice_text.h"

#include "core/base/format.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/market/screening.h"
#include "core/risk/deal_terms.h"
#include "core/wording/deal_tables.h"
#include "core/wording/verdict.h"

#include <algorithm>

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
    return price ? Tr::tr("This rests on a list price of %1. Ask %2 for quotes: it is worth it up to %3.")
                       .arg(listed, formatList(providers), describePrice(scenario, supply, *price))
                 : Tr::tr("This rests on a list price of %1. Ask %2 for quotes.")
                       .arg(listed, formatList(providers));
}

bool restsOnQuote(const Evaluation& evaluation, int option) {
    const int supply = mainSupplyOf(evaluation, option);
    return supply >= 0 && evaluation.scenario.supplies[supply].comesInBlocks() &&
           inputOrigin(evaluation.scenario, priceInputOf(evaluation.scenario, supply)).isOwn();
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
    const std::optional<int> quoted = cheapestThat(evaluation, restsOnQuote);
    if (!quoted || !restsOnListPrice(evaluation, best)) {
        return {};
    }
    return Tr::tr("The best of your own quotes is “%1”, at %2 more.")
        .arg(supplyLabel(evaluation.scenario.supplies[mainSupplyOf(evaluation, *quoted)]),
             extraCostOf(evaluation, *quoted, best));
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
    return Tr::tr("It changes GPU; the best plan on the %1 costs %2 more.")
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
               ? Tr::tr("No plan from these offers is more than %1 cheaper.")
                     .arg(formatPercent(std::max(std::ceil(gap->fraction * 1000), 1.0) / 1000, 1))
               : Tr::tr("It is the best plan found, but no proof of that was within reach.");
}

} // namespace

QStringList adviceOf(const Evaluation& evaluation, int best) {
    QStringList advice{adviceOnQuotes(evaluation, best), adviceOnOwnQuotes(evaluation, best),
                       adviceOnGpu(evaluation, best), adviceOnProof(evaluation)};
    advice.removeAll(QString());
    return advice;
}

} // namespace waterline
