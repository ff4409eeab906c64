#include "core/workload/demand.h"

#include "core/workload/demand_shape.h"
#include "core/workload/hour_kernels.h"

namespace waterline {

WorkloadDemand::WorkloadDemand(const Scenario& scenario, const Workload& workload,
                               const WorkloadDemand* earlier)
    : m_monthFactors(scenario.horizonMonths) {
    if (isModelWork(workload.kind)) {
        m_sizing = sizeModelWork(scenario, workload);
    }
    const SizedRecipe sized = recipeOf(workload, m_sizing.get(), scenario.horizonMonths);
    const bool isUnchanged = earlier && earlier->m_shape->recipe() == sized.recipe;
    m_shape = isUnchanged ? earlier->m_shape : std::make_shared<DemandShape>(sized.recipe);
    m_gpus = sized.gpus * workload.demandFactor;
    setUtilization(workload.utilization.value_or(Share(m_shape->meanToPeak())));

    const double monthlyGrowth = workload.growth.factorAfter(1);
    double factor = m_gpus;
    for (int month = 0; month < scenario.horizonMonths; ++month, factor *= monthlyGrowth) {
        const bool runs = month >= workload.startMonth && month < workload.endMonth.value_or(month + 1);
        m_monthFactors[month] = runs ? factor : 0;
    }
}

double WorkloadDemand::peakGpus() const {
    return m_gpus * m_shape->peak();
}

void WorkloadDemand::setUtilization(Share utilization) {
    m_utilization = utilization;
    const double wanted = utilization.fraction;
    const double own = m_shape->meanToPeak();
    m_scale = 1;
    m_offset = 0;
    if (wanted == own) {
        return;
    }
    if (m_shape->recipe().kind == WorkloadKind::Steady) {
        DemandShape::Recipe recipe = m_shape->recipe();
        recipe.meanToPeak = wanted;
        m_shape = std::make_shared<DemandShape>(std::move(recipe));
    } else if (wanted < own) {
        m_scale = wanted / own;
    } else {
        const double filled = (wanted - own) / (1 - own);
        m_scale = 1 - filled;
        m_offset = m_shape->peak() * filled;
    }
}

ScaledHours WorkloadDemand::month(int index) const {
    return {m_shape->month(index), m_scale * m_monthFactors[index], m_offset * m_monthFactors[index]};
}

Demand::Demand(const Scenario& scenario, const Demand* earlier) : m_months(scenario.horizonMonths) {
    m_workloads.reserve(scenario.workloads.size());
    for (const Workload& workload : scenario.workloads) {
        const size_t index = m_workloads.size();
        const bool hasEarlier = earlier && index < earlier->m_workloads.size();
        m_workloads.emplace_back(scenario, workload, hasEarlier ? &earlier->m_workloads[index] : nullptr);
    }
}

Demand Demand::atUtilization(Share utilization) const {
    Demand changed = *this;
    for (WorkloadDemand& workload : changed.m_workloads) {
        workload.setUtilization(utilization);
    }
    return changed;
}

Share Demand::utilization() const {
    double means = 0;
    double peaks = 0;
    for (const WorkloadDemand& workload : m_workloads) {
        means += workload.peakGpus() * workload.utilization().fraction;
        peaks += workload.peakGpus();
    }
    return Share(peaks > 0 ? means / peaks : 0);
}

std::vector<double> Demand::hours(int month, std::optional<int> workload) const {
    std::vector<double> total(hoursPerMonth);
    for (int index = 0; index < std::ssize(m_workloads); ++index) {
        if (workload.value_or(index) == index) {
            const ScaledHours part = m_workloads[index].month(month);
            addLinear(total, part.values, part.scale, part.offset);
        }
    }
    return total;
}

} // namespace waterline
