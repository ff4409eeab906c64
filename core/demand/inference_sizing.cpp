#include "core/demand/inference_sizing.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/input_spec.h"
#include "core/inputs/model_work_setup.h"
#include "core/network/ring_all_reduce.h"
#include "core/performance/queueing.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

QList<double> estimatedTrafficDay(Traffic traffic) {
    if (traffic == Traffic::OfficeHours) {
        return {10, 10, 10,  10, 10, 10, 15, 35, 70, 95, 100, 100,
                85, 90, 100, 95, 85, 60, 35, 25, 20, 15, 10,  10};
    }
    if (traffic == Traffic::Consumer) {
        return {55, 45, 35, 30, 30, 35, 45, 55,  70,  80, 85, 90,
                90, 90, 90, 90, 90, 90, 95, 100, 100, 95, 85, 70};
    }
    return QList<double>(24, 1.0);
}

QList<double> estimatedTrafficWeek(Traffic traffic) {
    return traffic == Traffic::OfficeHours ? QList<double>{1, 1, 1, 1, 1, 0.2, 0.2} : QList<double>(7, 1.0);
}

double peakRequestsPerSecond(const InferenceService& service) {
    // Each user waits for an answer at the target latency, pauses, and asks again.
    const double cycle =
        service.gpuSecondsPerRequest.value_or(service.outputTokens * service.targetMsPerToken / 1000) +
        service.secondsBetweenRequests;
    return service.concurrentUsers ? *service.concurrentUsers / cycle : service.requestsPerSecond;
}

/// An hour without requests is one in which the service is closed.
double withSpares(double needed, const InferenceService& service) {
    return needed > 0 ? std::ceil(needed) + service.spareReplicas : 0;
}

QString missedFirstToken(const Workload& workload, const Cluster& node, double possible) {
    // A target that was only assumed rules no GPU out.
    return isGiven(workload, &InferenceService::targetFirstTokenSeconds)
               ? Tr::tr("%1 cannot meet the target of %2 for the first token. It could meet %3.")
                     .arg(node.gpu.name,
                          formatDuration(workload.as<InferenceService>().targetFirstTokenSeconds.value_or(0)),
                          formatDuration(possible))
               : QString();
}

ServingOnNodes serveTokens(const ServingSetup& setup, const Workload& workload, const QList<double>& rates,
                           const Cluster& node) {
    const InferenceService& service = workload.as<InferenceService>();
    std::vector<ServingPlan> plans;
    try {
        plans = servingPlans(setup, node, servingRulesOf(service));
    } catch (const InputError& error) {
        return {.problem = error.message()};
    }
    const auto replicasFor = [&](const ServingPlan& plan, double rate) {
        return withSpares(rate / (plan.requestsPerSecond * service.targetLoad.fraction), service);
    };
    // Of two that take the same GPU-hours, the one with more room to grow wins.
    const ServingPlan plan = std::ranges::min(plans, {}, [&](const ServingPlan& tried) {
        const double hours = std::transform_reduce(rates.begin(), rates.end(), 0.0, std::plus(),
                                                   [&](double rate) { return replicasFor(tried, rate); });
        return std::pair(hours * tried.gpus(), tried.gpus() / tried.requestsPerSecond);
    });
    ServingOnNodes result{plan};
    std::ranges::transform(rates, std::back_inserter(result.replicas),
                           [&](double rate) { return replicasFor(plan, rate); });
    result.busiest =
        Replica(setup, node, plan.layout)
            .atRate(std::ranges::max(rates) / (std::ranges::max(result.replicas) - service.spareReplicas));
    if (!plan.meetsTokenTarget) {
        result.problem = Tr::tr("%1 cannot meet the latency target of %2 for each token. It could meet %3.")
                             .arg(node.gpu.name, formatDuration(service.targetMsPerToken / 1000),
                                  formatDuration(plan.point.secondsPerOutputToken));
    } else if (!plan.meetsFirstTokenTarget) {
        result.problem = missedFirstToken(workload, node, plan.point.secondsToFirstToken);
    }
    return result;
}

