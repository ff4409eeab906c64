#include "ui/figures/cost_charts.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/wording/explain.h"
#include "core/wording/verdict.h"

#include <algorithm>
#include <limits>

namespace waterline {
namespace {

constexpr int groupCount = static_cast<int>(LineGroup::None);

using Curve = QList<QPointF> (*)(const Evaluation&, int option);

int drawnAs(const Evaluation& evaluation, int option) {
    return evaluation.options[option].sameAs.value_or(option);
}

QString sharedLabel(const Evaluation& evaluation, int option) {
    QStringList labels;
    for (int other = option; other < std::ssize(evaluation.options); ++other) {
        if (drawnAs(evaluation, other) == option) {
            labels << evaluation.options[other].label;
        }
    }
    return labels.size() > 2 ? labels.first() : labels.join(" = ");
}

QList<QPointF> costByUtilization(const Evaluation& evaluation, int option) {
    QList<QPointF> points;
    const BreakEvenSweep& sweep = evaluation.sweep();
    for (size_t step = 0; step < sweep.utilizations.size(); ++step) {
        const PlanCost& cost = sweep.costs[option][step];
        points.emplace_back(sweep.utilizations[step].fraction, !cost.isComplete()
                                                                   ? std::numeric_limits<double>::quiet_NaN()
                                                                   : cost.presentCost.amount);
    }
    return points;
}

QList<QPointF> cashByMonth(const Evaluation& evaluation, int option) {
    QList<QPointF> points{{0, 0}};
    for (const Money cash : evaluation.options[option].ledger.cumulativeCash()) {
        points.emplace_back(static_cast<double>(points.size()), cash.amount);
    }
    return points;
}

std::vector<ChartSeries> optionLines(const Evaluation& evaluation, const Evaluation* saved, Curve curve) {
    std::vector<ChartSeries> lines;
    const bool hasGhost = saved != nullptr && saved->scenario.currency == evaluation.scenario.currency &&
                          saved->scenario != evaluation.scenario;
    for (int option = 0; option < std::ssize(evaluation.options); ++option) {
        if (evaluation.options[option].sameAs) {
            continue;
        }
        const QString name = sharedLabel(evaluation, option);
        lines.push_back({.name = name,
                         .ink = Ink::option(option),
                         .points = curve(evaluation, option),
                         .emphasised = option == drawnAs(evaluation, leadingOption(evaluation))});
        if (const int earlier = hasGhost ? saved->scenario.optionIndex(evaluation.options[option].id) : -1;
            earlier >= 0) {
            lines.push_back({.ink = Ink::option(option), .points = curve(*saved, earlier), .ghost = true});
        }
    }
    return lines;
}

/// The leading option, or where that is the baseline, its closest rival.
std::optional<int> challenger(const Evaluation& evaluation) {
    const int leader = leadingOption(evaluation);
    return drawnAs(evaluation, leader) == drawnAs(evaluation, evaluation.baseline) ? evaluation.runnerUp
                                                                                   : leader;
}

void markPayback(ChartDescription& chart, const Evaluation& evaluation) {
    const std::optional<int> option = challenger(evaluation.signedAs ? *evaluation.signedAs : evaluation);
    if (!option) {
        return;
    }
    const OptionResult& result = evaluation.options[*option];
    if (!result.paybackMonth) {
        chart.finding = Tr::tr("“%1” does not pay back").arg(result.label);
    } else if (*result.paybackMonth == 1) {
        chart.finding = Tr::tr("“%1” never needs more cash").arg(result.label);
    } else {
        const Timeline timeline = evaluation.scenario.timeline();
        chart.finding =
            Tr::tr("“%1” pays back in %2").arg(result.label, timeline.monthName(*result.paybackMonth - 1));
        chart.marks.push_back({cashByMonth(evaluation, *option)[*result.paybackMonth], Tr::tr("Payback"),
                               Ink::option(*option)});
    }
}

std::function<bool(Line)> inGroup(int group) {
    return [group](Line line) { return isCash(line) && groupOf(line) == static_cast<LineGroup>(group); };
}

/// Stacked bars with `amountOf(group, place)` at each place. Groups that are nil throughout are left out.
void addGroupBars(ChartDescription& chart, const std::function<Money(int, int)>& amountOf) {
    for (int group = 0; group < groupCount; ++group) {
        ChartSeries bars{.name = groupLabel(static_cast<LineGroup>(group)),
                         .kind = SeriesKind::Bars,
                         .ink = Ink::category(group),
                         .stacked = true};
        for (int place = 0; place < chart.x.categories.size(); ++place) {
            bars.points.emplace_back(place, amountOf(group, place).amount);
        }
        if (std::ranges::any_of(bars.points, [](QPointF point) { return point.y() != 0; })) {
            chart.series.push_back(std::move(bars));
        }
    }
}

Table costGroupsTable(const EvaluationPtr& evaluation, const QStringList& labels) {
    const QString& currency = evaluation->scenario.currency;
    Table table{.headers = QStringList{Tr::tr("Kind of cost")} + labels};
    for (int group = 0; group < groupCount; ++group) {
        table.rows.push_back({{groupLabel(static_cast<LineGroup>(group))}});
    }
    table.rows.push_back({{Tr::tr("Total cost")}, RowStyle::Total});
    for (int option = 0; option < labels.size(); ++option) {
        const OptionResult& result = evaluation->options[option];
        std::vector<Money> amounts;
        for (int group = 0; group < groupCount; ++group) {
            amounts.push_back(result.ledger.sum(inGroup(group), result.ledger.horizon()));
        }
        amounts = roundedToAddUp(amounts);
        for (int group = 0; group < groupCount; ++group) {
            std::vector<Cell>& cells = table.rows[group].cells;
            cells.push_back(moneyCell(amounts[group], currency,
                                      explainLines(evaluation, option, cells.front().text, inGroup(group),
                                                   result.ledger.horizon())));
        }
        table.rows.back().cells.push_back(
            moneyCell(result.totalCost, currency, explainTotalCost(evaluation, option)));
    }
    return table;
}

} // namespace

int leadingOption(const Evaluation& evaluation) {
    return evaluation.recommended.value_or(evaluation.baseline);
}

ChartAxis calendarAxis(const Scenario& scenario) {
    return {.format = AxisFormat::Months,
            .minimum = 0,
            .maximum = scenario.horizonMonths,
            .label = [timeline = scenario.timeline()](double month) {
                return timeline.shortMonthName(qRound(month));
            }};
}

ChartStrip winnersStrip(const Scenario& scenario, const std::vector<Band>& winners, bool isStale) {
    ChartStrip strip{.isStale = isStale};
    for (const Band& band : winners) {
        strip.stretches.push_back(
            {band.from.fraction, band.to.fraction,
             band.option ? optionLabel(scenario, scenario.options[*band.option]) : Tr::tr("No option"),
             band.option ? Ink::option(*band.option) : Ink::neutral()});
    }
    return strip;
}

ChartDescription breakEvenChart(const Evaluation& evaluation) {
    const Share utilization = evaluation.demand.utilization();
    // The curves and their names stay as they are while the marker moves along them.
    const Evaluation& curves = evaluation.curvesOf ? *evaluation.curvesOf : evaluation;
    const Evaluation& entered = evaluation.signedAs ? *evaluation.signedAs : evaluation;
    ChartDescription chart{
        .title = Tr::tr("Present cost by utilization"),
        .currency = evaluation.scenario.currency,
        .x = {.title = Tr::tr("Utilization (mean demand over peak)"),
              .format = AxisFormat::Percent,
              .minimum = 0,
              .maximum = 1},
        .y = {.title = Tr::tr("Present cost"), .format = AxisFormat::Money},
        .series = optionLines(curves, nullptr, costByUtilization),
        .marker = ChartMarker{{utilization.fraction, 0},
                              (evaluation.signedAs ? Tr::tr("What if: %1") : Tr::tr("You are here: %1"))
                                  .arg(formatPercent(utilization.fraction))}};
    const BreakEvenSweep& sweep = evaluation.sweep();
    const int leader = leadingOption(entered);
    constexpr size_t mostTurnsNamed = 2;
    for (size_t band = 1; band < sweep.cheapest.size(); ++band) {
        const auto& [from, to, option] = sweep.cheapest[band];
        const bool isNamed = sweep.cheapest.size() <= mostTurnsNamed + 1 || option == leader ||
                             sweep.cheapest[band - 1].option == leader;
        if (option && isNamed) {
            chart.marks.push_back(
                {{from.fraction, sweep.costAt(*option, from).amount},
                 Tr::tr("%1 from %2").arg(curves.options[*option].label, formatPercent(from.fraction)),
                 Ink::option(*option)});
        }
    }
    if (challenger(entered)) {
        chart.finding =
            (entered.weighsCases() ? Tr::tr("Once signed and as forecast, %1") : Tr::tr("Once signed, %1"))
                .arg(describeTurns(evaluation, leader));
    }
    return chart;
}

ChartDescription cumulativeCashChart(const Evaluation& evaluation, const Evaluation* saved) {
    ChartDescription chart{.title = Tr::tr("Cash paid so far, before tax and resale"),
                           .currency = evaluation.scenario.currency,
                           .x = calendarAxis(evaluation.scenario),
                           .y = {.title = Tr::tr("Cash paid so far"), .format = AxisFormat::Money},
                           .series = optionLines(evaluation, saved, cashByMonth)};
    markPayback(chart, evaluation);
    return chart;
}

ChartDescription paybackChart(const Evaluation& evaluation) {
    ChartDescription chart{.title = Tr::tr("Cash paid so far, before tax and resale"),
                           .currency = evaluation.scenario.currency,
                           .x = calendarAxis(evaluation.scenario),
                           .y = {.title = Tr::tr("Cash paid so far"), .format = AxisFormat::Money}};
    for (const std::optional<int> option :
         {{evaluation.baseline}, challenger(evaluation.signedAs ? *evaluation.signedAs : evaluation)}) {
        if (option) {
            const int drawn = drawnAs(evaluation, *option);
            chart.series.push_back({.name = evaluation.options[drawn].label,
                                    .ink = Ink::option(drawn),
                                    .points = cashByMonth(evaluation, *option),
                                    .emphasised = option != evaluation.baseline});
        }
    }
    markPayback(chart, evaluation);
    return chart;
}

ChartDescription yearlyCashChart(const Evaluation& evaluation, int option) {
    const Ledger& ledger = evaluation.options[option].ledger;
    ChartDescription chart{.title =
                               Tr::tr("%1: cash by year, before tax").arg(evaluation.options[option].label),
                           .currency = evaluation.scenario.currency,
                           .x = {.format = AxisFormat::Category},
                           .y = {.title = Tr::tr("Cash paid"), .format = AxisFormat::Money}};
    int dearest = 0;
    for (int year = 0; year < ledger.years(); ++year) {
        chart.x.categories << evaluation.scenario.timeline().yearName(year);
        dearest = ledger.cash(ledger.year(year)) > ledger.cash(ledger.year(dearest)) ? year : dearest;
    }
    addGroupBars(chart,
                 [&ledger](int group, int year) { return ledger.sum(inGroup(group), ledger.year(year)); });
    chart.finding = Tr::tr("“%1” needs the most cash in %2: %3 before tax")
                        .arg(evaluation.options[option].label, chart.x.categories[dearest],
                             formatCompactMoney(ledger.cash(ledger.year(dearest)), chart.currency));
    return chart;
}

ChartDescription costGroupsChart(const EvaluationPtr& evaluation) {
    ChartDescription chart{
        .title = Tr::tr("Total cost by kind, before tax and discounting"),
        .currency = evaluation->scenario.currency,
        .x = {.format = AxisFormat::Category},
        .y = {.title = Tr::tr("Total cost, before tax and discounting"), .format = AxisFormat::Money},
        .horizontal = true};
    for (const OptionResult& result : evaluation->options) {
        chart.x.categories << (!result.isComplete() ? Tr::tr("%1 (incomplete)").arg(result.label)
                                                    : result.label);
    }
    addGroupBars(chart, [&evaluation](int group, int option) {
        const Ledger& ledger = evaluation->options[option].ledger;
        return ledger.sum(inGroup(group), ledger.horizon());
    });
    chart.table = costGroupsTable(evaluation, chart.x.categories);

    const int leader = leadingOption(*evaluation);
    const auto largest = std::ranges::max_element(
        chart.series, {}, [leader](const ChartSeries& bars) { return bars.points[leader].y(); });
    if (largest != chart.series.end()) {
        chart.finding =
            Tr::tr("“%1” costs %2 in all. Its largest part is “%3”, at %4")
                .arg(chart.x.categories[leader],
                     formatCompactMoney(evaluation->options[leader].totalCost, chart.currency), largest->name,
                     formatCompactMoney(Money(largest->points[leader].y()), chart.currency));
    }
    return chart;
}

} // namespace waterline
