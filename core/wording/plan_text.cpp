#include "core/analysis/evaluation.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/cost/charges.h"
#include "core/inputs/labels.h"
#include "core/inputs/supply_facts.h"
#include "core/risk/deal_terms.h"

#include "core/analysis/model_work_costs.h"
#include "core/analysis/placed_runs.h"
#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

QString noValue() {
    return formatNumber(std::nan(""));
}

/// "H200" for an H200 SXM; the supply's own name where its GPU is not known.
QString hardwareName(const Scenario& scenario, const Supply& supply) {
    const Supply& owner = scenario.hardwareOf(supply);
    const QString& written = owner.as<Hardware>().gpu;
    if (written.isEmpty() || (!isGiven(owner, &Hardware::gpu) && !isGiven(owner, &Hardware::offer) &&
                              isGiven(owner, &Hardware::speed))) {
        return Tr::tr("“%1”").arg(owner.id);
    }
    const Gpu* gpu = scenario.catalog->findGpu(written);
    return QString(gpu ? gpu->name : written).remove(" SXM").remove(" (per GPU)").remove(" Server");
}

/// "rent 2 B200 servers from Civo"
QString orderClause(const Scenario& scenario, const Supply& supply, int nodes) {
    const bool hasItsLike = std::ranges::any_of(scenario.existing, [&](const ExistingBlock& held) {
        const Supply& other = scenario.supply(held.supply);
        return other.kind() == supply.kind() &&
               hardwareName(scenario, other) == hardwareName(scenario, supply);
    });
    const QString servers = (hasItsLike ? Tr::tr("%Ln more %1 server(s)", nullptr, nodes)
                                        : Tr::tr("%Ln %1 server(s)", nullptr, nodes))
                                .arg(shortened(hardwareName(scenario, supply)));
    const QString seller = shortened(sellerOf(scenario, supply));
    if (supply.is<Commitment>()) {
        return (seller.isEmpty() ? Tr::tr("commit to %1 in the cloud").arg(servers)
                                 : Tr::tr("commit to %1 at %2").arg(servers, seller));
    }
    const QString what =
        seller.isEmpty() ? servers : Tr::tr("%1 from %2", "servers from a seller").arg(servers, seller);
    return (supply.is<Rental>()                                   ? Tr::tr("rent %1")
            : supply.as<Purchase>().financing == Financing::Lease ? Tr::tr("lease %1")
                                                                  : Tr::tr("buy %1"))
        .arg(what);
}

/// One for each supply, the largest in money first.
QStringList orderClauses(const Evaluation& evaluation, const std::vector<LiveBlock>& blocks,
                         ContractTerms terms) {
    std::map<int, std::pair<double, int>> amountAndNodes;
    for (const LiveBlock& block : blocks) {
        amountAndNodes[block.supply].first += amountSigned(Books(evaluation.model), block).value;
        amountAndNodes[block.supply].second += block.nodes;
    }
    std::vector<std::pair<int, std::pair<double, int>>> orders(amountAndNodes.begin(), amountAndNodes.end());
    std::ranges::stable_sort(orders, std::greater(), [](const auto& order) { return order.second.first; });
    QStringList clauses;
    for (const auto& [index, order] : orders) {
        const Supply& supply = evaluation.scenario.supplies[index];
        const QString clause = orderClause(evaluation.scenario, supply, order.second);
        clauses << (terms == ContractTerms::Named && supply.is<Term>()
                        ? Tr::tr("%1 on a %2-month contract").arg(clause, formatNumber(supply.blockMonths()))
                        : clause);
    }
    constexpr qsizetype mostNamed = 3;
    if (clauses.size() > mostNamed) {
        clauses = clauses.mid(0, mostNamed - 1) << Tr::tr("place %n more order(s)", nullptr,
                                                          static_cast<int>(clauses.size() - mostNamed + 1));
    }
    return clauses;
}

