#include "core/wording/future_tables.h"

#include "core/base/format.h"
#include "core/cost/charges.h"
#include "core/inputs/cases.h"
#include "core/inputs/labels.h"
#include "core/wording/explain.h"
#include "core/wording/input_text.h"
#include "core/wording/risk_tables.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"

namespace waterline {
namespace {

QString nameOfFuture(const Scenario& scenario, size_t future) {
    return future == 0 ? Tr::tr("As forecast") : shortened(scenario.cases[future - 1].name);
}

Explainer explainCostInFuture(const EvaluationPtr& evaluation, size_t future, int option) {
    return [=] {
        Plans plans;
        for (const Plan& plan : evaluation->plans) {
            plans.push_back(planInFuture(evaluation->futures, future, plan));
        }
        return explainPresentCost(
            evaluatePlans(evaluation->futures[future].model, std::move(plans), Detail::Quick), option)();
    };
}

Money costInFuture(const OptionResult& result, size_t future) {
    return future == 0 ? result.presentCost : result.inCases[future - 1].second;
}

QString ordersText(const Scenario& scenario, const std::vector<Order>& orders) {
    QStringList parts;
    for (const Order& order : orders) {
        parts << Tr::tr("%1 × %2").arg(formatNumber(order.nodes),
                                       supplyLabel(scenario.supplies[order.supply]));
    }
    return formatList(parts);
}

Money signedTodayBy(const Evaluation& evaluation, int option) {
    Money amount;
    for (const LiveBlock& block : evaluation.options[option].liveBlocks) {
        amount += block.orderMonth == 0 && !block.isExisting
                      ? Money(amountSigned(Books(evaluation.model), block).value)
                      : Money();
    }
    return amount;
}

} // namespace

Explainer explainExpectedCost(const EvaluationPtr& evaluation, int option) {
    if (!evaluation->weighsCases()) {
        return explainPresentCost(evaluation, option);
    }
    return [=] {
        const OptionResult& result = evaluation->options[option];
        Explanation explanation{.title = Tr::tr("%1: %2").arg(result.label, Tr::tr("Expected cost")),
                                .formula = Tr::tr("each future's present cost × its probability, added up"),
                                .result = formatMoney(result.expectedCost, evaluation->scenario.currency, 2)};
        for (size_t future = 0; future < evaluation->futures.size(); ++future) {
            explanation.terms.push_back(moneyTerm(
                *evaluation,
                QString("%1 (%2)").arg(nameOfFuture(evaluation->scenario, future),
                                       formatPercent(evaluation->futures[future].probability.fraction)),
                costInFuture(result, future), explainCostInFuture(evaluation, future, option)));
        }
        return explanation;
    };
}

Table futuresTable(const EvaluationPtr& evaluation) {
    const QString& currency = evaluation->scenario.currency;
    Table table{.title = Tr::tr("Present cost in each of your futures"),
                .headers = {Tr::tr("Future"), Tr::tr("Probability")},
                .note = Tr::tr("What is signed today is the same in every future, and later orders are "
                               "chosen for each. Expected cost ranks the options.")};
    if (!evaluation->weighsCases()) {
        return table;
    }
    for (size_t future = 0; future < evaluation->futures.size(); ++future) {
        table.rows.push_back({{nameOfFuture(evaluation->scenario, future),
                               shareCell(evaluation->futures[future].probability)}});
    }
    table.rows.push_back({{Tr::tr("Expected cost"), Cell()}, RowStyle::Total});
    for (const int option : distinctOptions(*evaluation)) {
        const OptionResult& result = evaluation->options[option];
        table.headers << markedLabel(*evaluation, option);
        for (size_t future = 0; future < evaluation->futures.size(); ++future) {
            table.rows[future].cells.push_back(roughMoneyCell(
                costInFuture(result, future), currency, explainCostInFuture(evaluation, future, option)));
        }
        table.rows.back().cells.push_back(
            roughMoneyCell(result.expectedCost, currency, explainExpectedCost(evaluation, option)));
    }
    return table;
}

Table laterOrdersTable(const Evaluation& evaluation) {
    Table table{.title = Tr::tr("What the recommended plan would order later"),
                .headers = {Tr::tr("Future"), Tr::tr("Outlook")},
                .textColumns = 2};
    for (size_t future = 0;
         evaluation.weighsCases() && evaluation.recommended && future < evaluation.futures.size(); ++future) {
        std::map<int, std::vector<Order>> byMonth;
        for (const Order& order :
             planInFuture(evaluation.futures, future, evaluation.plans[*evaluation.recommended]).orders) {
            if (order.month > 0) {
                byMonth[order.month].push_back(order);
            }
        }
        QStringList dates;
        for (const auto& [month, orders] : byMonth) {
            dates << Tr::tr("%1 in %2")
                         .arg(ordersText(evaluation.scenario, orders),
                              evaluation.scenario.timeline().shortMonthName(month));
        }
        table.rows.push_back({{nameOfFuture(evaluation.scenario, future),
                               dates.isEmpty() ? Tr::tr("none") : dates.join("; ")}});
    }
    return table;
}

QString describeChanges(const Scenario& scenario, const Case& future) {
    constexpr qsizetype mostNamed = 3;
    QStringList changes;
    for (const QString& path : future.changes.keys().mid(0, mostNamed)) {
        const InputRef input = findInput(scenario, path).value();
        changes << inputLabel(scenario, input) + ' ' +
                       describeValue(scenario, *input.spec, asInputValue(future.changes[path]));
    }
    if (future.changes.size() > mostNamed) {
        changes << Tr::tr("%n more…", nullptr, static_cast<int>(future.changes.size() - mostNamed));
    }
    return changes.isEmpty() ? Tr::tr("none") : changes.join("; ");
}

QString describeTrigger(const Model& model, const Plan& plan) {
    const std::optional<Trigger> trigger = triggerOf(model, plan);
    if (!trigger) {
        return {};
    }
    return (trigger->needsGrowth
                ? Tr::tr("Order %1 when a month's mean passes %2 GPUs, which is forecast for %3.")
                : Tr::tr("Order %1 in %3, if a month's mean is still about %2 GPUs."))
        .arg(ordersText(model.scenario(), trigger->orders), formatSignificant(trigger->meanGpus, 3),
             model.scenario().timeline().monthName(trigger->orders.front().month));
}

Table waysTable(const WaysToSign& ways) {
    Table table{.title = Tr::tr("Sign less, or later"),
                .headers = {Tr::tr("Way"), Tr::tr("First order"), Tr::tr("Next order"),
                            Tr::tr("Signed today"), Tr::tr("Expected cost")},
                .textColumns = 3,
                .note = Tr::tr("Each is the recommended option with its later orders planned anew. The "
                               "smallest safe signature costs at most %1 more than the best.")
                            .arg(formatPercent(safeMargin.fraction))};
    if (!ways.variants) {
        return table;
    }
    const Evaluation& variants = *ways.variants;
    const std::array<std::pair<int, QString>, 4> rows{{{WaysToSign::Stages, Tr::tr("As recommended")},
                                                       {WaysToSign::Smallest, Tr::tr("Smallest safe")},
                                                       {WaysToSign::Now, Tr::tr("All at once")},
                                                       {WaysToSign::Wait, Tr::tr("Wait a year")}}};
    for (const auto& [way, label] : rows) {
        const OptionResult& result = variants.options[way];
        if (way == WaysToSign::Stages || !variants.haveSamePlan(way, WaysToSign::Stages)) {
            table.rows.push_back(
                {{label, describeSignature(variants, way),
                  signedToday(variants.plans[way]).orders.empty()
                      ? QString()
                      : describeTrigger(variants.model, variants.plans[way]),
                  roughMoneyCell(signedTodayBy(variants, way), variants.scenario.currency, {}),
                  result.isEligible() ? roughMoneyCell(result.expectedCost, variants.scenario.currency,
                                                       explainExpectedCost(ways.variants, way))
                                      : Cell(Tr::tr("Falls short"))},
                 way == WaysToSign::Stages ? RowStyle::Total : RowStyle::Plain});
        }
    }
    return table;
}

QString describeSmallest(const WaysToSign& ways) {
    if (!ways.variants) {
        return {};
    }
    const Evaluation& variants = *ways.variants;
    const Money full = signedTodayBy(variants, WaysToSign::Stages);
    const Money less = full - signedTodayBy(variants, WaysToSign::Smallest);
    if (full <= Money()) {
        return {};
    }
    if (less < Money(0.5)) {
        return Tr::tr("Signing less today would cost over %1 more.").arg(formatPercent(safeMargin.fraction));
    }
    const double extra = variants.options[WaysToSign::Smallest].expectedCost /
                             variants.options[WaysToSign::Stages].expectedCost -
                         1;
    const QString smallest =
        Tr::tr("The smallest safe signature (%3) commits %1 less today and costs %2 more.")
            .arg(formatCompactMoney(less, variants.scenario.currency), formatPercent(std::max(extra, 0.0), 1),
                 describeSignature(variants, WaysToSign::Smallest));
    const QString next =
        less < full ? describeTrigger(variants.model, variants.plans[WaysToSign::Smallest]) : QString();
    return next.isEmpty() ? smallest : Tr::tr("%1 With it, the next step would be: %2").arg(smallest, next);
}

QString describeUsingLess(const Evaluation& evaluation, const WaysToSign& ways) {
    return ways.worthOfUsingLess < Money(0.5)
               ? QString()
               : Tr::tr("Using %1 fewer GPU-hours would save another %2.")
                     .arg(formatPercent(trialCutInUse.fraction),
                          formatCompactMoney(ways.worthOfUsingLess, evaluation.scenario.currency));
}

} // namespace waterline
