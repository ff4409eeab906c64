#include "core/io/import/gpu_instances.h"
#include "core/io/import/import_adoption.h"
#include "core/io/import/usage_parts.h"
#include "core/performance/typical_speed.h"

#include <algorithm>

namespace waterline {

namespace {

std::vector<double> demandOfSeries(const ImportResult& result, const ImportChoices& choices,
                                   const UsagePart* part) {
    const HourlySeries* series = part != nullptr ? &part->hours : &result.hours;
    if (result.activity && choices.meaning == UsageMeaning::Working) {
        series = part != nullptr ? &part->working : &result.activity->working;
    } else if (result.activity && choices.meaning == UsageMeaning::Busy) {
        series = part != nullptr ? &part->busy : &result.activity->busy;
    }
    std::vector<double> demand = series->part(choices.period.value_or(HourRange{0, series->size()})).filled();
    const bool isBusyTime = !result.activity && choices.meaning == UsageMeaning::Busy;
    const double divisor = isBusyTime ? choices.busyShare.fraction : choices.tokensPerRequest.value_or(1);
    std::ranges::for_each(demand, [divisor](double& each) { each /= divisor; });
    return demand;
}

} // namespace

std::vector<double> chosenDemand(const ImportResult& result, const ImportChoices& choices) {
    return demandOfSeries(result, choices, nullptr);
}

std::optional<QString> chosenGpu(const ImportResult& result, const ImportChoices& choices,
                                 const QString& kind) {
    if (kind.isEmpty() || kind == result.gpuModel) {
        return choices.isGpuOpen ? std::nullopt : std::optional(choices.gpu);
    }
    const QString gpu = choices.gpuOfKind.value(kind, catalogGpuLike(kind));
    return gpu.isEmpty() && !choices.gpuOfKind.contains(kind) ? std::nullopt : std::optional(gpu);
}

std::vector<double> referenceDemand(const ImportResult& result, const ImportChoices& choices,
                                    const Catalog& catalog, const QString& referenceGpu,
                                    const std::function<bool(const UsagePart&)>& isWanted) {
    std::vector<double> sum(static_cast<std::size_t>(
        result.hours.part(choices.period.value_or(HourRange{0, result.hours.size()})).size()));
    const auto add = [&](const UsagePart* part) {
        const Gpu* gpu = catalog.findGpu(
            chosenGpu(result, choices, part != nullptr ? part->gpu : QString()).value_or(QString()));
        const Gpu* reference = catalog.findGpu(referenceGpu);
        const double speed = gpu != nullptr && reference != nullptr && gpu != reference
                                 ? typicalSpeed(catalog, *gpu, *reference)
                                 : 1;
        std::ranges::transform(sum, demandOfSeries(result, choices, part), sum.begin(),
                               [speed](double before, double gpus) { return before + gpus * speed; });
    };
    if (!isWanted && namesOfParts(result, &UsagePart::gpu).size() < 2) {
        add(nullptr);
        return sum;
    }
    for (const UsagePart& part : result.parts) {
        if (!isWanted || isWanted(part)) {
            add(&part);
        }
    }
    return sum;
}

} // namespace waterline