QString signatureClause(const Evaluation& evaluation, const std::vector<LiveBlock>& signature) {
    const Timeline timeline = evaluation.scenario.timeline();
    Money amount;
    for (const LiveBlock& block : signature) {
        amount += Money(amountSigned(Books(evaluation.model), block).value);
    }
    const QString clause =
        Tr::tr("%1 for %2, in service from %3")
            .arg(formatList(orderClauses(evaluation, signature, ContractTerms::Named)),
                 formatCompactMoney(amount, evaluation.scenario.currency),
                 timeline.monthName(std::ranges::min(signature, {}, &LiveBlock::firstMonth).firstMonth));
    const int month = signature.front().orderMonth;
    return month == 0 ? clause
                      : Tr::tr("sign nothing until %1, then %2").arg(timeline.monthName(month), clause);
}

QString saleClause(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    const std::optional<int> month = evaluation.plans[option].saleMonth ? evaluation.plans[option].saleMonth
                                                                        : scenario.options[option].saleMonth;
    if (!month) {
        return {};
    }
    const bool sells = std::ranges::any_of(scenario.existing, [&](const ExistingBlock& held) {
        const Supply& supply = scenario.supply(held.supply);
        return supply.is<Purchase>() && supply.as<Purchase>().salePricePerNode;
    });
    return (sells ? Tr::tr("sell your servers in %1") : Tr::tr("retire your servers in %1"))
        .arg(scenario.timeline().monthName(*month));
}

/// Where the work that is paid by use goes.
QString cloudClause(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[option];
    const Plan& plan = evaluation.plans[option];
    if ((!result.ledger.has(Line::OnDemand) && !result.ledger.has(Line::Spot)) ||
        (!result.liveBlocks.empty() && scenario.options[option].overflow.isEmpty())) {
        return {};
    }
    QStringList places;
    for (const int cloud : plan.addedClouds.empty() ? evaluation.model.cloudsOf(plan) : plan.addedClouds) {
        const Supply& supply = scenario.supplies[cloud];
        const QString seller = sellerOf(scenario, supply).isEmpty() ? Tr::tr("“%1”").arg(supplyLabel(supply))
                                                                    : shortened(sellerOf(scenario, supply));
        const bool changesGpu =
            !supply.as<Hardware>().gpu.isEmpty() && scenario.catalog->findGpu(supply.as<Hardware>().gpu) !=
                                                        scenario.catalog->findGpu(scenario.referenceGpu);
        places << (changesGpu && result.liveBlocks.empty()
                       ? QString("%1 (%2)").arg(seller, hardwareName(scenario, supply))
                       : seller);
    }
    places.removeDuplicates();
    constexpr double mostOfPeaks = 0.2;
    const bool areOnlyPeaks = shareByUse(evaluation, option) <= Share(mostOfPeaks);
    return (!result.liveBlocks.empty()
                ? (areOnlyPeaks ? Tr::tr("run peaks at %1") : Tr::tr("run the rest at %1"))
            : plan.addedClouds.empty() ? Tr::tr("pay on demand at %1")
                                       : Tr::tr("move to %1, on demand"))
        .arg(formatList(places));
}

QString reservationClause(const Evaluation& evaluation, int option) {
    const std::optional<PlacedRun> run = largestRunToReserve(evaluation.model, evaluation.plans[option]);
    const Scenario& scenario = evaluation.scenario;
    return run ? Tr::tr("reserve %1 GPUs at %2 for the run in %3")
                     .arg(formatNumber(run->nodes * evaluation.model.source(run->place).gpusPerNode),
                          placeLabel(scenario, scenario.supplies[run->place]),
                          scenario.timeline().monthName(run->start / hoursPerMonth))
               : QString();
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString wholePercent(Share share) {
    return formatPercent(share.fraction, share.fraction < 0.01 ? 1 : 0);
}

} // namespace

Share shareByUse(const Evaluation& evaluation, int option) {
    double hours = 0;
    for (const MonthUse& use : evaluation.options.at(option).use) {
        for (const int supply : use.active) {
            hours += evaluation.model.source(supply).kind == SupplyKind::Cloud
                         ? use.supplies[supply].servedGpuHours
                         : 0;
        }
    }
    return Share(hours > 0 ? hours / evaluation.options[option].gpuHours : 0);
}

