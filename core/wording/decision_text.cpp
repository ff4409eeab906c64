#include "core/wording/decision_text.h"

#include "core/analysis/history_grade.h"
#include "core/analysis/placed_runs.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/planning/limits.h"
#include "core/risk/deal_terms.h"
#include "core/wording/deal_tables.h"
#include "core/wording/explain.h"
#include "core/wording/forecast_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/input_text.h"
#include "core/wording/queue_tables.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"

#include <algorithm>
#include <ranges>

namespace waterline {
namespace {

void addPartsOfPurchase(Table& table, const Evaluation& evaluation, const LiveBlock& block, Money whole) {
    const QString& currency = evaluation.scenario.currency;
    const auto& terms = evaluation.model.part<Purchase>(block.supply);
    const double index = evaluation.model.priceIndex(block.supply, block.orderMonth);
    const std::array prices{terms.pricePerNode * index, terms.fabricPerNode * index};
    const std::vector<Money> parts = roundedToAddUp(
        {prices[0] * block.nodes, prices[1] * block.nodes, whole - (prices[0] + prices[1]) * block.nodes});
    const std::array labels{Tr::tr("Servers, at %1 each").arg(formatPrice(prices[0], currency)),
                            Tr::tr("Network, at %1 a server").arg(formatPrice(prices[1], currency)),
                            Tr::tr("VAT that you cannot recover")};
    for (size_t part = 0; magnitude(whole - parts[0]) > Money(1) && part < parts.size(); ++part) {
        if (magnitude(parts[part]) > Money(1)) {
            table.rows.push_back({{QString(QChar(0x2003)) + labels[part], Cell(), Cell(),
                                   Cell(formatMoney(parts[part], currency), parts[part].amount)}});
        }
    }
}

QString describeOrderedGoods(const Evaluation& evaluation, const LiveBlock& block) {
    const Scenario& scenario = evaluation.scenario;
    const Supply& supply = scenario.supplies[block.supply];
    const auto& hardware = scenario.hardwareOf(supply).as<Hardware>();
    QString goods = Tr::tr("%Ln server(s) with %1 × %2", nullptr, block.nodes)
                        .arg(formatNumber(hardware.gpusPerNode),
                             hardware.gpu.isEmpty() ? Tr::tr("GPU") : shortened(hardware.gpu));
    if (!block.ramp.isEmpty()) {
        goods = Tr::tr("%1, growing to %2").arg(goods, describeRamp(block.ramp));
    }
    if (supply.is<Purchase>()) {
        return (supply.as<Purchase>().financing == Financing::Lease ? Tr::tr("Lease of %1")
                                                                    : Tr::tr("Purchase of %1"))
            .arg(goods);
    }
    const double price = inputNumber(scenario, priceInputOf(scenario, block.supply)) *
                         evaluation.model.priceIndex(block.supply, block.orderMonth);
    return (supply.is<Rental>() ? Tr::tr("Rental of %1, at %2") : Tr::tr("Cloud commitment to %1, at %2"))
        .arg(goods, describePrice(scenario, block.supply, price));
}

QString describeCashAtSigning(const Evaluation& evaluation, const Ledger& ledger) {
    const QString& currency = evaluation.scenario.currency;
    std::vector<Money> amounts;
    QStringList labels;
    for (const Line line : allLines()) {
        if (fallsAtSigning(line) && magnitude(ledger.amount(line, 0)) >= Money(0.5)) {
            amounts.push_back(ledger.amount(line, 0));
            labels << lineLabel(line);
        }
    }
    if (amounts.empty()) {
        return Tr::tr("No cash is due at signing.");
    }
    amounts = roundedToAddUp(amounts);
    for (qsizetype part = 0; part < labels.size(); ++part) {
        labels[part] += ' ' + formatMoney(amounts[part], currency);
    }
    return Tr::tr("Cash at signing is %1: %2.")
        .arg(formatMoney(ledger.cashAtSigning(), currency), labels.join("; "));
}

QString describeTodaysSpend(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    const auto monthly = [&](Money amount) { return formatMoney(amount, scenario.currency); };
    if (std::ranges::all_of(scenario.workloads, [](const Workload& workload) {
            return workload.is<Spend>() && workload.demandFactor == 1;
        })) {
        Money bill;
        for (const Workload& workload : scenario.workloads) {
            bill += workload.as<Spend>().monthlySpend;
        }
        return Tr::tr("Today you pay %1 a month for GPUs.").arg(monthly(bill));
    }
    const std::optional<int> today = evaluation.today();
    return today ? Tr::tr("Carrying on as today costs %1 in the first month.")
                       .arg(monthly(evaluation.options[*today].ledger.cash({0, 1})))
                 : QString();
}

Money sumOfLines(const Ledger& ledger, std::initializer_list<Line> lines) {
    return ledger.sum([lines](Line line) { return std::ranges::count(lines, line) > 0; }, ledger.horizon());
}

QString describeSiteNeeded(const Evaluation& evaluation, const std::vector<LiveBlock>& signature) {
    const Model& model = evaluation.model;
    std::map<int, std::vector<int>> nodesAt;
    int month = model.months();
    for (const LiveBlock& block : signature) {
        if (const Source& source = model.source(block.supply); source.kind == SupplyKind::Owned) {
            nodesAt.try_emplace(source.site, model.supplyCount()).first->second[block.supply] += block.nodes;
            month = std::min(month, block.firstMonth);
        }
    }
    double kw = 0;
    for (const auto& [site, nodes] : nodesAt) {
        kw += siteLoadOf(model, site, nodes).kw;
    }
    const bool hasServers = std::ranges::any_of(model.holdings(), [&](const Holding& held) {
        return model.source(held.supply).kind == SupplyKind::Owned;
    });
    return kw > 0 ? (hasServers ? Tr::tr("A further %1 kW of power and cooling, ready by %2.")
                                : Tr::tr("A site with %1 kW of power and cooling, ready by %2."))
                        .arg(formatSignificant(kw, 3), evaluation.scenario.timeline().monthName(month))
                  : QString();
}

QString describeFirstRun(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    for (const PlacedRun& placed : placedRunsOf(evaluation.model, evaluation.plans[option])) {
        if (placed.place >= 0 && !placed.isHeld) {
            const auto& cloud = evaluation.model.part<OnDemand>(placed.place);
            const Money price = cloud.pricePerNodeHour * (1 - cloud.negotiatedDiscount.fraction) *
                                evaluation.model.priceIndex(placed.place, placed.start / hoursPerMonth) *
                                (1.0 * placed.nodes * (placed.end - placed.start));
            return Tr::tr("%1 GPUs at %2 for “%3”, for %4 from %5: %6 at the price on demand.")
                .arg(formatNumber(placed.nodes * evaluation.model.source(placed.place).gpusPerNode),
                     placeLabel(scenario, scenario.supplies[placed.place]),
                     workloadLabel(scenario.workloads[placed.workload]),
                     formatDuration((placed.end - placed.start) * 3600.0),
                     scenario.timeline().monthName(placed.start / hoursPerMonth),
                     formatCompactMoney(price, scenario.currency));
        }
    }
    return {};
}

QString describeGrowth(const Demand& demand) {
    const auto [least, most] =
        std::ranges::minmax(demand.workloads() | std::views::transform(&WorkloadDemand::firstYearGrowth));
    if (std::ranges::any_of(demand.workloads(), &WorkloadDemand::followsFittedTrend)) {
        return Tr::tr("Demand follows the trend of its history, which gives %1 in the first year.")
            .arg(least == most
                     ? formatPercent(least.fraction)
                     : Tr::tr("%1 to %2").arg(formatPercent(least.fraction), formatPercent(most.fraction)));
    }
    return least == most ? Tr::tr("Demand is taken to grow by %1 a year.").arg(formatPercent(least.fraction))
                         : Tr::tr("The workloads are taken to grow by %1 to %2 a year.")
                               .arg(formatPercent(least.fraction), formatPercent(most.fraction));
}

} // namespace

Table signatureTable(const EvaluationPtr& evaluation, int option) {
    constexpr size_t mostOrders = 4;
    const Scenario& scenario = evaluation->scenario;
    const DealTerms terms = dealTermsOf(*evaluation, option, {});
    Table table{.title = Tr::tr("What you sign"),
                .headers = {Tr::tr("Order"), Tr::tr("With"), Tr::tr("In service"), Tr::tr("Whole amount")},
                .textColumns = 3};
    Money rest = terms.amountSigned;
    for (const LiveBlock& block : terms.signature | std::views::take(mostOrders)) {
        const Supply& supply = scenario.supplies[block.supply];

        const Cell amount = signedAmountCell(evaluation, block);
        table.rows.push_back({{describeOrderedGoods(*evaluation, block), placeLabel(scenario, supply),
                               scenario.timeline().name({block.firstMonth, block.fullEndMonth}), amount},
                              terms.signature.size() == 1 ? RowStyle::Total : RowStyle::Plain});
        rest -= Money(amount.value.value_or(0));
        if (supply.is<Purchase>()) {
            addPartsOfPurchase(table, *evaluation, block, Money(amount.value.value_or(0)));
        }
    }
    if (terms.signature.size() > mostOrders) {
        table.rows.push_back({{Tr::tr("%n more order(s), in the full report", nullptr,
                                      static_cast<int>(terms.signature.size() - mostOrders)),
                               Cell(), Cell(), moneyCell(rest, scenario.currency)}});
    }
    if (terms.signature.size() > 1) {
        table.rows.push_back(
            {{Tr::tr("Total"), Cell(), Cell(), moneyCell(terms.amountSigned, scenario.currency)},
             RowStyle::Total});
    }
    if (!terms.signature.empty() && terms.signature.front().orderMonth > 0) {
        table.title = Tr::tr("What you sign in %1")
                          .arg(scenario.timeline().monthName(terms.signature.front().orderMonth));
    }
    table.note = (describeCashAtSigning(*evaluation, evaluation->options[option].ledger) + ' ' +
                  describeOutlook(*evaluation, option))
                     .trimmed();
    return table;
}

Table savingsTable(const EvaluationPtr& evaluation, int option) {
    const Scenario& scenario = evaluation->scenario;
    Table table{.title = Tr::tr("What it saves"),
                .headers = {Tr::tr("Option"), Tr::tr("Present cost"), Tr::tr("Cash in the first 12 months"),
                            Tr::tr("This plan saves"), Tr::tr("It pays back"), Tr::tr("Its IRR")},
                .note = (describeTodaysSpend(*evaluation) + ' ' +
                         Tr::tr("Present cost is all that is paid from %1 to %2, after tax and resale, "
                                "discounted at %3 a year.")
                             .arg(scenario.timeline().monthName(0),
                                  scenario.timeline().monthName(scenario.horizonMonths - 1),
                                  formatPercent(scenario.discountRate.fraction, 1)))
                            .trimmed()};
    if (evaluation->weighsCases()) {
        table.headers.insert(2, Tr::tr("Expected cost"));
        table.note += ' ' + Tr::tr("Expected cost weighs your futures, and gives the saving.");
    }
    std::vector<int> shown;
    const auto add = [&](std::optional<int> other, const QString& role) {
        if (!other || !evaluation->isComparable(option, *other) ||
            std::ranges::any_of(shown,
                                [&](int earlier) { return evaluation->haveSamePlan(earlier, *other); })) {
            return;
        }
        shown.push_back(*other);
        const OptionResult& result = evaluation->options[*other];
        const QString label = markedLabel(*evaluation, *other);
        TableRow row{
            {role.isEmpty() || role.compare(label, Qt::CaseInsensitive) == 0
                 ? label
                 : QString("%1 (%2)").arg(label, role),
             moneyCell(result.presentCost, scenario.currency, explainPresentCost(evaluation, *other)),
             moneyCell(result.ledger.sum(isCash, {0, std::min(monthsPerYear, scenario.horizonMonths)}),
                       scenario.currency)},
            *other == option ? RowStyle::Total : RowStyle::Plain};
        if (evaluation->weighsCases()) {
            row.cells.insert(row.cells.begin() + 2, moneyCell(result.expectedCost, scenario.currency,
                                                              explainExpectedCost(evaluation, *other)));
        }
        if (*other != option) {
            row.cells.push_back(moneyCell(Money(std::round(result.expectedCost.amount) -
                                                std::round(evaluation->options[option].expectedCost.amount)),
                                          scenario.currency));
            row.cells.emplace_back(describePayback(*evaluation, option, *other));
            const InternalRate rate = internalRate(*evaluation, option, *other);
            row.cells.push_back(rate.rate || rate.whyNone == InternalRate::WhyNone::AboveHighest
                                    ? Cell(describeRate(rate))
                                    : emptyCell());
        }
        table.rows.push_back(std::move(row));
    };
    add(option, Tr::tr("this plan"));
    add(evaluation->runnerUp, Tr::tr("best alternative"));
    add(evaluation->baseline, Tr::tr("baseline"));
    add(evaluation->today(), Tr::tr("today"));
    return table;
}

QStringList whatElseItTakes(const Evaluation& evaluation, int option) {
    const Ledger& ledger = evaluation.options[option].ledger;
    const auto compact = [&](Money amount) {
        return formatCompactMoney(amount, evaluation.scenario.currency);
    };
    QStringList needs{describeSiteNeeded(evaluation, firstOrdersOf(evaluation.options[option])),
                      describeFirstRun(evaluation, option)};
    if (const Money byUse = sumOfLines(ledger, {Line::OnDemand, Line::Spot});
        byUse >= Money(0.5) && !evaluation.options[option].liveBlocks.empty()) {
        needs << Tr::tr("Cloud on demand for %1 of the work, at %2 in all.")
                     .arg(formatSmallShare(shareByUse(evaluation, option).fraction), compact(byUse));
    }
    if (const Money credits = -sumOfLines(ledger, {Line::Credits}); credits >= Money(0.5)) {
        needs << Tr::tr("Your cloud credits pay %1.").arg(compact(credits));
    }
    if (const Money grant = -sumOfLines(ledger, {Line::Grant}); grant >= Money(0.5)) {
        needs << Tr::tr("Your grant pays %1.").arg(compact(grant));
    }
    if (const Money staff = sumOfLines(ledger, {Line::Staff}); staff >= Money(0.5)) {
        needs << Tr::tr("Staff time worth %1 a year.")
                     .arg(compact(staff * (1.0 * monthsPerYear / ledger.months())));
    }
    if (const Money move =
            sumOfLines(ledger, {Line::Setup, Line::Migration, Line::ExitEgress, Line::ParallelRunning});
        move >= Money(0.5)) {
        needs << Tr::tr("A move, for %1 in set-up, migration and paying twice.").arg(compact(move));
    }
    needs.removeAll(QString());
    return needs;
}

QStringList whatItRestsOn(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    const auto isPaid = [&](int supply) {
        return evaluation.options[option].ledger.cashOfSupply(supply) != Money();
    };
    int own = 0;
    int all = 0;
    for (const InputRef input : allInputs(scenario)) {
        const Origin origin = inputOrigin(scenario, input);
        if (input.spec->owner != Owner::Option && origin.kind != Origin::Kind::Omitted &&
            (input.spec->owner != Owner::Supply || isPaid(input.index))) {
            ++all;
            own += origin.isOwn() ? 1 : 0;
        }
    }
    QStringList quoted;
    QStringList listed;
    for (int supply = 0; supply < std::ssize(scenario.supplies); ++supply) {
        if (isPaid(supply)) {
            const bool isRatePaid = supply == evaluation.model.todaysCloud() && ratePaid(scenario);
            (isRatePaid || inputOrigin(scenario, priceInputOf(scenario, supply)).isOwn() ? quoted : listed)
                << supplyLabel(scenario.supplies[supply]);
        }
    }
    QStringList facts{
        describeGrowth(evaluation.demand),
        Tr::tr("Of the %1 inputs behind this plan, %n is or are the company's own.", nullptr, own)
            .arg(formatNumber(all))};
    if (const std::optional<HistoryGrade> history = historyGradeOf(evaluation.model);
        history && evaluation.demand.workloads()[history->workload].isForecast()) {
        facts.insert(1, describeTrackRecord(
                            evaluation.demand.workloads()[history->workload].outlook()->trackRecord()));
        facts.removeAll(QString());
    }
    for (const Workload& workload : scenario.workloads) {
        if (const auto* use = workload.find<MeasuredUse>(); use && use->startWithinHours) {
            facts << Tr::tr("It is sized so that %1 of jobs start within %2.")
                         .arg(formatPercent(use->startWithinShare.fraction),
                              formatWait(*use->startWithinHours));
        }
    }
    if (const QString& countries = scenario.requirements.dataCountries; !countries.isEmpty()) {
        facts << Tr::tr("It keeps all data within: %1.").arg(countries);
    }
    if (!quoted.isEmpty()) {
        facts << Tr::tr("Quoted or entered prices: %1.").arg(quoted.join("; "));
    }
    if (!listed.isEmpty()) {
        facts << Tr::tr("List prices, not quotes: %1.").arg(listed.join("; "));
    }
    return facts;
}

} // namespace waterline
