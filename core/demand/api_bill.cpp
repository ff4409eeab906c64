#include "core/demand/api_bill.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/demand/inference_sizing.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"
#include "core/inputs/inputs.h"
#include "core/inputs/own_plans.h"

#include <numeric>

namespace waterline {

void adoptApiBill(Scenario& scenario, int workload, const ApiBill& bill) {
    const auto& service = scenario.workloads[workload].as<InferenceService>();
    const Money perRequest = (bill.perMillionInputTokens * service.inputTokens +
                              bill.perMillionOutputTokens * service.outputTokens) /
                             1e6;
    if (!(bill.perMonth > Money() && perRequest > Money())) {
        throw InputError(Tr::tr("Enter the bill and both prices."));
    }
    const QList<double> week = weeklyRequests(scenario.workloads[workload]);
    const double meanToPeak =
        std::reduce(week.begin(), week.end()) / static_cast<double>(week.size()) / std::ranges::max(week);
    omitInput(scenario, inputAt(scenario, &InferenceService::concurrentUsers, workload));
    setInput(scenario, inputAt(scenario, &InferenceService::requestsPerSecond, workload),
             bill.perMonth / perRequest / hoursPerMonth / 3600 / meanToPeak,
             {Origin::Kind::Entered, derivedBy(TR_LATER("From your API bill"))});

    const int api = ensureHostedApi(scenario);
    setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionInputTokens, api),
             bill.perMillionInputTokens.amount);
    setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionOutputTokens, api),
             bill.perMillionOutputTokens.amount);
    for (Option& option : scenario.options) {
        if (option.id == "on-demand" || option.id == "best-cloud") {
            option.hostedApi = scenario.supplies[api].id;
        }
    }
}

} // namespace waterline