QString describePlan(const Evaluation& evaluation, int option) {
    const OptionResult& result = evaluation.options.at(option);
    const std::vector<LiveBlock> signature = firstOrdersOf(result);
    const QString sale = saleClause(evaluation, option);
    const QString reservation = reservationClause(evaluation, option);
    QStringList clauses{result.ledger.has(Line::HostedApi) ? Tr::tr("use the hosted API for inference")
                                                           : QString(),
                        !signature.empty() ? signatureClause(evaluation, signature)
                        : !result.liveBlocks.empty() && sale.isEmpty() ? Tr::tr("keep what you have")
                                                                       : QString(),
                        sale, reservation, cloudClause(evaluation, option)};
    clauses.removeAll(QString());
    if (signature.empty() && reservation.isEmpty()) {
        clauses.prepend(Tr::tr("sign nothing"));
    }
    const QString last = clauses.takeLast();
    return capitalised(clauses.isEmpty() ? last : Tr::tr("%1, and %2").arg(clauses.join(", "), last));
}

QString describeSignature(const Evaluation& evaluation, int option, ContractTerms terms) {
    const OptionResult& result = evaluation.options.at(option);
    const std::vector<LiveBlock> signature = firstOrdersOf(result);
    if (signature.empty()) {
        const QString cloud = cloudClause(evaluation, option);
        return capitalised(result.ledger.has(Line::HostedApi) ? Tr::tr("use the hosted API for inference")
                           : !result.liveBlocks.empty()       ? Tr::tr("keep what you have")
                           : cloud.isEmpty()                  ? Tr::tr("sign nothing")
                                                              : cloud);
    }
    const QString orders = formatList(orderClauses(evaluation, signature, terms));
    const int month = signature.front().orderMonth;
    const auto staysPut = [&](const LiveBlock& block) {
        return evaluation.model.source(block.supply).hardware == evaluation.model.todaysCloud();
    };
    if (!evaluation.plans[option].addedClouds.empty() && std::ranges::all_of(signature, staysPut) &&
        !cloudClause(evaluation, option).isEmpty()) {
        return capitalised(cloudClause(evaluation, option)) + "; " + orders;
    }
    return month == 0 ? capitalised(orders)
                      : Tr::tr("%1: %2").arg(evaluation.scenario.timeline().shortMonthName(month), orders);
}

QString describeOutlook(const Evaluation& evaluation, int option) {
    constexpr size_t mostNamed = 3;
    std::map<int, std::vector<LiveBlock>> byMonth;
    for (const LiveBlock& block : evaluation.options.at(option).liveBlocks) {
        if (!block.isExisting) {
            byMonth[block.orderMonth].push_back(block);
        }
    }
    if (byMonth.size() < 2) {
        return {};
    }
    byMonth.erase(byMonth.begin());
    QStringList later;
    for (const auto& [month, blocks] : byMonth) {
        if (static_cast<size_t>(later.size()) == mostNamed) {
            later << Tr::tr("%n more date(s)", nullptr, static_cast<int>(byMonth.size() - mostNamed));
            break;
        }
        later << Tr::tr("%1 in %2")
                     .arg(formatList(orderClauses(evaluation, blocks, ContractTerms::LeftOut)),
                          evaluation.scenario.timeline().monthName(month));
    }
    return Tr::tr("Outlook, not signed now: %1.").arg(later.join("; "));
}

QString describeTurns(const Evaluation& evaluation, int option) {
    const std::vector<Band>& bands = evaluation.sweep().cheapest;
    const Evaluation& origin = evaluation.signedAs ? *evaluation.signedAs : evaluation;
    const Share entered = origin.demand.utilization();
    const auto distance = [&](const Band& band) {
        return band.option != option ? 2
                                     : std::max({band.from.fraction - entered.fraction,
                                                 entered.fraction - band.to.fraction, 0.0});
    };
    const auto own = std::ranges::min_element(bands, {}, distance);
    const QString& label = evaluation.options[option].label;
    if (own->option != option) {
        return Tr::tr("“%1” is the cheapest at no utilization").arg(label);
    }
    if (bands.size() == 1) {
        return Tr::tr("“%1” is the cheapest at any utilization").arg(label);
    }
    return own == bands.begin()
               ? Tr::tr("“%1” is the cheapest up to %2 utilization").arg(label, wholePercent(own->to))
           : own + 1 == bands.end()
               ? Tr::tr("“%1” is the cheapest from %2 utilization").arg(label, wholePercent(own->from))
               : Tr::tr("“%1” is the cheapest from %2 to %3 utilization")
                     .arg(label, wholePercent(own->from), wholePercent(own->to));
}

