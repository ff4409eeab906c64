#include "core/history/review.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/history/carry_forward.h"
#include "core/history/differences.h"
#include "core/history/saved_results.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"
#include "core/inputs/labels.h"
#include "core/risk/deal_terms.h"

#include <QDateTime>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace waterline {
namespace {

Origin setByReview() {
    return presetBy(TR_LATER("Set by a review"));
}

int monthsBetween(QDate from, QDate to) {
    return (to.year() - from.year()) * monthsPerYear + to.month() - from.month();
}

QDateTime firstHourIn(const MeasuredUse& usage) {
    return QDateTime::fromString(usage.firstHour, Qt::ISODate).toUTC();
}

/// A copy of the supply that keeps the terms of the day on which it was signed.
Supply signedCopyOf(const Evaluation& decided, const LiveBlock& block, const QString& id) {
    Supply supply = decided.scenario.supplies[block.supply];
    supply.id = id;
    supply.isFromMarket = false;
    supply.availableFromMonth = 0;
    supply.ranges.clear();
    for (Origin& origin : supply.origins) {
        origin.kind = origin.kind == Origin::Kind::Assumed ? Origin::Kind::Preset : origin.kind;
    }
    const InputSpec& price = *priceInputOf(decided.scenario, block.supply).spec;
    price.set(supply, withMoneyScaled(price, price.get(supply),
                                      decided.model.priceIndex(block.supply, block.orderMonth)));
    supply.origins.insert(price.key, presetBy(TR_LATER("As it was signed")));
    return supply;
}

/// The clouds that the decision moved to are now among today's, with the move paid for.
void keepClouds(Scenario& scenario, const Evaluation& decided, int option) {
    for (const int cloud : decided.plans[option].addedClouds) {
        const Supply& used = decided.scenario.supplies[cloud];
        if (scenario.supplyIndex(used.id) < 0) {
            scenario.supplies.push_back(used);
        }
        const int index = scenario.supplyIndex(used.id);
        setInput(scenario, inputAt(scenario, &Hardware::migrationCost, index), 0.0, setByReview());
        setInput(scenario, inputAt(scenario, &Hardware::parallelMonths, index), 0.0, setByReview());
        for (Option& other : scenario.options) {
            other.overflowFrom.removeAll(used.id);
            if (!other.overflow.isEmpty() && !other.clouds().contains(used.id)) {
                other.furtherOverflow << used.id;
            }
        }
    }
}

void holdSignature(Scenario& scenario, const Evaluation& decided, const Decision& decision, int monthsGone) {
    const int option = decided.scenario.optionIndex(decision.option);
    for (const LiveBlock& block : firstOrdersOf(decided.options.at(option))) {
        const Supply& source = decided.scenario.supplies[block.supply];
        const QString id = QString("%1 (%2)").arg(
            supplyLabel(source), decision.plan.front().month.addMonths(block.orderMonth).toString("yyyy-MM"));
        if (block.orderMonth >= monthsGone || block.fullEndMonth <= monthsGone) {
            continue;
        }
        if (const Supply& cloud = decided.scenario.hardwareOf(source);
            source.is<Commitment>() && scenario.supplyIndex(cloud.id) < 0) {
            scenario.supplies.push_back(cloud);
        }
        if (scenario.supplyIndex(id) < 0) {
            scenario.supplies.push_back(signedCopyOf(decided, block, id));
        }
        // Each step of a ramp is held as a contract of its own.
        int nodes = 0;
        for (int month = std::max(block.firstMonth, monthsGone); month < block.fullEndMonth;
             month = block.nextStepAfter(month)) {
            scenario.existing.push_back({id,
                                         block.nodesIn(month) - std::exchange(nodes, block.nodesIn(month)),
                                         block.fullEndMonth - monthsGone, month - monthsGone});
        }
        if (auto* servers = scenario.supplies[scenario.supplyIndex(id)].find<Purchase>()) {
            const int life = servers->bookLifeMonths.value_or(servers->lifeMonths);
            const int left = std::clamp(life - (monthsGone - block.firstMonth), 0, life);
            const int index = scenario.supplyIndex(id);
            setInput(scenario, inputAt(scenario, &Purchase::bookValuePerNode, index),
                     (servers->pricePerNode + servers->fabricPerNode).amount * left / life, setByReview());
        }
    }
    keepClouds(scenario, decided, option);
    // An option that was the signature itself has been carried out.
    if (const int fixed = scenario.optionIndex(decision.option);
        fixed >= 0 && !scenario.options[fixed].planFrom && !scenario.options[fixed].blocks.empty()) {
        Option& next = scenario.options[fixed];
        QStringList& planFrom = next.planFrom.emplace();
        std::ranges::transform(std::exchange(next.blocks, {}), std::back_inserter(planFrom), &Block::supply);
        planFrom.removeDuplicates();
        next.name = Tr::tr("More of the same");
    }
}

void appendUsage(Scenario& scenario, const MeasuredUse& usage) {
    auto& history = scenario.workloads.front().as<MeasuredUse>();
    QList<double> hours = history.hourlyGpus;
    const qint64 start = history.firstHour.isEmpty() || usage.firstHour.isEmpty()
                             ? hours.size()
                             : firstHourIn(history).secsTo(firstHourIn(usage)) / 3600;
    if (start <= 0 ||
        start - hours.size() > usage.hourlyGpus.size() + qsizetype(hoursPerMonth) * monthsPerYear) {
        hours.clear();
        history.firstHour = usage.firstHour;
    }
    // Hours between the two are taken to be like the week before them.
    while (!hours.isEmpty() && hours.size() < start) {
        hours << double(hours[hours.size() - std::min<qsizetype>(hours.size(), hoursPerWeek)]);
    }
    history.hourlyGpus = hours.mid(0, std::max<qint64>(start, 0)) + usage.hourlyGpus;
    for (const InputHandle member :
         {InputHandle(&Workload::demandFactor), InputHandle(&MeasuredUse::forecast)}) {
        omitInput(scenario, inputAt(scenario, member));
    }
}

/// Over the last quarter that was observed, for a scenario whose month 0 is `start`.
double observedOverForecast(const Demand& demand, QDate start, const std::vector<MonthFigures>& months) {
    constexpr int mostMonths = 3;
    double observed = 0;
    double foreseen = 0;
    int counted = 0;
    for (const MonthFigures& figures : months | std::views::reverse) {
        if (const int month = monthsBetween(start, figures.month);
            month >= 0 && month < demand.months() && counted++ < mostMonths) {
            const std::vector<double> hours = demand.hours(month);
            foreseen += std::reduce(hours.begin(), hours.end());
            // A month of the model has 730 hours, whatever the calendar's has.
            observed += figures.gpuHours * hoursPerMonth / (24.0 * figures.month.daysInMonth());
        }
    }
    return foreseen > 0 ? observed / foreseen : 1;
}

Scenario movedOn(const Evaluation& decided, const Decision& decision, const Scenario& from,
                 QDate firstMonth) {
    const bool isReviewed = isReviewOf(from, decision);
    const QDate decidedStart = decision.plan.front().month;
    const int months = monthsBetween(isReviewed ? from.timeline().date(0) : decidedStart, firstMonth);
    if (months < 1 && !(isReviewed && months == 0)) {
        throw InputError(Tr::tr("A review must start after the plan that it follows."));
    }
    const int option = decided.scenario.optionIndex(decision.option);
    if (option < 0) {
        throw InputError(Tr::tr("This revision has no option “%1”.").arg(decision.option));
    }
    const int gone = monthsBetween(decidedStart, firstMonth);
    const int end = std::min(gone, decided.model.months());
    Scenario scenario =
        carriedForward(from, months, decided.options[option].ledger, {std::min(gone - months, end), end});
    setInput(scenario, inputAt(scenario, &Scenario::fiscalYearStartMonth),
             1.0 * scenario.fiscalYearStartMonth,
             isGiven(from, &Scenario::fiscalYearStartMonth) ? originOf(from, &Scenario::fiscalYearStartMonth)
                                                            : setByReview());
    setInput(scenario, inputAt(scenario, &Scenario::startDate), firstMonth.toString("yyyy-MM"),
             setByReview());
    if (!isReviewed) {
        holdSignature(scenario, decided, decision, gone);
    }
    return scenario;
}

} // namespace

