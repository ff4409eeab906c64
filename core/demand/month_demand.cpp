#include "core/demand/month_demand.h"

#include "core/demand/hour_kernels.h"
#include "core/inputs/validation.h"

#include <algorithm>
#include <limits>

namespace waterline {

static_assert(maxWorkloads <= WorkloadSet().size());

void MonthDemand::load(const Demand& demand, int month) {
    m_workloads.clear();
    for (const WorkloadDemand& workload : demand.workloads()) {
        m_workloads.push_back(workload.looseMonth(month));
    }
    m_count = hoursPerMonth;
    m_sumCount = 0;
}

void MonthDemand::loadSample(std::vector<ScaledHours> workloads, size_t count) {
    m_workloads = std::move(workloads);
    m_count = count;
    m_sumCount = 0;
}

size_t MonthDemand::paddedCount() const {
    return paddedLength(m_count);
}

void MonthDemand::fill(WorkloadSet workloads, std::span<double> hours) const {
    size_t filled = 0;
    for (size_t index = 0; index < m_workloads.size(); ++index) {
        const ScaledHours& part = m_workloads[index];
        if (workloads[index] && (part.scale != 0 || part.offset != 0)) {
            (filled == 0 ? setLinear : addLinear)(hours.first(m_count), part.values, part.scale, part.offset);
            filled = m_count;
        }
    }
    std::ranges::fill(hours.subspan(filled), 0.0);
}

SummedHours MonthDemand::sumOf(WorkloadSet workloads) {
    for (const Sum& known : std::span(m_sums).first(m_sumCount)) {
        if (known.workloads == workloads) {
            return {known.hours, known.gpuHours};
        }
    }
    m_sums.resize(std::max(m_sums.size(), m_sumCount + 1));
    Sum& sum = m_sums[m_sumCount++];
    sum.workloads = workloads;
    sum.hours.resize(paddedCount());
    fill(workloads, sum.hours);
    sum.gpuHours = sumCapped(sum.hours, std::numeric_limits<double>::infinity()) * hoursPerValue();
    return {sum.hours, sum.gpuHours};
}

} // namespace waterline
