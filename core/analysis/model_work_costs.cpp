#include "core/analysis/model_work_costs.h"

#include "core/analysis/allocation.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

/// One supply, fully used by one steady workload from the first month, with nothing else to pay for.
Scenario busyScenario(const Scenario& scenario, Supply supply, int gpus, JobData data) {
    auto& hardware = supply.as<Hardware>();
    const int nodes = (gpus + hardware.gpusPerNode - 1) / hardware.gpusPerNode;
    hardware.speed = 1;
    hardware.migrationCost = {};
    if (auto* delivery = supply.find<Delivery>()) {
        *delivery = {.availability = delivery->availability};
    } else {
        supply.as<OnDemand>().maxOnDemandNodes.reset();
        // Credits and promised spend belong to the account, and would all fall on this one month.
        supply.as<CloudAccount>() = {};
    }

    Scenario busy;
    busy.currency = scenario.currency;
    busy.horizonMonths = supply.comesInBlocks() ? supply.blockMonths() : 1;
    busy.fileStorageGb = data.storageGb;
    busy.egressGbPerGpuHour = scenario.egressGbPerGpuHour + data.egressGbPerGpuHour;
    Workload& work = busy.workloads.emplace_back();
    work.work = SteadyUse{nodes * hardware.gpusPerNode * supply.delivery().availability.fraction};
    work.utilization = Share(1);
    Option& option = busy.options.emplace_back();
    if (supply.comesInBlocks()) {
        option.blocks = {{supply.id, nodes}};
    } else {
        option.overflow = supply.id;
    }
    busy.supplies = {std::move(supply)};
    return busy;
}

} // namespace

std::vector<int> workloadsOfKind(const Scenario& scenario, WorkloadKind kind) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        if (scenario.workloads[index].kind() == kind) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<int> hardwareSupplies(const Scenario& scenario) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        if (scenario.supplies[index].is<Hardware>()) {
            indices.push_back(index);
        }
    }
    return indices;
}

int mainHardwareSupply(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    std::vector<double> served(scenario.supplies.size());
    for (const MonthUse& month :
         evaluation.options[evaluation.recommended.value_or(evaluation.baseline)].use) {
        for (size_t supply = 0; supply < served.size(); ++supply) {
            served[evaluation.model.source(static_cast<int>(supply)).hardware] +=
                month.supplies[supply].servedGpuHours;
        }
    }
    const std::vector<int> candidates = hardwareSupplies(scenario);
    return candidates.empty() ? -1
                              : std::ranges::max(candidates, {}, [&](int supply) { return served[supply]; });
}

bool isInPlay(const Evaluation& evaluation, int supply) {
    return !evaluation.scenario.supplies[supply].isFromMarket || !evaluation.recommended ||
           std::ranges::any_of(evaluation.options, [supply](const OptionResult& option) {
               return option.ledger.cashOfSupply(supply) != Money();
           });
}

Money busyGpuHourCost(const Scenario& scenario, int supply, int gpus, JobData data) {
    const Model busy(busyScenario(scenario, scenario.supplies[supply], gpus, data));
    const PricedPlan priced = pricePlan(busy, busy.givenPlans().front());
    return priced.ledger.cash(priced.ledger.horizon()) /
           (busy.demand().workloads().front().peakGpus() * hoursPerMonth * busy.months());
}

double horizonGpuHours(const Evaluation& evaluation, int workload) {
    double total = 0;
    for (int month = 0; month < evaluation.demand.months(); ++month) {
        const std::vector<double> hours = evaluation.demand.hours(month, workload);
        total = std::accumulate(hours.begin(), hours.end(), total);
    }
    return total;
}

} // namespace waterline
