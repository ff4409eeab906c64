#pragma once

#include "core/workload/demand.h"

#include <bitset>

namespace waterline {

/// A bit for each workload.
using WorkloadSet = std::bitset<64>;

/// The hours of one month, or a sample that stands for them, ready to be served.
class MonthDemand {
public:
    /// Points into `demand`, which must outlive its use.
    void load(const Demand& demand, int month);
    /// Each workload has `count` values, which stand for equal parts of the month.
    void loadSample(std::vector<ScaledHours> workloads, size_t count);

    /// Of the spans given to `fill`, padding included.
    [[nodiscard]] size_t paddedCount() const;
    /// The hours of the month that each value stands for.
    [[nodiscard]] double hoursPerValue() const {
        return static_cast<double>(hoursPerMonth) / static_cast<double>(m_count);
    }
    void fill(WorkloadSet workloads, std::span<double> hours) const;

    /// Of all workloads, padded. Worked out once.
    [[nodiscard]] std::span<const double> total();
    [[nodiscard]] double totalGpuHours();

private:
    std::vector<ScaledHours> m_workloads;
    size_t m_count = hoursPerMonth;
    std::vector<double> m_total;
    std::optional<double> m_totalGpuHours;
};

} // namespace waterline