bool isReviewOf(const Scenario& scenario, const Decision& decision) {
    return originOf(scenario, &Scenario::startDate) == setByReview() &&
           scenario.timeline().date(0) > decision.plan.front().month;
}

std::vector<MonthFigures> monthsOfUsage(const MeasuredUse& usage) {
    std::vector<MonthFigures> months;
    const QDateTime first = firstHourIn(usage);
    for (QDate month(first.date().year(), first.date().month(), 1); first.isValid();
         month = month.addMonths(1)) {
        // A log in another time zone may miss some hours at either end.
        constexpr qint64 slack = 24;
        const qint64 from = first.secsTo(month.startOfDay(Qt::UTC)) / 3600;
        const qint64 end = from + 24L * month.daysInMonth();
        if (end > usage.hourlyGpus.size() + slack) {
            break;
        }
        if (from >= -slack) {
            const QList<double> hours =
                usage.hourlyGpus.mid(std::max<qint64>(from, 0), end - std::max<qint64>(from, 0));
            months.push_back(
                {month, std::reduce(hours.begin(), hours.end()) * static_cast<double>(end - from) /
                            static_cast<double>(hours.size())});
        }
    }
    return months;
}

Scenario reviewedScenario(const Evaluation& decided, const Decision& decision, const Scenario& latest,
                          const Observed& observed, QDate firstMonth) {
    const Scenario from = alignedWith(latest, decided.scenario);
    Scenario scenario = movedOn(decided, decision, from, firstMonth);
    if (observed.usage && scenario.workloads.size() == 1 && scenario.workloads.front().is<MeasuredUse>()) {
        appendUsage(scenario, *observed.usage);
    } else {
        const std::vector<MonthFigures> logged =
            observed.usage ? monthsOfUsage(*observed.usage) : std::vector<MonthFigures>();
        const double ratio = observedOverForecast(
            Demand(from), isReviewOf(from, decision) ? from.timeline().date(0) : decision.plan.front().month,
            logged.empty() ? observed.months : logged);
        for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
            setInput(scenario, inputAt(scenario, &Workload::demandFactor, index),
                     scenario.workloads[index].demandFactor * ratio, setByReview());
        }
    }
    scenario = repriced(std::move(scenario));
    requireValid(scenario);
    return scenario;
}

