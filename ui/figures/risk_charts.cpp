#include "ui/figures/risk_charts.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/confidence.h"
#include "core/wording/confidence_text.h"
#include "core/wording/risk_tables.h"
#include "core/wording/walk_away_text.h"

#include <algorithm>

namespace waterline {
namespace {

ChartAxis axisOfLever(const Lever& lever) {
    return {.title = lever.unit.isEmpty() ? lever.label : Tr::tr("%1 (%2)").arg(lever.label, lever.unit),
            .format = lever.type == InputType::Percent ? AxisFormat::Percent
                      : lever.type == InputType::Money ? AxisFormat::Money
                                                       : AxisFormat::Number,
            .minimum = lever.sliderRange.low,
            .maximum = lever.sliderRange.high,
            .includesZero = false};
}

ChartGrid gridOfMap(const Evaluation& evaluation, const DecisionMap& map) {
    const Range across = map.across.sliderRange;
    const Range up = map.up.sliderRange;
    ChartGrid grid{map.columns, map.rows, {across.low, up.low, across.high - across.low, up.high - up.low}};
    std::vector<std::optional<int>> winners = map.winners;
    std::ranges::sort(winners);
    winners.erase(std::ranges::unique(winners).begin(), winners.end());
    for (const std::optional<int> winner : winners) {
        grid.classes.push_back(
            winner ? ChartGrid::Class{labelWithTwins(evaluation, *winner), Ink::option(*winner)}
                   : ChartGrid::Class{Tr::tr("Every option falls short"), Ink::neutral()});
    }
    for (const std::optional<int> winner : map.winners) {
        grid.cells.push_back(static_cast<int>(std::ranges::find(winners, winner) - winners.begin()));
    }
    return grid;
}

/// Every few cells, since nobody reads a table of thousands.
Table tableOfMap(const Evaluation& evaluation, const DecisionMap& map) {
    constexpr int shownColumns = 6;
    constexpr int shownRows = 8;
    const QString& currency = evaluation.scenario.currency;
    const auto sampled = [](int index, int shown, int cells) {
        return (2 * index + 1) * cells / (2 * shown);
    };
    Table table{.headers = {map.up.label + " / " + map.across.label}, .textColumns = shownColumns + 1};
    for (int column = 0; column < shownColumns; ++column) {
        table.headers << describeFigure(
            map.across.type, map.valueOfColumn(sampled(column, shownColumns, map.columns)), currency);
    }
    for (int index = shownRows - 1; index >= 0; --index) {
        const int row = sampled(index, shownRows, map.rows);
        TableRow line{{describeFigure(map.up.type, map.valueOfRow(row), currency)}};
        for (int column = 0; column < shownColumns; ++column) {
            const auto winner = map.winners[row * map.columns + sampled(column, shownColumns, map.columns)];
            line.cells.emplace_back(winner ? evaluation.options[*winner].label : QString("–"));
        }
        table.rows.push_back(std::move(line));
    }
    return table;
}

QString findingOfMap(const Evaluation& evaluation, const DecisionMap& map) {
    if (!evaluation.recommended) {
        return Tr::tr("Every option falls short at today's point.");
    }
    const auto cells = std::ranges::count(map.winners, evaluation.recommended);
    return Tr::tr("“%1” is cheapest at today's point, and on %2 of this map.")
        .arg(evaluation.options[*evaluation.recommended].label,
             formatPercent(static_cast<double>(cells) / static_cast<double>(map.winners.size())));
}

QString findingOfTornado(const Evaluation& evaluation, const Tornado& tornado) {
    const auto canFlip = [](const TornadoBar& bar) {
        return std::min(bar.low.lead, bar.high.lead) < Money();
    };
    const QString lead = formatCompactMoney(tornado.lead, evaluation.scenario.currency);
    const auto flipping = std::ranges::find_if(tornado.bars, canFlip);
    //: The lead is an amount of money.
    return flipping == tornado.bars.end()
               ? Tr::tr("No one input wipes out the lead of %1. “%2” moves it most.")
                     .arg(lead, tornado.bars.front().label)
               : Tr::tr("“%1” alone can wipe out the lead of %2.").arg(flipping->label, lead);
}

} // namespace

ChartDescription spreadChart(const EvaluationPtr& evaluation, const Odds& odds) {
    ChartDescription chart{
        .title = Tr::tr("Present cost in the middle 8 in 10 outcomes"),
        .finding = describeSpread(*evaluation, odds),
        .currency = evaluation->scenario.currency,
        .x = {.format = AxisFormat::Category},
        .y = {.title = Tr::tr("Present cost"), .format = AxisFormat::Money, .includesZero = false},
        .horizontal = true,
        .table = oddsTable(evaluation, odds)};
    ChartSeries medians{.name = Tr::tr("Middle outcome"), .kind = SeriesKind::Points, .ink = Ink::text()};
    for (const int option : distinctOptions(*evaluation)) {
        const OptionOdds& own = odds.options[option];
        const auto place = static_cast<double>(chart.x.categories.size());
        chart.x.categories << labelWithTwins(*evaluation, option);
        chart.series.push_back(
            {.name = chart.x.categories.last(),
             .kind = SeriesKind::FloatingBars,
             .ink = Ink::option(option),
             .points = {{place, own.p90.amount}},
             .bases = {own.p10.amount},
             .labels = {own.chanceIneligible > 0.5
                            ? Tr::tr("falls short in %1").arg(formatChance(own.chanceIneligible))
                            : Tr::tr("cheapest in %1").arg(formatChance(own.chanceCheapest))}});
        medians.points.emplace_back(place, own.p50.amount);
    }
    chart.series.push_back(std::move(medians));
    return chart;
}

ChartDescription tornadoChart(const Evaluation& evaluation, Tornado tornado, size_t mostBars) {
    if (tornado.bars.empty()) {
        return {};
    }
    const QString& currency = evaluation.scenario.currency;
    ChartDescription chart{
        .title = Tr::tr("Lead of %1 over %2, with each input at the ends of its range")
                     .arg(evaluation.options[*evaluation.recommended].label,
                          evaluation.options[*evaluation.runnerUp].label),
        .finding = findingOfTornado(evaluation, tornado),
        .currency = currency,
        .x = {.format = AxisFormat::Category},
        .y = {.title = Tr::tr("Lead in present cost"), .format = AxisFormat::Money},
        .horizontal = true,
        .series = {{.name = Tr::tr("Input low"), .kind = SeriesKind::FloatingBars, .ink = Ink::category(0)},
                   {.name = Tr::tr("Input high"), .kind = SeriesKind::FloatingBars, .ink = Ink::category(1)}},
        .referenceLines = {{.value = tornado.lead.amount}},
        .table = tornadoTable(evaluation, tornado)};
    tornado.bars.resize(std::min(tornado.bars.size(), mostBars));
    for (const TornadoBar& bar : tornado.bars) {
        const auto add = [&](ChartSeries& series, const TornadoBar::End& end) {
            series.points.emplace_back(static_cast<double>(chart.x.categories.size()), end.lead.amount);
            series.bases << tornado.lead.amount;
            const QString value = describeFigure(bar.type, end.value, currency);
            series.labels << (end.isComplete ? value : Tr::tr("%1, one falls short").arg(value));
        };
        add(chart.series[0], bar.low);
        add(chart.series[1], bar.high);
        // Prices come in several units, which a bare amount would not tell apart.
        chart.x.categories << (bar.type == InputType::Money && !bar.unit.isEmpty()
                                   ? Tr::tr("%1 (%2)").arg(bar.label, bar.unit)
                                   : bar.label);
    }
    return chart;
}

ChartDescription decisionMapChart(const Evaluation& evaluation, const DecisionMap& map) {
    ChartDescription chart{
        .title = Tr::tr("The cheapest option, with what is signed today held"),
        .finding = findingOfMap(evaluation, map),
        .currency = evaluation.scenario.currency,
        .x = axisOfLever(map.across),
        .y = axisOfLever(map.up),
        .grid = gridOfMap(evaluation, map),
        .marker = ChartMarker{{map.across.value, map.up.value}, Tr::tr("Today"), ChartMarker::Drag::BothWays},
        .table = tableOfMap(evaluation, map)};
    chart.table->title = chart.title;
    return chart;
}

} // namespace waterline
