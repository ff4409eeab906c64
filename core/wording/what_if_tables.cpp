#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/exit_costs.h"
#include "core/wording/explain.h"
#include "core/wording/objection_text.h"
#include "core/wording/risk_tables.h"
#include "core/wording/walk_away_text.h"

#include <algorithm>

namespace waterline {
namespace {

Cell leadCell(const Evaluation& evaluation, const TornadoBar& bar, const TornadoBar::End& end,
              Money leadToday) {
    const QString& currency = evaluation.scenario.currency;
    const Explanation explanation{
        .title = Tr::tr("%1: %2").arg(bar.label, describeFigure(bar.type, end.value, currency)),
        .formula = Tr::tr("the present cost of %1 less that of %2, with this input alone changed")
                       .arg(evaluation.options[*evaluation.runnerUp].label,
                            evaluation.options[*evaluation.recommended].label),
        .result = formatMoney(end.lead, currency),
        .terms = {{Tr::tr("Lead as forecast"), formatMoney(leadToday, currency)},
                  {Tr::tr("Change"), formatMoney(end.lead - leadToday, currency)}}};
    Cell cell = roughMoneyCell(end.lead, currency, [=] { return explanation; });
    cell.text += end.isComplete ? "" : " *";
    return cell;
}

Explainer explainDownside(const EvaluationPtr& evaluation, const Downside& downside, int option) {
    return [=] {
        const Scenario& world = downside.world;
        const Model model = evaluation->model.varied(world);
        const EvaluationPtr changed =
            evaluatePlans(model, HeldPlans(*evaluation).plansIn(model), Detail::Quick);
        const int priced = standInFor(*evaluation, option);
        const OptionResult& result = changed->options[priced];
        Explanation explanation{
            .title = Tr::tr("%1: %2").arg(downside.ready.future.name, result.label),
            .formula = (downside.ready.description + ' ' + describeObjections(*changed, priced)).trimmed(),
            .result = formatMoney(downside.standings[option].presentCost, world.currency)};
        explanation.terms.push_back({Tr::tr("Present cost"),
                                     formatMoney(result.presentCost, world.currency),
                                     {},
                                     explainPresentCost(changed, priced)});

        return explanation;
    };
}

/// What the recommended option costs beyond the cheapest; empty where it falls short.
std::optional<Money> regretIn(const Evaluation& evaluation, const Standings& standings) {
    const Standing& own = standings[*evaluation.recommended];
    return own.isEligible ? std::optional(own.presentCost - standings[*cheapestOf(standings)].presentCost)
                          : std::nullopt;
}

Cell regretCell(const Evaluation& evaluation, const Downside& downside,
                const std::function<Explainer(int)>& explain) {
    const std::optional<Money> regret = regretIn(evaluation, downside.standings);
    if (!regret) {
        return {"–"};
    }
    const QString& currency = evaluation.scenario.currency;
    Explanation explanation{
        .title = downside.ready.future.name,
        .formula = Tr::tr("the present cost of the recommended option less that of the cheapest"),
        .result = formatMoney(*regret, currency)};
    for (const int option : {*evaluation.recommended, *cheapestOf(downside.standings)}) {
        explanation.terms.push_back({evaluation.options[option].label,
                                     formatMoney(downside.standings[option].presentCost, currency),
                                     {},
                                     explain(option)});
    }
    return roughMoneyCell(*regret, currency, [=] { return explanation; });
}

TableRow downsideRow(const EvaluationPtr& evaluation, const Downside& downside) {
    const auto explain = [&](int option) { return explainDownside(evaluation, downside, option); };
    const std::optional<int> cheapest = cheapestOf(downside.standings);
    TableRow row{
        {downside.ready.future.name, cheapest ? evaluation->options[*cheapest].label : QString("–")}};
    for (const int option : distinctOptions(*evaluation)) {
        const Standing& standing = downside.standings[option];
        row.cells.push_back(standing.isEligible ? roughMoneyCell(standing.presentCost,
                                                                 downside.world.currency, explain(option))
                                                : Cell(Tr::tr("Falls short"), {}, explain(option)));
    }
    if (evaluation->recommended) {
        row.cells.push_back(regretCell(*evaluation, downside, explain));
    }
    return row;
}

Downside asForecast(const Evaluation& evaluation) {
    Downside forecast{.ready = {.future = {Tr::tr("As forecast")}}, .world = evaluation.scenario};
    for (const OptionResult& option : evaluation.options) {
        forecast.standings.push_back({option.presentCost, option.isEligible()});
    }

    return forecast;
}

QString afterYears(int years) {
    return years == 1   ? Tr::tr("After one year")
           : years == 2 ? Tr::tr("After two years")
           : years == 3 ? Tr::tr("After three years")
                        : Tr::tr("After %n year(s)", nullptr, years);
}

} // namespace

Cell exitCell(const QString& option, const ExitCost& cost, const QString& currency) {
    const Explanation explanation{
        .title = Tr::tr("%1: %2").arg(option, afterYears(cost.years)),
        .formula =
            Tr::tr("what is still owed or was paid ahead, the loss on selling the hardware, and moving the "
                   "data out"),
        .result = formatMoney(cost.total(), currency),
        .terms = {{Tr::tr("Rent, space and leases still owed"), formatMoney(cost.stillOwed, currency)},
                  {Tr::tr("Rent paid ahead and not used"), formatMoney(cost.prepaidLost, currency)},
                  {Tr::tr("Paid for the hardware and its site"), formatMoney(cost.paid, currency)},
                  {Tr::tr("Less what it sells for"), formatMoney(-cost.saleValue, currency)},
                  {Tr::tr("Egress for the stored data"), formatMoney(cost.dataOut, currency)}}};
    return roughMoneyCell(cost.total(), currency, [=] { return explanation; });
}

Table tornadoTable(const Evaluation& evaluation, const Tornado& tornado) {
    const QString& currency = evaluation.scenario.currency;
    Table table{.title = Tr::tr("Sensitivity of the lead"),
                .headers = {Tr::tr("Input"), Tr::tr("Low"), Tr::tr("High"), Tr::tr("Lead when low"),
                            Tr::tr("Lead when high")}};
    for (const TornadoBar& bar : tornado.bars) {
        table.rows.push_back(
            {{bar.label, Cell(describeFigure(bar.type, bar.low.value, currency), bar.low.value),
              Cell(describeFigure(bar.type, bar.high.value, currency), bar.high.value),
              leadCell(evaluation, bar, bar.low, tornado.lead),
              leadCell(evaluation, bar, bar.high, tornado.lead)}});
        if (!bar.low.isComplete || !bar.high.isComplete) {
            table.note = Tr::tr("* One of the two leaves demand unserved or breaks a rule here.");
        }
    }
    return table;
}

Table downsidesTable(const EvaluationPtr& evaluation, const std::vector<Downside>& downsides) {
    Table table{
        .title = Tr::tr("Present cost if things go wrong"),
        .headers = {Tr::tr("Downside"), Tr::tr("Cheapest then")},
        .textColumns = 2,
        .note = Tr::tr("What is signed today is held, and later orders of planned options follow demand. An "
                       "option falls short where it leaves demand unserved or breaks a rule.")};
    for (const int option : distinctOptions(*evaluation)) {
        table.headers << labelWithTwins(*evaluation, option);
    }
    if (evaluation->recommended) {
        table.headers << Tr::tr("Regret");
        table.note += ' ' + Tr::tr("Regret is what “%1” then costs beyond the cheapest.")
                                .arg(evaluation->options[*evaluation->recommended].label);
    }
    table.rows.push_back(downsideRow(evaluation, asForecast(*evaluation)));
    for (const Downside& downside : downsides) {
        table.rows.push_back(downsideRow(evaluation, downside));
    }
    return table;
}

QString describeDownsides(const Evaluation& evaluation, const std::vector<Downside>& downsides) {
    if (!evaluation.recommended || distinctOptions(evaluation).size() < 2) {
        return {};
    }
    const QString& label = evaluation.options[*evaluation.recommended].label;
    const auto regret = [&](const Downside& downside) { return regretIn(evaluation, downside.standings); };
    const auto survived = std::ranges::count(downsides, std::optional(Money()), regret);
    QStringList sentences{Tr::tr("“%1” stays cheapest in %2 of the %3 downsides.")
                              .arg(label, QString::number(survived), QString::number(downsides.size()))};
    const Downside& worst = *std::ranges::max_element(downsides, {}, regret);
    if (regret(worst) > Money()) {
        sentences << Tr::tr("Under “%1” it costs %2 more than “%3”, its largest regret.")
                         .arg(worst.ready.future.name,
                              formatCompactMoney(*regret(worst), evaluation.scenario.currency),
                              evaluation.options[*cheapestOf(worst.standings)].label);
    }
    QStringList shortfalls;
    for (const Downside& downside : downsides) {
        if (!regret(downside)) {
            shortfalls << Tr::tr("“%1”").arg(downside.ready.future.name);
        }
    }
    if (!shortfalls.isEmpty()) {
        sentences << Tr::tr("It falls short under %1.").arg(formatList(shortfalls));
    }
    return sentences.join(' ');
}

Table exitTable(const Evaluation& evaluation) {
    Table table{
        .title = Tr::tr("What it costs to get out"),
        .note = Tr::tr("Cash lost: rent and space still owed or paid ahead, the price of the hardware less "
                       "what it sells for, and egress for the stored data. Before tax, and not discounted.")};
    for (const int option : distinctOptions(evaluation)) {
        const QString label = labelWithTwins(evaluation, option);
        TableRow row{{label}};
        table.headers = {Tr::tr("Option")};
        for (const ExitCost& cost : exitCostsOf(evaluation, option)) {
            table.headers << afterYears(cost.years);
            row.cells.push_back(exitCell(label, cost, evaluation.scenario.currency));
        }
        if (row.cells.size() > 1) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

} // namespace waterline
