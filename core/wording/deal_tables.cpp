#include "core/wording/deal_tables.h"

#include "core/base/format.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/catalog/price_units.h"
#include "core/inputs/labels.h"
#include "core/risk/deal_terms.h"
#include "core/risk/held_plans.h"
#include "core/wording/explain.h"
#include "core/wording/risk_tables.h"
#include "core/wording/tables.h"

#include <algorithm>

namespace waterline {

namespace {

struct Deal {
    QString label;
    EvaluationPtr evaluation;
    int option = 0;
    std::optional<Money> toBeat;
};

Cell amountSignedCell(const Deal& deal, const DealTerms& terms, const QString& label) {
    const QString& currency = deal.evaluation->scenario.currency;
    Explanation sum{
        label, Tr::tr("The sum of these amounts"), {}, formatMoney(terms.amountSigned, currency, 2)};
    for (const LiveBlock& block : terms.signature) {
        const Cell cell = signedAmountCell(deal.evaluation, block);
        sum.terms.push_back(
            {supplyLabel(deal.evaluation->scenario.supplies[block.supply]), cell.text, {}, cell.explain});
    }
    return moneyCell(terms.amountSigned, currency, [sum] { return sum; });
}

Table sideBySide(const QString& title, const std::vector<Deal>& deals) {
    Table table{
        .title = title,
        .headers = {QString()},
        .note = Tr::tr("Each serves the same demand. A useful GPU-hour is one that does your work, at the "
                       "speed of the GPU that demand is counted in. The winning price is for the largest "
                       "first order, with all orders held. Only present cost is discounted and after tax.")};
    for (const Deal& deal : deals) {
        const Scenario& scenario = deal.evaluation->scenario;
        const OptionResult& result = deal.evaluation->options[deal.option];
        const DealTerms terms = dealTermsOf(*deal.evaluation, deal.option, deal.toBeat);
        table.headers << deal.label;
        size_t row = 0;
        const auto add = [&](const QString& label, Cell cell) {
            if (row == table.rows.size()) {
                table.rows.push_back({{label}});
            }
            table.rows[row++].cells.push_back(std::move(cell));
        };
        const auto priceCell = [&](std::optional<double> value) {
            return value && terms.price ? Cell(describePrice(scenario, terms.price->index, *value))
                                        : emptyCell();
        };
        const auto perHour = result.costPerGpuHour();
        add(Tr::tr("Present cost"), moneyCell(result.presentCost, scenario.currency,
                                              explainPresentCost(deal.evaluation, deal.option)));
        add(Tr::tr("Cost of a useful GPU-hour"),
            perHour ? Cell(formatPrice(*perHour, scenario.currency), perHour->amount,
                           explainCostPerGpuHour(deal.evaluation, deal.option))
                    : emptyCell());
        const QString atSigning = Tr::tr("Cash at signing");
        add(atSigning,
            moneyCell(result.ledger.cashAtSigning(), scenario.currency,
                      explainLines(deal.evaluation, deal.option, atSigning, fallsAtSigning, {0, 1})));
        const QString whole = Tr::tr("Whole amount of the first orders");
        add(whole, amountSignedCell(deal, terms, whole));
        add(Tr::tr("Price"),
            priceCell(terms.price ? std::optional(inputNumber(scenario, *terms.price)) : std::nullopt));
        add(Tr::tr("Price at which it would just be the best"), priceCell(terms.winningPrice));
        for (const ExitCost& exit : terms.exits) {
            add(Tr::tr("Cost of leaving after %n year(s)", nullptr, exit.years),
                exitCell(deal.label, exit, scenario.currency));
        }
    }
    return table;
}

} // namespace

QString describePrice(const Scenario& scenario, int supply, double value) {
    const Supply& hardware = scenario.hardwareOf(scenario.supplies[supply]);
    const OfferKind kind = offerKindOf(hardware.kind());
    return formatPrice(usualQuote(kind, hardware.as<Hardware>().gpusPerNode, Money(value)),
                       scenario.currency) +
           ' ' + quoteUnitLabel(quoteUnits(kind).front());
}

Table dealsTable(const EvaluationPtr& evaluation) {
    std::vector<Deal> deals;
    for (const int option : distinctOptions(*evaluation)) {
        deals.push_back(
            {markedLabel(*evaluation, option), evaluation, option,
             evaluation->options[option].isEligible() ? costToBeat(*evaluation, option) : std::nullopt});
    }
    return sideBySide(Tr::tr("The deals side by side"), deals);
}

Table quotesSideBySide(const std::vector<RankedOffer>& quotes, const EvaluationPtr& evaluation) {
    std::vector<Deal> deals;
    for (const RankedOffer& quote : quotes) {
        std::vector<Money> rivals;
        for (const RankedOffer& other : quotes) {
            if (&other != &quote) {
                rivals.push_back(other.presentCost);
            }
        }
        // An option that has adopted the quote is no rival to it.
        for (const OptionResult& option : evaluation->options) {
            const bool usesIt = std::ranges::any_of(option.liveBlocks, [&](const LiveBlock& block) {
                const auto& held =
                    evaluation->scenario.hardwareOf(evaluation->scenario.supplies[block.supply])
                        .as<Hardware>();
                return quote.quote && held.provider == quote.quote->supply().as<Hardware>().provider &&
                       held.gpu == quote.gpu;
            });
            if (option.isEligible() && !usesIt && !costTheSame(option.presentCost, quote.presentCost)) {
                rivals.push_back(option.presentCost);
            }
        }
        deals.push_back({quote.title,
                         evaluatePlans(Model(*quote.trial, &evaluation->model), quote.plans, Detail::Quick),
                         0, rivals.empty() ? std::nullopt : std::optional(std::ranges::min(rivals))});
    }
    return sideBySide(Tr::tr("Your quotes side by side"), deals);
}

} // namespace waterline
