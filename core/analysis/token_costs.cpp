#include "core/analysis/token_costs.h"

#include <map>

namespace waterline {

namespace {

constexpr double tokensInMillion = 1e6;

double paidGpus(const ServingOnNodes& served, int gpusPerNode) {
    return served.plan ? std::ceil(std::ranges::max(served.replicas) * served.plan->gpus() / gpusPerNode) *
                             gpusPerNode
                       : 0;
}

} // namespace

std::vector<const InferenceSite*> cheapestSiteOfEachGpu(const InferenceStudy& study) {
    std::vector<const InferenceSite*> sites;
    for (const InferenceSite& site : study.sites) {
        if (!site.plan || !site.problem.isEmpty()) {
            continue;
        }
        const auto same = std::ranges::find(sites, site.node.gpu,
                                            [](const InferenceSite* other) { return other->node.gpu; });
        if (same == sites.end()) {
            sites.push_back(&site);
        } else if (site.gpuHourCost * site.gpuHours() < (*same)->gpuHourCost * (*same)->gpuHours()) {
            *same = &site;
        }
    }
    return sites;
}

std::optional<TokenCostPoint> tokenCostAt(const InferenceStudy& study, const InferenceSite& site,
                                          double tokensPerSecond) {
    ServingRules rules = servingRulesOf(study.service());
    rules.secondsPerToken = 1 / tokensPerSecond / site.slowdown;
    const ServingPlan plan = planServing(study.setup, site.node, rules);
    if (!plan.meetsTokenTarget) {
        return {};
    }
    const double tokensPerHour = 3600 * plan.requestsPerSecond * study.service().targetLoad.fraction *
                                 study.tokensPerRequest() / site.slowdown;
    return TokenCostPoint{tokensPerSecond,
                          site.gpuHourCost * (plan.gpus() * tokensInMillion / tokensPerHour)};
}

std::vector<TokenCostPoint> tokenCostCurve(const InferenceStudy& study, const InferenceSite& site) {
    constexpr int stepsInDoubling = 6;
    constexpr int mostSteps = 80;
    const double target = 1000 / study.service().targetMsPerToken;
    std::vector<TokenCostPoint> points;
    for (int step = -stepsInDoubling; step < mostSteps; ++step) {
        const std::optional<TokenCostPoint> point =
            tokenCostAt(study, site, target * std::exp2(1.0 * step / stepsInDoubling));
        if (!point) {
            break;
        }
        points.push_back(*point);
    }
    return points;
}

std::optional<Money> apiTokenCost(const InferenceStudy& study) {
    std::optional<Money> least;
    for (const Supply& supply : study.evaluation->scenario.supplies) {
        if (const auto* api = supply.find<HostedApi>()) {
            const Money cost = (api->pricePerMillionInputTokens * study.setup.inputTokens +
                                api->pricePerMillionOutputTokens * study.setup.outputTokens) /
                               study.tokensPerRequest();
            least = std::min(least.value_or(cost), cost);
        }
    }
    return least;
}

std::optional<double> breakEvenTokensPerMonth(const InferenceStudy& study, const InferenceSite& site,
                                              Money apiCost) {
    constexpr int mostRounds = 100;
    constexpr double mostGpus = 1e5;
    if (!(apiCost > Money())) {
        return {};
    }
    const Scenario& scenario = study.evaluation->scenario;
    const ModelSizing& sizing = *study.evaluation->demand.workloads()[study.workload].sizing();
    Workload work = scenario.workloads[study.workload];
    auto& service = work.as<InferenceService>();
    service.concurrentUsers.reset();
    service.requestsPerSecond = 1e-6;
    std::map<double, Money> hourCosts;
    // Hosting costs rise in steps. The volume whose API bill equals the present step's cost is the next to
    // try, and no smaller one can do.
    for (int round = 0; round < mostRounds; ++round) {
        const ServingOnNodes served = serveOn(scenario, work, site.node);
        const double gpus = paidGpus(served, site.node.gpusPerNode);
        if (!served.plan || gpus > mostGpus) {
            break;
        }
        if (!hourCosts.contains(gpus)) {
            hourCosts[gpus] = busyGpuHourCost(scenario, site.supply, static_cast<int>(gpus),
                                              {sizing.storageGb, sizing.egressGbPerGpuHour});
        }
        const double gpuHours =
            scenario.supplies[site.supply].comesInBlocks() ? gpus * hoursInTrafficWeek : served.gpuHours();
        const double tokens = served.requests * study.tokensPerRequest();
        const double shortfall =
            hourCosts[gpus] * (gpuHours * site.slowdown) / (apiCost * (tokens / tokensInMillion));
        if (shortfall <= 1 + 1e-9) {
            return tokens * hoursPerMonth / hoursInTrafficWeek;
        }
        service.requestsPerSecond *= shortfall;
    }
    return {};
}

} // namespace waterline
