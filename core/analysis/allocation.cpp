#include "core/analysis/allocation.h"

#include <numeric>

namespace waterline {

std::vector<Money> costByWorkload(const Evaluation& evaluation, int option) {
    const OptionResult& result = evaluation.options[option];
    const auto served = servedByWorkload(evaluation.scenario, evaluation.demand, evaluation.plans[option]);
    std::vector<Money> costs(served.size());
    Money unshared = result.totalCost;
    double allHours = 0;
    for (int supply = 0; supply < std::ssize(evaluation.scenario.supplies); ++supply) {
        double hours = 0;
        for (const std::vector<double>& ofWorkload : served) {
            hours += ofWorkload[supply];
        }
        if (hours <= 0) {
            continue;
        }
        Money cost;
        for (const Line line : allLines()) {
            cost += isCash(line) ? result.ledger.sumOfSupply(supply, line) : Money();
        }
        for (size_t workload = 0; workload < served.size(); ++workload) {
            costs[workload] += cost * (served[workload][supply] / hours);
        }
        unshared -= cost;
        allHours += hours;
    }
    for (size_t workload = 0; workload < served.size(); ++workload) {
        const double hours = std::accumulate(served[workload].begin(), served[workload].end(), 0.0);
        costs[workload] +=
            unshared * (allHours > 0 ? hours / allHours : 1.0 / static_cast<double>(served.size()));
    }
    return costs;
}

} // namespace waterline
