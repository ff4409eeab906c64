#include "core/io/scenario/result_json.h"

#include "core/analysis/finance.h"
#include "core/wording/caution_text.h"

#include <QJsonArray>

namespace waterline {
namespace {

QJsonValue fractionOrNull(const auto& share) {
    return share ? QJsonValue(share->fraction) : QJsonValue();
}

QJsonArray blocksResult(const std::vector<Block>& blocks) {
    QJsonArray list;
    for (const Block& block : blocks) {
        QJsonObject object{
            {"supply", block.supply}, {"nodes", block.nodes}, {"order_month", block.orderMonth}};
        if (block.renew) {
            object["renew"] = true;
        }
        QJsonArray ramp;
        for (const RampStep& step : block.ramp) {
            ramp.append(QJsonArray{step.age, step.nodes});
        }
        if (!ramp.isEmpty()) {
            object["ramp"] = ramp;
        }
        list.append(object);
    }
    return list;
}

QJsonObject linesResult(const Ledger& ledger) {
    QJsonObject lines;
    for (const Line line : allLines()) {
        if (isCash(line) && ledger.has(line)) {
            lines[lineKey(line)] = ledger.sum(line, ledger.horizon()).amount;
        }
    }
    return lines;
}

void addYears(QJsonObject& option, const Scenario& scenario, const Ledger& ledger) {
    const Timeline timeline = scenario.timeline();
    QJsonArray years;
    QJsonArray accounts;
    for (int year = 0; year < timeline.years(); ++year) {
        const MonthRange months = timeline.year(year);
        const auto expense = [&](Expense kind) { return expenseIn(ledger, kind, months).amount; };
        years.append(QJsonObject{{"first_month", timeline.date(months.first).toString("yyyy-MM")},
                                 {"last_month", timeline.date(months.end - 1).toString("yyyy-MM")},
                                 {"total_cost", ledger.cash(months).amount}});
        accounts.append(QJsonObject{
            {"capital_spend", ledger.cash(Activity::Capital, months).amount},
            {"operating_spend", ledger.cash(Activity::Operating, months).amount},
            {"operating_cost", expense(Expense::Operating)},
            {"ebitda", 0 - expense(Expense::Operating)},
            {"depreciation", expense(Expense::Depreciation)},
            {"interest", expense(Expense::Interest)},
            {"loss_on_resale", expense(Expense::Disposal)},
            {"lease_asset", ledger.sum(Line::LeaseAssetChange, {0, months.end}).amount},
            {"lease_liability", ledger.sum(Line::LeaseLiabilityChange, {0, months.end}).amount},
            {"lease_interest",
             (ledger.sum(Line::LeaseInterest, months) + ledger.sum(Line::LeaseInterestInRent, months))
                 .amount}});
    }
    option["accounts"] = accounts;
    if (isGiven(scenario, &Scenario::startDate)) {
        option["fiscal_years"] = years;
    }
}

QJsonObject optionResult(const Evaluation& evaluation, int index) {
    const OptionResult& option = evaluation.options[index];
    const auto perGpuHour = option.costPerGpuHour();
    const auto utilizationAt = [](const std::optional<BreakEven>& point) {
        return point ? QJsonValue(point->utilization.fraction) : QJsonValue();
    };
    return {{"id", option.id},
            {"total_cost", option.totalCost.amount},
            {"present_cost", option.presentCost.amount},
            {"gpu_hours", option.gpuHours},
            {"unserved_gpu_hours", option.unservedGpuHours},
            {"unservable_gpu_hours", option.unservableGpuHours},
            {"blocks", blocksResult(blocksOf(evaluation.scenario, evaluation.plans[index]))},
            {"block_load", fractionOrNull(option.blockLoad)},
            {"owed_after_horizon", option.owedAfterHorizon.amount},
            {"cash_at_signing", option.ledger.cashAtSigning().amount},
            {"lines", linesResult(option.ledger)},
            {"break_even_utilization", utilizationAt(evaluation.breakEvenAllAlike(index))},
            {"break_even_in_proportion", utilizationAt(evaluation.breakEven(index))},
            {"payback_month", option.paybackMonth ? QJsonValue(*option.paybackMonth) : QJsonValue()},
            {"complete", option.isComplete()},
            {"eligible", option.isEligible()},
            {"cost_per_gpu_hour", perGpuHour ? QJsonValue(perGpuHour->amount) : QJsonValue()},
            {"net_present_value",
             evaluation.isComparable(index) ? QJsonValue(evaluation.saving(index).amount) : QJsonValue()},
            {"internal_rate_of_return", fractionOrNull(internalRate(evaluation, index).rate)}};
}

} // namespace

QJsonObject resultJson(const Evaluation& evaluation, QDate today, bool withBounds) {
    QJsonArray cautions;
    for (const Caution& caution : cautionsOf(evaluation, today)) {
        if (const QJsonObject entry{{"id", cautionKey(caution.id)},
                                    {"text", describeCaution(evaluation, caution)}};
            !cautions.contains(entry)) {
            cautions.append(entry);
        }
    }
    const auto idOf = [&evaluation](std::optional<int> index) {
        return index ? QJsonValue(evaluation.options[*index].id) : QJsonValue();
    };
    QJsonArray options;
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        QJsonObject option = optionResult(evaluation, index);
        const Plan& plan = evaluation.plans[index];
        if (const Option fixed = fixedOption(evaluation.scenario, plan); !fixed.overflow.isEmpty()) {
            option["overflow"] = QJsonArray::fromStringList(fixed.clouds());
        }
        if (evaluation.weighsCases()) {
            QJsonArray cases;
            for (const auto& [there, cost] : evaluation.options[index].inCases) {
                cases.append(QJsonObject{{"name", evaluation.scenario.cases[cases.size()].name},
                                         {"present_cost", cost.amount},
                                         {"blocks", blocksResult(blocksOf(evaluation.scenario, there))}});
            }
            option["cases"] = cases;
            option["expected_present_cost"] = evaluation.options[index].expectedCost.amount;
        }
        if (plan.saleMonth) {
            option["sell_existing_month"] = *plan.saleMonth;
        }
        if (withBounds && evaluation.model.route(index).isPlanned) {
            option["lower_bound"] = plan.lowerBound ? QJsonValue(plan.lowerBound->amount) : QJsonValue();
        }
        addYears(option, evaluation.scenario, evaluation.options[index].ledger);
        options.append(option);
    }
    return {{"recommended", idOf(evaluation.recommended)},
            {"runner_up", idOf(evaluation.runnerUp)},
            {"baseline", idOf(evaluation.baseline)},
            {"currency", evaluation.scenario.currency},
            {"utilization", evaluation.demand.utilization().fraction},
            {"cautions", cautions},
            {"options", options}};
}

QJsonArray winnersJson(const Scenario& scenario, const std::vector<Band>& winners) {
    QJsonArray list;
    for (const Band& band : winners) {
        list.append(QJsonObject{
            {"from", band.from.fraction},
            {"to", band.to.fraction},
            {"option", band.option ? QJsonValue(scenario.options[*band.option].id) : QJsonValue()}});
    }
    return list;
}

} // namespace waterline
