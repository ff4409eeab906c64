#include "ui/figures/present_cost_chart.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

QString presentCostFinding(const Evaluation& evaluation) {
    if (!evaluation.recommended) {
        return Tr::tr("No option can be recommended, whatever it costs");
    }
    const OptionResult& best = evaluation.options[*evaluation.recommended];
    if (!evaluation.runnerUp) {
        return Tr::tr("“%1” is the only plan that serves all demand within the rules").arg(best.label);
    }
    const OptionResult& next = evaluation.options[*evaluation.runnerUp];
    const Money lead = evaluation.lead();
    return lead < Money(0.5) ? Tr::tr("“%1” and “%2” cost the same").arg(best.label, next.label)
                             : Tr::tr("“%1” costs %2 less than the next best plan")
                                   .arg(best.label, formatCompactMoney(lead, evaluation.scenario.currency));
}

QString presentCostLabel(const Evaluation& evaluation, int index) {
    const OptionResult& option = evaluation.options[index];
    const QString amount = formatCompactMoney(option.expectedCost, evaluation.scenario.currency);
    if (!option.isEligible()) {
        return (!option.isComplete() ? Tr::tr("%1, incomplete") : Tr::tr("%1, ruled out")).arg(amount);
    }
    return amount;
}

} // namespace

ChartDescription presentCostChart(const Evaluation& evaluation) {
    ChartDescription chart{
        .title = evaluation.weighsCases() ? Tr::tr("Expected cost of each option")
                                          : Tr::tr("Present cost of each option"),
        .finding = presentCostFinding(evaluation),
        .currency = evaluation.scenario.currency,
        .x = {.format = AxisFormat::Category},
        .y = {.title = evaluation.weighsCases() ? Tr::tr("Expected cost") : Tr::tr("Present cost"),
              .format = AxisFormat::Money},
        .horizontal = true};
    std::vector<int> order(evaluation.options.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(
        order, [&](int index) { return evaluation.options[index].sameAs && index != evaluation.baseline; });
    std::ranges::stable_sort(order, {}, [&](int index) {
        return std::pair(!evaluation.options[index].isEligible(), evaluation.options[index].expectedCost);
    });
    for (const int index : order) {
        const OptionResult& option = evaluation.options[index];
        const QString name =
            index == evaluation.baseline ? Tr::tr("%1 (baseline)").arg(option.label) : option.label;
        chart.series.push_back(
            {.name = name,
             .kind = SeriesKind::Bars,
             .ink = Ink::option(index),
             .points = {{static_cast<double>(chart.x.categories.size()), option.expectedCost.amount}},
             .labels = {presentCostLabel(evaluation, index)},
             .ghost = !option.isEligible()});
        chart.x.categories << name;
    }
    return chart;
}

} // namespace waterline
