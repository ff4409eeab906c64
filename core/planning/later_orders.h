#pragma once

#include "core/cost/pricing.h"

#include <map>

namespace waterline {

/// For a month, the peak demand that was seen over the peak that was forecast.
using Surprises = std::map<int, double>;

/// How a planned option's orders after month 0 respond to demand. Each keeps its date and supply, and is
/// sized so that capacity stands to the plan's as last month's peak stood to its forecast.
class LaterOrders {
public:
    LaterOrders(const Model& model, Plan plan);

    /// The months whose demand it looks at. None for an option with fixed blocks.
    [[nodiscard]] std::vector<int> monthsWatched() const;
    [[nodiscard]] Plan adapted(const Surprises& surprises) const;
    [[nodiscard]] const Plan& planned() const { return m_plan; }

private:
    struct Later {
        size_t position = 0; ///< in the plan

        int minimumNodes = 1;
        double plannedGpus = 0;       ///< all capacity when it goes live, of what is ordered by then
        double orderedGpus = 0;       ///< the part of that which is ordered in its month
        std::vector<size_t> followed; ///< earlier orders that are live then
    };

    Plan m_plan;
    std::vector<double> m_gpusPerNode; ///< for each order
    std::vector<Later> m_later;        ///< by date
    bool m_mustCoverPeaks;
};

/// The quick rule for several plans: today's signature is held, and later orders follow demand. It serves
/// sliders, the break-even chart and draws alike. Safe to share between threads.
class QuickRule {
public:
    /// The plans were made for `forecast`.
    QuickRule(const Model& forecast, const Plans& plans);

    /// `world` has the same supplies and options, with other numbers.
    [[nodiscard]] Plans plansIn(const Model& world) const;
    /// Whether there are rules that a plan may meet in one world and break in another.
    [[nodiscard]] bool hasLimits() const { return m_hasLimits; }

private:
    std::vector<LaterOrders> m_orders;
    std::map<int, double> m_forecastPeaks;
    bool m_hasLimits = false;
};

[[nodiscard]] bool breaksLimit(const Model& model, const Plan& plan);

} // namespace waterline
