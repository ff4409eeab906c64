#include "core/risk/exit_costs.h"

#include "core/cost/books.h"
#include "core/cost/charges.h"

#include <numeric>

namespace waterline {
namespace {

/// Data lies where the month's work was done, as it does for the storage charge.
Money egressOfStoredData(const Model& model, const MonthUse& use) {
    std::vector<double> gpuHours(model.supplyCount());
    int openCloud = -1;
    for (const int supply : use.active) {
        if (const Source& source = model.source(supply); source.kind != SupplyKind::Api) {
            gpuHours[source.hardware] += use.supplies[supply].servedGpuHours;
            openCloud = source.kind == SupplyKind::Cloud ? supply : openCloud;
        }
    }
    const double allGpuHours = std::reduce(gpuHours.begin(), gpuHours.end());
    const Scenario& scenario = model.scenario();
    const double storedGb =
        scenario.objectStorageGb + scenario.blockStorageGb + scenario.fileStorageGb + model.jobStorageGb();
    Money egress;
    for (int place = 0; place < model.supplyCount(); ++place) {
        if (const double share = allGpuHours > 0      ? gpuHours[place] / allGpuHours
                                 : place == openCloud ? 1
                                                      : 0;
            share > 0 && !(model.source(place).kind == SupplyKind::Cloud &&
                           model.part<OnDemand>(place).waivesExitEgress)) {
            egress += Money(
                Books(model).terms<Hardware>(place).tiered(&Hardware::egressTiers, storedGb * share).value);
        }
    }
    return egress;
}

Money owedOnLeaving(const Model& model, const PricedPlan& priced, int month) {
    Money owed = priced.lockedIn[month];
    for (const LiveBlock& block : priced.liveBlocks) {
        if (const auto* term = model.scenario().supplies[block.supply].find<Term>();
            term && term->exitFeeShare) {
            owed -= lockedInBy(model, block)[month] * (1 - term->exitFeeShare->fraction);
        }
    }
    return owed;
}

Money bookValueToday(const Model& model) {
    Money value;
    for (const Holding& held : model.holdings()) {
        if (const auto* servers = model.scenario().supplies[held.supply].find<Purchase>()) {
            value += servers->bookValuePerNode * held.nodes;
        }
    }
    return value;
}

/// A loan is paid off from the sale, and the loss is the same as on hardware bought for cash.
Scenario withoutLoans(Scenario scenario) {
    for (Supply& supply : scenario.supplies) {
        if (auto* servers = supply.find<Purchase>(); servers && servers->financing == Financing::Loan) {
            servers->financing = Financing::Cash;
        }
    }
    return scenario;
}

} // namespace

std::vector<ExitCost> exitCostsOf(const Evaluation& evaluation, int option, int mostYears) {
    const Model model = evaluation.model.varied(withoutLoans(evaluation.scenario));
    const Scenario& scenario = model.scenario();
    const Plan& plan = evaluation.plans[option];
    const PricedPlan whole = pricePlan(model, plan);
    std::vector<ExitCost> costs;
    for (int years = 1; years <= mostYears && years * monthsPerYear < scenario.horizonMonths; ++years) {
        const MonthRange past{0, years * monthsPerYear};
        // Ending the horizon there makes the engine sell whatever has been delivered.
        Scenario ended = scenario;
        ended.horizonMonths = past.end;
        const Ledger cutShort = pricePlan(model.varied(ended).withDemand(model.demand()), plan).ledger;
        const auto soFar = [&](Line line) { return whole.ledger.sum(line, past); };
        Money paid = soFar(Line::FitOut) + soFar(Line::StorageHardware) + bookValueToday(model);
        for (const LiveBlock& block : whole.liveBlocks) {
            const auto* servers = scenario.supplies[block.supply].find<Purchase>();
            if (servers && servers->financing != Financing::Lease && !block.isExisting &&
                block.live().contains(past.end - 1) && block.fullEndMonth > past.end) {
                paid += Money(amountSigned(Books(model), block).value);
            }
        }
        costs.push_back({.years = years,
                         .stillOwed = owedOnLeaving(model, whole, past.end - 1),
                         .prepaidLost = soFar(Line::CommitmentsPrepaid) + soFar(Line::DedicatedPrepaid) +
                                        soFar(Line::PrepaidPastHorizon) - soFar(Line::PrepaidRentUsed),
                         .paid = paid,
                         .saleValue = soFar(Line::Resale) - cutShort.sum(Line::Resale, past),
                         .dataOut = egressOfStoredData(model, whole.use[past.end - 1])});
    }
    return costs;
}

} // namespace waterline
