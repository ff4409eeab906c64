#include "core/base/format.h"
#include "core/base/table.h"
#include "core/base/tr.h"
#include "core/wording/confidence_text.h"
#include "core/wording/explain.h"
#include "core/wording/risk_tables.h"
#include "core/wording/verdict.h"
#include "core/wording/walk_away_text.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr size_t inputsWorthListing = 5;

Explanation::Term rangeTerm(const Scenario& scenario, const Estimate& estimate) {
    const InputSpec& spec = *estimate.input.spec;
    const bool isOwn = holderOf(scenario, spec.owner, estimate.input.index).ranges.contains(spec.key);
    return {inputLabel(scenario, estimate.input),
            Tr::tr("%1 to %2")
                .arg(describeFigure(spec.type, estimate.range.low, scenario.currency),
                     describeFigure(spec.type, estimate.range.high, scenario.currency)),
            isOwn ? Tr::tr("your range") : Tr::tr("typical, an estimate")};
}

/// Cells for the figures of one option that come from the draws.
class SimulatedCells {
public:
    SimulatedCells(EvaluationPtr evaluation, const Odds& odds, int option)
        : m_evaluation(std::move(evaluation)), m_sampling{odds.draws, odds.seed}, m_option(option) {}

    [[nodiscard]] Cell money(Money amount, const QString& formula) const {
        const QString& currency = m_evaluation->scenario.currency;
        return roughMoneyCell(amount, currency, explainer(formula, formatMoney(amount, currency)));
    }

    [[nodiscard]] Cell chance(double share, const QString& formula) const {
        return {formatChance(share), share, explainer(formula, formatPercent(share, 2))};
    }

private:
    [[nodiscard]] Explainer explainer(const QString& formula, const QString& result) const {
        return [*this, formula, result] {
            const Scenario& scenario = m_evaluation->scenario;
            const OptionResult& option = m_evaluation->options[m_option];
            Explanation explanation{.title = option.label, .formula = formula, .result = result};
            explanation.terms = {{Tr::tr("Present cost as forecast"),
                                  formatMoney(option.presentCost, scenario.currency),
                                  {},
                                  explainPresentCost(m_evaluation, m_option)},
                                 {Tr::tr("Draws"), formatNumber(m_sampling.draws)},
                                 {Tr::tr("Seed"), QString::number(m_sampling.seed)}};
            for (const UncertainInput& input : uncertainInputs(*m_evaluation)) {
                for (const Estimate& estimate : input.estimates) {
                    explanation.terms.push_back(rangeTerm(scenario, estimate));
                }
            }
            return explanation;
        };
    }

    EvaluationPtr m_evaluation;
    Sampling m_sampling;
    int m_option;
};

bool anyFallsShort(const Odds& odds) {
    return std::ranges::any_of(odds.options,
                               [](const OptionOdds& option) { return option.chanceIneligible > 0; });
}

TableRow oddsRow(const EvaluationPtr& evaluation, const Odds& odds, int option) {
    const OptionOdds& own = odds.options[option];
    const SimulatedCells cells(evaluation, odds, option);
    TableRow row{{
        labelWithTwins(*evaluation, option),
        cells.chance(own.chanceCheapest, Tr::tr("the share of draws in which it serves all demand, breaks no "
                                                "rule and has the least present cost")),
        cells.money(own.p10, Tr::tr("the present cost that 1 in 10 draws stays under")),
        cells.money(own.p50, Tr::tr("the present cost that half the draws stay under")),
        cells.money(own.p90, Tr::tr("the present cost that 9 in 10 draws stay under")),
        own.expectedRegret ? cells.money(*own.expectedRegret,
                                         Tr::tr("its present cost less the cheapest option's, averaged over "
                                                "the draws in which it does not fall short"))
                           : Cell("–"),
    }};
    if (anyFallsShort(odds)) {
        row.cells.push_back(
            cells.chance(own.chanceIneligible,
                         Tr::tr("the share of draws in which it leaves demand unserved or breaks a rule")));
    }
    return row;
}

} // namespace

