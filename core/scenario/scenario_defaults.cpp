#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/catalog/regions.h"
#include "core/scenario/assumptions.h"
#include "core/scenario/defaults.h"

#include <algorithm>

// docs/defaults.md gives the reason for each default.
namespace waterline {
namespace {

void assumeExchangeRate(Assumptions& assume) {
    const QString& currency = assume.scenario().currency;
    const auto listed = facilityFigure("fx", currency);
    if (listed && !assume.isGiven("exchange_rate")) {
        assume.always("exchange_rate", *catalogExchangeRate(currency), listed->provenance);
        assume.always("exchange_rate_date", listed->provenance.asOf, listed->provenance);
    }
}

void assumeCarbon(Assumptions& assume) {
    const Scenario& scenario = assume.scenario();
    const SourcedFigure& carbon = regionOrDefault(scenario.region).carbonGramsPerKwh;
    assume.typical("carbon_grams_per_kwh", carbon.value, carbon.provenance);
    if (const Gpu* gpu = findGpu(scenario.referenceGpu)) {
        // A busy server of eight 700 W GPUs was measured at 7.79 kW.
        constexpr double serverKwPerGpuWatt = 7.79 / (8 * 700);
        const double pue = facilityFigure("pue", "new GPU colocation")->value;
        assume.typical("rented_kwh_per_gpu_hour",
                       std::round(gpu->watts * serverKwPerGpuWatt * pue * 100) / 100,
                       ownEstimate(TR_LATER("A measured server's draw under load, in a new data centre")));
    }
}

int firstMonthOfOwnHardware(const Scenario& scenario) {
    std::optional<int> first;
    for (const Supply& supply : scenario.supplies) {
        if (supply.kind == SupplyKind::Owned) {
            const bool exists =
                std::ranges::count(scenario.existing, supply.name, &ExistingBlock::supply) > 0;
            const int month = exists ? 0 : scenario.earliestOrderMonth + supply.leadMonths;
            first = std::min(first.value_or(month), month);
        }
    }
    return first.value_or(0);
}

} // namespace

std::optional<double> catalogExchangeRate(const QString& currency) {
    if (currency == "USD") {
        return 1;
    }
    const auto listed = facilityFigure("fx", currency);
    if (!listed) {
        return std::nullopt;
    }
    // The euro is quoted the other way round.
    return currency == "EUR" ? 1 / listed->value : listed->value;
}

void assumeForScenario(Assumptions& assume) {
    const Provenance usual = ownEstimate(TR_LATER("A usual choice"));
    assume.always("horizon_months", 60.0, usual);
    assume.always("reference_gpu", QString("H100 SXM"), usual);
    assume.typical("region", catalogRegions().front().key, usual);
    assumeExchangeRate(assume);
    assume.typical("discount_rate", 0.1, usual);
    assume.typical("tax_rate", 0.21, ownEstimate(TR_LATER("The US federal rate; enter your own")));
    assume.typical("electricity_change_per_year", 0.02, usual);
    assume.typical("wage_change_per_year", 0.03, usual);
    const Provenance modest = ownEstimate(TR_LATER("A modest amount, until you have measured your own"));
    assume.typical("egress_gb_per_gpu_hour", 0.5, modest);
    assume.typical("transfer_gb_per_gpu_hour", 0.5, modest);
    assumeCarbon(assume);
}

void assumeForWorkload(Assumptions& assume, const Workload& workload) {
    const Scenario& scenario = assume.scenario();
    if (const Supply* cloud = scenario.firstSupply(SupplyKind::Cloud)) {
        const Money nodeHour = cloud->pricePerNodeHour * (1 - cloud->negotiatedDiscount.fraction);
        assume.typical("rate_per_gpu_hour", nodeHour.amount / (cloud->gpusPerNode * cloud->speed),
                       derivedBy(TR_LATER("The cloud's on-demand price")));
    }
    const Provenance guess = ownEstimate(TR_LATER("A guess, until you import measured usage"));
    assume.typical("peak_to_mean", 2.0, guess);
    assume.typical("quiet_share", 0.5, guess);
    if (workload.restricted) {
        assume.typical("start_month", static_cast<double>(firstMonthOfOwnHardware(scenario)),
                       derivedBy(TR_LATER("Restricted work cannot start before your own hardware is there")));
    }
    if (isModelWork(workload.kind)) {
        assumeForModelWork(assume, workload);
    }
}

} // namespace waterline
