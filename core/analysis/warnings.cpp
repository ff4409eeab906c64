#include "core/analysis/verdict.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/offer.h"
#include "core/cost/pools.h"
#include "core/scenario/labels.h"

#include <algorithm>

namespace waterline {
namespace {

using SupplyList = std::vector<const Supply*>;

/// Those that serve work in any of these options, with a commitment counted as its cloud.
SupplyList hardwareInUse(const Evaluation& evaluation, const std::vector<int>& options) {
    SupplyList used;
    const Scenario& scenario = evaluation.scenario;
    for (size_t index = 0; index < scenario.supplies.size(); ++index) {
        const auto serves = [&](int option) {
            return std::ranges::any_of(evaluation.options[option].use, [index](const MonthUse& use) {
                return use.supplies[index].servedGpuHours > 0;
            });
        };
        const Supply* hardware = &scenario.hardwareOf(scenario.supplies[index]);
        if (hardware->kind != SupplyKind::Api && std::ranges::any_of(options, serves) &&
            std::ranges::count(used, hardware) == 0) {
            used.push_back(hardware);
        }
    }
    return used;
}

/// "Public cloud 1, Own servers 1.3", or nothing where all are alike.
QString listIfUnequal(const SupplyList& supplies, const std::function<QString(const Supply&)>& describe) {
    QStringList parts;
    bool differ = false;
    for (const Supply* supply : supplies) {
        differ = differ || describe(*supply) != describe(*supplies.front());
        parts << supplyLabel(*supply) + ' ' + describe(*supply);
    }
    return differ ? parts.join("; ") : QString();
}

void warnOfDifferences(QStringList& warnings, const SupplyList& compared) {
    const QString speeds = listIfUnequal(
        compared, [](const Supply& supply) { return "× " + formatSignificant(supply.speed, 3); });
    if (!speeds.isEmpty()) {
        warnings << Tr::tr("The verdict rests on GPUs of different speed (%1). Measure your own work before "
                           "you sign.")
                        .arg(speeds);
    }
    const QString trends = listIfUnequal(
        compared, [](const Supply& supply) { return formatPercent(supply.priceChange.fraction, 1); });
    if (!trends.isEmpty()) {
        warnings << Tr::tr("The verdict rests on different yearly price trends (%1).").arg(trends);
    }
}

void warnOfPrices(QStringList& warnings, const SupplyList& compared, QDate today) {
    for (const Supply* supply : compared) {
        const char* key = supply->kind == SupplyKind::Owned       ? "price_per_node"
                          : supply->kind == SupplyKind::Dedicated ? "price_per_node_month"
                                                                  : "price_per_node_hour";
        const Origin origin = supply->origins.value(key);
        if (origin.provenance.isOlderThanSixMonths(today)) {
            warnings << Tr::tr("The price for “%1” is over six months old (%2). Get a fresh quote.")
                            .arg(supplyLabel(*supply), origin.provenance.asOf);
        } else if (origin.kind == Origin::Kind::Assumed && origin.provenance.basis == Basis::Estimate) {
            warnings << Tr::tr("The price for “%1” is an estimate. Get a quote.").arg(supplyLabel(*supply));
        }
    }
}

void warnOfPlaces(QStringList& warnings, const Evaluation& evaluation, int best) {
    const Scenario& scenario = evaluation.scenario;
    const Option& option = scenario.options[best];
    for (const Supply* supply : hardwareInUse(evaluation, {best})) {
        if (!scenario.requirements.dataCountry.isEmpty() && supply->country.isEmpty()) {
            warnings << Tr::tr("It is not known where “%1” stands. Check that it is in %2.")
                            .arg(supplyLabel(*supply), scenario.requirements.dataCountry);
        }
    }
    const OptionResult& result = evaluation.options[best];
    const bool waits = std::ranges::any_of(poolsOf(scenario, evaluation.demand, option, result.liveBlocks),
                                           [](const Pool& pool) { return pool.waitsUntilMonth > 0; });
    if (waits || (!option.bridge.isEmpty() && result.blockLoad && result.ledger.has(Line::OnDemand))) {
        warnings << Tr::tr(
            "Until the servers arrive, their work runs in public cloud, and that cost is included.");
    }
    for (const Workload& workload : scenario.workloads) {
        if (workload.restricted && workload.startMonth > 0 && !workload.isGiven("start_month")) {
            warnings << Tr::tr("“%1” cannot start before month %2, when your own hardware is there.")
                            .arg(workloadLabel(workload), formatNumber(workload.startMonth));
        }
    }
}

void warnOfWholeNodes(QStringList& warnings, const Evaluation& evaluation) {
    const int cloud =
        evaluation.scenario.supplyIndex(evaluation.scenario.options[evaluation.baseline].cloud());
    if (cloud < 0) {
        return;
    }
    double unusedGpuHours = 0;
    double usedGpuHours = 0;
    for (const MonthUse& month : evaluation.options[evaluation.baseline].use) {
        const SupplyUse& use = month.supplies[cloud];
        unusedGpuHours +=
            (use.onDemandNodeHours + use.spotNodeHours) * evaluation.scenario.supplies[cloud].gpusPerNode -
            use.ownGpuHours;
        usedGpuHours += month.demandGpuHours;
    }
    constexpr double notable = 0.2;
    if (unusedGpuHours > notable * usedGpuHours && usedGpuHours > 0) {
        warnings << Tr::tr("Billing in whole nodes adds %1 to the baseline's GPU-hours. A smaller instance "
                           "may suit it better.")
                        .arg(formatPercent(unusedGpuHours / usedGpuHours));
    }
}

} // namespace

QStringList warningsOf(const Evaluation& evaluation, QDate today) {
    if (!evaluation.recommended) {
        return {};
    }
    const int best = *evaluation.recommended;
    const SupplyList compared =
        hardwareInUse(evaluation, {best, evaluation.baseline, evaluation.runnerUp.value_or(best)});
    QStringList warnings;
    if (const OptionResult& baseline = evaluation.options[evaluation.baseline]; !baseline.isEligible()) {
        warnings << Tr::tr("The baseline, “%1”, is ruled out. %2")
                        .arg(baseline.label, baseline.objections.first());
    }
    if (const Money owed = evaluation.options[best].owedAfterHorizon; owed > Money()) {
        warnings << Tr::tr("A further %1 is signed for months past the horizon, and is not in these totals.")
                        .arg(formatCompactMoney(owed, evaluation.scenario.currency));
    }
    warnOfDifferences(warnings, compared);
    warnOfPrices(warnings, compared, today);
    warnOfPlaces(warnings, evaluation, best);
    warnOfWholeNodes(warnings, evaluation);
    return warnings;
}

} // namespace waterline