QString describeUsage(const Evaluation& evaluation) {
    // A run falls in few months, so it counts with its mean, and only where there is no other work.
    double gpuHours = 0;
    double ofRuns = 0;
    for (int workload = 0; workload < std::ssize(evaluation.scenario.workloads); ++workload) {
        if (evaluation.scenario.workloads[workload].is<TrainingJob>()) {
            ofRuns += horizonGpuHours(evaluation, workload) / evaluation.demand.months();
        } else {
            const std::vector<double> hours = evaluation.demand.hours(0, workload);
            gpuHours += std::reduce(hours.begin(), hours.end());
        }
    }
    gpuHours = gpuHours > 0 ? gpuHours : ofRuns;
    const Model& model = evaluation.model;
    const int cloud = model.todaysCloud();
    if (cloud < 0) {
        return Tr::tr("%1 GPU-hours a month").arg(formatCompact(gpuHours));
    }
    const auto& terms = model.part<OnDemand>(cloud);
    const Money rate = ratePaid(evaluation.scenario)
                           .value_or(terms.pricePerNodeHour * (1 - terms.negotiatedDiscount.fraction) /
                                     model.source(cloud).capacityOfNode());
    return Tr::tr("%1 GPU-hours a month, or %2 at today's rate")
        .arg(formatCompact(gpuHours), formatCompactMoney(rate * gpuHours, evaluation.scenario.currency));
}

QString describeBreakEven(const Evaluation& evaluation, int option) {
    if (option == evaluation.baseline) {
        return Tr::tr("The baseline");
    }
    if (evaluation.haveSamePlan(option, evaluation.baseline)) {
        return Tr::tr("The same plan as the baseline");
    }
    const std::optional<BreakEven>& breakEven = evaluation.breakEven(option);
    if (!breakEven) {
        if (!evaluation.sweep().costs[option].back().isComplete()) {
            return Tr::tr("No break-even: it cannot serve full demand");
        }
        if (const std::optional<Share> until = evaluation.sweep().cheaperBelow(option, evaluation.baseline)) {
            return Tr::tr("Cheaper below about %1 of peak; you are at %2")
                .arg(formatPercent(until->fraction, 0),
                     formatPercent(evaluation.demand.utilization().fraction, 0));
        }
        return evaluation.saving(option) > Money() ? Tr::tr("Cheaper today, but dearer at full utilization")
                                                   : Tr::tr("No break-even: dearer even at full utilization");
    }
    if (breakEven->utilization == Share()) {
        return Tr::tr("Cheaper at any demand");
    }

    const QString level = wholePercent(breakEven->utilization);
    const QString today = wholePercent(evaluation.demand.utilization());
    return breakEven->blockLoad ? Tr::tr("Pays above %1 of peak, with the servers %2 busy; you are at %3")
                                      .arg(level, wholePercent(*breakEven->blockLoad), today)
                                : Tr::tr("Pays above %1 of peak; you are at %2").arg(level, today);
}

QString describePayback(const Evaluation& evaluation, int option) {
    return describePayback(evaluation, option, evaluation.baseline);
}

QString describePayback(const Evaluation& evaluation, int option, int other) {
    if (!evaluation.isComparable(option, other) || evaluation.haveSamePlan(option, other)) {
        return noValue();
    }
    const std::optional<int> months =
        paybackMonth(evaluation.options[option].ledger, evaluation.options[other].ledger);
    return !months        ? Tr::tr("No payback")
           : *months == 1 ? Tr::tr("At once")
                          : evaluation.scenario.timeline().monthName(*months - 1);
}

} // namespace waterline