/// Replicas that each work on one request at a time, behind one queue.
ServingOnNodes serveWhole(double gpuSeconds, const Workload& workload, const QList<double>& rates,
                          const Cluster& node) {
    const InferenceService& service = workload.as<InferenceService>();
    const int gpus = service.tensorParallel.value_or(1);
    const double seconds = gpuSeconds * (1 + node.fabric.virtualizationOverhead) / gpus;
    const bool meetsTarget = seconds < service.targetFirstTokenSeconds.value_or(HUGE_VAL);
    const double target = meetsTarget ? service.targetFirstTokenSeconds.value_or(HUGE_VAL) : 2 * seconds;
    // Requests take about the same time each, which halves the wait.
    const auto answerSeconds = [seconds](double rate, double replicas) {
        return seconds * (1 + queueingFactor(rate * seconds, replicas) / 2);
    };
    ServingOnNodes result{ServingPlan{
        .layout = {{gpus}}, .requestsPerSecond = 1 / seconds, .meetsFirstTokenTarget = meetsTarget}};
    for (const double rate : rates) {
        double replicas = std::ceil(rate * seconds / service.targetLoad.fraction);
        while (rate > 0 && answerSeconds(rate, replicas) > target) {
            replicas += std::ceil(replicas / 1000);
        }
        result.replicas << withSpares(replicas, service);
    }
    result.busiest = {.batch = 1,
                      .secondsToFirstToken =
                          answerSeconds(std::ranges::max(rates),
                                        std::ranges::max(result.replicas) - service.spareReplicas)};
    result.problem = meetsTarget ? QString() : missedFirstToken(workload, node, target);
    return result;
}

} // namespace

QList<double> weeklyRequests(const Workload& workload) {
    const Traffic traffic = workload.as<InferenceService>().traffic;
    const QList<double> day = workload.as<WeekProfile>().dailyProfile.isEmpty()
                                  ? estimatedTrafficDay(traffic)
                                  : workload.as<WeekProfile>().dailyProfile;
    const QList<double> week = workload.as<WeekProfile>().weeklyProfile.isEmpty()
                                   ? estimatedTrafficWeek(traffic)
                                   : workload.as<WeekProfile>().weeklyProfile;
    const double busiest = std::ranges::max(day) * std::ranges::max(week);
    if (!(busiest > 0)) {
        throw InputError(Tr::tr("The traffic profile has no hour with any requests."));
    }
    QList<double> rates;
    for (const double dayWeight : week) {
        for (const double hourWeight : day) {
            rates << peakRequestsPerSecond(workload.as<InferenceService>()) * dayWeight * hourWeight /
                         busiest;
        }
    }
    return rates;
}

double ServingOnNodes::gpuHours() const {
    return plan ? plan->gpus() * std::accumulate(replicas.begin(), replicas.end(), 0.0) : 0;
}

ServingRules servingRulesOf(const InferenceService& service) {
    return {service.targetMsPerToken / 1000, service.targetFirstTokenSeconds.value_or(HUGE_VAL),
            service.tensorParallel.value_or(0), service.separatesPrefill};
}

ServingOnNodes serveOn(const Scenario& scenario, const Workload& workload, const Cluster& node) {
    const InferenceService& service = workload.as<InferenceService>();
    const QList<double> rates = weeklyRequests(workload);
    ServingOnNodes result = service.gpuSecondsPerRequest
                                ? serveWhole(gpuSecondsOn(scenario, service, node.gpu), workload, rates, node)
                                : serveTokens(servingSetupOf(scenario, service), workload, rates, node);
    result.requests = 3600 * std::accumulate(rates.begin(), rates.end(), 0.0);
    return result;
}

} // namespace waterline
