#include "core/history/plan_against_actual.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/signed_money.h"

#include <QLocale>

#include <algorithm>

namespace waterline {
namespace {

bool isRunningSpend(Line line) {
    return line == Line::PrepaidRentUsed || (treatmentOf(line) == Treatment::Running && line != Line::Resale);
}

Variance varianceBetween(const MonthFigures& plan, const MonthFigures& actual) {
    Variance variance{plan, actual};
    if (plan.gpuHours > 0) {
        variance.volume = plan.spend / plan.gpuHours * (actual.gpuHours - plan.gpuHours);
    } else if (actual.gpuHours > 0) {
        variance.volume = variance.total(); // usage where none was planned
    }
    variance.rate = variance.total() - variance.volume;
    return variance;
}

Cell hoursCell(double gpuHours) {
    return {formatNumber(gpuHours), gpuHours};
}

/// In whole amounts, so that each row and the total add up as printed.
Variance inWholeAmounts(Variance variance) {
    for (Money* money : {&variance.plan.spend, &variance.actual.spend, &variance.volume}) {
        money->amount = std::round(money->amount);
    }
    variance.rate = variance.total() - variance.volume;
    return variance;
}

std::vector<Cell> varianceCells(const QString& label, const Variance& variance, const QString& currency) {
    return {label,
            hoursCell(variance.plan.gpuHours),
            hoursCell(variance.actual.gpuHours),
            moneyCell(variance.plan.spend, currency),
            moneyCell(variance.actual.spend, currency),
            signedMoneyCell(variance.total(), currency),
            signedMoneyCell(variance.volume, currency),
            signedMoneyCell(variance.rate, currency)};
}

} // namespace

Decision decisionFor(const Evaluation& evaluation, int option, int revision, QDate start) {
    const OptionResult& result = evaluation.options.at(option);
    Decision decision{revision, result.id};
    for (int month = 0; const MonthUse& use : result.use) {
        decision.plan.push_back({QDate(start.year(), start.month(), 1).addMonths(month),
                                 std::max(0.0, use.demandGpuHours - use.unservedGpuHours),
                                 result.ledger.sum(isRunningSpend, {month, month + 1})});
        ++month;
    }
    return decision;
}

std::vector<Variance> variancesOf(const Decision& decision, const std::vector<MonthFigures>& actuals) {
    std::vector<Variance> variances;
    for (const MonthFigures& actual : actuals) {
        const auto plan = std::ranges::find(decision.plan, actual.month, &MonthFigures::month);
        if (plan != decision.plan.end()) {
            variances.push_back(varianceBetween(*plan, actual));
        }
    }
    return variances;
}

Variance sumOf(const std::vector<Variance>& variances) {
    Variance sum;
    for (const Variance& variance : variances) {
        sum.plan.gpuHours += variance.plan.gpuHours;
        sum.plan.spend += variance.plan.spend;
        sum.actual.gpuHours += variance.actual.gpuHours;
        sum.actual.spend += variance.actual.spend;
        sum.volume += variance.volume;
        sum.rate += variance.rate;
    }
    return sum;
}

QString describeVariance(const std::vector<Variance>& variances, const QString& currency) {
    if (variances.empty()) {
        return Tr::tr("No month of the plan has actual figures yet.");
    }
    const Variance sum = sumOf(variances);
    const auto months = static_cast<int>(variances.size());
    const auto withSign = [&currency](Money amount) {
        return (amount >= Money(0.5) ? "+" : "") + formatCompactMoney(amount, currency);
    };
    const QString sentence =
        sum.total() > Money()
            ? Tr::tr("Over %n month(s), spend is %1 above plan: %2 from volume and %3 from rate.", nullptr,
                     months)
            : Tr::tr("Over %n month(s), spend is %1 below plan: %2 from volume and %3 from rate.", nullptr,
                     months);
    return sentence.arg(formatCompactMoney(magnitude(sum.total()), currency), withSign(sum.volume),
                        withSign(sum.rate));
}

Table varianceTable(const Decision& decision, const std::vector<MonthFigures>& actuals,
                    const QString& currency) {
    Table table{.title = Tr::tr("Plan against actual"),
                .headers = {Tr::tr("Month"), Tr::tr("Planned GPU-hours"), Tr::tr("Actual GPU-hours"),
                            Tr::tr("Planned spend"), Tr::tr("Actual spend"), Tr::tr("Variance"),
                            Tr::tr("From volume"), Tr::tr("From rate")},
                .note =
                    Tr::tr("Volume is the GPU-hours above or below plan, at the planned cost of a GPU-hour. "
                           "Rate is the rest: each GPU-hour cost more or less. Fixed capacity that stands "
                           "idle shows as lower volume and a higher rate.")};
    std::vector<Variance> printed;
    for (const MonthFigures& actual : actuals) {
        const std::vector<Variance> found = variancesOf(decision, {actual});
        if (found.empty()) {
            table.rows.push_back(
                {{formatMonth(actual.month), Tr::tr("outside the plan"), hoursCell(actual.gpuHours),
                  Cell("–"), moneyCell(actual.spend, currency)}});
        } else {
            printed.push_back(inWholeAmounts(found.front()));
            table.rows.push_back({varianceCells(formatMonth(actual.month), printed.back(), currency)});
        }
    }
    if (printed.size() > 1) {
        table.rows.push_back({varianceCells(Tr::tr("Total"), sumOf(printed), currency), RowStyle::Total});
    }
    return table;
}

QString formatMonth(QDate month) {
    return QLocale().toString(month, "MMM yyyy");
}

} // namespace waterline
