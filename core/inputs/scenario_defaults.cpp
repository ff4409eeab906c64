#include "core/base/tr.h"
#include "core/forecast/forecast.h"
#include "core/inputs/assumptions.h"
#include "core/performance/typical_speed.h"

namespace waterline {

// docs/defaults.md gives the reason for each default.

namespace {
void assumeExchangeRate(Assumptions& assume) {
    const Scenario& scenario = assume.scenario();
    const auto listed = assume.catalog().facilityFigure("fx", scenario.currency);
    if (listed && !isGiven(scenario, &Scenario::exchangeRate)) {
        assume.always(&Scenario::exchangeRate, assume.catalog().exchangeRate(scenario.currency),
                      listed->provenance);
        assume.always(&Scenario::exchangeRateDate, listed->provenance.asOf, listed->provenance);
    }
}

/// Until a first month is given, years count from it, so that no figure depends on the day.
void assumeCalendar(Assumptions& assume) {
    const Scenario& scenario = assume.scenario();
    assume.always(&Scenario::startDate, Timeline::comingMonth().toString("yyyy-MM"),
                  derivedBy(TR_LATER("The month after the scenario was made")));
    if (const auto start = Timeline::parseMonth(scenario.startDate);
        start && !isGiven(scenario, &Scenario::startDate)) {
        assume.always(&Scenario::fiscalYearStartMonth, start->month(),
                      derivedBy(TR_LATER("Years count from the first month")));
    }
}

void assumeTaxes(Assumptions& assume) {
    const Region& region = assume.catalog().regionOrDefault(assume.scenario().region);
    if (assume.scenario().isTaxExempt) {
        assume.typical(&Scenario::taxRate, Share(), derivedBy(TR_LATER("You pay no tax")));
        assume.typical(&Scenario::unrecoverableVat, Share(region.vatPercent.value / 100),
                       region.vatPercent.provenance);
    }
    assume.typical(&Scenario::taxRate, Share(region.taxPercent.value / 100), region.taxPercent.provenance);
    assume.typical(&Scenario::leaseStandard,
                   region.country == "US" ? LeaseStandard::Asc842 : LeaseStandard::Ifrs16,
                   ownEstimate(TR_LATER("ASC 842 in the United States, and IFRS 16 elsewhere")));
}

void assumeCarbon(Assumptions& assume) {
    const Catalog& catalog = assume.catalog();
    const SourcedFigure& carbon = catalog.regionOrDefault(assume.scenario().region).carbonGramsPerKwh;
    assume.typical(&Scenario::carbonGramsPerKwh, carbon.value, carbon.provenance);
    if (const Gpu* gpu = catalog.findGpu(assume.scenario().referenceGpu)) {
        // A busy server of eight 700 W GPUs was measured at 7.79 kW.
        constexpr double serverKwPerGpuWatt = 7.79 / (8 * 700);
        const double pue = catalog.knownFigure("pue", "new GPU colocation").value;
        assume.typical(&Scenario::rentedKwhPerGpuHour,
                       std::round(gpu->watts * serverKwPerGpuWatt * pue * 100) / 100,
                       ownEstimate(TR_LATER("A measured server's draw under load, in a new data centre")));
    }
}

/// From the catalogue and never from the prices of the scenario's supplies, which are what is being compared.
void assumeRateToday(Assumptions& assume) {
    const Scenario& scenario = assume.scenario();
    const Catalog& catalog = assume.catalog();
    const int today = scenario.supplyIndex(scenario.todaysCloud());
    const bool namesProvider = today >= 0 && scenario.supplies[today].id == "cloud" &&
                               isGiven(scenario.supplies[today], &Place::provider);
    const Offer& usual = catalog.defaultOffer(
        OfferKind::Cloud, scenario.referenceGpu, countriesIn(scenario.requirements.dataCountries),
        namesProvider ? scenario.supplies[today].as<Place>().provider : QString());
    const Gpu* reference = catalog.findGpu(scenario.referenceGpu);
    const double speed = reference ? typicalSpeed(catalog, *catalog.findGpu(usual.gpu), *reference) : 1;
    assume.typicalUsd(
        &Spend::ratePerGpuHour, usual.price.value_or(Money()) / (usual.gpusPerNode * speed),
        ownEstimate(TR_LATER("The list price of the usual cloud for this GPU; enter the rate on your bill")));
}
/// Servers are taken to stand where the data may be.
void assumeRegion(Assumptions& assume) {
    const std::vector<Region>& regions = assume.catalog().regions;
    const QStringList countries = countriesIn(assume.scenario().requirements.dataCountries);
    const auto allowed = std::ranges::find_if(
        regions, [&](const Region& region) { return countries.contains(region.country); });
    assume.typical(&Scenario::region, (allowed == regions.end() ? regions.front() : *allowed).key,
                   ownEstimate(TR_LATER("A usual choice")));
}
} // namespace

void assumeForScenario(Assumptions& assume) {
    assumeCalendar(assume);
    const Provenance usual = ownEstimate(TR_LATER("A usual choice"));
    assume.always(&Scenario::horizonMonths, 60, usual);
    assume.always(&Scenario::referenceGpu, "H100 SXM", usual);
    assumeRegion(assume);
    assumeExchangeRate(assume);
    assume.typical(&Scenario::discountRate, YearlyRate(0.1), usual);
    assumeTaxes(assume);
    assume.typical(&Scenario::marksDownContracts, true, derivedBy(TR_LATER("Hardware is marked down too")));
    assume.typical(&Scenario::rentVolatility, Share(0.12),
                   ownEstimate(TR_LATER("Rents moved by −7, −16 and +7 % in three calendar years")));
    assume.typical(&Scenario::electricityChange, YearlyRate(0.02), usual);
    assume.typical(&Scenario::wageChange, YearlyRate(0.03), usual);
    const Provenance modest = ownEstimate(TR_LATER("A modest amount, until you have measured your own"));
    assume.typical(&Scenario::egressGbPerGpuHour, 0.5, modest);
    assume.typical(&Scenario::transferGbPerGpuHour, 0.5, modest);
    assumeCarbon(assume);
}

void assumeForWorkload(Assumptions& assume, const Workload& workload) {
    if (workload.is<Spend>()) {
        assumeRateToday(assume);
    }
    if (const auto* history = workload.find<MeasuredUse>();
        history && history->hourlyGpus.size() >= qsizetype(leastWeeksToForecast) * hoursPerWeek) {
        assume.typical(&MeasuredUse::forecast, Continuation::Trend,
                       derivedBy(TR_LATER("The history has eight weeks or more")));
    }
    const Provenance guess = ownEstimate(TR_LATER("A guess, until you import measured usage"));
    assume.typical(&Spend::peakToMean, 2, guess);
    assume.typical(&DailyWave::quietShare, Share(0.5), guess);
    assumeForModelWork(assume, workload);
}

} // namespace waterline
