#include "core/risk/exit_costs.h"

#include "core/cost/books.h"

namespace waterline {
namespace {

constexpr int exitYears = 3;

/// Data lies where the month's work was done, as it does for the storage charge.
Money egressOfStoredData(const Scenario& scenario, const MonthUse& use) {
    const Indexes indexes(scenario);
    std::vector<double> gpuHours(scenario.supplies.size());
    double allGpuHours = 0;
    for (int supply = 0; supply < std::ssize(use.supplies); ++supply) {
        if (scenario.supplies[supply].kind != SupplyKind::Api) {
            gpuHours[indexes.hardware(supply)] += use.supplies[supply].servedGpuHours;
            allGpuHours += use.supplies[supply].servedGpuHours;
        }
    }
    const double storedGb =
        scenario.objectStorageGb + scenario.blockStorageGb + scenario.fileStorageGb + use.jobStorageGb;
    const Books books(scenario, indexes);
    Money egress;
    for (int place = 0; place < std::ssize(gpuHours); ++place) {
        const double share = allGpuHours > 0 ? gpuHours[place] / allGpuHours : place == use.openCloud ? 1 : 0;
        egress += Money(tieredCharge(books, scenario.supplies[place].egressTiers, storedGb * share).value);
    }
    return egress;
}

/// A loan is paid off from the sale, and the loss is the same as on hardware bought for cash.
Scenario withoutLoans(Scenario scenario) {
    for (Supply& supply : scenario.supplies) {
        supply.financing = supply.financing == Financing::Loan ? Financing::Cash : supply.financing;
    }
    return scenario;
}

} // namespace

std::vector<ExitCost> exitCostsOf(const Evaluation& evaluation, int option) {
    const Scenario scenario = withoutLoans(evaluation.scenario);
    const Plan& plan = evaluation.plans[option];
    const PricedPlan whole = pricePlan(scenario, evaluation.demand, plan);
    std::vector<ExitCost> costs;
    for (int years = 1; years <= exitYears && years * monthsPerYear < scenario.horizonMonths; ++years) {
        const MonthRange past{0, years * monthsPerYear};
        // Ending the horizon there makes the engine sell whatever has been delivered.
        Scenario ended = scenario;
        ended.horizonMonths = past.end;
        const Ledger cutShort = pricePlan(ended, evaluation.demand, plan).ledger;
        const auto soFar = [&](Line line) { return whole.ledger.sum(line, past); };
        const Money bought = cutShort.sum(Line::Servers, past) + cutShort.sum(Line::Fabric, past) +
                             soFar(Line::FitOut) + soFar(Line::StorageHardware);
        costs.push_back({.years = years,
                         .stillOwed = whole.lockedIn[past.end - 1],
                         .prepaidLost = soFar(Line::CommitmentsPrepaid) + soFar(Line::DedicatedPrepaid) -
                                        soFar(Line::PrepaidRentUsed),
                         .bookValue = bought - soFar(Line::BookDepreciation) - soFar(Line::BookWriteOff),
                         .saleValue = soFar(Line::Resale) - cutShort.sum(Line::Resale, past),
                         .dataOut = egressOfStoredData(scenario, whole.use[past.end - 1])});
    }
    return costs;
}

} // namespace waterline