Cell roughMoneyCell(Money amount, const QString& currency, Explainer explain) {
    return {formatCompactMoney(amount, currency), amount.amount, std::move(explain)};
}

QString labelWithTwins(const Evaluation& evaluation, int option) {
    QStringList labels{evaluation.options[option].label};
    for (int other = option + 1; other < std::ssize(evaluation.options); ++other) {
        if (twinOf(evaluation, other) == option) {
            labels << evaluation.options[other].label;
        }
    }
    return labels.join(" = ");
}

Table oddsTable(const EvaluationPtr& evaluation, const Odds& odds) {
    Table table{
        .title = Tr::tr("The odds of each option"),
        .headers = {Tr::tr("Option"), Tr::tr("Chance of being cheapest"), Tr::tr("1 in 10 costs under"),
                    Tr::tr("Half cost under"), Tr::tr("9 in 10 cost under"), Tr::tr("Expected regret")},
        .note = Tr::tr("Present cost in %1 draws with seed %2. Regret is what an option costs beyond the "
                       "one that turns out cheapest. What is signed today is held; later orders of "
                       "planned options follow the demand seen by then.")
                    .arg(formatNumber(odds.draws), QString::number(odds.seed))};
    if (const std::optional<Duel>& duel = odds.duel) {
        table.note +=
            ' ' + Tr::tr("The verdict's %1 is another figure: it is against one rival (%2), which may be "
                         "none of these options.")
                      .arg(formatChance(duel->chance), describeSignature(*duel->field, duel->rival));
    }
    if (anyFallsShort(odds)) {
        table.headers << Tr::tr("Falls short");
        table.note +=
            ' ' + Tr::tr("An option falls short where it leaves demand unserved or breaks a rule. It is "
                         "then never the cheapest, and its cost leaves out what it did not serve.");
    }
    for (const int option : distinctOptions(*evaluation)) {
        table.rows.push_back(oddsRow(evaluation, odds, option));
    }
    return table;
}

QString describeSpread(const Evaluation& evaluation, const Odds& odds) {
    const int option = evaluation.recommended.value_or(evaluation.baseline);
    const QString& currency = evaluation.scenario.currency;
    return Tr::tr("With “%1”, 9 in 10 outcomes cost less than %2, and half less than %3.")
        .arg(evaluation.options[option].label, formatCompactMoney(odds.options[option].p90, currency),
             formatCompactMoney(odds.options[option].p50, currency));
}

Table worthTable(const Evaluation& evaluation, const Odds& odds) {
    const QString& currency = evaluation.scenario.currency;
    Table table{.title = Tr::tr("What to pin down before signing"),
                .headers = {Tr::tr("Input"), Tr::tr("Worth knowing"), Tr::tr("Share of the doubt")},
                .note =
                    Tr::tr("Its worth is what you would save on average by choosing once it is known. Its "
                           "share is of the variance of the lead over the runner-up. Related inputs tell of "
                           "each other, so shares overlap.")};
    for (const InputWorth& input : odds.inputs) {
        if (table.rows.size() == inputsWorthListing ||
            (input.worth < Money(0.5) && input.shareOfLead < 0.01)) {
            break;
        }
        const Explanation explanation{
            .title = input.label,
            .formula =
                Tr::tr("the expected regret of the best choice today, less that of choosing once you know "
                       "in which tenth of its range this input lies"),
            .result = formatMoney(input.worth, currency),
            .terms = {{Tr::tr("Draws"), formatNumber(odds.draws)},
                      {Tr::tr("Seed"), QString::number(odds.seed)}}};
        table.rows.push_back(
            {{input.label, roughMoneyCell(input.worth, currency, [=] { return explanation; }),
              Cell(formatPercent(input.shareOfLead), input.shareOfLead)}});
    }
    return table;
}

} // namespace waterline