std::optional<TriggerCheck> checkTrigger(const Evaluation& decided, const Decision& decision,
                                         const std::vector<MonthFigures>& actuals) {
    const int option = decided.scenario.optionIndex(decision.option);
    const std::optional<Trigger> trigger =
        option >= 0 && !actuals.empty() ? triggerOf(decided.model, decided.plans[option]) : std::nullopt;
    return trigger ? std::optional(TriggerCheck{*trigger, actuals.back().gpuHours /
                                                              (24.0 * actuals.back().month.daysInMonth())})
                   : std::nullopt;
}

ReviewAccount accountOfReview(const EvaluationPtr& decided, const Decision& decision,
                              const std::vector<MonthFigures>& actuals, const EvaluationPtr& now,
                              Progress& progress) {
    Scenario asPlanned = movedOn(*decided, decision, decided->scenario, now->scenario.timeline().date(0));
    fillDefaults(asPlanned);
    Scenario withDemand = asPlanned;
    // Workloads that were added or renamed count among the other changes.
    for (Workload& workload : withDemand.workloads) {
        if (const int index = now->scenario.workloadIndex(workload.name);
            index >= 0 && now->scenario.currency == asPlanned.currency) {
            const auto speeds = workload.speeds;
            workload = now->scenario.workloads[index];
            workload.speeds = speeds;
        }
    }
    return {decided, decision, actuals, evaluate(asPlanned, &progress), evaluate(withDemand, &progress), now};
}

} // namespace waterline
