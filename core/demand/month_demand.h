#pragma once

#include "core/demand/demand.h"

#include <bitset>

namespace waterline {

/// A bit for each workload.
using WorkloadSet = std::bitset<64>;

struct SummedHours {
    std::span<const double> hours; ///< padded
    double gpuHours = 0;
};

/// The hours of one month, or a sample that stands for them, ready to be served.
class MonthDemand {
public:
    /// The loose hours, without whole runs. Points into `demand`, which must outlive its use.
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

    /// What these workloads need together. Worked out once, and kept until the next `load`.
    [[nodiscard]] SummedHours sumOf(WorkloadSet workloads);
    [[nodiscard]] SummedHours total() { return sumOf(WorkloadSet().set()); }

private:
    struct Sum {
        WorkloadSet workloads;
        std::vector<double> hours;
        double gpuHours = 0;
    };

    std::vector<ScaledHours> m_workloads;
    size_t m_count = hoursPerMonth;
    std::vector<Sum> m_sums; ///< those past `m_sumCount` only keep their memory
    size_t m_sumCount = 0;
};

} // namespace waterline
